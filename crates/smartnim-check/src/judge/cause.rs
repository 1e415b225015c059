//! Names the usual mistake behind a pattern of faults.

use std::collections::BTreeMap;

use super::{Case, Kind};
use crate::reading::Event;
use crate::rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cause {
    TestsPowerOfTwo,
    NoCaseForLosingHeaps,
    BoundTooHigh,
    BoundTooLow,
    OneMissingFromTargets,
    LargeTargetsMissing,
    AimsAtPowerOfTwo,
    NeverSubtracted,
    PlayerMoveNeverSubtracted,
    FractionalTake,
    NoCaseForOne,
    MovesAfterTheEnd,
    NeverSmart,
    NoLowerCheck,
    NoUpperCheck,
    NoCheck,
    SecondAnswerDropped,
    LastItemRefused,
}

/// A computer's move.
#[derive(Clone, Copy)]
struct Taken {
    heap: u64,
    take: f64,
    claimed: Option<f64>,
    player_took: u64,
}

impl Taken {
    fn all(cases: &[Case]) -> Vec<Self> {
        let taken = cases.iter().filter_map(|case| match case.event {
            Event::Move { heap, take, claimed, player_took, .. } => {
                Some(Self { heap, take, claimed, player_took })
            }
            _ => None,
        });
        taken.collect()
    }

    fn is_one_too_many(&self) -> bool {
        self.take == rule::most(self.heap) as f64 + 1.0
    }

    fn is_at_losing_heap(&self) -> bool {
        rule::winning_take(self.heap).is_none()
    }
}

impl Cause {
    pub fn name(self) -> &'static str {
        match self {
            Self::TestsPowerOfTwo => "tests-power-of-two",
            Self::NoCaseForLosingHeaps => "no-case-for-losing-heaps",
            Self::BoundTooHigh => "bound-too-high",
            Self::BoundTooLow => "bound-too-low",
            Self::OneMissingFromTargets => "one-missing-from-targets",
            Self::LargeTargetsMissing => "large-targets-missing",
            Self::AimsAtPowerOfTwo => "aims-at-power-of-two",
            Self::NeverSubtracted => "never-subtracted",
            Self::PlayerMoveNeverSubtracted => "player-move-never-subtracted",
            Self::FractionalTake => "fractional-take",
            Self::NoCaseForOne => "no-case-for-one",
            Self::MovesAfterTheEnd => "moves-after-the-end",
            Self::NeverSmart => "never-smart",
            Self::NoLowerCheck => "no-lower-check",
            Self::NoUpperCheck => "no-upper-check",
            Self::NoCheck => "no-check",
            Self::SecondAnswerDropped => "second-answer-dropped",
            Self::LastItemRefused => "last-item-refused",
        }
    }

    pub(super) fn of(
        kind: Kind,
        evidence: &BTreeMap<Kind, Vec<Case>>,
        everything: &[Case],
        never_smart: bool,
    ) -> Option<Self> {
        let cases = |kind: Kind| evidence.get(&kind).map_or(&[][..], Vec::as_slice);
        let (illegal, misses) =
            (Taken::all(cases(Kind::IllegalMove)), Taken::all(cases(Kind::MissedWin)));
        let misses_powers = all(&misses, |it| it.heap.is_power_of_two());
        match kind {
            Kind::IllegalMove => of_illegal_moves(&illegal, &Taken::all(everything), misses_powers),
            Kind::MissedWin if misses_powers => Some(Self::TestsPowerOfTwo),
            Kind::MissedWin => of_misses(&misses, never_smart),
            Kind::AcceptsIllegalMove => of_acceptances(cases(kind)),
            Kind::Crash | Kind::Hang => of_failures(cases(kind)),
            _ => None,
        }
    }
}

fn all<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    !items.is_empty() && items.iter().all(test)
}

fn mostly(moves: &[Taken], test: impl Fn(&Taken) -> bool) -> bool {
    moves.iter().filter(|it| test(it)).count() * 4 > moves.len() * 3
}

