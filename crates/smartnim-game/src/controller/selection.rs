//! The move in hand: picked on the board, stepped by keys, or typed.

use smartnim_core::{Move, MoveError, Position, Span, heap_label};

use super::FLOW;
use super::edit::Edit;
use super::note::{Note, Tone};
use super::placing::Placing;
use crate::draft::Draft;
use crate::text::say;
use crate::tr;
use crate::word::Word;

/// What is picked and what is typed. Typed text counts over the picks until the board is touched.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    cursor: usize,
    draft: Draft,
    typed: String,
    /// Whether the text came from [`Edit::Write`].
    is_written: bool,
}

impl Selection {
    /// The heap that was touched last, which steps and bare numbers apply to.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The text that is being typed.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// Whether nothing is picked or typed.
    pub fn is_blank(&self) -> bool {
        self.typed.trim().is_empty() && self.draft.to_move().is_none()
    }

    /// The typed text, or else the picks as they would be typed.
    pub fn text(&self, position: &Position) -> String {
        let picked = self.draft.to_move().filter(|_| self.typed.is_empty());
        picked.map_or_else(|| self.typed.clone(), |picked| say::notation(position, &picked))
    }

    /// The heap nearest to the cursor that has a move.
    pub fn playable_heap(&self, position: &Position) -> usize {
        let playable = (0..position.heaps().len()).filter(|&heap| position.has_move(heap));
        playable.min_by_key(|heap| heap.abs_diff(self.cursor)).unwrap_or(0)
    }

    /// What is wrong with the typed text, unless it is plainly unfinished, like `a2 b` or `und`.
    pub fn complaint(&self, position: &Position) -> Option<MoveError> {
        let text = self.typed.trim_end();
        let awaits_count = |last: char| last.is_ascii_alphabetic() || last == ':';
        let is_unfinished = match position.rules().rule().splits() {
            // A bare number may be the beginning of `3+4`.
            true => !text.trim_end_matches(['+', '@']).contains(['+', '@']),
            false => position.heaps().len() > 1 && text.ends_with(awaits_count),
        };
        self.reading(position).err().filter(|_| !is_unfinished && !Word::begins_with(text))
    }

    /// The move in hand, if there is one.
    pub(super) fn reading(&self, position: &Position) -> Result<Option<Move>, MoveError> {
        let text = &self.typed;
        if text.is_empty() {
            return Ok(self.draft.to_move());
        }
        let is_bare = || !self.is_written && !text.contains(|it: char| it.is_ascii_alphabetic());
        match position.read_move(text) {
            Err(MoveError::HeapNotNamed) if is_bare() => {
                let named = position.read_move(&format!("{} {text}", heap_label(self.cursor)))?;
                if named.takes().len() > 1 {
                    return Ok(Some(named));
                }
                let mut draft = self.draft.clone();
                draft.set(position, self.cursor, named.count(self.cursor));
                Ok(draft.to_move())
            }
            Err(MoveError::SplitHeapNotNamed) if is_bare() => {
                position.read_move(&format!("{}:{text}", self.cursor + 1)).map(Some)
            }
            read => read.map(Some),
        }
    }

    pub(super) fn of(chosen: &Move) -> Self {
        let cursor = chosen.first_heap().unwrap_or(0);
        Self { cursor, draft: Draft::of(chosen), ..Self::default() }
    }

    /// Nothing in hand, at the nearest heap that has a move.
    pub(super) fn afresh(&self, position: &Position) -> Self {
        Self { cursor: self.playable_heap(position), ..Self::default() }
    }

    pub(super) fn clear(&mut self) {
        *self = Self { cursor: self.cursor, ..Self::default() };
    }

    /// A written move stays to be corrected. Typing goes with the picks behind it, or confirming
    /// again would make the move that it was meant to replace.
    pub(super) fn drop_refused(&mut self) {
        if !self.is_written {
            self.clear();
        }
    }

    /// As [`Self::edit`], under a rule that splits. `order` lists the heaps as they are drawn.
    pub(super) fn place(
        &mut self,
        position: &Position,
        order: &[usize],
        edit: Edit,
    ) -> Option<Note> {
        if matches!(edit, Edit::Type(_) | Edit::Write(_) | Edit::Point(_) | Edit::Clear) {
            return self.edit(position, edit);
        }
        self.settle(position);
        // The nearest legal cut would be another move than the one that was asked for.
        if let Edit::Cover(gap @ Span { count: 0, .. }) = edit
            && let Some(Err(cause @ MoveError::EqualPieces)) =
                position.move_at(gap).map(|cut| position.check(&cut))
        {
            self.clear();
            return Some(Note::refusal(cause));
        }
        let held = self.draft.to_move().map(|held| position.span_of(&held));
        let cursor = self.playable_heap(position);
        let span = Placing { position, order, cursor, held }.after(&edit);
        *self = match span.and_then(|span| position.move_at(span)) {
            Some(placed) => Self::of(&placed),
            None => Self { cursor, ..Self::default() },
        };
        let (Edit::Touch { heap, .. } | Edit::Cover(Span { heap, .. })) = edit else { return None };
        (!position.has_move(heap)).then(|| Note::refusal(MoveError::NoMoveOnHeap { heap }))
    }

