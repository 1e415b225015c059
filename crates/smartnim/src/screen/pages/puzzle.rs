//! Find-the-winning-move puzzles.

use std::time::Instant;

use ratatui::layout::Rect;
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Answer, Puzzles, tr};

use super::{Page, Reader, Request};
use crate::screen::board::Board;
use crate::screen::canvas::Canvas;
use crate::screen::chooser::{Choice, Chooser, lettered_heaps};
use crate::screen::input::{Input, Shortcut};
use crate::screen::look::{ACCENT, BAD, GOOD, PLAIN};
use crate::screen::note::Note;
use crate::screen::{SCREEN, chrome, prompt};

pub struct PuzzlePage {
    puzzles: Puzzles,
    seed: u64,
    chooser: Chooser,
    /// Shown until the player goes on to the puzzle that is already posed.
    answer: Option<Answer>,
    notes: Vec<Note>,
    top: usize,
}

fn task() -> Vec<Note> {
    vec![Note::new(PLAIN, |lang| tr!(LABELS, lang, "label-puzzle-task"))]
}

impl PuzzlePage {
    pub fn new(puzzles: Puzzles, seed: u64) -> Self {
        let chooser = Chooser::new(puzzles.position());
        Self { puzzles, seed, chooser, answer: None, notes: task(), top: 0 }
    }

    fn choose(&mut self, input: Input) -> Request {
        match self.chooser.handle(self.puzzles.position(), input) {
            Choice::Open => {}
            Choice::Made(chosen) => match self.puzzles.answer(chosen) {
                Ok(answer) => {
                    self.chooser = Chooser::new(self.puzzles.position());
                    self.notes = vec![Note::of(PLAIN, answer.clone())];
                    self.answer = Some(answer);
                }
                Err(cause) => self.notes = vec![Note::error(cause)],
            },
            Choice::Refused(note) => self.notes = vec![note],
            Choice::Word(shortcut) => return Request::Shortcut(shortcut),
        }
        Request::Nothing
    }

    fn draw_question(&mut self, canvas: &mut Canvas, mut area: Rect) {
        let (position, lettered) = (self.puzzles.position(), self.lettered_heaps());
        let mut keys = prompt::arrow_keys(canvas, position);
        keys.extend([chrome::shortcut(canvas, Shortcut::Hint, lettered), chrome::back(canvas)]);
        chrome::footer(canvas, &mut area, keys, lettered);
        let number = tr!(LABELS, canvas.lang, "label-puzzle", number = self.puzzles.number());
        let badge = prompt::badge(canvas, &number, ACCENT);
        prompt::ask(canvas, &mut area, badge, position, &self.chooser);
        let selected = self.chooser.reading(position).ok().flatten();
        let board = Board {
            selected: selected.as_ref(),
            cursor: Some(self.chooser.cursor()),
            in_view: self.chooser.cursor(),
            ..Board::of(position)
        };
        board.draw(canvas, area, &self.notes, &mut self.top);
    }

    /// The board after the answer, or after the computer's refutation of it.
    fn draw_answer(&mut self, canvas: &mut Canvas, mut area: Rect, answer: &Answer) {
        let lang = canvas.lang;
        chrome::footer(canvas, &mut area, vec![chrome::back(canvas)], 0);
        let badge = match answer.is_right() {
            true => prompt::badge(canvas, &tr!(SCREEN, lang, "puzzle-right"), GOOD),
            false => prompt::badge(canvas, &tr!(SCREEN, lang, "puzzle-wrong"), BAD),
        };
        let next = chrome::key(canvas, "Enter", &tr!(SCREEN, lang, "key-next"), Input::Enter);
        prompt::offer(canvas, &mut area, vec![badge, next]);
        let latest = answer.refutation().unwrap_or_else(|| answer.turn().clone());
        let board = Board {
            start: answer.turn().before().heaps(),
            just_taken: Some(latest.chosen()),
            in_view: latest.chosen().takes().next().map_or(0, |(heap, _)| heap),
            ..Board::of(latest.after())
        };
        board.draw(canvas, area, &self.notes, &mut self.top);
    }
}

impl Page for PuzzlePage {
    fn shortcuts(&self) -> &'static [Shortcut] {
        &[Shortcut::Hint]
    }

    fn lettered_heaps(&self) -> usize {
        if self.answer.is_some() { 0 } else { lettered_heaps(self.puzzles.position()) }
    }

    fn handle(&mut self, input: Input) -> Request {
        match input {
            Input::Tab => return Request::open(Reader::of_notes(self.notes.clone())),
            Input::Escape if self.chooser.is_blank() => return Request::Back,
            Input::Enter if self.answer.is_some() => (self.answer, self.notes) = (None, task()),
            _ if self.answer.is_some() => {}
            Input::Shortcut(Shortcut::Hint) => {
                let hint = self.puzzles.hint();
                hint.suggestion().iter().for_each(|winning| self.chooser.select(winning));
                self.notes = Note::hinted(hint, self.lettered_heaps());
            }
            _ => return self.choose(input),
        }
        Request::Nothing
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, _: Instant) {
        let (lang, puzzles) = (canvas.lang, &self.puzzles);
        let mut facts = chrome::rule_facts(puzzles.position().rules(), lang);
        facts.push(say::streak(puzzles, lang));
        let title = tr!(LABELS, lang, "label-puzzles");
        chrome::header(canvas, &mut area, &title, &facts, Some(self.seed));
        match self.answer.clone() {
            Some(answer) => self.draw_answer(canvas, area, &answer),
            None => self.draw_question(canvas, area),
        }
    }
}
