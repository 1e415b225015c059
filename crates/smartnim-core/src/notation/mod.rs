//! Numbers and heaps as people type them. Nothing is ever evaluated.

mod chinese;
mod label;
mod number;
mod words;

pub use label::heap_label;
pub(crate) use number::{MAX_HEAPS, read_folded};
pub use number::{read_heaps, read_number};
pub(crate) use words::without_verb;
pub use words::{fold_width, narrow};
