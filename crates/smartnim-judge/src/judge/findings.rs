//! Turns a judgement into the outcome that is reported.

use std::collections::BTreeSet;

use super::cause::Diagnosis;
use super::gaps::covered;
use super::strategy::{Skill, best_mode};
use super::study::{Case, Study, count_games};
use super::{Judgement, account};
use crate::evidence::{Evidence, Purpose};
use crate::outcome::{Finding, Kind, Outcome, Sentence};
use crate::program::Stop;
use crate::reading::{Event, Failure, Leniency, Side, Treatment};
use crate::rule::Rule;
use crate::sentence;
use crate::transcript::Transcript;

/// The verdict on `evidence`.
pub(crate) fn outcome(evidence: &Evidence, with_trace: bool) -> Outcome {
    let study = Study::of(evidence);
    let judgement = Judgement::of(&study);
    let diagnosis = Diagnosis::new(&study, &judgement.proven, best_mode(&judgement.modes));
    let mut outcome = Outcome { games: evidence.games.len(), ..Outcome::default() };
    for (&kind, cases) in &judgement.proven {
        let (example, rule) = (cases[0], study.rule());
        let game = &evidence.games[example.game];
        let place = match game.passage(example.passage).stop() {
            Stop::Crash(text)
                if matches!(kind, Kind::Crash | Kind::CrashOnText | Kind::WrongAbove100) =>
            {
                text.source_line.clone()
            }
            _ => None,
        };
        let finding = Finding {
            kind,
            transcript: Transcript::of(game, example.passage),
            heaps: cases.iter().filter_map(|case| case.event.heap()).collect(),
            games: count_games(cases),
            cause: diagnosis.cause(kind),
            source_line: place,
            message: if kind == Kind::NoDumbMode {
                sentence!("fault-no-dumb-mode").into()
            } else {
                message(rule, example.event).into()
            },
            right_move: right_move(rule, example.event)
                .filter(|_| kind != Kind::NoDumbMode)
                .map(Into::into),
        };
        if kind.is_note() { &mut outcome.notes } else { &mut outcome.findings }.push(finding);
    }
    outcome.reason =
        judgement.obstacle.clone().filter(|_| outcome.findings.is_empty()).map(Into::into);
    if !study.lexicon.is_guess {
        outcome.covered = covered(&study);
    }
    if outcome.findings.is_empty() && outcome.reason.is_none() {
        outcome.reservations =
            reservations(&study, &outcome.covered).into_iter().map(Into::into).collect();
        let owed: BTreeSet<u64> =
            study.tally.mastery.owed().filter(|heap| !study.rule().is_lost(*heap)).collect();
        if best_mode(&judgement.modes).is_some_and(|it| it.skill == Skill::Drawn)
            && !owed.is_empty()
        {
            outcome.reservations.push(sentence!("drawn-mode", heaps = owed).into());
        }
    }
    if with_trace {
        outcome.trace = account::trace(&study, &judgement, &outcome).0;
    }
    outcome
}

/// What a pass does not cover, because the program never lets it come up.
fn reservations(study: &Study, covered: &BTreeSet<u64>) -> Vec<Sentence> {
    let mut reservations = Vec::new();
    let unreached: BTreeSet<u64> =
        study.rule().telling_heaps().difference(covered).copied().collect();
    if !unreached.is_empty() {
        reservations.push(sentence!("unreached-heaps", heaps = unreached));
    }
    if study.game_routes().into_iter().all(|route| !study.openers(route).contains(&Side::Computer))
    {
        reservations.push(sentence!("unreached-opening"));
    }
    let named = study.cases().filter_map(|case| match case.event {
        Event::Finished { winner, said: Some(_), .. } => winner,
        _ => None,
    });
    if named.collect::<BTreeSet<Side>>().len() < 2 {
        reservations.push(sentence!("unread-winner"));
    }
    reservations
}

/// Orders the cases of a fault from the one that is plainest to see. Transcripts skip to the last
/// turns, so after the third turn the smaller heap is the plainer.
pub(super) fn obscurity(study: &Study, case: &Case) -> impl Ord + use<> {
    let game = &study.evidence.games[case.game];
    let is_inferred =
        matches!(case.event, Event::EndedEarly { .. } | Event::Failed { heap: None, .. });
    let is_far_fetched =
        matches!(case.event, Event::Probe { take: ..-2, .. } | Event::Move { heap: 1, .. });
    let follows_cheats = game.plan.purpose == Purpose::Cheating;
    (
        is_inferred,
        is_far_fetched,
        follows_cheats,
        case.passage.clamp(1, 3),
        case.event.heap().unwrap_or(u64::MAX),
    )
}

