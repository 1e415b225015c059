//! The one solver for every rule whose heaps are independent games.

use std::hint::select_unpredictable;
use std::ops::ControlFlow;

use super::solver::{Progress, Solver, State, Visit};
use crate::{Last, Move, PositionError, Reason};

/// A game on one heap in which every heap of value 0 that has a move can move to value 1. That
/// property is what makes the values decide both endings; docs/strategy.md has the proof.
pub(crate) trait HeapGame {
    /// The heap's Grundy value.
    fn value(&self, heap: u64) -> u64;

    /// A legal take that leaves a heap of value `target`.
    fn take_to(&self, heap: u64, target: u64) -> Option<u64>;

    /// Every such take, rising. The default suits a game in which no two takes leave the same value.
    fn takes_to(&self, heap: u64, target: u64) -> impl IntoIterator<Item = u64> {
        self.take_to(heap, target)
    }

    /// A simpler reason than Grundy values, for a game on one heap.
    fn lone_reason(&self, _heap: u64, _last: Last) -> Option<Reason> {
        None
    }

    /// Gets ready to value heaps up to the largest of these.
    fn prepare(&self, _heaps: &[u64], _progress: Progress) -> Result<(), PositionError> {
        Ok(())
    }
}

impl<Game: HeapGame> Solver for Game {
    #[inline]
    fn winning_move(&self, state: State) -> Option<Move> {
        let heaps = state.heaps;
        let (mut xor, mut above_one) = (0, 0);
        for &heap in heaps {
            let value = self.value(heap);
            xor ^= value;
            above_one += usize::from(value > 1);
        }
        // Once no value above 1 is left, the misère player wants an XOR of 1 instead of 0.
        let misere_ending = state.last == Last::Loses && above_one <= 1;
        let change = xor ^ u64::from(misere_ending);
        if change == 0 {
            return None;
        }
        let move_on = |index: usize| {
            let take = self.take_to(heaps[index], self.value(heaps[index]) ^ change)?;
            Some(Move::single(index, take))
        };
        // Stopping at the first heap that fits would be a branch that the processor cannot foresee.
        let first_to_lower =
            heaps.iter().enumerate().rfold(heaps.len(), |later, (index, &heap)| {
                let value = self.value(heap);
                select_unpredictable(value ^ change < value, index, later)
            });
        if first_to_lower < heaps.len() {
            move_on(first_to_lower)
        } else {
            // Every value is 0 in a misère ending, so one of them has to be raised to 1.
            (0..heaps.len()).find_map(move_on)
        }
    }

    fn each_winning_move(&self, state: State, visit: Visit) -> ControlFlow<()> {
        let values = || state.heaps.iter().map(|&heap| self.value(heap));
        let xor = values().fold(0, |xor, value| xor ^ value);
        let above_one = values().filter(|&value| value > 1).count();
        for (index, value) in values().enumerate() {
            let others_are_small = above_one == usize::from(value > 1);
            let target = xor ^ value ^ u64::from(state.last == Last::Loses && others_are_small);
            // No move keeps a heap's value.
            if target != value {
                for take in self.takes_to(state.heaps[index], target) {
                    visit(Move::single(index, take))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn reason(&self, state: State) -> Reason {
        if let &[heap] = state.heaps
            && let Some(reason) = self.lone_reason(heap, state.last)
        {
            return reason;
        }
        let values: Vec<u64> = state.heaps.iter().map(|&heap| self.value(heap)).collect();
        let xor = values.iter().fold(0, |xor, value| xor ^ value);
        Reason::Grundy { values, xor }
    }

    #[inline]
    fn prepare(&self, heaps: &[u64], progress: Progress) -> Result<(), PositionError> {
        HeapGame::prepare(self, heaps, progress)
    }

    fn grundy_value(&self, heap: u64) -> Option<u64> {
        Some(self.value(heap))
    }
}
