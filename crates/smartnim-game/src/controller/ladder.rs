//! The next challenge after a win: from Dumb to Smart, and on through the course's rules.

use smartnim_core::Rules;

use super::course::Chapter;
use super::note::{Note, Tone};
use super::{Acted, Controller, FLOW, Mode};
use crate::text::say;
use crate::{Lang, Level, Localize, Options, Player, tr};

/// A rung of the ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The rule and the ending.
    pub rules: Rules,
    /// The opponent.
    pub level: Level,
    /// Whether the rules are what is new about it, and not the level.
    has_new_rules: bool,
}

impl Challenge {
    /// The heaps are left to be drawn, so that the person can win them.
    pub fn options(&self) -> Options {
        Options { rules: self.rules.clone(), level: Some(self.level), ..Options::default() }
    }
}

/// "Next: Medium", or "Next: Classic Nim".
impl Localize for Challenge {
    fn localize(&self, lang: Lang) -> String {
        let name = match self.has_new_rules {
            true => say::rules_name(&self.rules, lang),
            false => self.level.localize(lang),
        };
        tr!(FLOW, lang, "next-challenge", name = name)
    }
}

impl Controller {
    /// What follows the game that is shown, if the person has beaten the computer in it.
    pub(super) fn challenge(&self) -> Option<Challenge> {
        let record = self.record().filter(|_| matches!(self.mode, Mode::Game))?;
        let beaten = record.setup().level().filter(|_| record.winner() == Some(Player::Human))?;
        let rules = record.position().rules();
        let (rules, level) = match beaten {
            Level::Dumb => (rules.clone(), Level::Medium),
            Level::Medium => (rules.clone(), Level::Smart),
            Level::Smart => (self.rules_after(rules)?, Level::Smart),
        };
        Some(Challenge { rules, level, has_new_rules: beaten == Level::Smart })
    }

    pub(super) fn take_challenge(&mut self) -> Acted {
        let next = self.challenge().ok_or_else(|| Note::fixed(Tone::Refusal, "no-challenge"))?;
        self.deal(next.options(), None)
    }

    /// The next rules of the course under which Smart is still unbeaten, going round.
    fn rules_after(&self, won: &Rules) -> Option<Rules> {
        let mut ladder: Vec<Rules> = Chapter::all().filter_map(Chapter::usual_rules).collect();
        let rung = ladder.iter().position(|rules| rules == won).unwrap_or(0);
        ladder.rotate_left(rung);
        let beaten: Vec<Rules> = self.progress.beaten().collect();
        ladder.into_iter().find(|rules| rules != won && !beaten.contains(rules))
    }
}
