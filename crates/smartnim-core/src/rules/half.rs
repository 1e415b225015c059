//! Take at most half of a heap.

use super::grundy::HeapGame;
use crate::{Last, Reason};

/// A heap of 1 has no move.
pub(crate) struct HalfStrict;

impl HeapGame for HalfStrict {
    fn most(&self, heap: u64) -> u64 {
        heap / 2
    }

    /// g(2n) = n and g(2n + 1) = g(n).
    #[inline]
    fn value(&self, heap: u64) -> u64 {
        // Leaving the top bit out keeps the shift below 64.
        heap >> 1 >> (heap & (u64::MAX >> 1)).trailing_ones()
    }

    #[inline]
    fn take_to(&self, heap: u64, target: u64) -> Option<u64> {
        let left = highest_rung(target.checked_mul(2)?, heap.checked_sub(1)?)?;
        Some(heap - left).filter(|&take| take <= self.most(heap))
    }

    fn lone_reason(&self, heap: u64, last: Last) -> Option<Reason> {
        Some(ladder(if last == Last::Wins { 1 } else { 2 }, heap))
    }
}

/// A heap of 1 may be taken, which swaps the values 0 and 1 from that heap on.
pub(crate) struct Half;

impl HeapGame for Half {
    fn most(&self, heap: u64) -> u64 {
        if heap == 1 { 1 } else { heap / 2 }
    }

    #[inline]
    fn value(&self, heap: u64) -> u64 {
        if heap == 0 { 0 } else { swap_zero_and_one(HalfStrict.value(heap)) }
    }

    #[inline]
    fn take_to(&self, heap: u64, target: u64) -> Option<u64> {
        if heap == 1 {
            return (target == 0).then_some(1);
        }
        HalfStrict.take_to(heap, swap_zero_and_one(target))
    }

    fn lone_reason(&self, heap: u64, last: Last) -> Option<Reason> {
        Some(ladder(if last == Last::Loses { 1 } else { 2 }, heap))
    }
}

#[inline]
fn swap_zero_and_one(value: u64) -> u64 {
    value ^ u64::from(value <= 1)
}

fn ladder(first: u64, heap: u64) -> Reason {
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
