//! The first screen: the exercise's three questions, and the way to everything else.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use smartnim_core::Rules;
use smartnim_game::frontend::{Action, Controller, Form, LABELS};
use smartnim_game::{First, Lang, Level, Localize, Options, Player, tr};

use super::reader;
use super::rules::RulesPage;
use super::title::draw_title;
use super::{Page, Request};
use crate::screen::board::draw_remarks;
use crate::screen::canvas::{Canvas, Chip, Flow, cells, centred, take_left, take_top};
use crate::screen::entry;
use crate::screen::form::{Field, stepped};
use crate::screen::input::{Input, Keys, Shortcut};
use crate::screen::look::{ACCENT, FAINT, KEY, LEFT_RIGHT, STRONG, UP_DOWN, filled};
use crate::screen::remark;
use crate::screen::{SCREEN, chrome};

const LEVELS: [Level; 3] = [Level::Dumb, Level::Medium, Level::Smart];
const STARTERS: [First; 3] = [First::Human, First::Computer, First::Random];
/// The last is offered only if there is a game to continue.
const LINKS: [Shortcut; 6] = [
    Shortcut::Rules,
    Shortcut::TwoPlayers,
    Shortcut::Puzzles,
    Shortcut::Stats,
    Shortcut::Learn,
    Shortcut::Continue,
];

// The rows. The focus goes round all but the last, since Enter starts from anywhere.
const HEAPS: usize = 0;
const LEVEL: usize = 1;
const STARTER: usize = 2;
const LINK: usize = 3;
const START: usize = 4;

const WIDTH: u16 = 66;
const ROOMY_HEIGHT: u16 = 17;

pub struct StartPage {
    form: Form,
    /// The heaps have been tried, so typing replaces them.
    heaps_are_used: bool,
    focus: usize,
    link: usize,
    /// Whether there is an unfinished game.
    can_continue: bool,
}

impl StartPage {
    pub fn new(options: &Options) -> Self {
        Self {
            form: Form::of(options),
            heaps_are_used: true,
            focus: HEAPS,
            link: 0,
            can_continue: false,
        }
    }

    pub fn offer_to_continue(&mut self, can_continue: bool) {
        self.can_continue = can_continue;
        self.link = self.link.min(self.offered().len() - 1);
    }

    fn offered(&self) -> &'static [Shortcut] {
        &LINKS[..LINKS.len() - usize::from(!self.can_continue)]
    }

    /// The form's rule always comes from flags or the rules page, so it can be read.
    pub fn rules(&self) -> Rules {
        self.form.rules().unwrap_or_default()
    }

    pub fn use_rules(&mut self, rules: &Rules) {
        self.form.choose_rules(rules);
        self.focus = HEAPS;
    }

    fn follow(&mut self, link: Shortcut) -> Request {
        match link {
            Shortcut::Rules => Request::open(RulesPage::new(&self.rules())),
            Shortcut::Puzzles => Request::Act(Action::Puzzles { rules: self.rules(), seed: None }),
            Shortcut::Learn => Request::Contents,
            Shortcut::Stats => Request::Stats,
            Shortcut::Continue => Request::Continue,
            Shortcut::TwoPlayers => {
                (self.form.two_players, self.focus) = (!self.form.two_players, HEAPS);
                Request::Act(Action::Dismiss)
            }
            _ => Request::Nothing,
        }
    }

    fn move_focus(&mut self, forward: bool) {
        self.focus = stepped(self.focus, LINK + 1, forward);
        if self.form.two_players && [LEVEL, STARTER].contains(&self.focus) {
            self.move_focus(forward);
        }
    }

    /// The choice that a row holds, and how many it has.
    fn choice(&self, row: usize) -> (usize, usize) {
        let level = LEVELS.iter().position(|&each| each == self.form.level.unwrap_or_default());
        let starter = STARTERS.iter().position(|&each| Some(each) == self.form.first);
        match row {
            LEVEL => (level.unwrap_or(0), LEVELS.len()),
            STARTER => (starter.unwrap_or(0), STARTERS.len()),
            _ => (self.link, self.offered().len()),
        }
    }

    fn choose(&mut self, row: usize, choice: usize) {
        self.focus = row;
        match row {
            LEVEL => self.form.level = LEVELS.get(choice).copied(),
            STARTER => self.form.first = STARTERS.get(choice).copied(),
            LINK => self.link = choice,
            _ => {}
        }
    }

    fn draw_fields(&self, canvas: &mut Canvas, area: &mut Rect, rules: &Rules) {
        let lang = canvas.lang;
        let label_width = if canvas.is_roomy() { 16 } else { 11 };
        let row_height = if canvas.is_roomy() { 2 } else { 1 };
        let mut field = |canvas: &mut Canvas, row: usize, label: String| {
            let area = take_top(&mut take_top(area, row_height), 1);
            Field { area, row, has_focus: self.focus == row }.labelled(canvas, &label, label_width)
        };
        let label = match rules.rule().heap_count() {
            Some(1) => tr!(LABELS, lang, "label-heap"),
            None if *rules == Rules::default() => tr!(LABELS, lang, "label-heap"),
            _ => tr!(LABELS, lang, "label-heaps"),
        };
        let mut heaps = field(canvas, HEAPS, label);
        take_left(&mut heaps.area, 1);
        entry::draw(canvas, heaps.area, &self.form.heaps, heaps.has_focus);
        if self.form.heaps.is_empty() {
            let blank = match canvas.is_roomy() && !self.form.two_players {
                true => tr!(SCREEN, lang, "heaps-random-winnable"),
                false => tr!(SCREEN, lang, "heaps-random"),
            };
            canvas.put(heaps.area, canvas.shortened(&blank, FAINT, heaps.area.width));
        }
        let level = field(canvas, LEVEL, tr!(LABELS, lang, "label-level"));
        let starter = field(canvas, STARTER, tr!(LABELS, lang, "label-first"));
        if self.form.two_players {
            let fixed = [tr!(LABELS, lang, "label-two-players"), Player::Player1.localize(lang)];
            for (field, text) in [level, starter].into_iter().zip(fixed) {
                canvas.put(field.area, canvas.span(format!(" {text}"), STRONG));
            }
        } else {
            level.choices(canvas, &LEVELS.map(|level| level.localize(lang)), self.choice(LEVEL).0);
            starter.choices(
                canvas,
                &STARTERS.map(|first| starter_name(first, lang)),
                self.choice(STARTER).0,
            );
        }
        let mut row = take_top(area, row_height);
        take_left(&mut row, label_width + 2);
        let style = if self.focus == LINK { KEY } else { filled(ACCENT) };
        let start = canvas.span(format!(" {} ", tr!(SCREEN, lang, "start")), style);
        canvas.put_chip(row, Chip::clickable(start, Input::Row(START)));
    }

    fn links(&self, canvas: &Canvas) -> Vec<Chip> {
        let chip = |(index, link): (usize, Shortcut)| {
            let label = match link {
                Shortcut::TwoPlayers if self.form.two_players => {
                    tr!(SCREEN, canvas.lang, "key-computer")
                }
                _ => link.label(canvas.lang),
            };
            let mut chip = chrome::key(canvas, &link.key(0), &label, Input::Shortcut(link));
            if self.focus == LINK && self.link == index {
                chip.line = Line::from(Span::styled(chip.line.to_string(), filled(ACCENT)));
            }
            chip
        };
        self.offered().iter().copied().enumerate().map(chip).collect()
    }
}

