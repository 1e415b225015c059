//! What the commands and both terminal front ends print with.

pub mod columns;
pub mod course;
pub mod exploring;
pub mod moves;
pub mod period;
pub mod progress;
pub mod replay;
pub mod review;
pub mod stats;
pub mod why;

use std::io::{self, IsTerminal};

/// Whether a person is typing and reading.
pub fn at_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether that person's terminal can move its cursor. Windows consoles can, and set no `TERM`.
pub fn at_capable_terminal() -> bool {
    let is_capable =
        |term: std::ffi::OsString| !term.is_empty() && term != "dumb" && term != "unknown";
    at_terminal() && std::env::var_os("TERM").map_or(cfg!(windows), is_capable)
}
