//! Take at most half of a heap, so that a heap of 1 has no move.

use crate::definition::Definition;
use crate::theory::HeapGame;
use crate::{Last, Reason, RuleKind, Takes, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "half-strict",
    pattern: "half-strict",
    example: "half-strict",
    usual_last: Last::Wins,
    can_leave_items: true,
};

pub(super) struct HalfStrict;

impl<'a> Definition<'a> for HalfStrict {
    fn usual_heaps(&self) -> UsualHeaps {
        UsualHeaps::ordinary(1)
    }

    fn takes(&self, heap: u64) -> Takes<'a> {
        Takes::up_to(heap / 2)
    }
}

impl HeapGame for HalfStrict {
    /// g(2n) = n and g(2n + 1) = g(n).
    #[inline]
    fn value(&self, heap: u64) -> u64 {
        // Leaving the top bit out keeps the shift below 64.
        heap >> 1 >> (heap & (u64::MAX >> 1)).trailing_ones()
    }

    #[inline]
    fn take_to(&self, heap: u64, target: u64) -> Option<u64> {
        let left = highest_rung(target.checked_mul(2)?, heap.checked_sub(1)?)?;
        Some(heap - left).filter(|&take| take <= heap / 2)
    }

    fn lone_reason(&self, heap: u64, last: Last) -> Option<Reason> {
        Some(ladder(if last == Last::Wins { 1 } else { 2 }, heap))
    }
}

/// Where a heap stands among `first`, 2·`first` + 1, 4·`first` + 3, ….
pub(super) fn ladder(first: u64, heap: u64) -> Reason {
    Reason::Ladder { first, rung: highest_rung(first, heap).unwrap_or(0) }
}

/// The largest of `first`, 2·`first` + 1, 4·`first` + 3, … that does not exceed `ceiling`.
#[inline]
fn highest_rung(first: u64, ceiling: u64) -> Option<u64> {
    if first > ceiling {
        return None;
    }
    // Each step appends a binary 1, so the rung is as long as the ceiling or one bit shorter.
    let steps = first.leading_zeros() - ceiling.leading_zeros();
    let as_long = (((u128::from(first) + 1) << steps) - 1) as u64;
    Some(if as_long <= ceiling { as_long } else { as_long >> 1 })
}
