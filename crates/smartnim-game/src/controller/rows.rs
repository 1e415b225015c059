//! The board of a game that splits heaps. Each starting heap is a row in which every piece stays
//! where it lay, with gaps where items were taken.

use smartnim_core::{Move, Position, Span};

use super::view::{Subject, View};
use crate::text::say;

/// How a move is picked on a board. A front end chooses its keys and its words by this, and so
/// needs to ask nothing of the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picking {
    /// By how many items are taken. Every other way picks a place in a row.
    Counts,
    /// By the pins that are knocked out.
    Pins,
    /// By the items that are taken.
    Items,
    /// By the gap at which a heap is cut.
    Gaps,
    /// By either of those.
    ItemsOrGaps,
}

impl Picking {
    /// The way for a position, which can change as its heaps shrink.
    pub fn of(position: &Position) -> Self {
        let heaps = || 0..position.heaps().len();
        let can_cut = || heaps().any(|heap| position.cut_takes(heap).contains(&0));
        match heaps().any(|heap| !position.takes(heap).is_empty()) {
            _ if !position.rules().rule().splits() => Self::Counts,
            _ if say::has_pins(position) => Self::Pins,
            _ if !can_cut() => Self::Items,
            true => Self::ItemsOrGaps,
            false => Self::Gaps,
        }
    }
}

/// A part of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stretch {
    /// A heap that is not empty.
    Piece {
        /// Its index in the position.
        heap: usize,
        /// Its size.
        size: u64,
    },
    /// What one move took. With a count of 0 it is a bare cut.
    Gone {
        /// How many items.
        count: u64,
        /// The move's index in [`View::round`], if it is one of those.
        step: Option<usize>,
    },
}

impl Stretch {
    /// The most items that are drawn one by one. A longer stretch is drawn as a bar.
    pub const MAX_DRAWN: u64 = 100;

    /// The heap, if it is one.
    pub fn heap(self) -> Option<usize> {
        match self {
            Self::Piece { heap, .. } => Some(heap),
            Self::Gone { .. } => None,
        }
    }
}

impl View<'_> {
    /// The rows, under a rule that splits.
    pub fn rows(&self) -> Option<Vec<Vec<Stretch>>> {
        self.position.rules().rule().splits().then_some(())?;
        let moves: Vec<&Move> = match (self.subject, self.record()) {
            (Subject::Review { record, review }, _) => {
                record.moves()[..review.turn().number() - 1].iter().collect()
            }
            (Subject::Course(study), _) => study.table.moves.iter().collect(),
            (_, Some(record)) => record.moves().iter().collect(),
            _ => self.round.iter().map(|turn| turn.chosen()).collect(),
        };
        let mut rows: Vec<Vec<Stretch>> = (self.start.heaps().iter().enumerate())
            .filter(|&(_, &size)| size > 0)
            .map(|(heap, &size)| vec![Stretch::Piece { heap, size }])
            .collect();
        let mut heaps = self.start.heaps().len();
        for (made, chosen) in moves.iter().enumerate() {
            let step = (made + self.round.len()).checked_sub(moves.len());
            rows.iter_mut().for_each(|row| play(row, chosen, heaps, step));
            heaps += usize::from(chosen.split().is_some());
        }
        Some(rows)
    }
}

/// Makes a move in a row, if its heap is there. A piece that it splits off is heap `new_heap`.
fn play(row: &mut Vec<Stretch>, chosen: &Move, new_heap: usize, step: Option<usize>) {
    let Some(place) = row.iter().position(|it| it.heap() == chosen.first_heap()) else { return };
    let Stretch::Piece { heap, size } = row[place] else { return };
    let span = Span::of(chosen, size);
    let piece = |heap: usize, size: u64| (size > 0).then_some(Stretch::Piece { heap, size });
    let behind = if span.before == 0 { heap } else { new_heap };
    let gone = Stretch::Gone { count: span.count, step };
    let parts = [piece(heap, span.before), Some(gone), piece(behind, size - span.end())];
    row.splice(place..=place, parts.into_iter().flatten());
}
