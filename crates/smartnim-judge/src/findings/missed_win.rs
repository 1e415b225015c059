//! The computer lets a win go, in a game that should be smart.

use std::collections::{BTreeMap, BTreeSet};

use super::{Case, Charge, Sighting, all, illegal_move, right_move};
use crate::evidence::{Answer, Basis, Choice, Purpose};
use crate::outcome::{Cause, Kind, sentence};
use crate::rule::{LARGEST_START, Rule};
use crate::strategy::{Chance, Play, Skill};
use crate::study::Study;
use crate::text::words::{MODE, SMART};
use crate::text::{Level, Question, Shape, Topic};

pub(super) fn find(case: &Case) -> Charge {
    let misses = proven_misses(case);
    let sightings = misses.iter().map(|miss| sighting(case.rule, miss)).collect();
    Charge { kind: Kind::MissedWin, sightings, cause: cause(case) }
}

pub(super) fn sighting(rule: &Rule, &Chance { ref seen, heap, take, .. }: &Chance) -> Sighting {
    let message = sentence!("fault-missed", heap = heap, take = take, left = heap - take);
    Sighting { right_move: right_move(rule, heap), ..Sighting::of(seen, Some(heap), message) }
}

/// That no answer leads to a smart mode is a claim about the games that were not played. It holds only
/// if each route was read, each answer was sure, and none of them can have chosen the level.
fn may_hide_a_smart_mode(case: &Case, play: &Play) -> bool {
    let Study { evidence, readings, accounts, .. } = case.study;
    let is_unread = |route: usize| {
        evidence.routes[route].is_played
            && !case.routes.contains(&route)
            && readings[route].as_ref().is_none_or(|reading| reading.has_computer)
    };
    let games = || case.study.games(play.route, Purpose::Honest);
    let openings = || games().map(|game| &accounts[game].screens[0]);
    let names_a_level = |text: &str| SMART.occur_in(text) || MODE.occur_in(text);
    let mut lines = openings().take(6).flat_map(|opening| &opening.lines);
    let speaks_of_levels = lines.any(|(line, _)| names_a_level(line));
    let is_heeded = readings[play.route].as_ref().is_some_and(|it| it.follows_typed_heap);
    let may_choose_level = |choice: &Choice| match &choice.answer {
        _ if choice.basis == Basis::Guess => true,
        Answer::Heap { .. } => !is_heeded && Question::of(&choice.asked).topic != Topic::Heap,
        Answer::Text(answer) if answer.is_empty() => names_a_level(&choice.asked),
        Answer::Text(_) => speaks_of_levels,
    };
    // What was taken for the first move may have answered a question, if its prompt never comes again.
    let later = games().flat_map(|game| &accounts[game].screens[1..]);
    let later: BTreeSet<Shape> = later.map(|screen| screen.prompt).collect();
    evidence.routes[play.route].choices.iter().any(may_choose_level)
        || openings().all(|opening| !later.contains(&opening.prompt))
        || (0..evidence.routes.len()).any(is_unread)
}

fn guilty<'a, 'b>(case: &'b Case<'a>) -> Vec<&'b Play<'a>> {
    let answerable = case.answerable();
    let is_all_seen = !answerable.iter().any(|play| may_hide_a_smart_mode(case, play));
    let is_guilty = |play: &&Play| match play.skill {
        Skill::Smart => false,
        _ if play.level == Some(Level::Smart) => true,
        Skill::Flawed => true,
        Skill::Dumb => is_all_seen || aims_at_powers(case.rule, play.misses()),
        Skill::Drawn => false,
    };
    answerable.into_iter().filter(is_guilty).collect()
}

pub(super) fn proven_misses<'a>(case: &Case<'a>) -> Vec<Chance<'a>> {
    guilty(case).into_iter().flat_map(Play::slips).copied().collect()
}