/// The legal takes, as in "1 to 4" or "1, 3 or 4".
fn allowed(rule: &Rule, heap: u64) -> Sentence {
    match (rule.choices(heap), rule.most(heap)) {
        (1, only) => sentence!("allowed-one", take = only),
        (choices, most) if choices == most => sentence!("allowed-range", most = most),
        _ => sentence!(
            "allowed-list",
            takes = rule.takes(heap).into_iter().collect::<BTreeSet<u64>>()
        ),
    }
}

fn message(rule: &Rule, event: Event) -> Sentence {
    match event {
        Event::Move { heap, take, .. } if rule.is_legal(heap, take) => {
            sentence!("fault-missed", heap = heap, take = take, left = heap as f64 - take)
        }
        Event::Move { heap, take: 0.0, claimed: Some(claimed), .. } if claimed != 0.0 => {
            sentence!("fault-unchanged", heap = heap, take = claimed)
        }
        Event::Move { heap, take, claimed: Some(claimed), player_took }
            if claimed == take + player_took as f64 && player_took > 0 =>
        {
            sentence!("fault-forgets-player", heap = heap + player_took, take = player_took)
        }
        Event::Move { heap, take, .. } => {
            sentence!("fault-illegal", heap = heap, take = take, allowed = allowed(rule, heap))
        }
        Event::EndedEarly { heap, .. } => {
            sentence!("fault-ends-early", heap = heap, allowed = allowed(rule, heap))
        }
        Event::Probe { heap, take, treatment, .. } => {
            let key = match treatment {
                Treatment::Accepted(Leniency::PlayedLater) => "fault-uses-refused",
                Treatment::Accepted(Leniency::TurnPassed) => "fault-passes-turn",
                _ => "fault-accepts",
            };
            sentence!(key, heap = heap, take = take as f64, allowed = allowed(rule, heap))
        }
        Event::RefusedLegal { heap, take } => {
            sentence!("fault-refuses", heap = heap, take = take, allowed = allowed(rule, heap))
        }
        Event::Stuck { heap } if rule.most(heap) == 0 => sentence!("fault-never-ends", heap = heap),
        Event::Stuck { heap } => sentence!("fault-stuck", heap = heap),
        Event::Failed { heap: Some(heap), failure } | Event::FailedAtEnd { heap, failure } => {
            sentence!("fault-failed-at", heap = heap, failure = breakdown(failure))
        }
        Event::Failed { heap: None, failure } => {
            sentence!("fault-failed", failure = breakdown(failure))
        }
        Event::Finished { winner: Some(Side::Player), .. } => sentence!("fault-denies-win"),
        Event::Finished { .. } => sentence!("fault-grants-win"),
        Event::Choked { failure } => sentence!("fault-chokes", failure = breakdown(failure)),
        Event::IgnoredEndOfFile => sentence!("fault-endless"),
        Event::Asked { .. } | Event::Took { .. } | Event::Unread => sentence!("gap-odd"),
    }
}

fn breakdown(failure: Failure) -> Sentence {
    match failure {
        Failure::Crash(_) => sentence!("failure-crash"),
        Failure::OutOfMemory(cap) => sentence!("failure-memory", mebibytes = cap),
        Failure::Silence => sentence!("failure-silence"),
        Failure::Flood => sentence!("failure-flood"),
    }
}

/// What the computer should have done.
fn right_move(rule: &Rule, event: Event) -> Option<Sentence> {
    let heap = event
        .faced()
        .filter(|heap| !matches!(event, Event::Finished { .. }) && rule.most(*heap) > 0)?;
    Some(match (rule.winning_take(heap), rule.choices(heap)) {
        (Some(take), _) => sentence!("right-winning", take = take, left = heap - take),
        (None, 1) => sentence!("right-forced", take = rule.most(heap)),
        (None, _) => sentence!("right-losing", allowed = allowed(rule, heap)),
    })
}
