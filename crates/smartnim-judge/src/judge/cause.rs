//! Names the usual mistake behind a fault, where the games have tested what it predicts.

use std::collections::{BTreeMap, BTreeSet};

use super::strategy::{Mode, Skill};
use super::study::{Case, Study};
use crate::outcome::{Cause, Kind};
use crate::reading::{Event, Leniency, Treatment};
use crate::rule::{Cheat, LARGEST_USUAL_HEAP, Rule};

/// A computer's move.
#[derive(Clone, Copy)]
struct Taken {
    route: usize,
    heap: u64,
    take: f64,
    claimed: Option<f64>,
    player_took: u64,
}

impl Taken {
    fn of(case: Case) -> Option<Self> {
        let Event::Move { heap, take, claimed, player_took } = case.event else { return None };
        Some(Self { route: case.route, heap, take, claimed, player_took })
    }
}

pub(super) struct Diagnosis<'a> {
    study: &'a Study<'a>,
    rule: &'a Rule,
    proven: &'a BTreeMap<Kind, Vec<Case>>,
    mode: Option<&'a Mode>,
    moves: Vec<Taken>,
    illegal: Vec<Taken>,
    misses: Vec<Taken>,
}

impl<'a> Diagnosis<'a> {
    pub fn new(
        study: &'a Study<'a>,
        proven: &'a BTreeMap<Kind, Vec<Case>>,
        mode: Option<&'a Mode>,
    ) -> Self {
        let taken = |kind: Kind| {
            proven.get(&kind).into_iter().flatten().copied().filter_map(Taken::of).collect()
        };
        let moves = study.cases().filter_map(Taken::of).collect();
        let (illegal, misses) = (taken(Kind::IllegalMove), taken(Kind::MissedWin));
        Self { study, rule: study.rule(), proven, mode, moves, illegal, misses }
    }

    pub fn cause(&self, kind: Kind) -> Option<Cause> {
        let cases = self.proven.get(&kind)?;
        let cause = match kind {
            Kind::IllegalMove if self.illegal.len() * 2 >= cases.len() => self.of_illegal_moves(),
            Kind::MissedWin => self.of_misses(),
            Kind::AcceptsIllegalMove => self.of_acceptances(cases),
            Kind::Crash | Kind::Hang => self.of_failures(cases),
            Kind::RefusesLegalMove => self.of_refusals(cases),
            _ => None,
        };
        cause.filter(|cause| self.rule.is_the_exercise() || cause.suits_any_rule())
    }

    fn of_illegal_moves(&self) -> Option<Cause> {
        let (rule, illegal) = (self.rule, &self.illegal);
        let beyond_one: Vec<Taken> = illegal.iter().copied().filter(|it| it.heap > 1).collect();
        Some(if illegal.iter().any(|it| it.take.fract() != 0.0) {
            Cause::FractionalTake
        } else if mostly(&beyond_one, |it| it.take == 0.0 && it.claimed.is_some_and(|it| it > 0.0))
        {
            Cause::NeverSubtracted
        } else if mostly(illegal, |it| {
            it.player_took > 0 && it.claimed == Some(it.take + it.player_took as f64)
        }) {
            Cause::PlayerMoveNeverSubtracted
        } else if all(illegal, |it| it.heap == 1) {
            Cause::NoCaseForOne
        } else if self.tests_power_of_two() {
            Cause::TestsPowerOfTwo
        } else if self.always_fails_when_lost() {
            Cause::NoCaseForLosingHeaps
        } else if all(&beyond_one, |it| it.take == rule.most(it.heap) as f64 + 1.0)
            && self.is_by_chance()
        {
            Cause::BoundTooHigh
        } else if all(illegal, |it| it.take == 0.0) && self.is_by_chance() {
            Cause::BoundTooLow
        } else if all(&beyond_one, |it| it.heap <= 3)
            && beyond_one.iter().any(|it| it.heap == 2 && it.take < 0.0)
            && self.misses.is_empty()
        {
            Cause::OneMissingFromTargets
        } else {
            return None;
        })
    }

