//! Proofs that a table's values repeat for ever.

/// Values that repeat: from heap `start` on, a heap has the value of the heap `length` above it.
/// Both numbers are the least for which that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first heap from which the values repeat, known as the preperiod.
    pub start: u64,
    /// The distance at which they repeat.
    pub length: u64,
}

/// The period of an octal game whose moves take at most `largest_take`, if `values` prove one.
pub(super) fn of_octal(values: &[u16], largest_take: usize) -> Option<Period> {
    (1..values.len() / 2).find_map(|length| {
        let differs = |&heap: &usize| values[heap] != values[heap + length];
        let start = (0..values.len() - length).rev().find(differs).map_or(0, |heap| heap + 1);
        (2 * start.max(1) + 2 * length + largest_take <= values.len())
            .then_some(Period { start: start as u64, length: length as u64 })
    })
}
