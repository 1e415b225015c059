//! Stepping through a finished game.

use std::time::Instant;

use ratatui::layout::Rect;
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Localize, Player, Record, Turn, Verdict, tr};

use super::moves::MovesPage;
use super::{Page, Reader, Request};
use crate::screen::board::Board;
use crate::screen::canvas::{Canvas, Chip};
use crate::screen::input::{Input, Shortcut};
use crate::screen::look::{LEFT_RIGHT, PLAIN, STRONG};
use crate::screen::move_list::{self, MoveList, mover, verdict_look};
use crate::screen::note::Note;
use crate::screen::{SCREEN, chrome, prompt};

const MOVES_PER_PAGE: usize = 10;

pub struct ReviewPage {
    record: Record,
    verdicts: Vec<Verdict>,
    /// The people's mistakes, by index.
    mistakes: Vec<usize>,
    turn: Turn,
    top: usize,
}

impl ReviewPage {
    /// Opens on the move at `index`, if there is one.
    pub fn new(record: Record, index: usize) -> Option<Self> {
        let turn = record.turns().nth(index)?;
        let verdicts: Vec<Verdict> = record.turns().map(|turn| turn.verdict()).collect();
        let is_mistake = |&index: &usize| {
            mover(&record, index) != Player::Computer
                && matches!(verdicts[index], Verdict::Mistake { .. })
        };
        let mistakes = (0..verdicts.len()).filter(is_mistake).collect();
        Some(Self { record, verdicts, mistakes, turn, top: 0 })
    }

    fn index(&self) -> usize {
        self.turn.number() - 1
    }

    fn go_to(&mut self, index: usize) {
        if let Some(turn) = self.record.turns().nth(index.min(self.verdicts.len() - 1)) {
            self.turn = turn;
        }
    }

    fn can_retry(&self) -> bool {
        self.turn.player() != Player::Computer
    }

    fn notes(&self) -> Vec<Note> {
        let turn = self.turn.clone();
        let verdict = Note::new(PLAIN, move |lang| say::verdict(&turn, lang));
        vec![Note::moved(self.turn.clone()), verdict]
    }

    fn keys(&self, canvas: &Canvas) -> Vec<Chip> {
        let lang = canvas.lang;
        let mut keys = vec![chrome::arrows(canvas, LEFT_RIGHT, &tr!(SCREEN, lang, "key-step"))];
        if !self.mistakes.is_empty() {
            let (space, label) = (tr!(SCREEN, lang, "space"), tr!(SCREEN, lang, "key-mistake"));
            keys.push(chrome::key(canvas, &space, &label, Input::Text(" ".into())));
        }
        keys.push(chrome::back(canvas));
        if !move_list::fits_beside(canvas) {
            keys.push(chrome::shortcut(canvas, Shortcut::Moves, 0));
        }
        keys
    }
}

impl Page for ReviewPage {
    fn shortcuts(&self) -> &'static [Shortcut] {
        &[Shortcut::Retry, Shortcut::Rematch, Shortcut::Moves, Shortcut::Review]
    }

    fn handle(&mut self, input: Input) -> Request {
        let index = self.index();
        match input {
            Input::Left | Input::Up => self.go_to(index.saturating_sub(1)),
            Input::Right | Input::Down => self.go_to(index + 1),
            Input::PageUp => self.go_to(index.saturating_sub(MOVES_PER_PAGE)),
            Input::PageDown => self.go_to(index + MOVES_PER_PAGE),
            Input::Home => self.go_to(0),
            Input::End => self.go_to(usize::MAX),
            Input::Row(clicked) => self.go_to(clicked),
            Input::Text(text) if text.trim().is_empty() => {
                let next = self.mistakes.iter().find(|&&mistake| mistake > index);
                self.go_to(*next.or(self.mistakes.first()).unwrap_or(&index));
            }
            Input::Shortcut(Shortcut::Retry) | Input::Enter if self.can_retry() => {
                return Request::Retry(self.turn.number());
            }
            Input::Shortcut(Shortcut::Rematch) => return Request::Rematch,
            Input::Shortcut(Shortcut::Moves) => {
                let (record, verdicts) = (self.record.clone(), self.verdicts.clone());
                return Request::open(MovesPage::new(record, verdicts, Some(index)));
            }
            Input::Tab => return Request::open(Reader::of_notes(self.notes())),
            Input::Escape | Input::Shortcut(Shortcut::Review) => return Request::Back,
            _ => {}
        }
        Request::Nothing
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, _: Instant) {
        let (lang, setup, index) = (canvas.lang, self.record.setup(), self.index());
        let mut facts = chrome::rule_facts(setup.start().rules(), lang);
        facts.push(say::opponent(setup.level(), lang));
        let title = tr!(LABELS, lang, "label-review");
        chrome::header(canvas, &mut area, &title, &facts, Some(setup.seed()));
        chrome::footer(canvas, &mut area, self.keys(canvas), 0);
        let legend_area =
            MoveList { record: &self.record, verdicts: &self.verdicts, current: Some(index) }
                .draw_beside(canvas, &mut area);

        let verdict = &self.verdicts[index];
        let place = tr!(SCREEN, lang, "move-of", number = index + 1, count = self.verdicts.len());
        let mut chips = vec![
            Chip::new(canvas.span(place, STRONG)),
            prompt::badge(canvas, &verdict.localize(lang), verdict_look(verdict).1),
        ];
        chips.extend(self.can_retry().then(|| chrome::shortcut(canvas, Shortcut::Retry, 0)));
        prompt::offer(canvas, &mut area, chips);

        let chosen = self.turn.chosen();
        let board = Board {
            start: setup.start().heaps(),
            selected: Some(chosen),
            legend_area,
            in_view: chosen.takes().next().map_or(0, |(heap, _)| heap),
            ..Board::of(self.turn.before())
        };
        board.draw(canvas, area, &self.notes(), &mut self.top);
    }
}
