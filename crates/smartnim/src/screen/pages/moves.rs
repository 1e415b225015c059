//! The move list on a page of its own.

use std::time::Instant;

use ratatui::layout::Rect;
use smartnim_game::frontend::LABELS;
use smartnim_game::{Record, Verdict, tr};

use super::reader::Scroll;
use super::{Page, Request};
use crate::screen::canvas::Canvas;
use crate::screen::input::{Input, Shortcut};
use crate::screen::move_list::MoveList;

pub struct MovesPage {
    record: Record,
    verdicts: Vec<Verdict>,
    current: Option<usize>,
    scroll: Scroll,
}

impl MovesPage {
    /// Opens at the current move, or without one at the end.
    pub fn new(record: Record, verdicts: Vec<Verdict>, current: Option<usize>) -> Self {
        Self { record, verdicts, current, scroll: Scroll::at(current.unwrap_or(usize::MAX)) }
    }
}

impl Page for MovesPage {
    fn shortcuts(&self) -> &'static [Shortcut] {
        &[Shortcut::Moves]
    }

    fn handle(&mut self, input: Input) -> Request {
        match input {
            Input::Shortcut(Shortcut::Moves) => Request::Back,
            _ => self.scroll.handle(&input),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: Instant) {
        let area = Scroll::frame(canvas, area, &tr!(LABELS, canvas.lang, "label-moves"));
        let top = self.scroll.settle(canvas, area, self.record.moves().len());
        MoveList { record: &self.record, verdicts: &self.verdicts, current: self.current }
            .draw(canvas, area, top);
    }
}
