//! A move as a place in a row of items, which is how a board shows it and a person points at it.

use crate::{Move, Position};

/// Neighbouring items of one heap. With a count of 0 it is the gap between two items.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    /// The heap, from 0.
    pub heap: usize,
    /// How many items lie before it.
    pub before: u64,
    /// How many items it has.
    pub count: u64,
}

impl Span {
    /// How many items lie before it or in it.
    pub fn end(&self) -> u64 {
        self.before.saturating_add(self.count)
    }

    /// Where a legal move on one heap of this size lies.
    pub fn of(chosen: &Move, size: u64) -> Self {
        let heap = chosen.first_heap().unwrap_or(0);
        let (count, piece) = (chosen.count(heap), chosen.split().map_or(0, |split| split.1));
        let kept = size.saturating_sub(count).saturating_sub(piece);
        Self { heap, before: if chosen.is_at_front() { 0 } else { kept }, count }
    }
}

#[doc(hidden)]
impl Position {
    /// Where a legal move on one heap lies.
    pub fn span_of(&self, chosen: &Move) -> Span {
        Span::of(chosen, self.size(chosen.first_heap().unwrap_or(0)))
    }

    /// The move that takes a span out, legal or not; none if the span is not within its heap.
    pub fn move_at(&self, span: Span) -> Option<Move> {
        let behind = self.size(span.heap).checked_sub(span.before)?.checked_sub(span.count)?;
        Some(match span.before {
            0 if behind > 0 => Move::single(span.heap, span.count).at_front(),
            _ => Move::splitting(span.heap, span.count, behind),
        })
    }

    /// Whether taking a span out is a legal move under a rule that splits.
    pub fn allows(&self, span: Span) -> bool {
        self.move_at(span).is_some_and(|chosen| self.check(&chosen).is_ok())
    }

    /// The counts, 0 among them, that a move may take from inside a heap, so that it splits.
    pub fn cut_takes(&self, heap: usize) -> Vec<u64> {
        let Some(game) = self.rules().rule().splitter() else { return Vec::new() };
        game.cut_takes().filter(|&take| game.cut_count(self.size(heap), take) > 0).collect()
    }
}
