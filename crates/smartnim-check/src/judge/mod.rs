//! Decides, from what was seen in many games, which faults a program has.

mod cause;
mod strategy;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use crate::game::Mode;
use crate::reading::{Event, Failure, Sighting};
use crate::rule;
pub(crate) use cause::Cause;
use strategy::Strategy;
pub(crate) use strategy::luck_at;

/// One sighting may be a slip of the checker's; one in each of two games is the program's.
const GAMES_TO_CONFIRM: usize = 2;

/// What was seen in one game.
#[derive(Clone, Debug)]
pub(crate) struct Observed {
    pub mode: Mode,
    /// Games share this number if they may have shared the program's random seed.
    pub draw: u64,
    pub sightings: Vec<Sighting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    IllegalMove,
    MissedWin,
    AcceptsIllegalMove,
    Crash,
    Hang,
    CrashOnText,
    EndlessAtEof,
    WrongWinner,
    RefusesLegalMove,
    NoDumbMode,
    WrongAbove100,
}

impl Kind {
    /// In the order of the CSV's columns.
    pub const ALL: [Self; 11] = [
        Self::IllegalMove,
        Self::MissedWin,
        Self::AcceptsIllegalMove,
        Self::Crash,
        Self::Hang,
        Self::CrashOnText,
        Self::EndlessAtEof,
        Self::WrongWinner,
        Self::RefusesLegalMove,
        Self::NoDumbMode,
        Self::WrongAbove100,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::IllegalMove => "illegal-move",
            Self::MissedWin => "missed-win",
            Self::AcceptsIllegalMove => "accepts-illegal-move",
            Self::Crash => "crash",
            Self::Hang => "hang",
            Self::CrashOnText => "crash-on-text",
            Self::EndlessAtEof => "endless-at-eof",
            Self::WrongWinner => "wrong-winner",
            Self::RefusesLegalMove => "refuses-legal-move",
            Self::NoDumbMode => "no-dumb-mode",
            Self::WrongAbove100 => "wrong-above-100",
        }
    }

    /// Notes are about robustness, and fail no program.
    pub fn is_note(self) -> bool {
        matches!(
            self,
            Self::CrashOnText | Self::EndlessAtEof | Self::NoDumbMode | Self::WrongAbove100
        )
    }
}

/// An event in one of the games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Case {
    pub game: usize,
    pub passage: usize,
    pub event: Event,
    /// The program had been told to play dumb.
    pub is_dumb: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    pub kind: Kind,
    /// The case with the shortest story.
    pub example: Case,
    pub heaps: BTreeSet<u64>,
    pub games: usize,
    pub cause: Option<Cause>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Judgement {
    /// In the order of their kinds.
    pub faults: Vec<Fault>,
    /// Heaps where something odd was seen, to which further games should return.
    pub suspects: BTreeSet<u64>,
    pub covered: BTreeSet<u64>,
    /// There is no telling yet whether the program has a smart mode.
    pub undecided: bool,
    /// A legal move that it refused, as it did others.
    pub refusal: Option<Case>,
}

pub(crate) fn judge(games: &[Observed]) -> Judgement {
    let cases: Vec<Case> = games
        .iter()
        .enumerate()
        .flat_map(|(game, observed)| {
            observed.sightings.iter().map(move |&Sighting { passage, event }| Case {
                game,
                passage,
                event,
                is_dumb: observed.mode == Mode::Dumb,
            })
        })
        .collect();
    let prompts_at_two = cases.iter().any(|case| {
        matches!(case.event, Event::Move { heap: 3.., prompted: true, .. } if case.event.left() == Some(2.0))
    });
    let strategy = Strategy::of(games);
    let mut by_kind = BTreeMap::from([(Kind::MissedWin, strategy.misses.clone())]);
    for (index, case) in cases.iter().enumerate() {
        let previous = index.checked_sub(1).map(|it| cases[it]).filter(|it| it.game == case.game);
        if let Some(kind) = kind_of(case.event, previous.map(|it| it.event), prompts_at_two) {
            by_kind.entry(kind).or_default().push(*case);
        }
    }
    // A computer that cheats would also explain a heap that fits only the refused take.
    if by_kind.contains_key(&Kind::IllegalMove)
        && let Some(accepted) = by_kind.get_mut(&Kind::AcceptsIllegalMove)
    {
        accepted.retain(|case| matches!(case.event, Event::AcceptedIllegal { .. }));
    }
    let mut judgement = Judgement {
        suspects: strategy.suspects.clone(),
        covered: cases.iter().filter_map(|case| case.event.faced()).collect(),
        undecided: strategy.undecided,
        ..Judgement::default()
    };
    for (&kind, evidence) in &by_kind {
        let heaps: BTreeSet<u64> = evidence.iter().filter_map(|case| case.event.heap()).collect();
        let games = count_games(evidence);
        match shortest(evidence).filter(|_| games >= GAMES_TO_CONFIRM) {
            Some(example) => {
                let cause = Cause::of(kind, &by_kind, &cases, strategy.never_smart);
                judgement.faults.push(Fault { kind, example, heaps, games, cause });
            }
            None if kind != Kind::AcceptsIllegalMove => judgement.suspects.extend(heaps),
            None => {}
        }
    }
    let refusals: Vec<Case> =
        cases.into_iter().filter(|case| matches!(case.event, Event::RefusedLegal { .. })).collect();
    judgement.refusal = shortest(&refusals).filter(|_| count_games(&refusals) >= GAMES_TO_CONFIRM);
    judgement
}

/// `prompts_at_two` says that the program plays small heaps out instead of calling the result.
fn kind_of(event: Event, previous: Option<Event>, prompts_at_two: bool) -> Option<Kind> {
    match event {
        Event::Move { heap, take, .. } if !rule::is_legal(heap, take) => Some(Kind::IllegalMove),
        // Every legal move leaves 2 or more, so the game would have gone on.
        Event::Ended { heap: 3.. } if prompts_at_two => Some(Kind::IllegalMove),
        Event::AcceptedIllegal { .. } | Event::UsedRefusedTake { .. } => {
            Some(Kind::AcceptsIllegalMove)
        }
        Event::Failed { failure: Failure::Crash | Failure::OutOfMemory, .. } => Some(Kind::Crash),
        Event::Failed { failure: Failure::Silence | Failure::Flood, .. } => Some(Kind::Hang),
        // It refuses the only move there is, again and again.
        Event::RefusedLegal { heap, .. } if rule::most(heap) == 1 && previous == Some(event) => {
            Some(Kind::Hang)
        }
        Event::ChokedOnInput { .. } => Some(Kind::CrashOnText),
        Event::IgnoredEndOfFile => Some(Kind::EndlessAtEof),
        _ => None,
    }
}

fn count_games(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.game).collect::<BTreeSet<usize>>().len()
}

/// Transcripts skip to the third turn or later, so among those the smallest heap is the plainest.
fn shortest(cases: &[Case]) -> Option<Case> {
    cases.iter().copied().min_by_key(|case| {
        let is_inferred = matches!(case.event, Event::Ended { .. });
        (is_inferred, case.passage.clamp(1, 3), case.event.heap().unwrap_or(u64::MAX))
    })
}
