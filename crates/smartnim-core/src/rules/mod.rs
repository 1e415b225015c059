//! One file for each family of rules, and what a family has to answer.

mod classic;
mod fibonacci;
mod grundy;
mod half;
mod max;
mod moore;
mod set;
mod set_table;
mod wythoff;
mod zeckendorf;

pub(crate) use classic::Classic;
pub(crate) use fibonacci::Fibonacci;
pub(crate) use half::{Half, HalfStrict};
pub(crate) use max::Max;
pub(crate) use moore::Moore;
pub(crate) use set_table::SetTable;
pub(crate) use wythoff::Wythoff;

use crate::chance::{Bits, ticket};
use crate::{Move, MoveError, Position, PositionError, Reason};

/// Hears how much of some work is done, and how much there is in all.
pub(crate) type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// A rule's moves and its solution. The defaults suit a rule that takes from one heap a move.
pub(crate) trait Family {
    /// A move that forces a win under the position's ending.
    fn winning_move(&self, position: &Position) -> Option<Move>;

    /// What decides a position that still has a move.
    fn reason(&self, position: &Position) -> Reason;

    /// The most that a move may take from a heap.
    fn most(&self, heap: u64) -> u64 {
        heap
    }

    /// The number of heaps, where only one number is allowed.
    fn heap_count(&self) -> Option<usize> {
        None
    }

    fn heaps_per_move(&self) -> usize {
        1
    }

    /// Gets ready to solve these heaps and all smaller ones.
    fn prepare(&self, _heaps: &[u64], _progress: Progress) -> Result<(), PositionError> {
        Ok(())
    }

    /// A cap on the next take that follows from the previous move.
    fn limit(&self, _heaps: &[u64], _previous: Option<&Move>) -> Option<u64> {
        None
    }

    /// Judges a move whose takes are each legal on their own.
    fn check_together(&self, _candidate: &Move) -> Result<(), MoveError> {
        Ok(())
    }

    fn grundy_value(&self, _heap: u64) -> Option<u64> {
        None
    }

    /// A uniformly random move in a position that has one.
    fn random_move(&self, position: &Position, bits: Bits) -> Option<Move> {
        let choices = (0..position.heaps().len()).map(|heap| position.takes(heap).len());
        let (heap, index) = ticket(choices, bits)?;
        Some(Move::single(heap, position.takes(heap).get(index)?))
    }
}
