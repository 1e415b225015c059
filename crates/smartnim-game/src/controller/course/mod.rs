//! The course and the daily puzzle.
//!
//! A chapter is data: steps, each with some positions, a kind of task and the keys of two texts. The
//! solver supplies every answer. A [`Study`] is one person's way through a chapter, or through the
//! daily puzzle as if that were a chapter of one step, and a [`Card`] is what it shows at a moment.

mod card;
mod chapter;
mod chapters;
mod code;
mod contents;
mod picture;
mod playing;
mod question;
mod study;
mod table;

pub use card::Card;
pub use chapter::Chapter;
pub use contents::{Contents, Entry, Topic};
pub use picture::{Cell, Picture};
pub use study::{Learn, Mood, Study};

use crate::catalog;
use crate::text::Catalog;

/// What any chapter may say.
static COURSE: Catalog = catalog!("course");
/// What the chapters' data name.
static CHAPTERS: Catalog = catalog!("chapters");
