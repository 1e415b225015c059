//! The list of judged moves.

use serde::Serialize;
use smartnim_game::frontend::{self, say};
use smartnim_game::{Lang, Localize, Record, Turn};

use super::Player;

/// A long game is listed this far on either side of the move under review.
const REACH: usize = 100;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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
#[cfg_attr(test, derive(ts_rs::TS))]
struct Judged {
    number: usize,
    player: Player,
    who: String,
    change: String,
    #[cfg_attr(test, ts(type = r#""winning" | "mistake" | "lost""#))]
    verdict: String,
    word: String,
}

impl Review {
    pub(super) fn new(
        record: &Record,
        review: &frontend::Review,
        can_retry: bool,
        lang: Lang,
    ) -> Self {
        let shown = review.turn();
        let judge = |turn: Turn| Judged {
            number: turn.number(),
            player: turn.player().into(),
            who: turn.player().localize(lang),
            change: format!(
                "{} → {}",
                say::sizes(turn.before(), lang),
                say::sizes(turn.after(), lang)
            ),
            verdict: turn.verdict().to_string(),
            word: turn.verdict().localize(lang),
        };
        let near = record.turns().take(shown.number() + REACH);
        let near = near.skip(shown.number().saturating_sub(REACH + 1));
        Self {
            lesson: record.lesson().localize(lang),
            number: shown.number(),
            last: record.moves().len(),
            text: shown.localize(lang),
            verdict: say::verdict(shown, lang),
            can_retry,
            moves: near.map(judge).collect(),
        }
    }
}
