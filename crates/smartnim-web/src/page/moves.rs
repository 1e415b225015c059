//! Choosing a move, making it and taking it back.

use smartnim_core::{Move, Position};
use smartnim_game::frontend::{Draft, Word};
use smartnim_game::{Command, Event, Hint, Localize, tr};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Mode, Note, Page};
use crate::PAGE;
use crate::selection::Selection;

#[wasm_bindgen]
impl Page {
    /// Selects the nearest legal count in a heap, and says why if that is not `count`.
    pub fn pick(&mut self, heap: usize, count: u64) {
        self.edit(heap, |draft, position| draft.set(position, heap, count));
        let checked = self.open_position().map(|open| open.check(&Move::single(heap, count)));
        if let Some(Err(cause)) = checked.filter(|_| count > 0) {
            self.note = Some(Note::refused(cause));
        }
    }

    /// Selects the next larger legal count in a heap.
    pub fn more(&mut self, heap: usize) {
        self.edit(heap, |draft, position| draft.more(position, heap));
    }

    /// Selects the next smaller legal count in a heap.
    pub fn fewer(&mut self, heap: usize) {
        self.edit(heap, |draft, position| draft.fewer(position, heap));
    }

    /// Takes the text field's content.
    pub fn type_move(&mut self, text: &str) {
        if let Some(position) = self.open_position() {
            self.selection = Selection::typed_as(position, text);
            self.drop_complaint();
        }
    }

    /// Makes the selected move or the only one, or obeys a typed word.
    pub fn confirm(&mut self) {
        let Some(position) = self.open_position() else { return };
        let typed = self.selection.typed();
        let forced = only_move(position).filter(|_| typed.trim().is_empty());
        let (word, read) =
            (Word::read(typed), forced.map_or_else(|| position.read_move(typed), Ok));
        let wants_help = read.is_err() && typed.trim().is_empty() || word == Some(Word::Help);
        if word.is_some() {
            self.selection = Selection::default();
        }
        match (word, read) {
            _ if wants_help => {
                self.note = Some(Note::coaching(|lang| tr!(PAGE, lang, "page-how-to-move")));
            }
            (Some(Word::Hint), _) => self.hint(),
            (Some(Word::Undo), _) => self.undo(),
            (Some(Word::Redo), _) => self.redo(),
            (Some(Word::Review), _) if self.mode == Mode::Play => self.review(None),
            (_, Ok(chosen)) if self.mode == Mode::Puzzle => self.answer(chosen),
            (_, Ok(chosen)) => self.send(Command::Play(chosen)),
            (_, Err(cause)) => self.note = Some(Note::refused(cause)),
        }
    }

    /// Gives the idea, or, asked again, selects the move.
    pub fn hint(&mut self) {
        match &mut self.puzzles {
            Some(puzzles) if self.mode == Mode::Puzzle => {
                let hint = puzzles.hint();
                self.show_hint(hint);
            }
            _ => self.send(Command::Hint),
        }
    }

    /// Goes back to the person's previous turn.
    pub fn undo(&mut self) {
        self.send(Command::Undo);
    }

    /// Plays again what was undone.
    pub fn redo(&mut self) {
        self.send(Command::Redo);
    }
}

impl Page {
    fn edit(&mut self, heap: usize, change: impl Fn(&mut Draft, &Position)) {
        if let Some(position) = self.open_position().cloned() {
            self.selection.edit(&position, heap, |draft| change(draft, &position));
            self.drop_complaint();
        }
    }

    /// A hint stays while the move is put together; a complaint does not.
    fn drop_complaint(&mut self) {
        self.note.take_if(|note| note.tone != "coach");
    }

    fn send(&mut self, command: Command) {
        if self.mode != Mode::Play {
            return;
        }
        let events = match self.game.send(command) {
            Ok(events) => events,
            Err(refusal) => return self.note = Some(Note::refused(refusal)),
        };
        self.enter(Mode::Play);
        for event in events {
            match event {
                Event::Moved(_) => self.new_moves += 1,
                Event::Hinted(hint) => self.show_hint(hint),
                Event::Undone(_) => {
                    self.note = Some(Note::coaching(move |lang| event.localize(lang)));
                }
                _ => {}
            }
        }
    }

    fn show_hint(&mut self, hint: Hint) {
        if let Some(winning) = hint.suggestion() {
            self.selection = Selection::of(hint.position(), &winning);
        }
        self.note = Some(Note::coaching(move |lang| hint.localize(lang)));
    }

    fn answer(&mut self, chosen: Move) {
        if let Some(Ok(answer)) = self.puzzles.as_mut().map(|puzzles| puzzles.answer(chosen)) {
            self.new_moves = 1 + usize::from(answer.refutation().is_some());
            self.enter(Mode::Answered(Box::new(answer)));
        }
    }
}

/// The move of a position that leaves no choice.
fn only_move(position: &Position) -> Option<Move> {
    let mut open = (0..position.heaps().len()).filter(|&heap| !position.takes(heap).is_empty());
    let heap = open.next().filter(|&heap| position.takes(heap).len() == 1)?;
    Some(Move::single(heap, position.takes(heap).least()?)).filter(|_| open.next().is_none())
}
