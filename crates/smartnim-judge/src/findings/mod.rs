//! What the evidence shows against a program. Each kind of finding has a file, with its causes.
//!
//! A cause is named only where the games have tested what it predicts, and what else would look like it.

mod accepts_illegal_move;
mod crash;
pub(crate) mod hang;
mod illegal_move;
mod missed_win;
mod notes;
mod refuses_legal_move;
pub(crate) mod wrong_winner;

use std::collections::BTreeSet;

use crate::hints::Lesson;
use crate::outcome::{Cause, Finding, Kind, Sentence, sentence};
use crate::program::Stop;
use crate::rule::Rule;
use crate::strategy::{Play, answerable};
use crate::study::{Seen, Study};
use crate::transcript::Transcript;

/// Every kind of finding and note, in the order of a report.
const FINDERS: [fn(&Case) -> Charge; Kind::ALL.len()] = [
    illegal_move::find,
    missed_win::find,
    accepts_illegal_move::find,
    crash::find,
    hang::find,
    wrong_winner::find,
    refuses_legal_move::find,
    notes::crash_on_text,
    notes::endless_at_eof,
    notes::no_dumb_mode,
    notes::wrong_above_100,
];

/// The charges that at least one game shows.
pub(crate) fn charges(case: &Case) -> Vec<Charge> {
    FINDERS.iter().map(|find| find(case)).filter(|charge| !charge.sightings.is_empty()).collect()
}

/// The part of the evidence that a program is judged on.
pub(crate) struct Case<'a> {
    pub study: &'a Study,
    pub rule: &'a Rule,
    pub routes: Vec<usize>,
    /// One for each of those routes.
    pub plays: Vec<Play<'a>>,
}

impl<'a> Case<'a> {
    pub fn of(study: &'a Study) -> Self {
        let routes = study.judged_routes();
        let plays = routes.iter().map(|route| Play::of(study, *route)).collect();
        Self { study, rule: &study.rule, routes, plays }
    }

    pub fn answerable(&self) -> Vec<&Play<'a>> {
        answerable(&self.plays)
    }

    pub fn rounds(&self) -> impl Iterator<Item = Seen<'a>> {
        self.study.rounds_of(self.routes.iter().flat_map(|route| self.study.usual_games(*route)))
    }

    pub fn honest_rounds(&self) -> impl Iterator<Item = Seen<'a>> {
        self.rounds().filter(|seen| seen.is_honest)
    }

    /// The heaps at which the computer was seen to move, or from which the game ended by the rules.
    pub fn covered(&self) -> BTreeSet<i64> {
        let rounds = self.honest_rounds().map(|seen| seen.round);
        let moved = rounds.filter(|round| round.reply.is_some() || round.player_won.is_some());
        moved.filter_map(|round| round.faced).filter(|heap| self.rule.choices(*heap) > 0).collect()
    }
}

/// One place in one game at which a fault shows.
#[derive(Clone, Debug)]
pub(crate) struct Sighting {
    pub game: usize,
    /// The passages that show it.
    pub first: usize,
    pub last: usize,
    pub heap: Option<i64>,
    pub message: Sentence,
    pub right_move: Option<Sentence>,
    /// Of two sightings, the one with less of this makes the better example.
    pub obscurity: u32,
}

impl Sighting {
    fn at(game: usize, turn: usize, heap: Option<i64>, message: Sentence) -> Self {
        Self { game, first: turn, last: turn, heap, message, right_move: None, obscurity: 0 }
    }

    fn of(seen: &Seen, heap: Option<i64>, message: Sentence) -> Self {
        Self::at(seen.game, seen.turn, heap, message)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Charge {
    pub kind: Kind,
    pub sightings: Vec<Sighting>,
    pub cause: Option<Cause>,
}

impl Charge {
    fn games(&self) -> usize {
        self.sightings.iter().map(|sighting| sighting.game).collect::<BTreeSet<_>>().len()
    }

    /// One game may have been disturbed by the machine.
    pub fn is_proven(&self) -> bool {
        self.games() >= 2
    }

    /// The sighting that is plainest to see: early in a game, and at a small heap.
    pub fn example(&self) -> &Sighting {
        let key =
            |sighting: &&Sighting| (sighting.obscurity, sighting.last, sighting.heap.map(i64::abs));
        self.sightings.iter().min_by_key(key).unwrap_or(&self.sightings[0])
    }

    pub fn finding(&self, study: &Study) -> Finding {
        let example = self.example();
        let game = &study.evidence.games[example.game];
        let heaps = self.sightings.iter().filter_map(|sighting| u64::try_from(sighting.heap?).ok());
        Finding {
            kind: self.kind,
            message: example.message.clone().into(),
            transcript: Transcript::of(game, example.first, example.last),
            heaps: heaps.collect(),
            games: self.games(),
            cause: self.cause,
            source_line: match game.passages[example.last].stop() {
                Stop::Crash(crash) => crash.source_line.clone(),
                _ => None,
            },
            trail: None,
            lesson: Lesson::of(self.kind, self.cause, &study.rule),
            right_move: example.right_move.clone().map(Into::into),
        }
    }
}

/// Such as "1 to 3".
pub(crate) fn allowed(rule: &Rule, heap: i64) -> Sentence {
    match rule.takes(heap)[..] {
        [] => sentence!("allowed-none"),
        [take] => sentence!("allowed-one", take = take),
        _ if rule.choices(heap) == rule.most(heap) => {
            sentence!("allowed-range", most = rule.most(heap))
        }
        ref takes => {
            sentence!(
                "allowed-list",
                takes = takes.iter().map(|take| *take as u64).collect::<BTreeSet<u64>>()
            )
        }
    }
}

fn right_move(rule: &Rule, heap: i64) -> Option<Sentence> {
    Some(match (rule.choices(heap), rule.winning_take(heap)) {
        (0, _) => return None,
        (1, _) => sentence!("right-forced", take = rule.most(heap)),
        (_, Some(take)) => sentence!("right-winning", take = take, left = heap - take),
        (_, None) => sentence!("right-losing", allowed = allowed(rule, heap)),
    })
}

/// What the program did, where it did not go on or end.
fn failure(stop: &Stop) -> Option<Sentence> {
    match stop {
        Stop::Crash(_) => Some(sentence!("failure-crash")),
        Stop::OutOfMemory { mebibytes } => {
            Some(sentence!("failure-memory", mebibytes = *mebibytes))
        }
        Stop::Spinning | Stop::Stalled => Some(sentence!("failure-silence")),
        Stop::Flooding => Some(sentence!("failure-flood")),
        Stop::Prompt | Stop::Exit(_) | Stop::Abandoned => None,
    }
}

/// Whether there are items, and `test` holds for all of them.
fn all<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    !items.is_empty() && items.iter().all(test)
}

pub(crate) fn mostly<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 4 > items.len() * 3
}
