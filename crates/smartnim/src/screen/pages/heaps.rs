//! Asks for other heaps for the exploring board.

use std::time::Instant;

use ratatui::layout::Rect;
use smartnim_core::Rules;
use smartnim_game::frontend::{Action, Controller, LABELS};
use smartnim_game::tr;

use super::{Page, Request};
use crate::output::exploring::{self, EXPLORE};
use crate::screen::canvas::{Canvas, cells, take_top};
use crate::screen::form::Field;
use crate::screen::input::Input;
use crate::screen::look::PLAIN;
use crate::screen::{SCREEN, chrome, entry, remark};

pub struct HeapsPage {
    rules: Rules,
    typed: String,
}

impl HeapsPage {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), typed: String::new() }
    }
}

impl Page for HeapsPage {
    fn handle(&mut self, input: Input, _: &Controller) -> Request {
        Request::Act(match input {
            Input::Escape => return Request::Close,
            Input::Enter => exploring::with_heaps(&self.rules, &self.typed),
            _ => match entry::edited(&self.typed, &input) {
                Ok(typed) => {
                    self.typed = typed;
                    Action::Dismiss
                }
                Err(refusal) => Action::Tell(refusal),
            },
        })
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, controller: &Controller, _: Instant) {
        let lang = canvas.lang;
        let facts = chrome::rule_facts(&self.rules, lang);
        chrome::header(canvas, &mut area, &tr!(EXPLORE, lang, "explore-title"), &facts);
        let accept = chrome::key(canvas, "Enter", &tr!(SCREEN, lang, "key-accept"), Input::Enter);
        chrome::footer(canvas, &mut area, vec![accept, chrome::back(canvas)], 0);
        let request =
            canvas.paragraph(&tr!(EXPLORE, lang, "explore-type-heaps"), PLAIN, area.width);
        canvas.put_lines(take_top(&mut area, cells(request.len())), request);
        let field = Field { area: take_top(&mut area, 1), row: 0, has_focus: true };
        let field = field.labelled(canvas, &tr!(LABELS, lang, "label-heaps"), 10);
        entry::draw(canvas, field.area, &self.typed, true);
        let refusal = remark::lines(&remark::of_notes(controller.notes()), canvas, area.width);
        canvas.put_lines(area, refusal);
    }
}
