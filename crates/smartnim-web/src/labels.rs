//! The choices that the settings offer, by name.

use serde::Serialize;
use smartnim_core::{Last, Rule, RuleKind};
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Lang, Level, Localize, Player, tr};

use crate::action::TWO_PLAYERS;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Labels {
    rules: Vec<RuleChoice>,
    endings: Vec<Choice>,
    opponents: Vec<Choice>,
    starters: Vec<Choice>,
    players: Vec<Choice>,
}

/// A value as links write it, and its name for people.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Choice {
    value: String,
    name: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RuleChoice {
    value: &'static str,
    name: String,
    numbers: Option<&'static str>,
    /// The rule's usual ending.
    last: String,
}

fn choice(value: impl ToString, name: String) -> Choice {
    Choice { value: value.to_string(), name }
}

fn rule_choice(kind: &RuleKind, lang: Lang) -> RuleChoice {
    RuleChoice {
        value: kind.name,
        name: say::rule_in_menu(kind, lang),
        numbers: kind.example_numbers(),
        last: kind.usual_last.to_string(),
    }
}

impl Labels {
    pub(crate) fn new(lang: Lang) -> Self {
        let ending = |last: Last| choice(last, tr!(LABELS, lang, "label-last", last = last));
        let level = |level: Level| choice(level, level.localize(lang));
        let player = |player: Player| choice(player, player.localize(lang));
        Self {
            rules: Rule::KINDS.iter().map(|kind| rule_choice(kind, lang)).collect(),
            endings: vec![ending(Last::Loses), ending(Last::Wins)],
            opponents: vec![
                level(Level::Dumb),
                level(Level::Medium),
                level(Level::Smart),
                choice(TWO_PLAYERS, say::opponent(None, lang)),
            ],
            starters: vec![
                player(Player::Human),
                player(Player::Computer),
                choice("random", tr!(LABELS, lang, "label-random")),
            ],
            players: [Player::Human, Player::Computer, Player::Player1, Player::Player2]
                .map(player)
                .into(),
        }
    }
}
