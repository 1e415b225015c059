//! Takes what a class handed in to marks and feedback, for `smartnim check`.
//!
//! This crate is part of the `smartnim` program. Its API may change in any release.
//!
//! | Module | Job |
//! |---|---|
//! | `collect`, `roster` | find who handed in which programs |
//! | `marks` | gives each student a verdict and a score |
//! | `report`, `outputs` | write the results for students, teachers and scripts |

mod batch;
mod collect;
mod fuzz;
mod marks;
mod outputs;
mod problem;
mod report;
mod roster;
mod wording;
mod words;

pub use batch::{Batch, Options};
pub use collect::Warning;
#[doc(hidden)]
pub use fuzz::{Collected, read_class, read_points, read_program, read_roster};
pub use outputs::{Outputs, Unwritable};
pub use problem::Problem;
pub use report::Report;
pub use roster::RosterError;
pub use smartnim_judge::Verdict;
