//! Builds and runs a student's program for the judge.
//!
//! This crate is part of the `smartnim` program. Its API may change in any release.
//!
//! | To | Use |
//! |---|---|
//! | Check one program | [`check_program`]. [`Submission::Files`] says exactly which files are its own. |
//! | Check a Python program in a browser, which has no processes | [`Replay`] |
//! | Learn, by trying, whether a program would be contained here | [`is_contained`]. If one of several students' programs would not, ask the user first (`commands/check/uncontained.rs`), unless `--uncontained` was given. |
//! | Run the system's archiver on a stranger's file | [`run_contained`] |
//! | Tell which file starts a program, and which serve it | [`Source`], [`Language`], [`is_clutter`] |
//! | Tell that a folder given alone is one student's Eclipse or Maven project | [`is_project`] |
//! | Get a `.py` file's text from a notebook | [`notebook_program`] |
//!
//! Its modules are listed from the top down: each uses only those below it.

mod check;

mod submission;

mod language;
mod notebook;

mod game;
mod obstacle;

mod process;

mod contain;

pub use check::{Settings, check_program, is_contained, run_contained};
pub use language::{Embedded, Language, Replay, Source};
pub use notebook::notebook_program;

pub use submission::{Submission, is_clutter, is_project, readable};
