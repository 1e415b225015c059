//! Reads files as people really save them: [`decode`] for any text, and [`Table`] for any table.
//!
//! This crate is part of the `smartnim` program. Its API may change in any release.

mod delimited;
mod table;
mod text;
mod workbook;

pub use delimited::{Dialect, RowReader};
pub use table::{LARGEST_MIB, MOST_CELLS, MOST_ROWS, Row, Table, TableError, is_workbook};
pub use text::{decode, text, unix_lines};
