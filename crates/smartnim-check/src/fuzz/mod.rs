//! The doors through which the targets in the repository's `fuzz` folder reach private readers.

mod class;
mod output;

pub use class::{Collected, read_class, read_points, read_program, read_roster};
pub use output::read_untrusted_output;
