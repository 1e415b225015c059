//! Choosing a rule, its numbers and its ending.

use std::time::Instant;

use ratatui::layout::Rect;
use smartnim_core::{Last, Rule, Rules};
use smartnim_game::frontend::{Controller, FormError, LABELS, Note, Tone, read_rule, say};
use smartnim_game::tr;

use super::{Page, Request};
use crate::screen::canvas::{Canvas, cells, centred, take_bottom, take_left, take_top};
use crate::screen::entry;
use crate::screen::form::{Field, stepped};
use crate::screen::input::Input;
use crate::screen::look::{FAINT, LEFT_RIGHT, UP_DOWN};
use crate::screen::remark::Remark;
use crate::screen::{SCREEN, chrome};

const ENDINGS: [Last; 2] = [Last::Loses, Last::Wins];
const ENDING_ROW: usize = Rule::EXAMPLES.len();
const LABEL_WIDTH: u16 = 21;

struct Offer {
    name: &'static str,
    numbers: Option<String>,
    /// Typing replaces numbers that the player has not touched.
    is_edited: bool,
}

impl Offer {
    fn rule(&self) -> Result<Rule, FormError> {
        read_rule(self.name, self.numbers.as_deref().unwrap_or_default())
    }
}

pub struct RulesPage {
    offers: [Offer; Rule::EXAMPLES.len()],
    current: usize,
    /// None while the rule has its usual ending.
    last: Option<Last>,
    refusal: Option<Note>,
    top: usize,
}

impl RulesPage {
    pub fn new(rules: &Rules) -> Self {
        let chosen = rules.rule();
        let offers = Rule::EXAMPLES.map(|offered| {
            let name = offered.split(':').next().unwrap_or(offered);
            let written = if name == chosen.name() { chosen.to_string() } else { offered.into() };
            let numbers = written.split_once(':').map(|(_, numbers)| numbers.to_owned());
            Offer { name, numbers, is_edited: false }
        });
        let current = offers.iter().position(|offer| offer.name == chosen.name()).unwrap_or(0);
        Self { offers, current, last: Some(rules.last()), refusal: None, top: 0 }
    }

    fn rules(&self) -> Result<Rules, FormError> {
        let usual = Rules::new(self.offers[self.current].rule()?);
        let last = self.last.unwrap_or(usual.last());
        Ok(usual.with_last(last))
    }

    fn ending(&self) -> usize {
        let last = self.rules().map_or(self.last.unwrap_or(Last::Wins), |rules| rules.last());
        ENDINGS.iter().position(|&each| each == last).unwrap_or(0)
    }

    fn go_to(&mut self, offer: usize) {
        (self.current, self.last) = (offer, None);
    }

    fn edit(&mut self, input: &Input) {
        let offer = &mut self.offers[self.current];
        if let Some(numbers) = &mut offer.numbers {
            let adds_to_list = matches!(input, Input::Text(text) if text.starts_with([',', '，']));
            if !offer.is_edited && *input != Input::Backspace && !adds_to_list {
                numbers.clear();
            }
            offer.is_edited = true;
            self.refusal = entry::edited(numbers, input).map(|text| *numbers = text).err();
        }
    }

    fn draw_offers(&mut self, canvas: &mut Canvas, area: Rect) {
        let rows = usize::from(area.height).max(1);
        let top = self.top.clamp((self.current + 1).saturating_sub(rows), self.current);
        self.top = top.min(self.offers.len().saturating_sub(rows));
        for ((row, offer), area) in self.offers.iter().enumerate().skip(self.top).zip(area.rows()) {
            let field = Field { area, row, has_focus: row == self.current };
            let mut field = field.labelled(
                canvas,
                &say::rule_in_menu(&Rule::KINDS[row], canvas.lang),
                LABEL_WIDTH,
            );
            take_left(&mut field.area, 1);
            if let Some(numbers) = &offer.numbers {
                entry::draw(canvas, field.area, numbers, field.has_focus);
            }
        }
    }
}

impl Page for RulesPage {
    fn handle(&mut self, input: Input, _: &Controller) -> Request {
        self.refusal = None;
        let is_confirmed = input == Input::Enter || input == Input::Row(self.current);
        match input {
            _ if is_confirmed => return self.rules().map_or(Request::Nothing, Request::UseRules),
            Input::Escape => return Request::Close,
            Input::Up | Input::Down | Input::Tab => {
                self.go_to(stepped(self.current, self.offers.len(), input != Input::Up))
            }
            Input::Row(row @ ..ENDING_ROW) => self.go_to(row),
            Input::Left | Input::Right => self.last = Some(ENDINGS[1 - self.ending()]),
            Input::Choice { choice, .. } => self.last = ENDINGS.get(choice).copied(),
            Input::Text(_) | Input::Backspace | Input::Delete => self.edit(&input),
            _ => {}
        }
        Request::Nothing
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, _: &Controller, _: Instant) {
        let (lang, spacer) = (canvas.lang, u16::from(canvas.is_roomy()));
        let (title, count) = (tr!(LABELS, lang, "label-rule"), self.offers.len());
        let place = format!("{title} {}/{count}", self.current + 1);
        chrome::header(canvas, &mut area, if spacer == 1 { &title } else { &place }, &[]);
        let keys = vec![
            chrome::key(canvas, "Enter", &tr!(SCREEN, lang, "key-accept"), Input::Enter),
            chrome::back(canvas),
            chrome::arrows(canvas, UP_DOWN, &title),
            chrome::arrows(canvas, LEFT_RIGHT, &tr!(SCREEN, lang, "key-ending")),
        ];
        chrome::footer(canvas, &mut area, keys, 0);
        if canvas.is_roomy() {
            area = centred(area, 60, cells(ENDING_ROW) + 7);
        }
        let about = match (&self.refusal, self.rules()) {
            (Some(refusal), _) => refusal.clone(),
            (_, Ok(rules)) => Note::of(Tone::Coach, rules),
            (_, Err(cause)) => Note::of(Tone::Refusal, cause),
        };
        let mut text = take_bottom(&mut area, 3 + spacer);
        take_left(&mut text, 2 * spacer);
        let mut lines = Remark::from(about).lines(canvas, text.width);
        if self.offers[self.current].numbers.is_some() {
            lines.push(canvas.span(tr!(SCREEN, lang, "rule-type-numbers"), FAINT).into());
        }
        canvas.put_lines(text, lines);
        let ending = take_top(&mut take_bottom(&mut area, 1 + spacer), 1);
        let names = ENDINGS.map(|last| tr!(LABELS, lang, "label-last", last = last));
        Field { area: ending, row: ENDING_ROW, has_focus: false }
            .labelled(canvas, &tr!(LABELS, lang, "label-ending"), LABEL_WIDTH)
            .choices(canvas, &names, self.ending());
        self.draw_offers(canvas, area);
    }
}
