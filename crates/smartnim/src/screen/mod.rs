//! The full-screen game.

use smartnim_game::{Lang, Puzzles};

use crate::failure::Failure;
use crate::series::{SavedGame, Series};

/// Opens on the board of `game`, or without one on the first screen.
pub fn play(series: Series, game: Option<SavedGame>, lang: Lang) -> Result<(), Failure> {
    crate::line::play(series, game, false, lang)
}

/// Opens on a puzzle.
pub fn puzzles(puzzles: Puzzles, seed: u64, lang: Lang) -> Result<(), Failure> {
    crate::line::puzzles(puzzles, seed, lang)
}
