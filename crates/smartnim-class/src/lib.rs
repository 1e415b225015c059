//! Takes what a class handed in to marks and feedback, for `smartnim check`.
//!
//! This crate is part of the `smartnim` program. Its API may change in any release.
//!
//! `batch` takes a check through these steps. They all work on the plain data of `class`.
//!
//! | Module | Job |
//! |---|---|
//! | `folder` | opens the marks folder, and reads what the teacher typed there |
//! | `roster` | reads the list of students |
//! | `collect` | takes the given paths through the next three |
//! | `files` | reads folders, archives and documents into one tree |
//! | `sites` | divides the tree into hand-ins, with a reader for each course site |
//! | `programs` | lists the programs of a hand-in, each with exactly its own files |
//! | `owners` | gives each hand-in to its students, or leaves it open for the teacher |
//! | `feedback` | scores one program and shows it as HTML, with no file, process or clock |
//! | `marks` | gives each student a score, and finds copies |
//! | `report` | words the results for the terminal, pages, spreadsheets and scripts |

/// A message of `class.ftl` in one language.
macro_rules! say {
    ($lang:expr, $($message:tt)+) => { smartnim_game::tr!(crate::MESSAGES, $lang, $($message)+) };
}

/// A message of `class.ftl` in both languages.
macro_rules! text {
    ($($message:tt)+) => { smartnim_judge::Text::new(|lang| say!(lang, $($message)+)) };
}

mod batch;
mod class;
mod collect;
mod feedback;
mod files;
mod folder;
mod fuzz;
mod marks;
mod names;
mod owners;
mod problem;
mod programs;
mod report;
mod roster;
pub mod single;
mod sites;
#[cfg(test)]
mod tests;

pub use batch::{Batch, Options};
#[doc(hidden)]
pub use fuzz::{Unplayed, read_class, read_points, read_program, read_roster};
pub use problem::Problem;
pub use report::Report;
pub use smartnim_judge::Verdict;

static MESSAGES: smartnim_game::frontend::Catalog = smartnim_game::catalog!("class");
