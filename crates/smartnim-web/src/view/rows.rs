//! The board of a game that splits heaps.

use serde::Serialize;
use smartnim_core::{Move, Span};
use smartnim_game::frontend::{self, Picking, View};

use super::board::better_move;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Rows {
    rows: Vec<Vec<Stretch>>,
    has_pins: bool,
    picked: Option<Place>,
    /// Where a better move lay, in a review.
    better: Option<Place>,
}

/// A heap, or what one move took.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Stretch {
    heap: Option<usize>,
    count: String,
    /// Whether it is too long to be drawn item by item.
    is_long: bool,
    can_take: bool,
    /// Whether it can be split without taking anything.
    can_cut: bool,
    /// The index among the view's steps of the move that took it.
    step: Option<usize>,
}

/// Neighbouring items of a heap, or with a count of 0 a gap.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Place {
    heap: usize,
    before: String,
    count: String,
}

impl Rows {
    pub(super) fn of(view: &View) -> Option<Self> {
        let position = view.position;
        let place = |chosen: &Move| {
            let Span { heap, before, count } = position.span_of(chosen);
            Place { heap, before: before.to_string(), count: count.to_string() }
        };
        let stretch = |stretch: frontend::Stretch| {
            let (count, step) = match stretch {
                frontend::Stretch::Piece { size, .. } => (size, None),
                frontend::Stretch::Gone { count, step } => (count, step),
            };
            let heap = stretch.heap();
            let cuts = heap.map(|heap| position.cut_takes(heap)).unwrap_or_default();
            let has_end_take = heap.is_some_and(|heap| !position.takes(heap).is_empty());
            Stretch {
                heap,
                count: count.to_string(),
                is_long: count > frontend::Stretch::MAX_DRAWN,
                can_take: has_end_take || cuts.iter().any(|&take| take > 0),
                can_cut: cuts.contains(&0),
                step,
            }
        };
        let rows = view.rows()?.into_iter().map(|row| row.into_iter().map(stretch).collect());
        let better = better_move(view).map(place);
        let picked = view.marked.as_ref().map(place);
        Some(Self {
            rows: rows.collect(),
            has_pins: Picking::of(position) == Picking::Pins,
            picked,
            better,
        })
    }
}