    /// Makes a change, and says what the player may not expect of it.
    pub(super) fn edit(&mut self, position: &Position, edit: Edit) -> Option<Note> {
        let was_joint = self.draft.is_joint(position);
        if !matches!(edit, Edit::Type(_) | Edit::Write(_)) {
            self.settle(position);
        }
        let (cursor, count) = (self.cursor, self.draft.count(self.cursor));
        let takes = position.takes(cursor);
        let stride = (takes.most().unwrap_or(0) / 10).max(5);
        match edit {
            Edit::Type(text) => self.type_text(position, text, false),
            Edit::Write(text) => self.type_text(position, text, true),
            Edit::Pick { heap, count } => {
                self.point_at(position, heap).set(position, heap, count);
                if let Some(cause) = position.check(&Move::single(heap, count)).err()
                    && count > 0
                {
                    return Some(Note::refusal(cause));
                }
            }
            Edit::More(heap) => self.point_at(position, heap).more(position, heap),
            Edit::Fewer(heap) => self.point_at(position, heap).fewer(position, heap),
            Edit::ManyMore => {
                let next = takes.above(count).unwrap_or(count);
                self.draft.step_to(position, cursor, count.saturating_add(stride).max(next));
            }
            Edit::ManyFewer => self.draft.step_to(position, cursor, count.saturating_sub(stride)),
            Edit::Point(heap) => _ = self.point_at(position, heap),
            Edit::Toggle => {
                let others = (0..position.heaps().len()).map(|heap| self.draft.count(heap));
                let joined = if count == 0 { others.fold(1, u64::max) } else { 0 };
                self.draft.set(position, cursor, joined);
            }
            Edit::Clear => self.clear(),
            Edit::Touch { .. } | Edit::Cover(_) | Edit::Left | Edit::Right => {}
        }
        self.remark_on_equal_counts(position, was_joint)
    }

    /// Under a rule that takes equal counts, touching one heap can change another. That is said.
    fn remark_on_equal_counts(&self, position: &Position, was_joint: bool) -> Option<Note> {
        let Some((heap, count)) = self.draft.waiting() else {
            let has_joined = !was_joint && self.draft.is_joint(position);
            return has_joined.then(|| Note::fixed(Tone::Aside, "picked-together"));
        };
        let (this, other) = (heap_label(self.cursor), heap_label(heap));
        let can_join = position.takes(self.cursor).contains(count);
        Some(Note::new(Tone::Aside, move |lang| match can_join {
            true => tr!(FLOW, lang, "picked-alone-so-far", this = this, count = count),
            false => tr!(FLOW, lang, "picked-alone", this = this, other = other),
        }))
    }

    fn type_text(&mut self, position: &Position, text: String, is_written: bool) {
        if is_written {
            self.draft = Draft::default();
        }
        let is_named = |&heap: &usize| heap_label(heap).eq_ignore_ascii_case(&text);
        let last_moved = || {
            let typed = position.read_move(&text).ok()?;
            typed.takes().last().map(|(heap, _)| heap).or(typed.first_heap())
        };
        if let Some(heap) = (0..position.heaps().len()).find(is_named).or_else(last_moved) {
            self.point_at(position, heap);
        }
        (self.typed, self.is_written) = (text, is_written);
    }

    /// Turns what was typed into picks, for the arrows or a pointer to go on from.
    fn settle(&mut self, position: &Position) {
        if let Ok(Some(typed)) = self.reading(position)
            && !self.typed.is_empty()
        {
            self.draft = Draft::of(&typed);
        }
        (self.typed, self.is_written) = (String::new(), false);
    }

    fn point_at(&mut self, position: &Position, heap: usize) -> &mut Draft {
        let heap = heap.min(position.heaps().len() - 1);
        if heap != self.cursor {
            self.draft.forget_waiting();
            if position.heaps_per_move() == 1 {
                self.draft = Draft::default();
            }
        }
        self.cursor = heap;
        &mut self.draft
    }
}
