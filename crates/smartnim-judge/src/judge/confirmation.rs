//! Holds an accusation against its replay in a fresh process, and against its control: the same
//! game with the last answer changed.

use super::faults::kind_of;
use super::study::{Case, Study};
use crate::evidence::{Attempt, Game, Purpose};
use crate::outcome::Kind;
use crate::reading::{Course, Event};

/// An example is refuted once this many replays have gone one way, without its fault.
pub(crate) const MOST_REPLAYS: usize = 4;
/// A fault is not believed once this many of its examples have been refuted.
pub(crate) const MOST_EXAMPLES: usize = 3;

/// A case that is to be played again before it is reported.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Example {
    pub game: usize,
    pub passage: usize,
    /// What the control types in place of the last answer.
    pub control: Option<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Untested,
    Confirmed,
    Refuted,
}

pub(super) fn example(study: &Study, case: Case) -> Example {
    let rule = study.rule();
    let other_take = |heap: u64, typed: u64| {
        [rule.least(heap), rule.most(heap)].into_iter().find(|it| *it != typed && *it > 0)
    };
    let control = match case.event {
        Event::Probe { heap, .. } if study.is_about_last_answer(&case) => Some(rule.least(heap)),
        Event::RefusedLegal { heap, take } => other_take(heap, take),
        Event::Move { heap, player_took: typed @ 1.., .. } => other_take(heap + typed, typed),
        _ => None,
    };
    Example {
        game: case.game,
        passage: case.passage,
        control: control.map(|take| Attempt::Take(take as i64)),
    }
}

pub(super) fn standing(study: &Study, case: Case) -> Standing {
    let games = &study.evidence.games;
    let turns = case.passage.min(games[case.game].turns.len());
    let is_replay = |game: &Game| {
        game.plan.purpose == Purpose::Replay(case.game)
            && game.is_fresh
            && game.turns.len() <= turns
    };
    let replays: Vec<&Course> =
        games.iter().zip(&study.courses).filter(|it| is_replay(it.0)).map(|it| it.1).collect();
    let kind = kind_of(study, case.event);
    let recurs =
        replays.iter().flat_map(|it| it.events()).any(|event| kind_of(study, event) == kind);
    let is_control =
        |game: &Game| game.plan.purpose == Purpose::Control(case.game) && game.turns.len() == turns;
    let control = games.iter().rposition(is_control).filter(|_| study.is_repeatable);
    // A program that draws for itself plays another game each time. Its games then have to do.
    let draws_for_itself =
        !study.evidence.is_tamed || replays.iter().any(|course| *course != replays[0]);
    match replays.len() {
        0 => Standing::Untested,
        _ if recurs && control.is_some_and(|control| fails_control(study, case, control)) => {
            Standing::Refuted
        }
        _ if recurs || draws_for_itself => Standing::Confirmed,
        1..MOST_REPLAYS => Standing::Untested,
        _ => Standing::Refuted,
    }
}

/// Whether the changed answer shows that the reply was misread.
fn fails_control(study: &Study, case: Case, control: usize) -> bool {
    let text = |game: usize| {
        study.evidence.games[game].passage(case.passage).texts().collect::<Vec<&str>>()
    };
    let sightings = study.courses[control].sightings.iter();
    let mut events = sightings.filter(|it| it.passage == case.passage).map(|it| it.event);
    match kind_of(study, case.event) {
        // The same reply to another answer means that neither answer was played.
        Some(Kind::AcceptsIllegalMove) => text(case.game) == text(control),
        // If no answer gets through, it is not this move that is refused.
        Some(Kind::RefusesLegalMove) => !events.any(|event| matches!(event, Event::Took { .. })),
        _ => events.any(|event| event == Event::Unread),
    }
}
