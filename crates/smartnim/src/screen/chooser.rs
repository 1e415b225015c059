//! Putting a move together by arrow keys, typing and clicks.

use smartnim_core::{Move, MoveError, Position, heap_label};
use smartnim_game::frontend::Draft;
use smartnim_game::tr;

use super::SCREEN;
use super::entry::Entry;
use super::input::{Input, Shortcut};
use super::look::BAD;
use super::note::Note;

/// What an input came to.
pub enum Choice {
    /// The move is still being chosen.
    Open,
    Made(Move),
    Refused(Note),
    /// A command was typed as a word.
    Word(Shortcut),
}

#[derive(Default)]
pub struct Chooser {
    /// The heap that the arrows and a bare number apply to.
    cursor: usize,
    draft: Draft,
    entry: Entry,
    /// The item that the latest input clicked; a second click on it makes the move.
    clicked: Option<Input>,
}

impl Chooser {
    pub fn new(position: &Position) -> Self {
        let mut chooser = Self::default();
        chooser.reset(position);
        chooser
    }

    /// Starts afresh, on the nearest heap that has a move.
    pub fn reset(&mut self, position: &Position) {
        let playable = (0..position.heaps().len()).filter(|&heap| !position.takes(heap).is_empty());
        let cursor = playable.min_by_key(|heap| heap.abs_diff(self.cursor)).unwrap_or(0);
        *self = Self { cursor, ..Self::default() };
    }

