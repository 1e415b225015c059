//! The engine of `smartnim check`, which plays other people's solutions to the Nim exercise
//! through their own prompts and reports what they do wrong.
//!
//! This crate is part of the `smartnim` program. Its API may change in any release.
//!
//! | Module | Job |
//! |---|---|
//! | `collect`, `roster` | find who handed in which programs |
//! | `submission` | copies and compiles one |
//! | `process` | runs one under a runner or on a pseudo-terminal, within caps |
//! | `play` | chooses the experiments, and records them as `evidence` |
//! | `text`, `reading` | find the questions, heaps and moves in its output |
//! | `judge` | decides what the evidence proves, which is its `outcome` |
//! | `marks` | gives each student a verdict and a score |
//! | `report`, `outputs` | write the results for students, teachers and scripts |

mod batch;
mod collect;
mod dialogue;
mod encoding;
mod evidence;
mod examine;
mod fuzz;
mod judge;
mod marks;
mod outcome;
mod outputs;
mod play;
mod problem;
mod process;
mod reading;
mod report;
mod roster;
mod rule;
mod submission;
mod text;
mod transcript;
mod wording;
mod words;

pub use batch::{Batch, Options};
pub use collect::Warning;
pub use encoding::{decode_piece, is_workbook};
pub use outcome::Verdict;
pub use outputs::{Outputs, Unwritable};
pub use problem::Problem;
pub use report::Report;
pub use roster::RosterError;

#[doc(hidden)]
pub use fuzz::*;
