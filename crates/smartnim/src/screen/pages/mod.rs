//! The screens. Each holds its own state, and asks the app for whatever reaches beyond it.

mod game;
mod help;
mod moves;
mod puzzle;
mod reader;
mod review;
mod rules;
mod start;
mod stats;
mod title;

use std::time::Instant;

use ratatui::layout::Rect;
use smartnim_core::Rules;
use smartnim_game::Options;

pub use game::GamePage;
pub use help::help;
pub use puzzle::PuzzlePage;
pub use reader::Reader;
pub use start::StartPage;
pub use stats::stats;

use super::canvas::Canvas;
use super::input::{Input, Shortcut};

pub trait Page: Send {
    fn handle(&mut self, input: Input) -> Request;

    /// Takes `&mut self` since scrolling depends on the room that a frame has.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, now: Instant);

    /// The page's own shortcuts, besides those of every page.
    fn shortcuts(&self) -> &'static [Shortcut] {
        &[]
    }

    /// How many letters, from A on, name heaps and so cannot be shortcuts.
    fn lettered_heaps(&self) -> usize {
        0
    }

    fn is_help(&self) -> bool {
        false
    }
}

/// What a page asks of the app.
pub enum Request {
    Nothing,
    Open(Box<dyn Page>),
    /// Back to the page below; from a game, to the first screen and back again.
    Back,
    Shortcut(Shortcut),
    Start(Options),
    Rematch,
    /// A new game from just before the move with this number.
    Retry(usize),
    Continue,
    UseRules(Rules),
    Puzzles(Rules),
    Stats,
}

impl Request {
    fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }
}
