//! Take any number from one of two heaps, or the same number from both.
//!
//! The losing pairs are (⌊kφ⌋, ⌊kφ⌋ + k). Moving each term of a Fibonacci sum one place up
//! multiplies by φ in whole numbers, where floating point would fail long before 2^64.

use std::ops::ControlFlow;

use crate::chance::{Bits, ticket};
use crate::definition::Definition;
use crate::theory::zeckendorf::{FIBONACCI, places};
use crate::theory::{Solver, State, Visit};
use crate::{Last, Move, MoveError, Reason, RuleKind, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "wythoff",
    pattern: "wythoff",
    example: "wythoff",
    usual_last: Last::Wins,
    can_leave_items: false,
};

pub(super) struct Wythoff;

impl Definition<'_> for Wythoff {
    fn usual_heaps(&self) -> UsualHeaps {
        UsualHeaps::ordinary(2)
    }

    fn heap_count(&self) -> Option<usize> {
        Some(2)
    }

    fn heaps_per_move(&self) -> usize {
        2
    }

    fn check_together(&self, candidate: &Move) -> Result<(), MoveError> {
        if candidate.takes().len() == 2 && candidate.count(0) != candidate.count(1) {
            return Err(MoveError::UnequalCounts);
        }
        Ok(())
    }

    fn random_move(&self, state: State, bits: Bits) -> Option<Move> {
        let (first, second) = (state.heaps[0], state.heaps[1]);
        Some(match ticket([first, second, first.min(second)].into_iter(), bits)? {
            (2, index) => Move::from_counts([index + 1, index + 1]),
            (heap, index) => Move::single(heap, index + 1),
        })
    }
}

fn shifted_up(number: u64) -> u128 {
    places(number).map(|place| FIBONACCI[place + 1]).sum()
}

/// The other heap of the losing pair that has this heap.
fn partner(heap: u64, last: Last) -> u128 {
    match (heap, last) {
        (0, Last::Loses) => 1,
        (1, Last::Loses) => 0,
        (2, Last::Loses) => 2,
        // The smaller heap of a pair is the one whose smallest term has an odd place.
        _ if places(heap).last().is_some_and(|place| place % 2 == 1) => shifted_up(heap),
        _ => places(heap).map(|place| FIBONACCI[place - 1]).sum(),
    }
}

/// The smaller heap of the losing pair with this difference.
fn smaller_of_pair(difference: u64, last: Last) -> u128 {
    match (difference, last) {
        (0, Last::Wins) | (1, Last::Loses) => 0,
        (0, Last::Loses) => 2,
        _ => shifted_up(difference - 1) + 1,
    }
}

/// The take that brings a heap down to `target`.
fn take_to(heap: u64, target: u128) -> Option<u64> {
    (target < u128::from(heap)).then(|| heap - target as u64)
}

/// Each difference and each heap is in one losing pair, so each of the three ways to move has at
/// most one winning move.
fn winning_moves(state: State) -> impl Iterator<Item = Move> {
    let (first, second, last) = (state.heaps[0], state.heaps[1], state.last);
    let from_both = take_to(first.min(second), smaller_of_pair(first.abs_diff(second), last));
    let from_one = (0..2).filter_map(move |heap| {
        Some(Move::single(heap, take_to(state.heaps[heap], partner(state.heaps[1 - heap], last))?))
    });
    from_both.map(|take| Move::from_counts([take, take])).into_iter().chain(from_one)
}

impl Solver for Wythoff {
    fn winning_move(&self, state: State) -> Option<Move> {
        winning_moves(state).next()
    }

    fn each_winning_move(&self, state: State, visit: Visit) -> ControlFlow<()> {
        winning_moves(state).try_for_each(visit)
    }

    fn reason(&self, state: State) -> Reason {
        let winning = self.winning_move(state).unwrap_or_default();
        let [first, second] = [0, 1].map(|heap| state.heaps[heap] - winning.count(heap));
        Reason::WythoffPair { pair: (first.min(second), first.max(second)) }
    }
}
