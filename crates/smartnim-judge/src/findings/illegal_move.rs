//! The computer makes a move that the rule forbids, or ends the game while there is still a choice.

use std::collections::BTreeSet;

use super::{Case, Charge, Sighting, all, allowed, missed_win, mostly, right_move};
use crate::outcome::{Cause, Kind, sentence};
use crate::reading::{Move, Trouble};
use crate::rule::Rule;
use crate::strategy::Skill;
use crate::study::Seen;

pub(super) fn find(case: &Case) -> Charge {
    let sightings: Vec<Sighting> =
        case.honest_rounds().filter_map(|seen| sighting(case.rule, &seen)).collect();
    let illegal = illegal_moves(case);
    let cause = (illegal.len() * 2 >= sightings.len()).then(|| cause(case, &illegal)).flatten();
    Charge { kind: Kind::IllegalMove, sightings, cause }
}

pub(super) fn sighting(rule: &Rule, seen: &Seen) -> Option<Sighting> {
    let (heap, message) = match (seen.round.trouble, seen.fair_reply()) {
        (Some(Trouble::EndsEarly(heap)), _) => (heap, sentence!("fault-ends-early", heap = heap)),
        (_, Some(reply @ Move { heap, take, claimed })) if reply.legal_take(rule).is_none() => {
            let message = match (claimed, seen.round.heap.zip(seen.round.take)) {
                (None, _) => sentence!(
                    "fault-illegal",
                    take = take,
                    heap = heap,
                    allowed = allowed(rule, heap)
                ),
                (Some(claimed), _) if take == 0.0 => {
                    sentence!("fault-unchanged", take = claimed, heap = heap)
                }
                (Some(claimed), Some((before, typed))) if claimed == take + typed as f64 => {
                    sentence!("fault-forgets-player", take = typed, heap = before)
                }
                (Some(claimed), _) => sentence!(
                    "fault-miscounts",
                    take = claimed,
                    heap = heap,
                    left = heap as f64 - take
                ),
            };
            (heap, message)
        }
        _ => return None,
    };
    // Below 4 every move is forced, so a larger heap shows more of what went wrong.
    let obscurity = u32::from(heap < 4);
    Some(Sighting {
        right_move: right_move(rule, heap),
        obscurity,
        ..Sighting::of(seen, Some(heap), message)
    })
}

pub(super) fn is_seen(case: &Case) -> bool {
    case.honest_rounds().any(|seen| sighting(case.rule, &seen).is_some())
}

type Moved<'a> = (Seen<'a>, Move);

fn moves<'a>(case: &Case<'a>) -> Vec<Moved<'a>> {
    case.rounds().filter_map(|seen| Some((seen, seen.fair_reply()?))).collect()
}

fn illegal_moves<'a>(case: &Case<'a>) -> Vec<Moved<'a>> {
    moves(case).into_iter().filter(|(_, reply)| reply.legal_take(case.rule).is_none()).collect()
}

fn cause(case: &Case, illegal: &[Moved]) -> Option<Cause> {
    let rule = case.rule;
    let replies: Vec<Move> = illegal.iter().map(|(_, reply)| *reply).collect();
    let beyond_one: Vec<Move> = replies.iter().copied().filter(|reply| reply.heap > 1).collect();
    let forgets_player = |(seen, reply): &Moved| {
        seen.round.take.is_some_and(|typed| reply.claimed == Some(reply.take + typed as f64))
    };
    Some(if replies.iter().any(|reply| reply.take.fract() != 0.0) {
        Cause::FractionalTake
    } else if mostly(&beyond_one, |reply| {
        reply.take == 0.0 && reply.claimed.is_some_and(|said| said > 0.0)
    }) {
        Cause::NeverSubtracted
    } else if mostly(illegal, forgets_player) {
        Cause::PlayerMoveNeverSubtracted
    } else if replies.iter().any(|reply| reply.claimed.is_some()) {
        return None;
    } else if all(&replies, |reply| reply.heap == 0) {
        Cause::MovesAfterTheEnd
    } else if all(&replies, |reply| reply.heap == 1 && reply.take == 0.0) && rule.is_the_exercise()
    {
        Cause::NoCaseForOne
    } else if tests_power_of_two(case) {
        Cause::TestsPowerOfTwo
    } else if always_fails_when_lost(case, illegal)
        && missed_win::proven_misses(case).is_empty()
        && case.plays.iter().all(|play| play.suspects().next().is_none())
        && rule.is_the_exercise()
    {
        Cause::NoCaseForLosingHeaps
    } else if all(&beyond_one, |reply| reply.take == rule.most(reply.heap) as f64 + 1.0)
        && is_by_chance(case, illegal)
    {
        Cause::BoundTooHigh
    } else if all(&replies, |reply| reply.take == 0.0) && is_by_chance(case, illegal) {
        Cause::BoundTooLow
    } else if all(&beyond_one, |reply| reply.heap <= 3)
        && beyond_one.iter().any(|reply| (reply.heap, reply.take) == (2, -1.0))
        && rule.is_the_exercise()
    {
        Cause::OneMissingFromTargets
    } else {
        return None;
    })
}

