//! Take any number from one heap.

use crate::definition::Definition;
use crate::theory::HeapGame;
use crate::{Last, RuleKind, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "classic",
    pattern: "classic",
    example: "classic",
    usual_last: Last::Wins,
    can_leave_items: false,
};

pub(super) struct Classic;

impl Definition<'_> for Classic {
    fn usual_heaps(&self) -> UsualHeaps {
        UsualHeaps::ordinary(3)
    }
}

impl HeapGame for Classic {
    #[inline]
    fn value(&self, heap: u64) -> u64 {
        heap
    }

    #[inline]
    fn take_to(&self, heap: u64, target: u64) -> Option<u64> {
        (target < heap).then(|| heap - target)
    }
}
