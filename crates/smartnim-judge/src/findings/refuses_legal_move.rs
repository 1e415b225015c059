//! The player is not allowed a take that the rule allows.

use super::{Case, Charge, Sighting, all, allowed};
use crate::outcome::{Cause, Kind, sentence};
use crate::reading::{Fate, Round};
use crate::rule::Rule;

/// The heap and the take, if that was legal and refused.
pub(super) fn refusal(rule: &Rule, round: &Round) -> Option<(i64, i64)> {
    let is_refused = round.fate == Some(Fate::Refused);
    round.heap.zip(round.take).filter(|(heap, take)| is_refused && rule.is_legal(*heap, *take))
}

pub(super) fn find(case: &Case) -> Charge {
    let rule = case.rule;
    let refusals = case.honest_rounds().filter_map(|seen| Some((seen, refusal(rule, seen.round)?)));
    // Where the only move is never let through, the game hangs.
    let is_stuck = |game: usize, heap: i64| {
        let mut rounds = case.study.accounts[game].rounds.iter();
        rule.choices(heap) == 1
            && !rounds.any(|round| (round.heap, round.fate) == (Some(heap), Some(Fate::Played)))
    };
    let refusals: Vec<_> =
        refusals.filter(|(seen, (heap, _))| !is_stuck(seen.game, *heap)).collect();
    let sightings = refusals.iter().map(|&(seen, (heap, take))| {
        let message =
            sentence!("fault-refuses", heap = heap, take = take, allowed = allowed(rule, heap));
        Sighting::of(&seen, Some(heap), message)
    });
    let is_limit = all(&refusals, |(_, (heap, take))| *take == rule.most(*heap))
        && refusals.iter().any(|(_, (_, take))| *take > 1);
    Charge {
        kind: Kind::RefusesLegalMove,
        sightings: sightings.collect(),
        cause: is_limit.then_some(Cause::LimitExcluded),
    }
}

#[cfg(test)]
mod tests {
    use crate::simulated::Mistake::*;
    use crate::simulated::found;

    #[test]
    fn the_limit_is_blamed_only_if_nothing_else_is_refused() {
        assert_eq!(found(RefusesExactlyHalf), "refuses-legal-move(limit-excluded)");
        assert_eq!(found(RefusesTwo), "refuses-legal-move");
    }
}
