//! The first screen: the exercise's three questions, and the way to everything else.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use smartnim_core::{NumberError, Rules};
use smartnim_game::frontend::LABELS;
use smartnim_game::{First, Lang, Level, Localize, Options, Player, tr};

use super::rules::RulesPage;
use super::title::draw_title;
use super::{Page, Reader, Request};
use crate::screen::board::draw_notes;
use crate::screen::canvas::{Canvas, Chip, Flow, cells, centred, take_left, take_top};
use crate::screen::entry::Entry;
use crate::screen::form::{Field, stepped};
use crate::screen::input::{Input, Shortcut};
use crate::screen::look::{ACCENT, FAINT, KEY, LEFT_RIGHT, STRONG, UP_DOWN, filled};
use crate::screen::note::{self, Note};
use crate::screen::{SCREEN, chrome};
use crate::sizes::Sizes;

const LEVELS: [Level; 3] = [Level::Dumb, Level::Medium, Level::Smart];
const STARTERS: [First; 3] = [First::Human, First::Computer, First::Random];
const LINKS: [Shortcut; 5] =
    [Shortcut::Rules, Shortcut::TwoPlayers, Shortcut::Puzzles, Shortcut::Stats, Shortcut::Continue];

// The rows. The focus goes round all but the last, since Enter starts from anywhere.
const HEAPS: usize = 0;
const LEVEL: usize = 1;
const STARTER: usize = 2;
const LINK: usize = 3;
const START: usize = 4;

const WIDTH: u16 = 66;
const ROOMY_HEIGHT: u16 = 17;

pub struct StartPage {
    rules: Rules,
    heaps: Entry,
    /// The heaps have been tried, so typing replaces them.
    heaps_are_used: bool,
    level: usize,
    starter: usize,
    two_players: bool,
    focus: usize,
    link: usize,
    notes: Vec<Note>,
}

