//! Take any number from one heap.

use super::grundy::HeapGame;

pub(crate) struct Classic;

impl HeapGame for Classic {
    fn most(&self, heap: u64) -> u64 {
        heap
    }

    #[inline]
    fn value(&self, heap: u64) -> u64 {
        heap
    }

    #[inline]
    fn take_to(&self, heap: u64, target: u64) -> Option<u64> {
        (target < heap).then(|| heap - target)
    }
}
