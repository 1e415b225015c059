//! The questions about winning that every rule answers.

use crate::{Last, Move, PositionError, Reason};

/// Hears how much of some work is done, and how much there is in all.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// All that a rule is told about a position.
#[derive(Clone, Copy)]
pub(crate) struct State<'a> {
    pub(crate) heaps: &'a [u64],
    pub(crate) last: Last,
    /// The most that may be taken now, where that depends on the previous move.
    pub(crate) limit: Option<u64>,
}

/// A rule's solution, for both endings.
pub(crate) trait Solver {
    /// A move that forces a win.
    fn winning_move(&self, state: State) -> Option<Move>;

    /// What decides a position that still has a move.
    fn reason(&self, state: State) -> Reason;

    /// Gets ready to solve these heaps and all smaller ones.
    fn prepare(&self, _heaps: &[u64], _progress: Progress) -> Result<(), PositionError> {
        Ok(())
    }

    /// A heap's Grundy value, under a rule whose heaps are independent games.
    fn grundy_value(&self, _heap: u64) -> Option<u64> {
        None
    }
}
