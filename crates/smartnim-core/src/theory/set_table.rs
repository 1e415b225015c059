//! The Grundy values of a subtraction set, tabulated until a period is proved.

/// Two bytes a heap make 64 MiB.
const MAX_HEAPS: u64 = 1 << 25;
/// Heaps times amounts. Work is counted, not timed, so every machine gives the same answer.
const MAX_STEPS: u64 = 3_000_000_000;
/// Steps between two reports of progress.
const STEPS_PER_SLICE: usize = 10_000_000;

#[derive(Debug, Default)]
pub(crate) struct SetTable {
    values: Vec<u16>,
    /// Once proved, the last `period` values repeat for ever.
    period: Option<usize>,
    /// The table's length at the latest search for a period.
    searched_at: usize,
}

impl SetTable {
    /// How many heaps, from 0 on, may be tabulated for these amounts.
    pub(crate) fn budget(amounts: &[u64]) -> u64 {
        MAX_HEAPS.min(MAX_STEPS / amounts.len() as u64)
    }

    pub(crate) fn len(&self) -> u64 {
        self.values.len() as u64
    }

    pub(crate) fn covers(&self, heap: u64) -> bool {
        self.period.is_some() || heap < self.len()
    }

    /// The value of a heap that the table covers.
    pub(crate) fn value(&self, heap: u64) -> u64 {
        let index = match self.period {
            Some(period) if heap >= self.len() => {
                self.values.len() - period + ((heap - self.len()) % period as u64) as usize
            }
            _ => heap as usize,
        };
        u64::from(self.values[index])
    }

    /// Does one slice of the work toward a table of `goal` heaps.
    pub(crate) fn grow(&mut self, amounts: &[u64], goal: u64) {
        let window = amounts.last().map_or(0, |&largest| largest as usize);
        // Searching at each doubling keeps all searches together linear in the table's length.
        let next_search = 2 * self.searched_at.max(window).max(32);
        let slice_end = self.values.len() + STEPS_PER_SLICE / amounts.len();
        self.tabulate(amounts, slice_end.min(next_search).min(goal as usize));
        if self.values.len() == next_search || self.len() == Self::budget(amounts) {
            self.searched_at = self.values.len();
            self.period = repeat_distance(&self.values, window);
        }
    }

    fn tabulate(&mut self, amounts: &[u64], length: usize) {
        // reached_by[v] is the latest heap that can move to value v, so it never needs clearing.
        let mut reached_by = vec![u32::MAX; amounts.len() + 2];
        for heap in self.values.len()..length {
            let fitting = amounts.partition_point(|&amount| amount <= heap as u64);
            for &amount in &amounts[..fitting] {
                reached_by[usize::from(self.values[heap - amount as usize])] = heap as u32;
            }
            let least_missing = reached_by.iter().take_while(|&&by| by == heap as u32).count();
            self.values.push(least_missing as u16);
        }
    }
}

/// How far back the last `window` values stood before, by Knuth–Morris–Pratt from the end.
///
/// A value depends only on the `window` values before it, so a repeat proves a period.
fn repeat_distance(values: &[u16], window: usize) -> Option<usize> {
    let from_end = |offset: usize| values[values.len() - 1 - offset];
    let mut borders = vec![0; window];
    let mut matched = 0;
    for offset in 1..values.len() {
        while matched > 0 && from_end(offset) != from_end(matched) {
            matched = borders[matched - 1];
        }
        matched += usize::from(from_end(offset) == from_end(matched));
        if matched == window {
            return Some(offset + 1 - window);
        }
        if let Some(border) = borders.get_mut(offset) {
            *border = matched;
        }
    }
    None
}
