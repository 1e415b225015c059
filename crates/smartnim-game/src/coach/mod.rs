//! Everything that teaches: hints, reviews, puzzles and statistics.

mod columns;
mod daily;
mod hint;
mod puzzle;
mod review;
mod stats;
mod twist;

pub use columns::{ColumnRow, Columns};
pub use daily::daily_puzzle;
pub use hint::Hint;
pub use puzzle::{Answer, Puzzles};
pub use review::{Lesson, Verdict};
pub use stats::{Stats, StatsRow};
pub use twist::Twist;