fn starter_name(first: First, lang: Lang) -> String {
    match first {
        First::Human => Player::Human.localize(lang),
        First::Computer => Player::Computer.localize(lang),
        _ => tr!(LABELS, lang, "label-random"),
    }
}

impl Page for StartPage {
    fn keys(&self, _: &Controller) -> Keys {
        Keys { shortcuts: self.offered(), ..Keys::default() }
    }

    fn handle(&mut self, input: Input, controller: &Controller) -> Request {
        match input {
            Input::Enter if self.focus == LINK => return self.follow(LINKS[self.link]),
            Input::Enter | Input::Row(START) => {
                (self.focus, self.heaps_are_used) = (HEAPS, true);
                return Request::Act(Action::Start(self.form.clone()));
            }
            Input::Shortcut(link) => return self.follow(link),
            Input::Escape if controller.record().is_some() => return Request::Act(Action::Back),
            Input::Tab if !controller.notes().is_empty() => {
                return reader::read(remark::of_notes(controller.notes()));
            }
            Input::Up | Input::Down | Input::Tab => self.move_focus(input != Input::Up),
            Input::Left | Input::Right => {
                let (choice, count) = self.choice(self.focus);
                self.choose(self.focus, stepped(choice, count, input == Input::Right));
            }
            Input::Row(row) if row == HEAPS || !self.form.two_players => self.focus = row,
            Input::Choice { row, choice } => self.choose(row, choice),
            Input::Text(_) | Input::Backspace | Input::Delete => {
                self.focus = HEAPS;
                if std::mem::take(&mut self.heaps_are_used) && matches!(input, Input::Text(_)) {
                    self.form.heaps.clear();
                }
                match entry::edited(&self.form.heaps, &input) {
                    Ok(heaps) => self.form.heaps = heaps,
                    Err(refusal) => return Request::Act(Action::Tell(refusal)),
                }
            }
            _ => {}
        }
        Request::Act(Action::Dismiss)
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, controller: &Controller, _: Instant) {
        let (rules, remarks) = (self.rules(), remark::of_notes(controller.notes()));
        let lang = canvas.lang;
        let arrows = vec![
            chrome::arrows(canvas, UP_DOWN, &tr!(SCREEN, lang, "key-move")),
            chrome::arrows(canvas, LEFT_RIGHT, &tr!(SCREEN, lang, "key-change")),
        ];
        chrome::footer(canvas, &mut area, if canvas.is_roomy() { arrows } else { Vec::new() }, 0);
        let bottom = area.bottom();
        if canvas.is_roomy() {
            area = centred(area, WIDTH, ROOMY_HEIGHT);
        }
        draw_title(canvas, &mut area, &rules);
        let spacer = u16::from(area.height > 8);
        take_top(&mut area, spacer);
        self.draw_fields(canvas, &mut area, &rules);
        area.height = bottom.saturating_sub(area.y);
        let indent = 2 * u16::from(canvas.is_roomy());
        let note_rows = cells(remark::lines(&remarks, canvas, area.width - indent).len());
        let links = Flow::new(self.links(canvas), area.width, 2);
        // Short of room an error takes the place of the links, whose keys still work.
        if note_rows == 0 || note_rows.min(3) + spacer + links.height() <= area.height {
            take_top(&mut area, spacer);
            let gap = u16::from(links.height().saturating_add(note_rows) < area.height);
            canvas.put_flow(take_top(&mut area, links.height() + gap), links);
        }
        take_left(&mut area, indent);
        draw_remarks(canvas, &mut take_top(&mut area, note_rows), &remarks, 0);
    }
}
