//! At first take anything but all, then up to twice the previous take.

use std::ops::ControlFlow;

use crate::definition::Definition;
use crate::theory::{Solver, State, Visit, zeckendorf};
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

    /// A take wins if it is less than half of the smallest term that it leaves. The terms of the
    /// take and of what it leaves then make up the heap's own sum, so it is a tail of that sum.
    fn each_winning_move(&self, state: State, visit: Visit) -> ControlFlow<()> {
        let mut terms: Vec<u64> = zeckendorf::terms(contested(state)).collect();
        let mut take = 0;
        while let Some(term) = terms.pop() {
            take += term;
            let is_safe = terms.last().is_none_or(|&left| left > take.saturating_mul(2));
            if is_safe && Some(take) <= state.limit {
                visit(Move::single(0, take))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn reason(&self, state: State) -> Reason {
        Reason::FibonacciSum { terms: zeckendorf::terms(contested(state)).collect() }
    }
}
