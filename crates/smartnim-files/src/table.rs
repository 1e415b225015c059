//! Rows of cells, within limits that hold however the file was packed.

use crate::delimited::{self, Dialect};
use crate::workbook;

/// The limit of a file, of what a workbook unpacks to, and of the text in all cells.
pub const LARGEST_MIB: u64 = 32;
/// The limit of rows that are not empty, in all sheets together.
pub const MOST_ROWS: usize = 100_000;
/// The limit of cells. The empty ones to the left of a filled one count, since they are stored too.
pub const MOST_CELLS: usize = 2_000_000;

/// A table that someone saved, as delimited text or as an `.xlsx`, `.xls` or `.ods` workbook.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The rows of each visible sheet, without the empty rows. Text has one sheet.
    pub sheets: Vec<Vec<Row>>,
    /// How the text was written, or `None` for a workbook.
    pub dialect: Option<Dialect>,
}

/// A row of a table. Rows may differ in length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The line of the text on which the row starts, or its number in the sheet, from 1.
    pub line: usize,
    /// The cells, untrimmed and without their quotes. A line break inside one is `\n`.
    pub cells: Vec<String>,
}

/// Why a file gives no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableError {
    /// It is past [`LARGEST_MIB`], [`MOST_ROWS`] or [`MOST_CELLS`].
    TooLarge,
    /// It is a damaged workbook, a web page, a PDF, UTF-16 without its mark, or no text at all.
    NotATable,
    /// A quote opens a cell and is never closed, so the rows below would vanish into that cell.
    UnclosedQuote {
        /// The line on which the row starts, from 1.
        line: usize,
    },
}

impl Table {
    /// Reads a whole file. Its kind is told from its bytes, since sites name text `.xls` too.
    pub fn read(bytes: &[u8]) -> Result<Self, TableError> {
        if bytes.len() as u64 > LARGEST_MIB << 20 {
            return Err(TableError::TooLarge);
        }
        let mut sheets = Sheets::default();
        let dialect = if is_workbook(bytes) {
            workbook::read(bytes, &mut sheets)?;
            None
        } else {
            Some(delimited::read(bytes, &mut sheets)?)
        };
        Ok(Self { sheets: sheets.filled, dialect })
    }
}

/// Whether a file starts as `.xlsx` and `.ods` files do, or `.xls` files, and so is no text.
pub fn is_workbook(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The sheets of a file as they are read, with what they have cost so far.
#[derive(Default)]
pub(crate) struct Sheets {
    filled: Vec<Vec<Row>>,
    rows: usize,
    cells: usize,
    bytes: u64,
}

impl Sheets {
    pub fn begin(&mut self) {
        self.filled.push(Vec::new());
    }

    /// Fills a cell of the latest sheet. Rows come in order, and columns count from 0.
    pub fn put(&mut self, line: usize, column: usize, cell: String) -> Result<(), TableError> {
        let Some(rows) = self.filled.last_mut() else { return Ok(()) };
        let begun = rows.pop_if(|row| row.line == line);
        self.rows += usize::from(begun.is_none());
        let mut cells = begun.map_or_else(Vec::new, |row| row.cells);
        self.cells += (column + 1).saturating_sub(cells.len());
        self.bytes += cell.len() as u64;
        if self.rows > MOST_ROWS || self.cells > MOST_CELLS || self.bytes > LARGEST_MIB << 20 {
            return Err(TableError::TooLarge);
        }
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = cell;
        rows.push(Row { line, cells });
        Ok(())
    }
}
