//! The engine of `smartnim check`, which plays other people's solutions to the Nim exercise
//! through their own prompts and reports what they do wrong.
//!
//! This crate is part of the `smartnim` program. Its API may change in any release.
//!
//! | Module | Job |
//! |---|---|
//! | `submission` | finds programs, copies and compiles them |
//! | `process` | runs one on a pseudo-terminal, within caps |
//! | `reading` | recognises questions, heaps and moves in its output |
//! | `play` | chooses games and moves |
//! | `judge` | decides which faults the games prove |
//! | `report` | writes the result for students, teachers and scripts |

mod batch;
mod dialogue;
mod examine;
mod game;
mod judge;
mod outcome;
mod play;
mod process;
mod reading;
mod report;
mod rule;
mod submission;
mod transcript;

pub use batch::{Batch, Options, Problem};
pub use outcome::Verdict;
pub use report::Report;

#[doc(hidden)]
pub use reading::read_untrusted_output;
