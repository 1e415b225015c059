//! Proofs that a table's values repeat for ever.
//!
//! Each family has a theorem of one form: if the table's last so many values stood somewhere before,
//! the values repeat at that distance for ever. The families differ in how many it takes.

use super::TableGame;

/// Values that repeat: from heap `start` on, a heap has the value of the heap `length` above it.
/// Both numbers are the least for which that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first heap from which the values repeat, known as the preperiod.
    pub start: u64,
    /// The distance at which they repeat.
    pub length: u64,
}

/// The period of `game`, if its first `values` prove one.
pub(super) fn prove(game: &TableGame, values: &[u16]) -> Option<Period> {
    let length = match game {
        // A value depends only on the values within the largest amount below it.
        TableGame::Set(amounts) => repeat_distance(values, *amounts.last()? as usize),
        // By the Guy–Smith theorem, the values repeat at distance p from heap s ≥ 1 on if they do
        // so for the first 2s + 2p + t heaps, where t is the largest take. With s + p as large as
        // the table allows, that says that the values from heap s + p on stood at heap s too.
        TableGame::Octal(code) => {
            let half = values.len().checked_sub(code.largest_take() as usize)? / 2;
            repeat_distance(values.get(1..)?, values.len() - half)
        }
        TableGame::Endless { .. } | TableGame::Grundy => None,
    }?;
    let last_exception = values.iter().zip(&values[length..]).rposition(|(low, high)| low != high);
    Some(Period { start: last_exception.map_or(0, |heap| heap as u64 + 1), length: length as u64 })
}

/// The least distance at which the last `window` values stood before.
///
/// A rolling hash finds the candidates in linear time and no memory, and each is then compared in
/// full, so the answer does not rest on the hash.
fn repeat_distance(values: &[u16], window: usize) -> Option<usize> {
    const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
    let start = values.len().checked_sub(window)?;
    let last = &values[start..];
    let shift_in = |hash: u64, value: u64| hash.wrapping_mul(BASE).wrapping_add(value);
    let wanted = last.iter().rfold(0, |hash, &value| shift_in(hash, value.into()));
    let weight_out = BASE.wrapping_pow(u32::try_from(window).ok()?);
    let mut hash = wanted;
    let found = (0..start).rfind(|&first| {
        let out = weight_out.wrapping_mul(values[first + window].into());
        hash = shift_in(hash, u64::from(values[first]).wrapping_sub(out));
        hash == wanted && values[first..][..window] == *last
    })?;
    Some(start - found)
}
