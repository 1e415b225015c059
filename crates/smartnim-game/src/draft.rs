//! A move that is being put together on a board.

use smartnim_core::{Move, MoveError, Position};

/// The items that are selected. It is always empty or a legal move, so a board needs no rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// Heap and count, the most recently changed last.
    picks: Vec<(usize, u64)>,
    /// Where counts must be equal: the pick that another heap's different count has put back. It
    /// returns when that count matches it, so that a drag can pass over other counts on its way.
    waiting: Option<(usize, u64)>,
    /// A move that counts alone do not describe: a split, or a take from the front of a row.
    placed: Option<Move>,
}

impl Draft {
    /// A draft that shows a legal move.
    pub fn of(chosen: &Move) -> Self {
        let placed = (chosen.split().is_some() || chosen.is_at_front()).then(|| chosen.clone());
        Self { picks: chosen.takes().collect(), waiting: None, placed }
    }

    /// How many items are selected in a heap.
    pub fn count(&self, heap: usize) -> u64 {
        self.picks.iter().find(|pick| pick.0 == heap).map_or(0, |pick| pick.1)
    }

    /// The selection as a move, unless it is empty.
    pub fn to_move(&self) -> Option<Move> {
        if self.placed.is_some() {
            return self.placed.clone();
        }
        let last_heap = self.picks.iter().map(|pick| pick.0).max()?;
        Some(Move::from_counts((0..=last_heap).map(|heap| self.count(heap))))
    }

    /// Selects the nearest legal count in a heap, or clears the heap with 0.
    ///
    /// Other heaps keep their counts as far as the rule allows, and are otherwise put back.
    pub fn set(&mut self, position: &Position, heap: usize, count: u64) {
        self.placed = None;
        let waiting = self.waiting.take().filter(|pick| pick.0 != heap && self.count(heap) > 0);
        self.picks.retain(|pick| pick.0 != heap);
        let Some(count) = nearest(position, heap, count) else { return };
        self.picks.extend(waiting.into_iter().chain([(heap, count)]));
        self.picks.drain(..self.picks.len().saturating_sub(position.heaps_per_move()));
        if self.is_unequal(position) {
            self.waiting = self.picks.drain(..self.picks.len() - 1).next_back();
        }
    }

    /// As [`Self::set`], but heaps that are selected together with equal counts go along.
    pub fn step_to(&mut self, position: &Position, heap: usize, count: u64) {
        if self.count(heap) == 0 || !self.is_joint(position) {
            return self.set(position, heap, count);
        }
        let count = nearest(position, heap, count).unwrap_or(0);
        self.picks.retain(|pick| position.takes(pick.0).contains(count));
        self.picks.iter_mut().for_each(|pick| pick.1 = count);
    }

    /// Whether several heaps are selected under a rule that takes the same count from each.
    pub fn is_joint(&self, position: &Position) -> bool {
        let [(one, _), (other, _)] = self.picks[..] else { return false };
        // The rule is asked by offering it two different counts.
        [[(one, 1), (other, 2)], [(one, 2), (other, 1)]]
            .into_iter()
            .any(|picks| Self { picks: picks.into(), ..Self::default() }.is_unequal(position))
    }

    /// The heap and count that would return if the count last set matched it.
    pub fn waiting(&self) -> Option<(usize, u64)> {
        self.waiting
    }

    /// Lets go of [`Self::waiting`].
    pub fn forget_waiting(&mut self) {
        self.waiting = None;
    }

    /// Selects the next larger legal count in a heap.
    pub fn more(&mut self, position: &Position, heap: usize) {
        if let Some(count) = position.takes(heap).above(self.count(heap)) {
            self.step_to(position, heap, count);
        }
    }

    /// Selects the next smaller legal count in a heap, down to none.
    pub fn fewer(&mut self, position: &Position, heap: usize) {
        let below = position.takes(heap).at_most(self.count(heap).saturating_sub(1));
        self.step_to(position, heap, below.unwrap_or(0));
    }

    fn is_unequal(&self, position: &Position) -> bool {
        self.to_move().is_some_and(|draft| position.check(&draft) == Err(MoveError::UnequalCounts))
    }
}

/// The legal count that is nearest to `count` from below, or else the least; none for 0.
fn nearest(position: &Position, heap: usize, count: u64) -> Option<u64> {
    let takes = position.takes(heap);
    takes.at_most(count).or(takes.least()).filter(|_| count > 0)
}
