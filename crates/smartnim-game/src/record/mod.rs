//! The history of a game, and the JSON in which it is kept.

mod history;
mod json;
mod splits;

pub use history::Record;
pub use json::{RecordError, decimal_strings};
