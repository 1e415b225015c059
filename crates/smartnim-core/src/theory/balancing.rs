//! Every winning move of Moore's Nim.
//!
//! A move wins if it leaves a multiple of K + 1 ones in each binary column. The search settles the
//! columns from the highest down. A heap is *lowered* once it has lost a 1: it is then smaller
//! whatever its lower bits are, so those are free. In each column, the search may give a 1 to any
//! lowered heaps, and lower others while fewer than K are. Together these can change the column's
//! count in K + 1 consecutive ways, so some choice always fits, and the search meets no dead end.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::{State, Visit};
use crate::{Last, Move};

/// Hands over each winning move that takes from at most `reach` heaps.
pub(crate) fn each_move(state: State, reach: usize, visit: Visit) -> ControlFlow<()> {
    let holders = |bit: usize| state.heaps.iter().filter(|&&heap| heap >> bit & 1 == 1).count();
    let mut search =
        Search { state, reach, ones: std::array::from_fn(holders), lowered: Vec::new(), visit };
    search.settle(u64::BITS as usize, false)
}

struct Search<'a> {
    state: State<'a>,
    reach: usize,
    /// The number of ones in each column before the move, the units first.
    ones: [usize; u64::BITS as usize],
    /// Each lowered heap, with what the columns settled so far leave of it.
    lowered: Vec<(usize, u64)>,
    visit: Visit<'a>,
}

impl Search<'_> {
    /// Tries every way to settle the lowest `columns` columns. `has_higher_one` tells whether a 1 is
    /// left in the columns above them.
    fn settle(&mut self, columns: usize, has_higher_one: bool) -> ControlFlow<()> {
        let Some(bit) = columns.checked_sub(1) else { return self.hand_over() };
        let (heaps, free, modulus) = (self.state.heaps, self.lowered.len(), self.reach + 1);
        let has_one = |heap: usize| heaps[heap] >> bit & 1 == 1;
        let lowered_holders =
            self.lowered.iter().map(|&(heap, _)| heap).filter(|&heap| has_one(heap));
        let earlier: Vec<usize> = lowered_holders.sorted_unstable().collect();
        let held = self.ones[bit] - earlier.len();
        // With only heaps of 0 and 1 left, the misère player leaves one 1 over.
        let wanted = usize::from(self.state.last == Last::Loses && bit == 0 && !has_higher_one);
        for given in 0..=free {
            let dropped = (held + given + modulus - wanted) % modulus;
            if dropped > held.min(self.reach - free) {
                continue;
            }
            let has_one_left = has_higher_one || held + given > dropped;
            let holders = (0..heaps.len())
                .filter(|&heap| has_one(heap) && earlier.binary_search(&heap).is_err());
            for losers in holders.combinations(dropped) {
                let above = |heap: usize| heaps[heap] >> bit >> 1 << 1 << bit;
                self.lowered.extend(losers.into_iter().map(|heap| (heap, above(heap))));
                for gainers in (0..free).combinations(given) {
                    self.flip(&gainers, bit);
                    self.settle(bit, has_one_left)?;
                    self.flip(&gainers, bit);
                }
                self.lowered.truncate(free);
            }
        }
        ControlFlow::Continue(())
    }

    /// Flips a bit of the lowered heaps at these places in their list.
    fn flip(&mut self, places: &[usize], bit: usize) {
        places.iter().for_each(|&place| self.lowered[place].1 ^= 1 << bit);
    }

    fn hand_over(&mut self) -> ControlFlow<()> {
        // A lost position is balanced as it stands, and leaving it so is no move.
        if self.lowered.is_empty() {
            return ControlFlow::Continue(());
        }
        let takes = self.lowered.iter().map(|&(heap, left)| (heap, self.state.heaps[heap] - left));
        (self.visit)(Move::from_takes(takes))
    }
}
