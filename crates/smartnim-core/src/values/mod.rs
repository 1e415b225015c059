//! Tables of Grundy values, for the games of one heap that have no closed form.
//!
//! A table grows from heap 0 upward in steps of bounded work, until a period is proved or its budget
//! is spent. Work is counted, not timed, so every machine gives the same answers.

mod game;
mod octal;
mod period;
mod shared;
mod splitting;
mod subtracting;
mod table;

pub use game::TableGame;
pub use octal::Octal;
pub use period::Period;
pub use shared::{Step, Values};
pub use table::Table;
