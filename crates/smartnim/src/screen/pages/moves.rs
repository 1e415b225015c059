//! The move list on a page of its own.

use std::time::Instant;

use ratatui::layout::Rect;
use smartnim_game::frontend::{Controller, LABELS, View};
use smartnim_game::tr;

use super::reader::Scroll;
use super::{Page, Request};
use crate::screen::canvas::Canvas;
use crate::screen::input::{Input, Keys, Shortcut};
use crate::screen::move_list::MoveList;

pub struct MovesPage {
    scroll: Scroll,
}

impl MovesPage {
    /// Opens at the current move, or without one at the end.
    pub fn new(view: &View) -> Self {
        let current = MoveList::of(view).and_then(|list| list.current);
        Self { scroll: Scroll::at(current.unwrap_or(usize::MAX)) }
    }
}

impl Page for MovesPage {
    fn keys(&self, _: &Controller) -> Keys {
        Keys { shortcuts: &[Shortcut::Moves], ..Keys::default() }
    }

    fn handle(&mut self, input: Input, _: &Controller) -> Request {
        match input {
            Input::Shortcut(Shortcut::Moves) => Request::Close,
            _ => self.scroll.handle(&input),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, controller: &Controller, _: Instant) {
        let area = Scroll::frame(canvas, area, &tr!(LABELS, canvas.lang, "label-moves"));
        if let Some(list) = controller.view().as_ref().and_then(MoveList::of) {
            let top = self.scroll.settle(canvas, area, list.count());
            list.draw(canvas, area, top);
        }
    }
}