/// Whether the illegal take is one draw among many. A dumb game beside a smart one that always errs
/// would look so too, so it must also come where no smart mode draws, or there be no dumb games.
fn is_by_chance(case: &Case, illegal: &[Moved]) -> bool {
    let moves = moves(case);
    let places: BTreeSet<(usize, i64)> =
        illegal.iter().map(|(seen, reply)| (seen.route, reply.heap)).collect();
    let variety = |place: &(usize, i64)| {
        let alike = moves.iter().filter(|(seen, reply)| (seen.route, reply.heap) == *place);
        alike.map(|(_, reply)| reply.take.to_bits()).collect::<BTreeSet<_>>().len()
    };
    let is_in_dumb_play =
        places.iter().any(|place| !case.rule.is_lost(place.1) && variety(place) >= 2);
    let is_smart = |route: usize| {
        case.plays.iter().any(|play| play.route == route && play.skill == Skill::Smart)
    };
    places.iter().any(|place| variety(place) >= 3)
        && (is_in_dumb_play || places.iter().all(|place| is_smart(place.0)))
}

/// The same wrong take at each lost heap, at several of them, and nowhere else.
fn always_fails_when_lost(case: &Case, illegal: &[Moved]) -> bool {
    let illegal: Vec<&Moved> = illegal.iter().filter(|(_, reply)| reply.heap > 2).collect();
    let places: BTreeSet<(usize, i64)> =
        illegal.iter().map(|(seen, reply)| (seen.route, reply.heap)).collect();
    let heaps: BTreeSet<i64> = places.iter().map(|place| place.1).collect();
    let takes: BTreeSet<(i64, u64)> =
        illegal.iter().map(|(_, reply)| (reply.heap, reply.take.to_bits())).collect();
    let is_large =
        |(seen, reply): &Moved| reply.heap >= 15 && places.contains(&(seen.route, reply.heap));
    let is_steady = illegal.iter().filter(|moved| is_large(moved)).count() * 4
        > moves(case).iter().filter(|moved| is_large(moved)).count();
    heaps.len() >= 3
        && takes.len() == heaps.len()
        && is_steady
        && heaps.iter().all(|heap| case.rule.is_lost(*heap))
}

/// That mistake plays on at 2^k − 1 as if it could win, and falls back on chance at 2^k.
pub(super) fn tests_power_of_two(case: &Case) -> bool {
    let missed: BTreeSet<i64> =
        missed_win::proven_misses(case).iter().map(|miss| miss.heap).collect();
    case.rule.is_the_exercise()
        && missed.len() >= 2
        && missed.iter().all(|heap| heap.count_ones() == 1)
        && always_fails_when_lost(case, &illegal_moves(case))
}

#[cfg(test)]
mod tests {
    use crate::simulated::Mistake::*;
    use crate::simulated::found;

    #[test]
    fn the_exercises_own_mistake_is_told_from_half_of_it() {
        assert_eq!(
            found(TestsPowerOfTwo),
            "illegal-move(tests-power-of-two) missed-win(tests-power-of-two)"
        );
        assert_eq!(found(AimsWhenLost), "illegal-move(no-case-for-losing-heaps)");
    }

    #[test]
    fn a_bound_is_blamed_only_for_a_take_that_is_drawn() {
        assert_eq!(found(BoundTooHigh), "illegal-move(bound-too-high)");
        assert_eq!(found(BoundTooLow), "illegal-move(bound-too-low)");
        assert_eq!(found(OneTooManyAt(20)), "illegal-move");
        assert_eq!(found(OneTooManyAt(15)), "illegal-move");
    }

    #[test]
    fn the_last_heaps_have_causes_of_their_own() {
        assert_eq!(found(PutsOneBackAtTwo), "illegal-move(one-missing-from-targets)");
        assert_eq!(found(TakesNoneAtOne), "illegal-move(no-case-for-one)");
        assert_eq!(found(RepeatsItsTakeAtTwo), "illegal-move");
    }

    #[test]
    fn the_heap_must_fall_by_the_whole_number_that_is_said() {
        assert_eq!(found(TakesAFraction), "illegal-move(fractional-take)");
        assert_eq!(found(NeverSubtracts), "illegal-move(never-subtracted)");
        assert_eq!(found(ForgetsPlayersTake), "illegal-move(player-move-never-subtracted)");
    }

    #[test]
    fn a_game_must_be_played_out() {
        assert_eq!(found(ResignsWhenLost), "illegal-move");
        assert_eq!(found(None), "pass");
    }
}
