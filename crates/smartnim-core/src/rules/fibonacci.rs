//! At first take anything but all, then up to twice the previous take.

use crate::definition::Definition;
use crate::theory::{Solver, State, zeckendorf};
use crate::{Last, Move, Reason, RuleKind, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "fibonacci",
    pattern: "fibonacci",
    example: "fibonacci",
    usual_last: Last::Wins,
    can_leave_items: false,
};

pub(super) struct Fibonacci;

impl Definition<'_> for Fibonacci {
    fn usual_heaps(&self) -> UsualHeaps {
        UsualHeaps::ordinary(1)
    }

    fn heap_count(&self) -> Option<usize> {
        Some(1)
    }

    fn limit(&self, heaps: &[u64], previous: Option<&Move>) -> Option<u64> {
        Some(match previous {
            Some(previous) => previous.count(0).saturating_mul(2).min(heaps[0]),
            None => heaps[0].saturating_sub(1),
        })
    }
}

/// Where the last item loses, the players race for the one before it.
fn contested(state: State) -> u64 {
    state.heaps[0].saturating_sub(u64::from(state.last == Last::Loses))
}

impl Solver for Fibonacci {
    fn winning_move(&self, state: State) -> Option<Move> {
        let contested = contested(state);
        let smallest_term = zeckendorf::terms(contested).last()?;
        let mut winning = [contested, smallest_term].into_iter();
        let take = winning.find(|&take| Some(take) <= state.limit)?;
        Some(Move::single(0, take))
    }

    fn reason(&self, state: State) -> Reason {
        Reason::FibonacciSum { terms: zeckendorf::terms(contested(state)).collect() }
    }
}
