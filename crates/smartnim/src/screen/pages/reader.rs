//! A page of text that scrolls: help, statistics, an explanation, or remarks that were too long.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::Line;
use smartnim_game::frontend::{Controller, LABELS, Why};
use smartnim_game::{Lang, tr};

use super::{Page, Request};
use crate::output;
use crate::screen::canvas::{Canvas, take_right};
use crate::screen::input::Input;
use crate::screen::look::{ABOVE, BELOW, KEY, PLAIN, UP_DOWN};
use crate::screen::remark::{self, Remark};
use crate::screen::{SCREEN, chrome};

/// The first row that is seen of a long page.
#[derive(Default)]
pub struct Scroll {
    top: usize,
    rows: usize,
}

impl Scroll {
    pub fn at(top: usize) -> Self {
        Self { top, rows: 0 }
    }

    pub fn handle(&mut self, input: &Input) -> Request {
        self.top = match input {
            Input::Up => self.top.saturating_sub(1),
            Input::Down => self.top.saturating_add(1),
            Input::PageUp | Input::Left => self.top.saturating_sub(self.rows),
            Input::PageDown | Input::Right => self.top.saturating_add(self.rows),
            Input::Home => 0,
            Input::End => usize::MAX,
            Input::Escape | Input::Enter | Input::Tab => return Request::Close,
            _ => self.top,
        };
        Request::Nothing
    }

    /// Draws the title and the keys, and gives the room for the rows.
    pub fn frame(canvas: &mut Canvas, mut area: Rect, title: &str) -> Rect {
        chrome::header(canvas, &mut area, title, &[]);
        let scroll = chrome::arrows(canvas, UP_DOWN, &tr!(SCREEN, canvas.lang, "key-scroll"));
        chrome::footer(canvas, &mut area, vec![chrome::back(canvas), scroll], 0);
        take_right(&mut area, 1);
        area
    }

    /// Marks beside `area` where more of `count` rows lie, and gives the first that is seen.
    pub fn settle(&mut self, canvas: &mut Canvas, area: Rect, count: usize) -> usize {
        self.rows = area.height.into();
        self.top = self.top.min(count.saturating_sub(self.rows));
        let ends = [
            (self.top > 0, area.y, ABOVE, Input::PageUp),
            (self.top + self.rows < count, area.bottom().saturating_sub(1), BELOW, Input::PageDown),
        ];
        for (_, y, arrow, click) in ends.into_iter().filter(|end| end.0) {
            let cell = Rect::new(area.right(), y, 1, 1);
            canvas.put(cell, canvas.glyph(arrow, KEY));
            canvas.targets.push((cell, click));
        }
        self.top
    }
}

type Lines = Box<dyn Fn(&Canvas, u16) -> Vec<Line<'static>> + Send>;

pub struct Reader {
    title: fn(Lang) -> String,
    /// The text for a width.
    lines: Lines,
    scroll: Scroll,
    is_help: bool,
}

impl Reader {
    pub fn new(
        title: fn(Lang) -> String,
        lines: impl Fn(&Canvas, u16) -> Vec<Line<'static>> + Send + 'static,
    ) -> Self {
        Self { title, lines: Box::new(lines), scroll: Scroll::default(), is_help: false }
    }

    pub fn into_help(self) -> Self {
        Self { is_help: true, ..self }
    }
}

/// Opens the remarks on a page of their own, if there are any.
pub fn read(remarks: Vec<Remark>) -> Request {
    if remarks.is_empty() {
        return Request::Nothing;
    }
    let title = |lang| tr!(LABELS, lang, "label-title");
    Request::open(Reader::new(title, move |canvas, width| remark::lines(&remarks, canvas, width)))
}

pub fn why(why: Why) -> Reader {
    let title = |lang| tr!(SCREEN, lang, "key-why");
    Reader::new(title, move |canvas, width| {
        canvas.paragraph(&output::why::lines(&why, canvas.lang).join("\n"), PLAIN, width)
    })
}

impl Page for Reader {
    fn is_help(&self) -> bool {
        self.is_help
    }

    fn handle(&mut self, input: Input, _: &Controller) -> Request {
        self.scroll.handle(&input)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Controller, _: Instant) {
        let area = Scroll::frame(canvas, area, &(self.title)(canvas.lang));
        let lines = (self.lines)(canvas, area.width);
        let top = self.scroll.settle(canvas, area, lines.len());
        canvas.put_lines(area, lines.into_iter().skip(top));
    }
}
