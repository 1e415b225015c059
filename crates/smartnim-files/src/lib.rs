//! Reads files as people really save them.
//!
//! This crate is part of the `smartnim` program. Its API may change in any release.

mod text;

pub use text::{decode_piece, is_workbook, text, unix_lines};