    /// The takes on one route at one heap.
    fn takes_like(&self, one: &Taken) -> BTreeSet<u64> {
        let same = self.moves.iter().filter(|it| (it.route, it.heap) == (one.route, one.heap));
        same.map(|it| it.take.to_bits()).collect()
    }

    /// Whether the illegal take is one draw among many. A dumb game beside a smart one that always
    /// errs would look so too, so it must also come where no smart mode draws, or there be none.
    fn is_by_chance(&self) -> bool {
        let varies = self.illegal.iter().any(|it| self.takes_like(it).len() >= 3);
        let is_in_dumb_play = self
            .illegal
            .iter()
            .any(|it| !self.rule.is_lost(it.heap) && self.takes_like(it).len() >= 2);
        let is_all_smart = self.mode.is_some_and(|it| {
            it.skill == Skill::Smart
                && self.illegal.iter().all(|taken| it.routes.contains(&taken.route))
        });
        varies && (is_in_dumb_play || is_all_smart)
    }

    /// The same wrong take at each lost heap, at several of them, and nowhere else.
    fn always_fails_when_lost(&self) -> bool {
        let heaps: BTreeSet<u64> = self.illegal.iter().map(|it| it.heap).collect();
        let takes: BTreeSet<(u64, u64)> =
            self.illegal.iter().map(|it| (it.heap, it.take.to_bits())).collect();
        let routes: BTreeSet<usize> = self.illegal.iter().map(|it| it.route).collect();
        let large =
            |it: &&Taken| it.heap >= 15 && heaps.contains(&it.heap) && routes.contains(&it.route);
        let is_steady =
            self.illegal.iter().filter(large).count() * 4 > self.moves.iter().filter(large).count();
        heaps.len() >= 3
            && takes.len() == heaps.len()
            && is_steady
            && heaps.iter().all(|heap| self.rule.is_lost(*heap))
    }

    /// That mistake plays on at 2^k − 1 as if it could win, and falls back on chance at 2^k.
    fn tests_power_of_two(&self) -> bool {
        let heaps: BTreeSet<u64> = self.misses.iter().map(|it| it.heap).collect();
        self.always_fails_when_lost()
            && heaps.len() >= 2
            && heaps.iter().all(|heap| heap.is_power_of_two())
    }

    fn of_misses(&self) -> Option<Cause> {
        let (misses, mode) = (&self.misses, self.mode?);
        let heaps: BTreeSet<u64> = misses.iter().map(|it| it.heap).collect();
        // A lucky game of a dumb mode may have added a few misses at smaller heaps.
        let edge = 1 << heaps.iter().nth(heaps.len() / 4)?.ilog2();
        let fails_throughout =
            edge >= 16 && heaps.len() >= 6 && mode.mastered.range(edge..).count() * 4 < heaps.len();
        // Half of the misses may be a dumb mode's, which leaves a power of two only now and then.
        let large: Vec<&Taken> = misses.iter().filter(|it| it.heap > 16).collect();
        let aimed = large.iter().filter(|it| (it.heap - it.take as u64).is_power_of_two());
        let aimed: Vec<u64> = aimed.map(|it| it.heap).collect();
        let aims_at_powers = aimed.len() * 3 > large.len() && BTreeSet::from_iter(aimed).len() >= 5;
        if self.tests_power_of_two() {
            Some(Cause::TestsPowerOfTwo)
        } else if aims_at_powers {
            Some(Cause::AimsAtPowerOfTwo)
        } else if mode.skill == Skill::Flawed {
            (fails_throughout && !heaps.iter().all(|it| it.is_power_of_two()))
                .then_some(Cause::LargeTargetsMissing)
        } else {
            // A fixed formula that is wrong is an attempt at a strategy, not the lack of one.
            let is_plain = |it: &Taken| it.take == self.rule.least(it.heap) as f64;
            (self.is_all_chance(mode) || all(misses, is_plain)).then_some(Cause::NeverSmart)
        }
    }

