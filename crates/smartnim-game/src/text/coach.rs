//! Hints, reviews, puzzle answers and statistics in words.

use smartnim_core::{Move, Outcome};

use super::moves::Verb;
use super::{Catalog, LABELS, Lang, Localize, say};
use crate::{Answer, Hint, Lesson, Puzzles, StatsRow, Turn, Verdict, catalog, tr};

static COACH: Catalog = catalog!("coach");

impl Localize for Hint {
    fn localize(&self, lang: Lang) -> String {
        let position = self.position();
        let lead = match self.suggestion() {
            Some(winning) => {
                tr!(
                    COACH,
                    lang,
                    "hint-move",
                    deed = say::opening_deed(position, &winning, Verb::Do, lang)
                )
            }
            None if position.outcome() == Outcome::Loss => tr!(COACH, lang, "hint-lost"),
            None => tr!(COACH, lang, "hint-won"),
        };
        let rest =
            if self.stage() == 1 { say::idea(position, lang) } else { say::reason(position, lang) };
        say::sentences([lead, rest], lang)
    }
}

/// One word: "winning", "mistake" or "lost".
impl Localize for Verdict {
    fn localize(&self, lang: Lang) -> String {
        tr!(COACH, lang, "verdict", verdict = self)
    }
}

/// A move's verdict as a sentence, with the better move where there was one.
pub fn verdict(turn: &Turn, lang: Lang) -> String {
    match turn.verdict() {
        Verdict::Winning => tr!(COACH, lang, "verdict-winning"),
        Verdict::Mistake { better } => {
            tr!(
                COACH,
                lang,
                "verdict-mistake",
                better = say::deed(turn.before(), &better, Verb::Doing, lang)
            )
        }
        Verdict::Lost => tr!(COACH, lang, "verdict-lost"),
    }
}

/// The winning move of the position that a turn faced.
fn better(turn: &Turn) -> Move {
    turn.before().winning_move().unwrap_or_default()
}

impl Localize for Lesson {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Slipped { turn, started_lost } => {
                let excuse = started_lost.then(|| tr!(COACH, lang, "lesson-given-a-chance"));
                let slip = tr!(
                    COACH,
                    lang,
                    "lesson-slipped",
                    number = turn.number(),
                    player = turn.player(),
                    heaps = say::heaps(turn.before(), lang),
                    deed = say::deed(turn.before(), turn.chosen(), Verb::Did, lang),
                    better = say::deed(turn.before(), &better(turn), Verb::Instead, lang),
                );
                say::sentences(excuse.into_iter().chain([slip]), lang)
            }
            Self::NeverHadAChance(player) => tr!(COACH, lang, "lesson-no-chance", player = player),
            Self::Ahead { mistakes } => tr!(COACH, lang, "lesson-ahead", mistakes = mistakes),
        }
    }
}

impl Localize for Answer {
    fn localize(&self, lang: Lang) -> String {
        let turn = self.turn();
        if self.is_right() {
            let key = if self.was_hinted() { "answer-hinted" } else { "answer-right" };
            return tr!(COACH, lang, key, left = say::heaps(turn.after(), lang));
        }
        let refutation = match self.refutation() {
            Some(reply) => tr!(
                COACH,
                lang,
                "answer-refuted",
                faced = say::heaps(reply.before(), lang),
                deed = say::deed(reply.before(), reply.chosen(), Verb::By(reply.player()), lang),
                left = say::heaps(reply.after(), lang),
            ),
            None => tr!(COACH, lang, "answer-last-move"),
        };
        let better = say::opening_deed(turn.before(), &better(turn), Verb::Instead, lang);
        say::sentences([refutation, tr!(COACH, lang, "answer-better", better = better)], lang)
    }
}

/// "Streak 2, best 5".
pub fn streak(puzzles: &Puzzles, lang: Lang) -> String {
    tr!(LABELS, lang, "label-streak", streak = puzzles.streak(), best = puzzles.best_streak())
}

/// The titles of the columns of [`stats_line`].
pub fn stats_heading(lang: Lang) -> [String; 6] {
    ["label-rule", "label-level", "label-games", "label-wins", "label-losses", "label-found"]
        .map(|key| tr!(LABELS, lang, key))
}

/// A row of statistics as cells. The ending is named where it is not the rule's usual one.
pub fn stats_line(row: &StatsRow, lang: Lang) -> [String; 6] {
    let rule = row.rules.rule();
    let mut name = say::rule_name(rule, lang);
    if row.rules.last() != rule.usual_last() {
        name = tr!(COACH, lang, "stats-rule-with-ending", rule = name, last = row.rules.last());
    }
    let against_computer =
        |count: u64| row.level.map_or_else(|| "-".to_owned(), |_| count.to_string());
    let found =
        row.found_percent().map(|percent| format!("{percent}% ({}/{})", row.found, row.chances));
    [
        name,
        say::opponent(row.level, lang),
        row.games.to_string(),
        against_computer(row.wins),
        against_computer(row.losses),
        found.unwrap_or_else(|| "-".to_owned()),
    ]
}
