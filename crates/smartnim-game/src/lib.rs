//! Games of Nim: opponents, history, a coach, records, and their texts in Chinese and English.
//!
//! A front end sends a [`Command`] to a [`Game`] and shows the [`Event`]s that come back. The crate
//! has no I/O, clock or entropy: a game follows from its set-up, its seed and the players' moves.
//!
//! ```
//! use smartnim_game::{Command, Event, Game, Lang, Localize, Options};
//!
//! let mut options = Options::default();
//! options.heaps = Some(vec![10]);
//! let mut game = Game::new(options.setup(42)?);
//!
//! let typed = game.position().read_move("2")?;
//! let events = game.send(Command::Play(typed))?;
//! let Event::Moved(reply) = &events[1] else { panic!("the computer replies at once") };
//! assert_eq!(reply.localize(Lang::En), "The computer takes 1, leaving 7.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod coach;
mod controller;
mod cutting;
mod day;
mod deal;
mod dice;
mod draft;
mod game;
mod names;
mod opponent;
mod progress;
mod record;
mod setup;
mod text;
mod turn;
mod word;

pub use coach::{Answer, Hint, Lesson, Puzzles, Stats, StatsRow, Verdict};
pub use game::{Command, Event, Game, Refusal};
pub use names::UnknownName;
pub use opponent::Level;
pub use record::{Record, RecordError};
pub use setup::{First, Options, Player, Setup, SetupError};
pub use text::{Lang, Localize};
pub use turn::Turn;

/// What smartnim's own front ends share. It is no part of the public API and changes freely.
#[doc(hidden)]
pub mod frontend {
    pub use crate::coach::{ColumnRow, Columns, Twist, daily_puzzle};
    pub use crate::controller::*;
    pub use crate::cutting::examples;
    pub use crate::day::{Day, NotADay};
    pub use crate::deal::largest_dealt;
    pub use crate::dice::{Dice, Purpose};
    pub use crate::draft::Draft;
    pub use crate::progress::{Effort, Progress, ProgressError};
    pub use crate::record::decimal_strings;
    pub use crate::text::{Catalog, LABELS, escape, json_line, quote, say};
    pub use crate::word::Word;
}
