//! The steps that are answered by choosing: their choices, and what the solver makes of each.

use smartnim_core::{Move, Outcome, Position};

use super::COURSE;
use super::chapter::Task;
use crate::text::say;
use crate::{Lang, Player, tr};

/// Every Grundy value that the course asks for is below this.
const VALUES_OFFERED: usize = 4;

/// A step's task, about the position at `item` among the step's positions.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub(super) task: Task,
    pub(super) positions: Vec<Position>,
    pub(super) item: usize,
}

/// "won" or "lost", for a text to select by.
pub(super) fn outcome(position: &Position) -> &'static str {
    if position.outcome() == Outcome::Win { "won" } else { "lost" }
}

/// A position by itself: "7", or "(1, 2)".
pub(super) fn label(position: &Position) -> String {
    let sizes: Vec<String> = position.heaps().iter().map(u64::to_string).collect();
    if sizes.len() == 1 { sizes.concat() } else { format!("({})", sizes.join(", ")) }
}

/// A position in a sentence, where several bare numbers would run into their neighbours.
pub(super) fn named(position: &Position, lang: Lang) -> String {
    if position.heaps().len() == 1 { say::heaps(position, lang) } else { label(position) }
}

/// The side that must start from a position for `winner` to win it.
pub(super) fn starter_for(winner: Player, position: &Position) -> Player {
    if position.outcome() == Outcome::Win { winner } else { winner.other() }
}

impl Question {
    pub(super) fn position(&self) -> &Position {
        &self.positions[self.item]
    }

    /// Whether the positions are asked about one after another.
    pub(super) fn is_series(&self) -> bool {
        matches!(self.task, Task::Mark | Task::Value)
    }

    pub(super) fn choices(&self, lang: Lang) -> Vec<String> {
        match self.task {
            Task::Win | Task::Move => Vec::new(),
            Task::Mark => ["choice-won", "choice-lost"].map(|key| tr!(COURSE, lang, key)).into(),
            Task::Duel => ["choice-me", "choice-computer"].map(|key| tr!(COURSE, lang, key)).into(),
            Task::Value => (0..VALUES_OFFERED).map(|value| value.to_string()).collect(),
            Task::Predict | Task::Refute(_) => self.positions.iter().map(label).collect(),
            Task::RightTest(tests) => tests.iter().map(|test| test.code.to_owned()).collect(),
        }
    }

    pub(super) fn right_choice(&self) -> Option<usize> {
        let is_lost = |position: &Position| position.outcome() == Outcome::Loss;
        match self.task {
            Task::Win | Task::Move => None,
            Task::Mark | Task::Duel => Some(is_lost(self.position()).into()),
            Task::Value => self.position().grundy_value(0).map(|value| value as usize),
            Task::Predict => self.positions.iter().position(is_lost),
            Task::Refute(test) => self.positions.iter().position(|it| test.misjudges(it)),
            Task::RightTest(tests) => tests.iter().position(|it| it.first_failure().is_none()),
        }
    }

    /// The code that the step is about, which in a search for the right test is its answer.
    pub(super) fn code(&self, is_answered: bool) -> Option<&'static str> {
        match self.task {
            Task::Refute(test) => Some(test.code),
            Task::RightTest(tests) if is_answered => Some(tests[self.right_choice()?].code),
            _ => None,
        }
    }

    /// The position whose playing out shows a wrong choice to be wrong, where play can show it.
    pub(super) fn disproof(&self, choice: usize) -> Option<&Position> {
        match self.task {
            Task::Mark => Some(self.position()),
            Task::Predict => self.positions.get(choice),
            _ => None,
        }
    }

    /// What is wrong with a choice that is not played out.
    pub(super) fn objection(&self, choice: usize, lang: Lang) -> String {
        let about = |key: &str, position: &Position| {
            tr!(COURSE, lang, key, heap = position.heaps()[0], outcome = outcome(position))
        };
        match self.task {
            Task::Refute(_) => about("test-holds", &self.positions[choice]),
            Task::RightTest(tests) => {
                tests[choice].first_failure().map(|it| about("test-fails", &it)).unwrap_or_default()
            }
            _ => {
                let values = self.values_in_reach();
                let fault = if values.contains(&(choice as u64)) { "reached" } else { "large" };
                let objection = tr!(COURSE, lang, "value-wrong", value = choice, fault = fault);
                say::sentences([objection, self.ask_value(lang)], lang)
            }
        }
    }

    /// In a series: why the previous answer was right, and the next question.
    pub(super) fn follow_up(&self, lang: Lang) -> String {
        let previous = &self.positions[self.item.saturating_sub(1)];
        let heaps = named(previous, lang);
        if let Task::Value = self.task {
            let value = previous.grundy_value(0).unwrap_or(0);
            let agreed = tr!(COURSE, lang, "value-right", heaps = heaps, value = value);
            return say::sentences([agreed, self.ask_value(lang)], lang);
        }
        let agreed = match previous.winning_move().and_then(|it| previous.after(&it).ok()) {
            None => tr!(COURSE, lang, "mark-lost", heaps = heaps),
            Some(left) if left.is_over() => tr!(COURSE, lang, "mark-won-at-once", heaps = heaps),
            Some(left) => {
                tr!(COURSE, lang, "mark-won", heaps = heaps, left = named(&left, lang))
            }
        };
        let next = tr!(COURSE, lang, "mark-next", heaps = named(self.position(), lang));
        say::sentences([agreed, next], lang)
    }

    fn ask_value(&self, lang: Lang) -> String {
        let (heaps, reach) = (named(self.position(), lang), self.in_reach());
        let sizes = say::list(reach.iter().map(|left| left.heaps()[0]), lang);
        tr!(COURSE, lang, "value-next", heaps = heaps, moves = reach.len(), sizes = sizes)
    }

    /// What one move can make of a lone heap, the smallest first.
    fn in_reach(&self) -> Vec<Position> {
        let (position, takes) = (self.position(), self.position().takes(0));
        let counts = (0..takes.len()).rev().filter_map(|index| takes.get(index));
        counts.filter_map(|count| position.after(&Move::single(0, count)).ok()).collect()
    }

    fn values_in_reach(&self) -> Vec<u64> {
        self.in_reach().iter().filter_map(|left| left.grundy_value(0)).collect()
    }
}