fn cause(case: &Case) -> Option<Cause> {
    let (rule, guilty) = (case.rule, guilty(case));
    let chances: Vec<&Chance> = guilty.iter().flat_map(|play| &play.chances).collect();
    if illegal_move::tests_power_of_two(case) {
        Some(Cause::TestsPowerOfTwo)
    } else if aims_at_powers(rule, guilty.iter().flat_map(|play| play.misses())) {
        Some(Cause::AimsAtPowerOfTwo)
    } else if all(&guilty, |play| play.skill == Skill::Flawed) {
        (rule.is_the_exercise() && fails_from_an_edge(&chances))
            .then_some(Cause::LargeTargetsMissing)
    } else {
        // A fixed formula that is wrong is an attempt at a strategy, not the lack of one.
        let is_dumb = all(&guilty, |play| play.skill == Skill::Dumb);
        (is_dumb && is_all_chance(rule, &chances)).then_some(Cause::NeverSmart)
    }
}

/// No dumb mode does this. Half of the misses may be a dumb mode's, which leaves a power of two only
/// now and then.
fn aims_at_powers<'a>(rule: &Rule, misses: impl Iterator<Item = &'a Chance<'a>>) -> bool {
    let (aimed, others): (Vec<&Chance>, Vec<&Chance>) = misses
        .filter(|miss| miss.heap > 16)
        .partition(|miss| (miss.heap - miss.take).count_ones() == 1);
    let heaps: BTreeSet<i64> = aimed.iter().map(|miss| miss.heap).collect();
    rule.is_the_exercise() && aimed.len() * 2 > others.len() && heaps.len() >= 5
}

/// Whether it wins below some power of two, and from there on hardly ever.
fn fails_from_an_edge(chances: &[&Chance]) -> bool {
    [16, 32, 64].into_iter().any(|edge| {
        let (above, below): (Vec<&Chance>, Vec<&Chance>) =
            chances.iter().partition(|chance| chance.heap >= edge);
        let hits = |chances: &[&Chance]| chances.iter().filter(|chance| chance.is_hit).count();
        above.len() >= 10 && hits(&above) * 5 < above.len() && hits(&below) == below.len()
    })
}

/// Whether two moves at one heap agree no more often than random ones would.
fn is_all_chance(rule: &Rule, chances: &[&Chance]) -> bool {
    let mut counts: BTreeMap<i64, BTreeMap<i64, usize>> = BTreeMap::new();
    // Among few choices, a formula agrees with chance too well to be told from it.
    for chance in chances
        .iter()
        .filter(|chance| rule.choices(chance.heap) >= rule.choices(LARGEST_START).min(4))
    {
        *counts.entry(chance.heap).or_default().entry(chance.take).or_default() += 1;
    }
    let pairs = |count: usize| (count * count.saturating_sub(1) / 2) as f64;
    let seen: f64 = counts.values().flat_map(BTreeMap::values).copied().map(pairs).sum();
    let expected: f64 = counts
        .iter()
        .map(|(heap, takes)| pairs(takes.values().sum()) / rule.choices(*heap) as f64)
        .sum();
    expected >= 10.0 && seen < 1.4 * expected
}

#[cfg(test)]
mod tests {
    use crate::simulated::Mistake::*;
    use crate::simulated::found;

    #[test]
    fn only_chance_is_called_no_strategy() {
        assert_eq!(found(NeverSmart), "missed-win(never-smart)");
        assert_eq!(found(TakesAThird), "missed-win");
        assert_eq!(found(SmartEveryOtherMove), "missed-win");
    }

    #[test]
    fn targets_end_too_soon_only_if_all_above_an_edge_is_missed() {
        assert_eq!(found(BlindFrom(64)), "missed-win(large-targets-missing)");
        assert_eq!(found(BlindAt(64)), "missed-win");
    }

    #[test]
    fn aiming_one_too_high_is_named() {
        assert_eq!(found(AimsAtPowers), "missed-win(aims-at-power-of-two)");
    }
}
