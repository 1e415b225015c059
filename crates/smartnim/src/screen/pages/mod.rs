//! The screens. Each draws a part of what the controller holds, and turns input into requests.

mod contents;
mod heaps;
mod help;
mod moves;
mod reader;
mod rules;
mod start;
mod stats;
mod table;
mod title;

use std::time::Instant;

use ratatui::layout::Rect;
use smartnim_core::Rules;
use smartnim_game::frontend::{Action, Controller};

pub use contents::ContentsPage;
pub use help::help;
pub use reader::why;
pub use start::StartPage;
pub use stats::stats;
pub use table::TablePage;

use super::canvas::Canvas;
use super::input::{Input, Keys};

pub trait Page: Send {
    fn handle(&mut self, input: Input, controller: &Controller) -> Request;

    /// Takes `&mut self` since scrolling depends on the room that a frame has.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect, controller: &Controller, now: Instant);

    fn keys(&self, _: &Controller) -> Keys {
        Keys::default()
    }

    fn is_help(&self) -> bool {
        false
    }
}

/// What a page asks of the app.
pub enum Request {
    Nothing,
    Open(Box<dyn Page>),
    /// Back to the page below.
    Close,
    Act(Action),
    UseRules(Rules),
    /// The course's chapters.
    Contents,
    Continue,
    Stats,
}

impl Request {
    fn open(page: impl Page + 'static) -> Self {
        Self::Open(Box::new(page))
    }
}
