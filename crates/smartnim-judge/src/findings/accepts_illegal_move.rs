//! The game goes on, or is won, with a take of the player's that the rule forbids.

use super::{Case, Charge, Sighting, all, allowed, illegal_move, mostly};
use crate::outcome::{Cause, Kind, sentence};
use crate::reading::{Fate, Leniency};
use crate::rule::{Cheat, FAR_NEGATIVE};
use crate::study::Seen;

pub(super) struct Acceptance<'a> {
    seen: Seen<'a>,
    heap: i64,
    take: i64,
    cheat: Cheat,
    leniency: Leniency,
}

pub(super) fn acceptances<'a>(case: &Case<'a>) -> Vec<Acceptance<'a>> {
    let moves_wildly =
        illegal_move::is_seen(case) || case.honest_rounds().any(|seen| seen.round.is_unexplained());
    let acceptance = |seen: Seen<'a>| {
        let Some(Fate::Accepted(leniency)) = seen.round.fate else { return None };
        let heap = seen.round.heap?;
        let take = match leniency {
            // A wild move of the computer's can look like a cheat that was played late.
            Leniency::PlayedLater => seen.round.refused.filter(|_| !moves_wildly)?,
            _ => seen.round.take?,
        };
        // "0 lets the computer begin" is a question about who starts.
        let account = &case.study.accounts[seen.game];
        let is_first =
            account.rounds[1..seen.turn].iter().all(|round| round.fate == Some(Fate::Refused));
        let opening = &account.screens[0];
        let is_offered = is_first
            && take == 0
            && opening
                .numbers
                .iter()
                .any(|number| number.value == 0.0 && number.line + 3 >= opening.lines.len());
        (!is_offered).then(|| Acceptance {
            seen,
            heap,
            take,
            cheat: case.rule.kind_of(heap, take),
            leniency,
        })
    };
    // Once one cheat is accepted, the game is no longer one that the program has to make sense of.
    let mut found: Vec<Acceptance> = case.rounds().filter_map(acceptance).collect();
    found.dedup_by_key(|acceptance| acceptance.seen.game);
    found
}

pub(super) fn find(case: &Case) -> Charge {
    let acceptances = acceptances(case);
    let sighting = |&Acceptance { ref seen, heap, take, leniency, cheat }: &Acceptance| {
        let allowed = allowed(case.rule, heap);
        let message = match leniency {
            Leniency::Played => {
                sentence!("fault-accepts", heap = heap, take = take, allowed = allowed)
            }
            Leniency::TurnPassed => {
                sentence!("fault-passes-turn", heap = heap, take = take, allowed = allowed)
            }
            Leniency::PlayedLater => sentence!("fault-uses-refused", heap = heap, take = take),
        };
        let earlier = case.study.accounts[seen.game].rounds[..seen.turn].iter().rev();
        let tries = earlier.take_while(|round| round.fate == Some(Fate::Refused)).count();
        let obscurity =
            u32::from(cheat != Cheat::OneOver) + u32::from(take == FAR_NEGATIVE) + 2 * tries as u32;
        Sighting { first: seen.turn - tries, obscurity, ..Sighting::of(seen, Some(heap), message) }
    };
    let sightings = acceptances.iter().map(sighting).collect();
    Charge { kind: Kind::AcceptsIllegalMove, sightings, cause: cause(case, &acceptances) }
}

fn cause(case: &Case, acceptances: &[Acceptance]) -> Option<Cause> {
    let any =
        |kinds: [Cheat; 2]| acceptances.iter().any(|accepted| kinds.contains(&accepted.cheat));
    let (too_few, too_many) =
        (any([Cheat::Zero, Cheat::Negative]), any([Cheat::OneOver, Cheat::FarOver]));
    let beyond_zero: Vec<Leniency> = acceptances
        .iter()
        .filter(|accepted| accepted.take != 0)
        .map(|accepted| accepted.leniency)
        .collect();
    let is_refused = |kind: Cheat| {
        let refused = case.rounds().filter(|seen| seen.round.fate == Some(Fate::Refused));
        refused
            .filter_map(|seen| seen.round.cheat(case.rule))
            .any(|(heap, take)| case.rule.kind_of(heap, take) == kind)
    };
    Some(if all(acceptances, |accepted| accepted.heap == 1) {
        Cause::UncheckedAtOne
    } else if mostly(&beyond_zero, |leniency| *leniency == Leniency::PlayedLater) {
        Cause::SecondAnswerDropped
    } else if mostly(&beyond_zero, |leniency| *leniency == Leniency::TurnPassed) {
        Cause::TurnPasses
    } else if too_few && too_many
        || all(acceptances, |accepted| accepted.seen.round.refused.is_some())
    {
        Cause::NoCheck
    } else if too_few && is_refused(Cheat::OneOver) {
        Cause::NoLowerCheck
    } else if too_many && is_refused(Cheat::Zero) {
        Cause::NoUpperCheck
    } else {
        return None;
    })
}

#[cfg(test)]
mod tests {
    use crate::simulated::Mistake::*;
    use crate::simulated::found;

    #[test]
    fn the_missing_check_is_named() {
        assert_eq!(found(LetsPlayerTakeZero), "accepts-illegal-move(no-lower-check)");
        assert_eq!(found(RoundsPlayersHalfUp), "accepts-illegal-move(no-upper-check)");
        assert_eq!(found(NoCheck), "accepts-illegal-move(no-check)");
        assert_eq!(found(UncheckedAtOne), "accepts-illegal-move(unchecked-at-one)");
    }

    #[test]
    fn a_refusal_must_hold() {
        assert_eq!(found(GivesInAtThirdTry), "accepts-illegal-move(no-check)");
        assert_eq!(found(PlaysFirstAnswer), "accepts-illegal-move(second-answer-dropped)");
        assert_eq!(found(PassesTheTurn), "accepts-illegal-move(turn-passes)");
    }
}
