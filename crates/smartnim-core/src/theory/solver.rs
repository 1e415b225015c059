//! The questions about winning that every rule answers.

use std::ops::ControlFlow;

use crate::{Last, Move, PositionError, Reason};

/// Hears how much of some work is done, and how much there is in all.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// Is handed moves one at a time, and says whether it wants more.
pub(crate) type Visit<'a> = &'a mut dyn FnMut(Move) -> ControlFlow<()>;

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

    /// Hands over each winning move once. There can be more than could ever be listed, so the time
    /// from one to the next must not depend on how many there are.
    fn each_winning_move(&self, state: State, visit: Visit) -> ControlFlow<()>;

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
