//! Winning moves where the last move wins: those that make the XOR of the values 0.

use std::ops::ControlFlow;

use super::{Splitter, first, lasker_values};
use crate::Move;
use crate::theory::Visit;
use crate::values::{Period, Table};

impl Splitter {
    /// A heap's Grundy value. The largest heap of Lasker's Nim has the value 2^64.
    pub(crate) fn value(&self, heap: u64) -> u128 {
        match self.values() {
            Some(values) => values.table().value(heap).into(),
            None => lasker_values::value(heap),
        }
    }

    fn xor(&self, heaps: &[u64]) -> u128 {
        heaps.iter().fold(0, |xor, &heap| xor ^ self.value(heap))
    }

    /// A heap can reach every value below its own, so only one heap has to be looked into.
    pub(super) fn lowering_move(&self, heaps: &[u64]) -> Option<Move> {
        let xor = self.xor(heaps);
        let heap = heaps.iter().position(|&size| self.value(size) ^ xor < self.value(size))?;
        self.lowering_move_on(heap, heaps[heap], xor)
    }

    /// The first move on this heap that turns the XOR of all values from `xor` to 0.
    pub(crate) fn lowering_move_on(&self, heap: usize, size: u64, xor: u128) -> Option<Move> {
        first(|visit| self.each_move_to(heap, size, self.value(size) ^ xor, visit))
    }

    pub(super) fn each_move_to_zero(&self, heaps: &[u64], visit: Visit) -> ControlFlow<()> {
        let xor = self.xor(heaps);
        // No move keeps a heap's value.
        if xor != 0 {
            for (heap, &size) in heaps.iter().enumerate() {
                self.each_move_to(heap, size, self.value(size) ^ xor, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The moves on one heap that leave the value `target`: takes from its end, then cuts.
    fn each_move_to(&self, heap: usize, size: u64, target: u128, visit: Visit) -> ControlFlow<()> {
        let Some(values) = self.values() else {
            return lasker_values::each_move_to(heap, size, target, visit);
        };
        let ends = self.end_takes(size);
        for take in (0..ends.len()).filter_map(|index| ends.get(index)) {
            if self.value(size - take) == target {
                visit(Move::single(heap, take))?;
            }
        }
        for take in self.cut_takes() {
            let (rest, mut kept) = (size.saturating_sub(take), 0);
            loop {
                // The table is not locked while someone is busy with a move.
                let Some(next) = next_cut(&values.table(), rest, kept, target) else { break };
                kept = next;
                if !self.is_unequal() || kept != rest - kept {
                    visit(Move::splitting(heap, take, rest - kept))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// The least size above `after` for the first of two pieces of `rest` items whose XOR is `target`.
///
/// While both pieces are past the preperiod their XOR repeats. So if one whole period of such cuts
/// has no match, none has, and the search goes on where the second piece becomes small.
fn next_cut(table: &Table, rest: u64, after: u64, target: u128) -> Option<u64> {
    let matches = |&kept: &u64| u128::from(table.value(kept) ^ table.value(rest - kept)) == target;
    let Some(Period { start, length }) = table.period() else {
        return (after + 1..rest).find(matches);
    };
    let skip_from = (after + 1).max(start).saturating_add(length).min(rest);
    let skip_to = rest.saturating_sub(start).max(skip_from);
    (after + 1..skip_from).chain(skip_to..rest).find(matches)
}
