//! Line mode: for pipes, screen readers and `--plain`, as text or as JSON events.

mod console;
mod events;
mod game;
mod input;
mod puzzle;
mod questions;
mod text;

use smartnim_core::Position;
use smartnim_game::frontend::Catalog;
use smartnim_game::{Event, Game, Lang, catalog};

pub use puzzle::puzzles;

use crate::failure::Failure;
use crate::series::{SavedGame, Series};
use console::{Console, Stop};

static LINE: Catalog = catalog!("line");

/// What happens in line mode, before it is put as text or as JSON.
enum Report<'a> {
    /// A game begins or is resumed.
    Start(&'a Game),
    /// A person's move is about to be read.
    Turn(&'a Game),
    /// A puzzle's answer is about to be read.
    Board(&'a Position),
    Event(&'a Game, &'a Event),
    Rejected {
        input: &'a str,
        cause: String,
    },
    /// Help or a review that was asked for.
    Info(String),
    /// Text that only a person needs.
    Aside(String),
}

/// Plays `game`, or without one asks how to set one up.
pub fn play(
    series: Series,
    game: Option<SavedGame>,
    json: bool,
    lang: Lang,
) -> Result<(), Failure> {
    let mut console = Console::new(json, lang);
    let ended = game::play(&mut console, series, game);
    console.close(ended)
}
