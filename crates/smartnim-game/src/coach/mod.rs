//! Everything that teaches: hints, reviews, puzzles and statistics.

mod columns;
mod hint;
mod puzzle;
mod review;
mod stats;

pub use columns::{ColumnRow, Columns};
pub use hint::Hint;
pub use puzzle::{Answer, Puzzles};
pub use review::{Lesson, Verdict};
pub use stats::{Stats, StatsRow};
