//! The heaps, the move in hand and the latest moves.

use serde::Serialize;
use smartnim_core::{Move, Takes, heap_label};
use smartnim_game::frontend::{Picking, Subject, View, decimal_strings, examples, say};
use smartnim_game::{Lang, Localize, Player as Side, Turn, Verdict, tr};

use super::Player;
use crate::PAGE;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Heap {
    label: String,
    start: String,
    size: String,
    /// The largest legal take.
    most: String,
    /// Every legal take, where some count below the largest is not one.
    listed: Option<Vec<String>>,
    picked: String,
    /// What a better move would have taken, in a review.
    better: String,
    /// The heap and its selection, for screen readers.
    name: String,
    value: String,
}

impl Heap {
    pub(super) fn all(view: &View, lang: Lang) -> Vec<Self> {
        let (position, count) = (view.position, view.position.heaps().len());
        let chosen = view.marked.clone().unwrap_or_default();
        let better = better_move(view).cloned().unwrap_or_default();
        let name = match Picking::of(position) {
            Picking::Counts => "page-heap-name",
            _ => "page-piece-name",
        };
        let heap = |(heap, size): (usize, &u64)| Self {
            label: heap_label(heap),
            start: view.start.heaps().get(heap).unwrap_or(&0).to_string(),
            size: size.to_string(),
            most: position.takes(heap).most().unwrap_or(0).to_string(),
            listed: listed(position.takes(heap)),
            picked: chosen.count(heap).to_string(),
            better: better.count(heap).to_string(),
            name: tr!(
                PAGE,
                lang,
                name,
                heaps = count,
                label = heap_label(heap),
                size = size,
                range = say::legal_range(position, heap, lang),
            ),
            value: tr!(PAGE, lang, "page-heap-value", count = chosen.count(heap)),
        };
        position.heaps().iter().enumerate().map(heap).collect()
    }
}

/// The move that should have been made, where a mistake is under review.
pub(super) fn better_move<'a>(view: &View<'a>) -> Option<&'a Move> {
    let Subject::Review { review, .. } = view.subject else { return None };
    match review.verdict() {
        Verdict::Mistake { better } => Some(better),
        _ => None,
    }
}

/// The legal takes, unless they are simply all from 1 to the largest.
fn listed(takes: Takes) -> Option<Vec<String>> {
    let counts = (0..takes.len()).filter_map(|index| takes.get(index));
    (takes.most()? > takes.len()).then(|| counts.map(|count| count.to_string()).collect())
}

/// The controls for a move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Hand {
    typed: String,
    placeholder: String,
    /// The heap that "more" and "fewer" act on.
    active: usize,
    /// The selected move in words, if there is one.
    summary: Option<String>,
    /// How to move, until the person at this page has made a move.
    guide: Option<String>,
    /// The word on the button that makes the move.
    verb: String,
}

impl Hand {
    pub(super) fn new(view: &View, lang: Lang) -> Self {
        let (position, selection) = (view.position, view.selection);
        let (active, heaps) = (selection.playable_heap(position), position.heaps().len());
        let picking = Picking::of(position);
        // A single move would read as advice, so a range shows how to type one wherever it can.
        let typed = |heap: usize, count: Option<u64>| {
            Some(say::notation(position, &Move::single(heap, count?)))
        };
        let least = (0..heaps).find_map(|heap| typed(heap, position.takes(heap).least()));
        let most = (0..heaps).rev().find_map(|heap| typed(heap, position.takes(heap).most()));
        let (least, most) = least.zip(most).unwrap_or_default();
        let placeholder = match picking {
            Picking::Counts if heaps == 1 => say::legal_range(position, 0, lang),
            Picking::Counts if least == most => least,
            Picking::Counts => tr!(PAGE, lang, "page-range", least = least, most = most),
            _ => examples(position).first().map_or_else(String::new, |example| {
                tr!(PAGE, lang, "page-example", example = say::notation(position, example))
            }),
        };
        let guide = match picking {
            Picking::Counts => "page-guide",
            Picking::Pins => "page-guide-pins",
            Picking::ItemsOrGaps => "page-guide-take-or-cut",
            Picking::Gaps => "page-guide-cut",
            Picking::Items => "page-guide-take",
        };
        let is_new_here = view.round.iter().all(|turn| turn.player() == Side::Computer)
            || view.record().is_some() && !view.is_played_on;
        let verb = match (picking, &view.marked) {
            (Picking::Pins, _) => "page-knock",
            (Picking::Gaps, _) => "page-split",
            (_, Some(chosen)) if chosen.takes().len() == 0 => "page-split",
            _ => "page-take",
        };
        let summary = |chosen: Move| {
            let left = say::heaps(&position.after(&chosen).ok()?, lang);
            let deed = say::opening_deed(position, &chosen, say::Verb::Do, lang);
            Some(tr!(PAGE, lang, "page-selected", deed = deed, left = left))
        };
        Self {
            typed: selection.text(position),
            placeholder,
            active,
            summary: view.marked.clone().and_then(summary),
            guide: is_new_here.then(|| tr!(PAGE, lang, guide, heaps = heaps)),
            verb: tr!(PAGE, lang, verb),
        }
    }
}

/// A move, for the page to animate and announce.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Step {
    player: Player,
    before: Vec<String>,
    after: Vec<String>,
    text: String,
}

impl Step {
    pub(super) fn new(turn: &Turn, lang: Lang) -> Self {
        Self {
            player: turn.player().into(),
            before: decimal_strings(turn.before().heaps()),
            after: decimal_strings(turn.after().heaps()),
            text: turn.localize(lang),
        }
    }
}