impl StartPage {
    pub fn new(options: &Options) -> Self {
        let heaps: Vec<String> = options.heaps.iter().flatten().map(u64::to_string).collect();
        let level = options.level.unwrap_or_default();
        Self {
            rules: options.rules.clone(),
            heaps: Entry::new(heaps.join(" ")),
            heaps_are_used: !heaps.is_empty(),
            level: LEVELS.iter().position(|&each| each == level).unwrap_or(0),
            starter: STARTERS.iter().position(|&each| Some(each) == options.first).unwrap_or(0),
            two_players: options.two_players,
            focus: HEAPS,
            link: 0,
            notes: Vec::new(),
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn tell(&mut self, notes: Vec<Note>) {
        self.notes = notes;
    }

    /// Heaps that the rule cannot be played on give way to random ones.
    pub fn use_rules(&mut self, rules: Rules) {
        let typed = self.typed_heaps().ok().flatten().map(|heaps| heaps.len());
        if rules.rule().heap_count().is_some_and(|needed| Some(needed) != typed) {
            self.heaps.clear();
        }
        (self.rules, self.focus) = (rules, HEAPS);
    }

    fn typed_heaps(&self) -> Result<Option<Vec<u64>>, NumberError> {
        match Sizes::read(self.heaps.text()) {
            Err(NumberError::Empty) => Ok(None),
            read => read.map(|sizes| Some(sizes.0)),
        }
    }

    fn options(&self) -> Result<Options, NumberError> {
        let mut options = Options::default();
        options.rules = self.rules.clone();
        options.heaps = self.typed_heaps()?;
        options.level = Some(LEVELS[self.level]);
        options.first = Some(STARTERS[self.starter]);
        options.two_players = self.two_players;
        Ok(options)
    }

    fn start(&mut self) -> Request {
        (self.focus, self.heaps_are_used) = (HEAPS, true);
        self.options().map(Request::Start).unwrap_or_else(|cause| {
            self.notes = vec![Note::error(cause)];
            Request::Nothing
        })
    }

    fn follow(&mut self, link: Shortcut) -> Request {
        match link {
            Shortcut::Rules => Request::open(RulesPage::new(&self.rules)),
            Shortcut::Puzzles => Request::Puzzles(self.rules.clone()),
            Shortcut::Stats => Request::Stats,
            Shortcut::Continue => Request::Continue,
            Shortcut::TwoPlayers => {
                (self.two_players, self.focus) = (!self.two_players, HEAPS);
                Request::Nothing
            }
            _ => Request::Nothing,
        }
    }

    fn move_focus(&mut self, forward: bool) {
        self.focus = stepped(self.focus, LINK + 1, forward);
        if self.two_players && [LEVEL, STARTER].contains(&self.focus) {
            self.move_focus(forward);
        }
    }

    /// The choice that a row holds, and how many it has.
    fn choice(&mut self, row: usize) -> Option<(&mut usize, usize)> {
        match row {
            LEVEL => Some((&mut self.level, LEVELS.len())),
            STARTER => Some((&mut self.starter, STARTERS.len())),
            LINK => Some((&mut self.link, LINKS.len())),
            _ => None,
        }
    }

    fn draw_fields(&self, canvas: &mut Canvas, area: &mut Rect) {
        let lang = canvas.lang;
        let label_width = if canvas.is_roomy() { 16 } else { 11 };
        let row_height = if canvas.is_roomy() { 2 } else { 1 };
        let mut field = |canvas: &mut Canvas, row: usize, label: String| {
            let area = take_top(&mut take_top(area, row_height), 1);
            Field { area, row, has_focus: self.focus == row }.labelled(canvas, &label, label_width)
        };
        let label = match self.rules.rule().heap_count() {
            Some(1) => tr!(LABELS, lang, "label-heap"),
            None if self.rules == Rules::default() => tr!(LABELS, lang, "label-heap"),
            _ => tr!(LABELS, lang, "label-heaps"),
        };
        let mut heaps = field(canvas, HEAPS, label);
        take_left(&mut heaps.area, 1);
        self.heaps.draw(canvas, heaps.area, heaps.has_focus);
        if self.heaps.is_empty() {
            let blank = match canvas.is_roomy() && !self.two_players {
                true => tr!(SCREEN, lang, "heaps-random-winnable"),
                false => tr!(SCREEN, lang, "heaps-random"),
            };
            canvas.put(heaps.area, canvas.shortened(&blank, FAINT, heaps.area.width));
        }
        let level = field(canvas, LEVEL, tr!(LABELS, lang, "label-level"));
        let starter = field(canvas, STARTER, tr!(LABELS, lang, "label-first"));
        if self.two_players {
            let fixed = [tr!(LABELS, lang, "label-two-players"), Player::Player1.localize(lang)];
            for (field, text) in [level, starter].into_iter().zip(fixed) {
                canvas.put(field.area, canvas.span(format!(" {text}"), STRONG));
            }
        } else {
            level.choices(canvas, &LEVELS.map(|level| level.localize(lang)), self.level);
            starter.choices(canvas, &STARTERS.map(|first| starter_name(first, lang)), self.starter);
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
                Shortcut::TwoPlayers if self.two_players => {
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
        LINKS.into_iter().enumerate().map(chip).collect()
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
    fn shortcuts(&self) -> &'static [Shortcut] {
        &LINKS
    }

    fn handle(&mut self, input: Input) -> Request {
        let notes = std::mem::take(&mut self.notes);
        match input {
            Input::Enter if self.focus == LINK => return self.follow(LINKS[self.link]),
            Input::Enter | Input::Row(START) => return self.start(),
            Input::Shortcut(link) => return self.follow(link),
            Input::Escape => return Request::Back,
            Input::Tab if !notes.is_empty() => return Request::open(Reader::of_notes(notes)),
            Input::Up | Input::Down | Input::Tab => self.move_focus(input != Input::Up),
            Input::Left | Input::Right => {
                if let Some((choice, count)) = self.choice(self.focus) {
                    *choice = stepped(*choice, count, input == Input::Right);
                }
            }
            Input::Row(row) if row == HEAPS || !self.two_players => self.focus = row,
            Input::Choice { row, choice: clicked } => {
                self.focus = row;
                self.choice(row).into_iter().for_each(|(choice, _)| *choice = clicked);
            }
            Input::Text(_) | Input::Backspace | Input::Delete => {
                self.focus = HEAPS;
                if std::mem::take(&mut self.heaps_are_used) && matches!(input, Input::Text(_)) {
                    self.heaps.clear();
                }
                self.notes.extend(self.heaps.edit(&input).err());
            }
            _ => {}
        }
        Request::Nothing
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, _: Instant) {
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
        draw_title(canvas, &mut area, &self.rules);
        let spacer = u16::from(area.height > 8);
        take_top(&mut area, spacer);
        self.draw_fields(canvas, &mut area);
        area.height = bottom.saturating_sub(area.y);
        let indent = 2 * u16::from(canvas.is_roomy());
        let note_rows = cells(note::lines(&self.notes, canvas, area.width - indent).len());
        let links = Flow::new(self.links(canvas), area.width, 2);
        // Short of room an error takes the place of the links, whose keys still work.
        if note_rows == 0 || note_rows.min(3) + spacer + links.height() <= area.height {
            take_top(&mut area, spacer);
            let gap = u16::from(links.height().saturating_add(note_rows) < area.height);
            canvas.put_flow(take_top(&mut area, links.height() + gap), links);
        }
        take_left(&mut area, indent);
        draw_notes(canvas, &mut take_top(&mut area, note_rows), &self.notes, 0);
    }
}
