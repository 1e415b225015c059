//! Rows of tidied cells, within limits that hold however the file was packed.

use std::collections::BTreeMap;

use lazy_regex::{regex, regex_captures};

use super::RosterError;
use crate::words::tidy;

/// The limit of a file, of what a workbook unpacks to, and of the text in all cells.
pub(crate) const LARGEST_MIB: u64 = 32;
pub(crate) const MOST_ROWS: usize = 100_000;
/// The empty cells to the left of a filled one count, since they are stored too.
pub(crate) const MOST_CELLS: usize = 2_000_000;
/// Cells further to the right hold marks or attendance.
pub(super) const MOST_COLUMNS: usize = 256;
/// A cell of more bytes is a comment, and no ID or name.
const LONGEST_CELL: usize = 1_000;

/// The rows that are not empty, by the number that a spreadsheet shows beside them.
pub(super) type Sheet = BTreeMap<usize, Vec<String>>;

/// The sheets of a file as they are read.
#[derive(Default)]
pub(super) struct Book {
    pub sheets: Vec<Sheet>,
    rows: usize,
    cells: usize,
    bytes: u64,
}

impl Book {
    pub fn begin_sheet(&mut self) {
        self.sheets.push(Sheet::new());
    }

    /// Fills a cell of the latest sheet. Rows and columns count from 0.
    pub fn put(&mut self, row: usize, column: usize, cell: &str) -> Result<(), RosterError> {
        self.bytes += cell.len() as u64;
        let is_wanted = column < MOST_COLUMNS && cell.len() <= LONGEST_CELL;
        let text = is_wanted.then(|| content(cell)).flatten();
        if let (Some(text), Some(sheet)) = (text, self.sheets.last_mut()) {
            let cells = sheet.entry(row + 1).or_default();
            self.rows += usize::from(cells.is_empty());
            self.cells += (column + 1).saturating_sub(cells.len());
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
        }
        if self.rows > MOST_ROWS || self.cells > MOST_CELLS || self.bytes > LARGEST_MIB << 20 {
            return Err(RosterError::TooLarge);
        }
        Ok(())
    }
}

/// `None` for a cell that is empty or holds a formula's error.
fn content(cell: &str) -> Option<String> {
    let cell = tidy(cell).replace(['\u{200b}', '\u{feff}', '\0', '\u{1a}'], "");
    let cell = cell.split_whitespace().collect::<Vec<&str>>().join(" ");
    // These are the ways of making a spreadsheet keep an ID as it is.
    let cell = regex_captures!(r#"^="?([^"]*)"?$"#, &cell).map_or(cell.as_str(), |found| found.1);
    let cell = cell.trim_matches('"').trim_start_matches(['\'', '`']);
    let is_error = regex!(r"^#(?:N/A|[A-Z/0]+[!?])$").is_match(cell);
    (!cell.is_empty() && !is_error).then(|| cell.to_owned())
}
