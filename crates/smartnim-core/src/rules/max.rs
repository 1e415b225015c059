//! Take from 1 to K from one heap.

use super::grundy::HeapGame;
use crate::{Last, Reason};

pub(crate) struct Max(pub(crate) u64);

impl HeapGame for Max {
    fn most(&self, heap: u64) -> u64 {
        heap.min(self.0)
    }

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
            self.0.checked_sub(target)?.checked_add(value)?.checked_add(1)?
        };
        (take <= self.most(heap)).then_some(take)
    }

    fn lone_reason(&self, heap: u64, last: Last) -> Option<Reason> {
        Some(Reason::Remainder {
            modulus: self.0.checked_add(1)?,
            remainder: self.value(heap),
            losing: u64::from(last == Last::Loses),
        })
    }
}
