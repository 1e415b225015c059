//! Take one of the listed amounts from one heap.

use std::ops::RangeInclusive;

use crate::definition::Definition;
use crate::endless::Endless;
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
    if let Some(set) = Endless::named(text) {
        return Ok(Amounts::endless(set));
    }
    let cells = text.split([',', '、', ';', ' ']).filter(|cell| !cell.is_empty());
    let ranges = cells.take(Amounts::MAX_LEN + 1).map(read_range);
    Amounts::new(ranges.collect::<Result<Vec<_>, _>>()?.into_iter().flatten())
}

/// One amount, or `3..14` for all from 3 to 14.
fn read_range(cell: &str) -> Result<RangeInclusive<u64>, RuleError> {
    let (first, last) = cell.split_once("..").unwrap_or((cell, cell));
    // In `set:1,000` the comma was meant to group digits.
    if first.len() == 3 && first.starts_with('0') {
        return Err(NumberError::Ambiguous.into());
    }
    if first.is_empty() || last.is_empty() || last.starts_with('.') {
        return Err(RuleError::BadRange);
    }
    let range = read_number(first)?..=read_number(last)?;
    if range.is_empty() { Err(RuleError::BadRange) } else { Ok(range) }
}

pub(super) struct Set<'a>(pub(super) &'a Amounts);

impl<'a> Definition<'a> for Set<'a> {
    fn usual_heaps(&self) -> UsualHeaps {
        let scale = self.0.as_slice()[0].div_ceil(3).max(self.largest_take().unwrap_or(0) / 10);
        UsualHeaps { count: 1, scale, largest: LARGEST_DEALT }
    }

    fn numbers(&self) -> Vec<String> {
        self.0.to_string().split(',').map(str::to_owned).collect()
    }

    fn takes(&self, heap: u64) -> Takes<'a> {
        Takes::listed(self.0.fitting(heap))
    }

    fn largest_take(&self) -> Option<u64> {
        self.0.as_slice().last().copied().filter(|_| self.0.name().is_none())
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
