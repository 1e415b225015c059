//! The lines above the positions: telling them from bad positions, and what a header says.

use std::borrow::Cow;

use smartnim_core::{NumberError, fold_width, read_number};

use super::cells::{QUOTES, is_blank, is_formula_error, is_scientific, pieces};

/// What separates columns, the least likely to be part of a name first.
const DELIMITERS: [char; 7] = ['\t', ';', ',', '；', '，', '、', ' '];
/// The names of columns that hold no heap. Row numbers would otherwise pass for heaps.
const LABELS: [&str; 17] = [
    "id", "no", "no.", "index", "name", "note", "notes", "remark", "remarks", "comment",
    "comments", "序号", "编号", "学号", "姓名", "备注", "说明",
];
/// What programs write where a number is missing.
const PLACEHOLDERS: [&str; 7] = ["nan", "na", "n/a", "null", "none", "inf", "infinity"];

/// The last title line, read as the names of columns.
#[derive(Default)]
pub struct Header {
    delimiter: char,
    named_columns: usize,
    /// The number of columns up to the last one with a name.
    width: usize,
    /// The places of the columns that hold no heap, rising.
    labels: Vec<usize>,
}

impl Header {
    pub fn read(line: &str) -> Self {
        let splits = |delimiter: &char| columns(line, *delimiter).nth(1).is_some();
        let delimiter = DELIMITERS.into_iter().find(splits).unwrap_or(' ');
        let mut header = Self { delimiter, ..Self::default() };
        for (place, name) in columns(line, delimiter).enumerate() {
            if !is_blank(name) {
                header.named_columns += 1;
                header.width = place + 1;
            }
            if LABELS.contains(&fold_width(name).trim_matches(QUOTES).trim()) {
                header.labels.push(place);
            }
        }
        // A title such as "Lab notes" names no columns, and a column has to be left for heaps.
        if delimiter == ' ' || header.labels.len() == header.named_columns {
            header.labels.clear();
        }
        header
    }

    /// A row that is wider than the header shows that it was a title, such as `Name,Ada`.
    pub fn check_against(&mut self, first_row: &str) {
        if !columns(first_row, self.delimiter).skip(self.width).all(is_blank) {
            self.labels.clear();
        }
    }

    pub fn labels(&self) -> &[usize] {
        &self.labels
    }

    /// How many columns of heaps the header names, if commas separate them.
    pub fn comma_columns(&self) -> usize {
        if self.delimiter == ',' { self.named_columns - self.labels.len() } else { 0 }
    }

    pub fn without_labels<'a>(&self, line: &'a str) -> Cow<'a, str> {
        if self.labels.is_empty() {
            return Cow::Borrowed(line);
        }
        let mut kept = String::new();
        for (place, cell) in columns(line, self.delimiter).enumerate() {
            if self.labels.binary_search(&place).is_err() {
                kept.push_str(cell);
                kept.push(self.delimiter);
            }
        }
        Cow::Owned(kept)
    }
}

fn columns(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_in_quotes = false;
    line.split(move |character| {
        is_in_quotes ^= character == '"';
        character == delimiter && !is_in_quotes
    })
}

/// Whether a line that is no position is a title, rather than a position with a mistake in it.
pub fn is_title(line: &str) -> bool {
    if pieces(line).any(is_formula_error) || pieces(line).all(is_placeholder) {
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
    is_formula_error(piece) || PLACEHOLDERS.iter().any(|name| piece.eq_ignore_ascii_case(name))
}

fn is_word(piece: &str) -> bool {
    piece.contains(char::is_alphabetic) && !is_number(piece) && !is_placeholder(piece)
}
