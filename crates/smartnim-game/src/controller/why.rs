//! The explanation of a position: a figure, with the reason in words.

use smartnim_core::{Move, Outcome, Position};

use super::FLOW;
use super::figure::{Figure, Scene};
use crate::text::say::{self, Verb};
use crate::{Lang, Turn, Verdict, tr};

/// Why a position is won or lost.
#[derive(Debug)]
pub struct Why {
    /// The picture, under the rules that have one.
    pub figure: Option<Figure>,
    /// What the winning move leaves, where the figure is one of columns and cannot show the move.
    pub after: Option<Position>,
    position: Position,
    looks_back: bool,
    /// A winning move that was played there, if it is not the one that is explained.
    also_winning: Option<Move>,
}

impl Why {
    /// Explains `position`, from which `played` was played, in a game that `turns` have led from
    /// `start` to `here`.
    pub(super) fn new(
        position: &Position,
        played: Option<&Turn>,
        start: &Position,
        turns: &[Turn],
        here: &Position,
    ) -> Self {
        let also_winning = played
            .filter(|turn| turn.verdict() == Verdict::Winning)
            .map(|turn| turn.chosen().clone())
            .filter(|chosen| Some(chosen) != position.winning_move().as_ref());
        let figure = Figure::of(&Scene { start, turns, here, explained: position });
        let winning =
            position.winning_move().filter(|_| matches!(figure, Some(Figure::Columns(_))));
        Self {
            figure,
            after: winning.and_then(|winning| position.after(&winning).ok()),
            position: position.clone(),
            looks_back: position != here,
            also_winning,
        }
    }

    /// The position that is explained.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the position is won, and with which move.
    pub fn outcome(&self, lang: Lang) -> String {
        let (outcome, winning) = self.position.solve();
        let taken = |chosen: &Move| say::deed(&self.position, chosen, Verb::Doing, lang);
        let explained = taken(&winning.unwrap_or_default());
        let verdict = tr!(
            FLOW,
            lang,
            "why-outcome",
            when = if self.looks_back { "start" } else { "now" },
            heaps = say::heaps(&self.position, lang),
            outcome = if outcome == Outcome::Win { "win" } else { "loss" },
            deed = explained,
        );
        let both = self.also_winning.as_ref().map(|played| {
            tr!(FLOW, lang, "why-both-win", played = taken(played), explained = explained)
        });
        say::sentences([verdict].into_iter().chain(both), lang)
    }

    /// The reason for that outcome.
    pub fn reason(&self, lang: Lang) -> String {
        say::reason(&self.position, lang)
    }

    /// How to read the figure.
    pub fn caption(&self, lang: Lang) -> String {
        match &self.figure {
            Some(Figure::Line(_)) if self.position.limit().is_some() => {
                tr!(FLOW, lang, "why-line-with-limit")
            }
            Some(Figure::Line(_)) => tr!(FLOW, lang, "why-line"),
            Some(Figure::Grid(_)) => tr!(FLOW, lang, "why-grid"),
            _ => say::idea(&self.position, lang),
        }
    }
}