    /// Whether two moves at one heap agree no more often than random ones would.
    fn is_all_chance(&self, mode: &Mode) -> bool {
        let mut counts: BTreeMap<u64, BTreeMap<u64, usize>> = BTreeMap::new();
        for taken in self.moves.iter().filter(|it| mode.routes.contains(&it.route)) {
            *counts.entry(taken.heap).or_default().entry(taken.take.to_bits()).or_default() += 1;
        }
        let pairs = |count: usize| (count * count.saturating_sub(1) / 2) as f64;
        let (mut seen, mut expected) = (0.0, 0.0);
        let most_choices = self.rule.choices(LARGEST_USUAL_HEAP);
        for (&heap, takes) in &counts {
            // Among few choices, a formula agrees with chance too well to be told from it.
            if self.rule.choices(heap) >= most_choices.min(4) {
                seen += takes.values().copied().map(pairs).sum::<f64>();
                expected += pairs(takes.values().sum()) / self.rule.choices(heap) as f64;
            }
        }
        expected >= 10.0 && seen < 1.3 * expected
    }

    fn of_acceptances(&self, cases: &[Case]) -> Option<Cause> {
        let probes = cases.iter().filter_map(|case| match case.event {
            Event::Probe { heap, take, is_repeated, treatment: Treatment::Accepted(how) } => {
                Some((heap, self.rule.kind_of(heap, take), is_repeated, how))
            }
            _ => None,
        });
        let probes: Vec<(u64, Cheat, bool, Leniency)> = probes.collect();
        let any = |wanted: &[Cheat]| probes.iter().any(|it| wanted.contains(&it.1));
        let (too_few, too_many) =
            (any(&[Cheat::Zero, Cheat::Negative]), any(&[Cheat::OneOver, Cheat::FarOver]));
        let beyond_zero: Vec<_> = probes.iter().filter(|it| it.1 != Cheat::Zero).collect();
        Some(if all(&probes, |it| it.0 == 1) {
            Cause::UncheckedAtOne
        } else if mostly(&beyond_zero, |it| it.3 == Leniency::PlayedLater) {
            Cause::SecondAnswerDropped
        } else if mostly(&beyond_zero, |it| it.3 == Leniency::TurnPassed) {
            Cause::TurnPasses
        } else if too_few && too_many || all(&probes, |it| it.2) {
            Cause::NoCheck
        } else if too_few {
            Cause::NoLowerCheck
        } else {
            Cause::NoUpperCheck
        })
    }

    fn of_failures(&self, cases: &[Case]) -> Option<Cause> {
        if all(cases, |case| case.event == Event::Stuck { heap: 1 }) {
            return Some(Cause::LastItemRefused);
        }
        let heaps: BTreeSet<u64> = cases.iter().filter_map(|case| case.event.heap()).collect();
        let are_breakdowns = cases.iter().all(|case| !matches!(case.event, Event::Stuck { .. }));
        // Something that happens whenever a game ends is not about any one heap.
        let is_ever_played = |heap: u64| {
            self.study.cases().any(|it| {
                it.event.faced() == Some(heap)
                    && matches!(it.event, Event::Move { .. } | Event::Finished { .. })
            })
        };
        let is_in_smart_play = self.mode.is_some_and(|mode| {
            mode.skill != Skill::Dumb && cases.iter().all(|it| mode.routes.contains(&it.route))
        });
        match heaps.into_iter().collect::<Vec<u64>>()[..] {
            _ if !are_breakdowns => None,
            [0] if is_ever_played(1) => Some(Cause::MovesAfterTheEnd),
            [1] | [0, 1]
                if is_ever_played(2)
                    && cases.iter().all(|it| matches!(it.event, Event::Failed { .. }))
                    && !cases.iter().any(|it| self.study.shows_a_move(it)) =>
            {
                Some(Cause::NoCaseForOne)
            }
            [2] | [1, 2] if is_in_smart_play && is_ever_played(4) => {
                Some(Cause::OneMissingFromTargets)
            }
            _ => None,
        }
    }

    fn of_refusals(&self, cases: &[Case]) -> Option<Cause> {
        let is_half = |case: &Case| matches!(case.event, Event::RefusedLegal { heap, take } if take == self.rule.most(heap));
        all(cases, is_half).then_some(Cause::LimitExcluded)
    }
}

fn all<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    !items.is_empty() && items.iter().all(test)
}

fn mostly<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|it| test(it)).count() * 4 > items.len() * 3
}