    pub fn select(&mut self, chosen: &Move) {
        let cursor = chosen.takes().next().map_or(self.cursor, |(heap, _)| heap);
        *self = Self { cursor, draft: Draft::of(chosen), ..Self::default() };
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn is_blank(&self) -> bool {
        self.entry.is_empty() && self.draft == Draft::default()
    }

    /// The move that Enter would make, if any.
    pub fn reading(&self, position: &Position) -> Result<Option<Move>, MoveError> {
        let text = self.entry.text();
        if text.is_empty() {
            return Ok(self.draft.to_move());
        }
        match position.read_move(text) {
            Err(MoveError::HeapNotNamed)
                if !text.contains(|letter: char| letter.is_ascii_alphabetic()) =>
            {
                let named = position.read_move(&format!("{} {text}", heap_label(self.cursor)))?;
                if named.takes().len() > 1 {
                    return Ok(Some(named));
                }
                let mut draft = self.draft.clone();
                draft.set(position, self.cursor, named.count(self.cursor));
                Ok(draft.to_move())
            }
            read => read.map(Some),
        }
    }

    /// What is wrong with the typed text, unless it is plainly unfinished, like `a2 b`.
    pub fn complaint(&self, position: &Position) -> Option<MoveError> {
        let text = self.entry.text().trim_end();
        let awaits_count = |last: char| last.is_ascii_alphabetic() || last == ':';
        let is_unfinished = position.heaps().len() > 1 && text.ends_with(awaits_count);
        self.reading(position).err().filter(|_| !is_unfinished && Shortcut::of_word(text).is_none())
    }

    pub fn handle(&mut self, position: &Position, input: Input) -> Choice {
        let is_second_click = self.clicked.as_ref() == Some(&input);
        self.clicked = None;
        match input {
            Input::Enter => return self.confirm(position),
            Input::Item { count: 1.., .. } if is_second_click => return self.confirm(position),
            Input::Item { heap, count } | Input::DragTo { heap, count } => {
                self.settle(position);
                self.point_at(position, heap);
                self.draft.set(position, heap, count);
                // A click beyond the legal range selects the nearest count, but never takes it.
                self.clicked =
                    (self.draft.count(heap) == count).then_some(Input::Item { heap, count });
            }
            Input::Escape | Input::Delete => {
                *self = Self { cursor: self.cursor, ..Self::default() }
            }
            Input::Text(ref text)
                if self.entry.is_empty() && [" ", "\u{3000}"].contains(&&**text) =>
            {
                self.toggle(position)
            }
            Input::Backspace if self.entry.is_empty() => self.draft.set(position, self.cursor, 0),
            Input::Text(_) | Input::Backspace => return self.edit(position, &input),
            _ => self.steer(position, &input),
        }
        Choice::Open
    }

    fn confirm(&mut self, position: &Position) -> Choice {
        let (word, reading) = (Shortcut::of_word(self.entry.text()), self.reading(position));
        self.entry.clear();
        match (word, reading) {
            (Some(word), _) => Choice::Word(word),
            (_, Ok(Some(chosen))) => Choice::Made(chosen),
            (_, Ok(None)) => {
                Choice::Refused(Note::new(BAD, |lang| tr!(SCREEN, lang, "nothing-chosen")))
            }
            (_, Err(cause)) => {
                // Or a second Enter would make a move that the typing was meant to replace.
                self.draft = Draft::default();
                Choice::Refused(Note::error(cause))
            }
        }
    }

    fn edit(&mut self, position: &Position, input: &Input) -> Choice {
        if let Err(refusal) = self.entry.edit(input) {
            return Choice::Refused(refusal);
        }
        let is_typed = |&heap: &usize| heap_label(heap).eq_ignore_ascii_case(self.entry.text());
        if let Some(heap) = (0..position.heaps().len()).find(is_typed) {
            self.point_at(position, heap);
        } else if let Ok(typed) = position.read_move(self.entry.text())
            && let Some((heap, _)) = typed.takes().last()
        {
            self.point_at(position, heap);
        }
        Choice::Open
    }

    fn steer(&mut self, position: &Position, input: &Input) {
        self.settle(position);
        let (heap, heaps) = (self.cursor, position.heaps().len());
        let (takes, count) = (position.takes(heap), self.draft.count(heap));
        let most = takes.most().unwrap_or(0);
        let stride = (most / 10).max(5);
        match input {
            Input::Up if heaps > 1 => self.point_at(position, heap.saturating_sub(1)),
            Input::Down if heaps > 1 => self.point_at(position, (heap + 1).min(heaps - 1)),
            Input::Right | Input::Up => self.draft.more(position, heap),
            Input::Left | Input::Down => self.draft.fewer(position, heap),
            Input::PageUp => {
                let next = takes.above(count).unwrap_or(count);
                self.draft.set(position, heap, count.saturating_add(stride).max(next));
            }
            Input::PageDown => self.draft.set(position, heap, count.saturating_sub(stride)),
            Input::Home => self.draft.set(position, heap, 1),
            Input::End => self.draft.set(position, heap, most),
            _ => {}
        }
    }

    /// Leaves the heap out of the move, or brings it in with as many as the others have.
    fn toggle(&mut self, position: &Position) {
        let others = (0..position.heaps().len()).map(|heap| self.draft.count(heap));
        let count = match self.draft.count(self.cursor) {
            0 => others.fold(1, u64::max),
            _ => 0,
        };
        self.draft.set(position, self.cursor, count);
    }

    /// Turns what was typed into a selection, for the arrows or the mouse to go on from.
    fn settle(&mut self, position: &Position) {
        if let Ok(Some(typed)) = self.reading(position)
            && !self.entry.is_empty()
        {
            self.draft = Draft::of(&typed);
            if typed.count(self.cursor) == 0 {
                self.select(&typed);
            }
        }
        self.entry.clear();
    }

    fn point_at(&mut self, position: &Position, heap: usize) {
        if heap != self.cursor && position.heaps_per_move() == 1 {
            self.draft = Draft::default();
        }
        self.cursor = heap;
    }
}

/// How many heaps are named by a letter when a move is typed.
pub fn lettered_heaps(position: &Position) -> usize {
    match position.heaps().len() {
        heaps @ 2.. if !position.is_over() => heaps,
        _ => 0,
    }
}
