//! Putting a move together and making it, in a game or a puzzle.

use smartnim_core::{Move, Position};

use super::action::{Action, Effect};
use super::course::Study;
use super::edit::Edit;
use super::explore::Explore;
use super::note::{Note, Tone};
use super::review::Step;
use super::selection::Selection;
use super::{Acted, Controller, Mode};
use crate::word::Word;
use crate::{Command, Event, Hint, cutting};

impl Controller {
    /// The position on the board.
    pub(super) fn position(&self) -> Option<&Position> {
        Some(match &self.mode {
            Mode::SetUp => return None,
            Mode::Game => self.record()?.position(),
            Mode::Review(review) => review.turn().before(),
            Mode::Explore(explored) => explored.game.position(),
            Mode::Puzzle => self.run.as_ref()?.puzzles.position(),
            Mode::Answered(_, turns) => turns.last()?.after(),
            Mode::Course => &self.study.as_ref()?.table.position,
        })
    }

    /// Whether the board waits for a person's move.
    pub(super) fn is_open(&self) -> bool {
        let asks_move = self.study_shown().is_some_and(Study::wants_move);
        (asks_move || matches!(self.mode, Mode::Game | Mode::Explore(_) | Mode::Puzzle))
            && self.position().is_some_and(|position| !position.is_over())
    }

    /// Where no move is asked for, words can still be typed and the heaps scrolled.
    pub(super) fn edit(&mut self, edit: Edit) -> Vec<Effect> {
        let picks_nothing =
            matches!(edit, Edit::Type(_) | Edit::Write(_) | Edit::Point(_) | Edit::Clear);
        let Some(position) = self.position().filter(|_| picks_nothing || self.is_open()).cloned()
        else {
            return Vec::new();
        };
        self.notes.retain(|note| note.tone == Tone::Coach);
        let remark = match self.view().and_then(|view| view.rows()) {
            Some(rows) => {
                let order: Vec<usize> = rows.iter().flatten().filter_map(|it| it.heap()).collect();
                self.selection.place(&position, &order, edit)
            }
            None => self.selection.edit(&position, edit),
        };
        remark.map(Effect::Said).into_iter().collect()
    }

    pub(super) fn confirm(&mut self) -> Acted {
        let typed = self.selection.typed().to_owned();
        if self.study_shown().is_some_and(|it| !it.wants_move() || it.read(&typed).is_some()) {
            self.selection.clear();
            return self.submit(typed);
        }
        if let Some(word) = Word::read(self.selection.typed()) {
            self.selection.clear();
            return self.obey_word(word);
        }
        let position = self.position().ok_or_else(Note::only_in_game)?;
        let chosen = match self.selection.reading(position) {
            _ if !self.is_open() => Err(Note::fixed(Tone::Refusal, "no-move-asked")),
            Ok(Some(chosen)) => Ok(chosen),
            Err(cause) if !self.selection.is_blank() => Err(Note::refusal(cause)),
            _ => only_move(position).ok_or_else(|| {
                let splits = position.rules().rule().splits();
                Note::fixed(
                    Tone::Refusal,
                    if splits { "no-place-picked" } else { "nothing-picked" },
                )
            }),
        };
        let chosen = chosen.inspect_err(|_| self.selection.drop_refused())?;
        self.make(chosen)
    }

    pub(super) fn submit(&mut self, line: String) -> Acted {
        if let Some(wish) = self.study_shown().and_then(|study| study.read(&line)) {
            return self.learn(wish);
        }
        if let Some(word) = Word::read(&line) {
            return self.obey_word(word);
        }
        if let Some(study) = self.study_shown().filter(|study| !study.wants_move()) {
            return Err(study.not_understood());
        }
        let position = self.position().ok_or_else(Note::only_in_game)?;
        let chosen = position.read_move(&line).map_err(Note::refusal)?;
        self.make(chosen)
    }

    /// Shows a hint, and with its second stage picks the move.
    pub(super) fn show_hint(&mut self, hint: Hint) -> Effect {
        if let Some(winning) = hint.suggestion() {
            self.selection = Selection::of(&winning);
        }
        self.notes = vec![Note::hinting(hint.clone())];
        Effect::Happened(Event::Hinted(hint))
    }

    fn obey_word(&mut self, word: Word) -> Acted {
        self.obey(match word {
            Word::Help => return Ok(vec![Effect::Help]),
            Word::Quit => return Ok(vec![Effect::Quit]),
            Word::Yes if self.offers_pass() => {
                return Err(Note::fixed(Tone::Refusal, "nothing-picked"));
            }
            Word::Yes => return Err(Note::fixed(Tone::Refusal, "no-question-asked")),
            Word::No => Action::Pass,
            Word::Hint => Action::Hint,
            Word::Undo => Action::Undo,
            Word::Redo => Action::Redo,
            Word::Review => Action::Review(Step::Lesson),
            Word::Retry => Action::Retry,
            Word::Why => Action::Why,
            Word::Explore => Action::Explore(Explore::Here),
        })
    }

    fn make(&mut self, chosen: Move) -> Acted {
        match self.mode {
            Mode::Puzzle => self.answer(chosen),
            Mode::Course => self.play_in_course(chosen),
            _ => self.send(Command::Play(chosen)),
        }
    }
}

/// The move of a position that leaves no choice.
fn only_move(position: &Position) -> Option<Move> {
    let mut open = (0..position.heaps().len()).filter(|&heap| position.has_move(heap));
    let heap = open.next().filter(|_| open.next().is_none())?;
    if position.rules().rule().splits() {
        return cutting::only_move(position, heap);
    }
    Some(Move::single(heap, position.takes(heap).least()?))
        .filter(|_| position.takes(heap).len() == 1)
}
