//! The "why" view: a figure of the position, with the reason in words.

use serde::Serialize;
use smartnim_core::Outcome;
use smartnim_game::frontend::say;
use smartnim_game::tr;

use super::Scene;
use super::figure::Figure;
use crate::page::Mode;
use crate::{PAGE, Page};

#[derive(Serialize)]
pub(super) struct Why {
    /// Whether the position is won, and with which move.
    outcome: String,
    reason: String,
    caption: String,
    figure: Option<Figure>,
}

impl Why {
    pub(super) fn new(page: &Page, scene: &Scene) -> Self {
        let lang = page.lang;
        // A finished game and an answered puzzle are explained from where they began.
        let looks_back = scene.position.is_over() || matches!(page.mode, Mode::Answered(_));
        let position = if looks_back { &scene.start } else { &scene.position };
        let (outcome, winning) = position.solve();
        let figure = Figure::of(scene, position);
        let caption = match &figure {
            Some(Figure::Line { .. }) if position.limit().is_some() => {
                tr!(PAGE, lang, "page-line-with-limit")
            }
            Some(Figure::Line { .. }) => tr!(PAGE, lang, "page-line"),
            Some(Figure::Grid { .. }) => tr!(PAGE, lang, "page-grid"),
            _ => say::idea(position, lang),
        };
        Self {
            outcome: tr!(
                PAGE,
                lang,
                "page-outcome",
                when = if looks_back { "start" } else { "now" },
                heaps = say::heaps(position, lang),
                outcome = if outcome == Outcome::Win { "win" } else { "loss" },
                taken = say::taken(position, &winning.unwrap_or_default(), lang),
            ),
            reason: say::reason(position, lang),
            caption,
            figure,
        }
    }
}
