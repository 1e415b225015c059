//! Take one of the listed amounts from one heap.

use crate::definition::Definition;
use crate::theory::{HeapGame, Progress};
use crate::{
    Amounts, Last, NumberError, PositionError, RuleError, RuleKind, Takes, UsualHeaps, read_number,
};

pub(super) const KIND: RuleKind = RuleKind {
    name: "set",
    pattern: "set:A,B,…",
    example: "set:1,3,4",
    usual_last: Last::Wins,
    can_leave_items: true,
};

/// Every set can be solved up to here, and has both won and lost heaps with a move below it.
const LARGEST_DEALT: u64 = 2_999_999;

pub(super) fn read(text: &str) -> Result<Amounts, RuleError> {
    let cells = text.split([',', '、', ';', ' ']).filter(|cell| !cell.is_empty());
    let amounts = cells.take(Amounts::MAX_LEN + 1).map(|cell| {
        // In `set:1,000` the comma was meant to group digits.
        if cell.len() == 3 && cell.starts_with('0') {
            return Err(NumberError::Ambiguous);
        }
        read_number(cell)
    });
    Amounts::new(amounts.collect::<Result<Vec<_>, _>>()?)
}

pub(super) struct Set<'a>(pub(super) &'a Amounts);

impl<'a> Definition<'a> for Set<'a> {
    fn usual_heaps(&self) -> UsualHeaps {
        let amounts = self.0.as_slice();
        let scale = amounts[0].div_ceil(3).max(amounts[amounts.len() - 1] / 10);
        UsualHeaps { count: 1, scale, largest: LARGEST_DEALT }
    }

    fn numbers(&self) -> Vec<String> {
        self.0.as_slice().iter().map(u64::to_string).collect()
    }

    fn takes(&self, heap: u64) -> Takes<'a> {
        Takes::listed(self.0.fitting(heap))
    }

    fn largest_take(&self) -> Option<u64> {
        self.0.as_slice().last().copied()
    }
}

impl HeapGame for Set<'_> {
    fn value(&self, heap: u64) -> u64 {
        self.0.table().value(heap)
    }

    fn take_to(&self, heap: u64, target: u64) -> Option<u64> {
        let table = self.0.table();
        self.0.fitting(heap).iter().copied().find(|take| table.value(heap - take) == target)
    }

    fn takes_to(&self, heap: u64, target: u64) -> impl IntoIterator<Item = u64> {
        let table = self.0.table();
        let takes = self.0.fitting(heap).iter().copied();
        // Collected, so that the table is not locked while someone is busy with a move.
        takes.filter(|take| table.value(heap - take) == target).collect::<Vec<_>>()
    }

    fn prepare(&self, heaps: &[u64], progress: Progress) -> Result<(), PositionError> {
        self.0.tabulate(heaps.iter().copied().max().unwrap_or(0), progress)
    }
}
