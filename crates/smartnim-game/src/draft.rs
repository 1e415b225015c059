//! A move that is being put together on a board.

use smartnim_core::{Move, MoveError, Position};

/// The items that are selected. It is always empty or a legal move, so a board needs no rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    /// Heap and count, the most recently changed last.
    picks: Vec<(usize, u64)>,
}

impl Draft {
    /// A draft that shows a legal move.
    pub fn of(chosen: &Move) -> Self {
        Self { picks: chosen.takes().collect() }
    }

    /// How many items are selected in a heap.
    pub fn count(&self, heap: usize) -> u64 {
        self.picks.iter().find(|pick| pick.0 == heap).map_or(0, |pick| pick.1)
    }

    /// The selection as a move, unless it is empty.
    pub fn to_move(&self) -> Option<Move> {
        let last_heap = self.picks.iter().map(|pick| pick.0).max()?;
        Some(Move::from_counts((0..=last_heap).map(|heap| self.count(heap))))
    }

    /// Selects the nearest legal count in a heap, or clears the heap with 0.
    ///
    /// Other heaps stay selected as far as the rule allows, and follow where counts must be equal.
    pub fn set(&mut self, position: &Position, heap: usize, count: u64) {
        self.picks.retain(|pick| pick.0 != heap);
        let takes = position.takes(heap);
        let Some(count) = takes.at_most(count).or(takes.least()).filter(|_| count > 0) else {
            return;
        };
        self.picks.push((heap, count));
        self.picks.drain(..self.picks.len().saturating_sub(position.heaps_per_move()));
        if self
            .to_move()
            .is_some_and(|draft| position.check(&draft) == Err(MoveError::UnequalCounts))
        {
            self.picks.retain(|pick| position.takes(pick.0).contains(count));
            self.picks.iter_mut().for_each(|pick| pick.1 = count);
        }
    }

    /// Selects the next larger legal count in a heap.
    pub fn more(&mut self, position: &Position, heap: usize) {
        if let Some(count) = position.takes(heap).above(self.count(heap)) {
            self.set(position, heap, count);
        }
    }

    /// Selects the next smaller legal count in a heap, down to none.
    pub fn fewer(&mut self, position: &Position, heap: usize) {
        let below = position.takes(heap).at_most(self.count(heap).saturating_sub(1));
        self.set(position, heap, below.unwrap_or(0));
    }
}
