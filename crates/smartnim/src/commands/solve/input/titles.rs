//! Telling a title above the positions from a position with a mistake in it.

use smartnim_core::{NumberError, read_number};

use super::cells::{QUOTES, is_failed_cell, is_scientific, pieces};

/// What programs write where a number is missing.
const PLACEHOLDERS: [&str; 7] = ["nan", "na", "n/a", "null", "none", "inf", "infinity"];

/// Whether a line that is no position is a title.
pub fn is_title(line: &str) -> bool {
    if pieces(line).any(is_failed_cell) || pieces(line).all(is_placeholder) {
        return false;
    }
    if !has_number(line) {
        return has_word(line) || !line.contains(char::is_numeric);
    }
    let words = || pieces(line).filter(|piece| is_word(piece));
    let numbers = pieces(line).filter(|piece| is_number(piece)).count();
    // `Lab 3` and `2024 report` are titles; `x 3` and `12 abc` are not. 汉字 count double.
    let letters = words().flat_map(str::chars).filter(|character| character.is_alphabetic());
    let letters: usize = letters.map(|letter| if letter.is_ascii() { 1 } else { 2 }).sum();
    let letters_needed = if pieces(line).next().is_some_and(starts_with_digit) { 4 } else { 3 };
    // A spreadsheet keeps a title in one cell, so a number with a cell to itself is a heap.
    let is_heap = |cell: &str| !cell.starts_with(' ') && is_number(cell.trim_matches(QUOTES));
    let has_heap_cell = line.split([',', ';', '\t']).any(is_heap);
    numbers <= words().count() && letters >= letters_needed && !has_heap_cell
}

pub fn has_word(line: &str) -> bool {
    pieces(line).any(is_word)
}

/// Digits inside a name, as in `heap1` or `第1堆`, do not count.
pub fn has_number(line: &str) -> bool {
    pieces(line).any(|piece| starts_with_digit(piece) || is_number(piece))
}

fn starts_with_digit(piece: &str) -> bool {
    piece.starts_with(|first: char| first.is_ascii_digit())
}

/// A number of any kind, fit for a heap or not.
fn is_number(piece: &str) -> bool {
    is_scientific(piece)
        || !matches!(read_number(piece), Err(NumberError::NotANumber | NumberError::Empty))
}

fn is_placeholder(piece: &str) -> bool {
    PLACEHOLDERS.iter().any(|name| piece.eq_ignore_ascii_case(name))
}

fn is_word(piece: &str) -> bool {
    piece.contains(char::is_alphabetic) && !is_number(piece) && !is_placeholder(piece)
}
