//! The list of judged moves.

use serde::Serialize;
use smartnim_core::Move;
use smartnim_game::frontend::say;
use smartnim_game::{Lang, Localize, Record, Turn, Verdict};

use super::is_by_person;

/// A long game is listed this far on either side of the move under review.
const REACH: usize = 100;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Review {
    lesson: String,
    number: usize,
    last: usize,
    /// The move under review, and its verdict.
    text: String,
    verdict: String,
    can_retry: bool,
    moves: Vec<Judged>,
}

#[derive(Serialize)]
struct Judged {
    number: usize,
    player: String,
    who: String,
    change: String,
    verdict: String,
    word: String,
}

impl Review {
    pub(super) fn new(record: &Record, shown: &Turn, lang: Lang) -> Self {
        let judge = |turn: Turn| Judged {
            number: turn.number(),
            player: turn.player().to_string(),
            who: turn.player().localize(lang),
            change: format!(
                "{} → {}",
                say::list(turn.before().heaps(), lang),
                say::list(turn.after().heaps(), lang)
            ),
            verdict: turn.verdict().to_string(),
            word: turn.verdict().localize(lang),
        };
        let near = record.turns().filter(|turn| turn.number().abs_diff(shown.number()) <= REACH);
        Self {
            lesson: record.lesson().localize(lang),
            number: shown.number(),
            last: record.moves().len(),
            text: shown.localize(lang),
            verdict: say::verdict(shown, lang),
            can_retry: is_by_person(shown),
            moves: near.map(judge).collect(),
        }
    }
}

/// The move that would have won, or one that takes nothing where there was no mistake.
pub(super) fn better(turn: &Turn) -> Move {
    match turn.verdict() {
        Verdict::Mistake { better } => better,
        Verdict::Winning | Verdict::Lost => Move::default(),
    }
}
