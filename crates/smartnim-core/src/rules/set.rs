//! Take one of the listed amounts from one heap.

use super::Progress;
use super::grundy::HeapGame;
use crate::{Amounts, PositionError};

impl HeapGame for Amounts {
    fn most(&self, heap: u64) -> u64 {
        self.fitting(heap).last().copied().unwrap_or(0)
    }

    fn value(&self, heap: u64) -> u64 {
        self.table().value(heap)
    }

    fn take_to(&self, heap: u64, target: u64) -> Option<u64> {
        let table = self.table();
        self.fitting(heap).iter().copied().find(|take| table.value(heap - take) == target)
    }

    fn prepare(&self, heaps: &[u64], progress: Progress) -> Result<(), PositionError> {
        self.tabulate(heaps.iter().copied().max().unwrap_or(0), progress)
    }
}
