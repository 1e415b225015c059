//! Take from 1 to K from one heap.

use std::num::NonZeroU64;

use crate::definition::{Definition, read_positive};
use crate::theory::HeapGame;
use crate::{Last, Reason, RuleError, RuleKind, Takes, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "max",
    pattern: "max:K",
    example: "max:3",
    usual_last: Last::Wins,
    can_leave_items: false,
};

pub(super) fn read(text: &str) -> Result<NonZeroU64, RuleError> {
    read_positive(text)
}

pub(super) struct Max<'a>(pub(super) &'a NonZeroU64);

impl<'a> Definition<'a> for Max<'a> {
    fn usual_heaps(&self) -> UsualHeaps {
        UsualHeaps { scale: (self.0.get() / 10).max(1), ..UsualHeaps::ordinary(1) }
    }

    fn numbers(&self) -> Vec<String> {
        vec![self.0.to_string()]
    }

    fn takes(&self, heap: u64) -> Takes<'a> {
        Takes::up_to(heap.min(self.0.get()))
    }

    fn largest_take(&self) -> Option<u64> {
        Some(self.0.get())
    }
}

impl HeapGame for Max<'_> {
    #[inline]
    fn value(&self, heap: u64) -> u64 {
        self.0.checked_add(1).map_or(heap, |modulus| heap % modulus)
    }

    #[inline]
    fn take_to(&self, heap: u64, target: u64) -> Option<u64> {
        let value = self.value(heap);
        let take = if target < value {
            value - target
        } else {
            self.0.get().checked_sub(target)?.checked_add(value)?.checked_add(1)?
        };
        (take <= heap.min(self.0.get())).then_some(take)
    }

    fn lone_reason(&self, heap: u64, last: Last) -> Option<Reason> {
        Some(Reason::Remainder {
            modulus: self.0.get().checked_add(1)?,
            remainder: self.value(heap),
            losing: u64::from(last == Last::Loses),
        })
    }
}