fn of_illegal_moves(illegal: &[Taken], moves: &[Taken], misses_powers: bool) -> Option<Cause> {
    let beyond_one: Vec<Taken> = illegal.iter().copied().filter(|it| it.heap > 1).collect();
    // Chance would seldom go wrong at the larger of these heaps.
    let large_losing = |it: &&Taken| it.heap >= 15 && it.is_at_losing_heap();
    let is_steady =
        illegal.iter().filter(large_losing).count() * 3 > moves.iter().filter(large_losing).count();
    let only_when_losing = is_steady && all(&beyond_one, Taken::is_at_losing_heap);
    let cause = if illegal.iter().any(|it| it.take.fract() != 0.0) {
        Cause::FractionalTake
    } else if mostly(illegal, |it| it.take == 0.0 && it.claimed.is_some_and(|it| it > 0.0))
        || mostly(moves, |it| it.take == 0.0)
    {
        Cause::NeverSubtracted
    } else if mostly(illegal, |it| {
        it.player_took > 0 && it.claimed == Some(it.take + it.player_took as f64)
    }) {
        Cause::PlayerMoveNeverSubtracted
    } else if all(illegal, |it| it.heap == 1) {
        Cause::NoCaseForOne
    } else if only_when_losing && misses_powers {
        Cause::TestsPowerOfTwo
    } else if only_when_losing {
        Cause::NoCaseForLosingHeaps
    } else if all(illegal, |it| it.heap <= 3) && illegal.iter().any(|it| it.heap == 2) {
        Cause::OneMissingFromTargets
    } else if all(&beyond_one, Taken::is_one_too_many) {
        Cause::BoundTooHigh
    } else if all(illegal, |it| it.take == 0.0) {
        Cause::BoundTooLow
    } else {
        return None;
    };
    Some(cause)
}

fn of_misses(misses: &[Taken], never_smart: bool) -> Option<Cause> {
    let leaves_a_power = |it: &Taken| (it.heap - it.take as u64).is_power_of_two();
    if mostly(misses, leaves_a_power) && misses.iter().any(|it| it.heap > 16) {
        Some(Cause::AimsAtPowerOfTwo)
    } else if !never_smart
        && mostly(misses, |it| it.heap >= 32)
        && misses.iter().any(|it| it.heap != misses[0].heap)
    {
        Some(Cause::LargeTargetsMissing)
    } else {
        never_smart.then_some(Cause::NeverSmart)
    }
}

fn of_acceptances(cases: &[Case]) -> Option<Cause> {
    let accepts = |wanted: fn(i64) -> bool| {
        cases
            .iter()
            .any(|it| matches!(it.event, Event::AcceptedIllegal { take, .. } if wanted(take)))
    };
    match (accepts(|take| take < 1), accepts(|take| take > 1)) {
        (true, true) => Some(Cause::NoCheck),
        (true, false) => Some(Cause::NoLowerCheck),
        (false, true) => Some(Cause::NoUpperCheck),
        (false, false) => Some(Cause::SecondAnswerDropped),
    }
}

fn of_failures(cases: &[Case]) -> Option<Cause> {
    if all(cases, |case| matches!(case.event, Event::RefusedLegal { heap: 1, .. })) {
        return Some(Cause::LastItemRefused);
    }
    let failures = cases.iter().filter(|case| matches!(case.event, Event::Failed { .. }));
    match failures.filter_map(|case| case.event.heap()).max()? {
        0 => Some(Cause::MovesAfterTheEnd),
        1 => Some(Cause::NoCaseForOne),
        // A dumb mode has no targets.
        _ if cases.iter().any(|case| case.is_dumb) => None,
        2 | 3 if cases.iter().any(|it| it.event.heap() == Some(2)) => {
            Some(Cause::OneMissingFromTargets)
        }
        _ => None,
    }
}
