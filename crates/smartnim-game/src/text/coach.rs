//! Hints, reviews, puzzle answers and statistics in words.

use smartnim_core::{Move, Outcome, Rules};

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
        let rest = match self.stage() {
            1 if self.is_gentle() => say::nudge(position, lang),
            1 => say::idea(position, lang),
            _ => say::reason(position, lang),
        };
        say::sentences([lead, rest], lang)
    }
}

/// One word: "winning", "mistake" or "lost".
impl Localize for Verdict {
    fn localize(&self, lang: Lang) -> String {
        tr!(COACH, lang, "verdict", verdict = self)
    }
}

/// A move's verdict as a sentence, with the better move and why it wins where there was one.
pub fn verdict(turn: &Turn, lang: Lang) -> String {
    match turn.verdict() {
        Verdict::Winning => tr!(COACH, lang, "verdict-winning"),
        Verdict::Mistake { better } => {
            let deed = say::deed(turn.before(), &better, Verb::Doing, lang);
            let mistake = tr!(COACH, lang, "verdict-mistake", better = deed);
            say::sentences([mistake, say::why_it_wins(turn.before(), &better, lang)], lang)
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
        if self.has_passed() || turn.verdict() == Verdict::Lost {
            let heaps = say::heaps(turn.before(), lang);
            return match (self.has_passed(), self.is_right()) {
                (true, true) => tr!(COACH, lang, "answer-passed", heaps = heaps),
                (true, false) => {
                    tr!(
                        COACH,
                        lang,
                        "answer-should-start",
                        heaps = heaps,
                        better = say::deed(turn.before(), &better(turn), Verb::Doing, lang)
                    )
                }
                _ => tr!(COACH, lang, "answer-should-pass", heaps = heaps),
            };
        }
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

/// A rule's title, with the ending where that is not its usual one.
pub fn rules_name(rules: &Rules, lang: Lang) -> String {
    let name = say::rule_name(rules.rule(), lang);
    if rules.last() == rules.rule().usual_last() {
        return name;
    }
    tr!(COACH, lang, "stats-rule-with-ending", rule = name, last = rules.last())
}

/// A row of statistics as cells.
pub fn stats_line(row: &StatsRow, lang: Lang) -> [String; 6] {
    let against_computer =
        |count: u64| row.level.map_or_else(|| "-".to_owned(), |_| count.to_string());
    let found =
        row.found_percent().map(|percent| format!("{percent}% ({}/{})", row.found, row.chances));
    [
        rules_name(&row.rules, lang),
        say::opponent(row.level, lang),
        row.games.to_string(),
        against_computer(row.wins),
        against_computer(row.losses),
        found.unwrap_or_else(|| "-".to_owned()),
    ]
}
