//! The binary columns that explain a position with several heaps.

use smartnim_core::{Position, Reason, heap_label};

/// One heap's line of the sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnRow {
    /// The heap's letter.
    pub label: String,
    /// Its size.
    pub heap: u64,
    /// The number that is written in binary: its Grundy value, or its size.
    pub value: u64,
}

/// Numbers in binary, one above the other, and what each column adds up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    /// A row for each heap.
    pub rows: Vec<ColumnRow>,
    /// What the count of ones in a column is divided by; 2 makes the totals an XOR.
    pub modulus: u64,
    /// The remainder of each column, the highest place first. There is at least one.
    pub totals: Vec<u64>,
}

impl Columns {
    /// The columns of a position with several heaps, under a rule that is solved by them.
    pub fn of(position: &Position) -> Option<Self> {
        let heaps = position.heaps();
        let (values, modulus, mut totals) = match position.reason() {
            _ if heaps.len() == 1 => return None,
            Reason::Grundy { values, xor, .. } => {
                let width = values.iter().fold(1, |all, value| all | value).ilog2() + 1;
                (values, 2, (0..width).map(|place| xor >> place & 1).collect())
            }
            Reason::Columns { modulus, remainders, .. } => (heaps.to_vec(), modulus, remainders),
            _ => return None,
        };
        totals.reverse();
        let row = |(index, value): (usize, u64)| ColumnRow {
            label: heap_label(index),
            heap: heaps[index],
            value,
        };
        let mut rows: Vec<ColumnRow> = values.into_iter().enumerate().map(row).collect();
        // A game that splits leaves many empty heaps behind, and its boards do not show them.
        rows.retain(|row| row.heap > 0 || !position.rules().rule().splits());
        Some(Self { rows, modulus, totals })
    }

    /// A row's binary digits, lined up with the totals.
    pub fn digits(&self, row: &ColumnRow) -> Vec<u64> {
        (0..self.totals.len()).rev().map(|place| row.value >> place & 1).collect()
    }
}
