//! Take at most half of a heap, or a heap of 1.

use super::half_strict::{HalfStrict, ladder};
use crate::definition::Definition;
use crate::theory::HeapGame;
use crate::{Last, Reason, RuleKind, Takes, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "half",
    pattern: "half",
    example: "half",
    usual_last: Last::Loses,
    can_leave_items: false,
};

pub(super) struct Half;

impl<'a> Definition<'a> for Half {
    fn usual_heaps(&self) -> UsualHeaps {
        UsualHeaps::ordinary(1)
    }

    fn takes(&self, heap: u64) -> Takes<'a> {
        Takes::up_to(if heap == 1 { 1 } else { heap / 2 })
    }
}

/// The one move that `half-strict` lacks swaps the values 0 and 1 from the heap 1 on.
impl HeapGame for Half {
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
