//! Builds and runs a student's program for the judge.
//!
//! This crate is part of the `smartnim` program. Its API may change in any release.

mod examine;
mod obstacle;
mod process;
mod submission;
mod traceback;

pub use examine::{Settings, check_program};
pub use submission::{Language, Source, Submission, is_clutter, readable};
