//! The list of the course's chapters, with today's puzzle at its end.

use std::time::Instant;

use ratatui::layout::Rect;
use smartnim_game::frontend::{Action, Contents, Controller, Entry, LABELS, Learn, Topic};
use smartnim_game::{Lang, tr};

use super::{Page, Request};
use crate::output::course::LEARN;
use crate::screen::canvas::{Canvas, Chip, cells, centred};
use crate::screen::form::stepped;
use crate::screen::input::Input;
use crate::screen::look::{FAINT, GOOD, KEY, PLAIN, POINTER, UP_DOWN};
use crate::screen::{SCREEN, chrome};
use crate::today::today;

const WIDTH: u16 = 44;

pub struct ContentsPage {
    focus: usize,
}

fn entries(controller: &Controller, lang: Lang) -> Vec<Entry> {
    let progress = controller.progress();
    let daily = today().map(|day| Entry::new(Topic::Daily(day), progress, lang));
    Contents::new(progress, lang).chapters.into_iter().chain(daily).collect()
}

impl ContentsPage {
    /// Opens at the first thing that is still to be done.
    pub fn new(controller: &Controller) -> Self {
        Self { focus: entries(controller, Lang::En).iter().position(|it| !it.is_done).unwrap_or(0) }
    }
}

impl Page for ContentsPage {
    fn handle(&mut self, input: Input, controller: &Controller) -> Request {
        let entries = entries(controller, Lang::En);
        let chosen = match input {
            Input::Escape => return Request::Close,
            Input::Enter => entries.get(self.focus),
            Input::Row(row) => entries.get(row),
            Input::Up | Input::Down | Input::Tab => {
                self.focus = stepped(self.focus, entries.len(), input != Input::Up);
                None
            }
            _ => None,
        };
        chosen
            .map_or(Request::Nothing, |it| Request::Act(Action::Learn(Learn::Open(it.topic, None))))
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, controller: &Controller, _: Instant) {
        let lang = canvas.lang;
        let summary = Contents::new(controller.progress(), lang).summary;
        chrome::header(canvas, &mut area, &tr!(LABELS, lang, "label-learn"), &[summary]);
        let keys = vec![
            chrome::key(canvas, "Enter", &tr!(LEARN, lang, "key-open"), Input::Enter),
            chrome::back(canvas),
            chrome::arrows(canvas, UP_DOWN, &tr!(SCREEN, lang, "key-move")),
        ];
        chrome::footer(canvas, &mut area, keys, 0);
        let entries = entries(controller, lang);
        let area = centred(area, WIDTH, cells(entries.len()));
        let top = (self.focus + 1).saturating_sub(area.height.into());
        for (row, (index, entry)) in area.rows().zip(entries.iter().enumerate().skip(top)) {
            let (pointer, style) = match index == self.focus {
                true => (canvas.glyph(POINTER, KEY), KEY),
                false => (" ".into(), PLAIN),
            };
            let number = match entry.topic {
                Topic::Chapter(chapter) => chapter.number().to_string(),
                Topic::Daily(_) => String::new(),
            };
            let mut line = vec![
                pointer,
                canvas.span(format!(" {number:>2}  "), FAINT),
                canvas.span(&entry.title, style),
            ];
            if entry.is_done {
                line.extend(["  ".into(), canvas.span(tr!(LEARN, lang, "entry-done"), GOOD)]);
            }
            canvas.put_chip(row, Chip::clickable(line, Input::Row(index)));
        }
    }
}
