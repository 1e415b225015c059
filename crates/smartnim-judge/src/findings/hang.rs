//! The game can never end: the program stops responding, or asks for a move that cannot be made.

use super::{Case, Charge, Sighting, all, crash, refuses_legal_move};
use crate::outcome::{Cause, Kind, sentence};
use crate::reading::{Screen, Trouble};
use crate::study::Seen;

/// So often a legal take is typed before its refusal is taken to be final.
pub(crate) const TRIES_AT_A_REFUSAL: usize = 3;

pub(super) fn find(case: &Case) -> Charge {
    let failures = crash::failures(case, false);
    let (mut stuck, mut endless) = (Vec::new(), Vec::new());
    for seen in case.honest_rounds() {
        let earlier =
            seen.turn.checked_sub(1).map(|turn| &case.study.accounts[seen.game].rounds[turn]);
        if let Some(Trouble::NeverEnds(heap)) = seen.round.trouble {
            endless.push(Sighting::of(
                &seen,
                Some(heap),
                sentence!("fault-never-ends", heap = heap),
            ));
        } else if let Some((heap, _)) = refuses_legal_move::refusal(case.rule, seen.round)
            && case.rule.choices(heap) == 1
            && earlier
                .and_then(|round| refuses_legal_move::refusal(case.rule, round))
                .is_some_and(|(at, _)| at == heap)
        {
            let sighting = Sighting::of(&seen, Some(heap), sentence!("fault-stuck", heap = heap));
            stuck.push(Sighting { first: seen.turn - 1, ..sighting });
        }
    }
    let jammed = jammed(case);
    let cause = match (failures.is_empty(), stuck.is_empty(), endless.is_empty()) {
        _ if !jammed.is_empty() => None,
        (false, true, true) => crash::cause(case, &failures),
        (true, false, true) if all(&stuck, |sighting| sighting.heap == Some(1)) => {
            case.rule.is_the_exercise().then_some(Cause::LastItemRefused)
        }
        (true, false, true) => refuses_legal_move::find(case).cause,
        _ => None,
    };
    Charge { kind: Kind::Hang, sightings: [failures, stuck, endless, jammed].concat(), cause }
}

/// The games in which, after one cheat, legal takes are refused again and again in the cheat's words.
fn jammed(case: &Case) -> Vec<Sighting> {
    let refusal = |round| refuses_legal_move::refusal(case.rule, round);
    if case.honest_rounds().any(|seen| refusal(seen.round).is_some()) {
        return Vec::new();
    }
    let sighting = |seen: Seen| {
        let account = &case.study.accounts[seen.game];
        let first = seen.turn.checked_sub(TRIES_AT_A_REFUSAL)?;
        let (heap, take) = refuses_legal_move::refusal(case.rule, seen.round)?;
        let is_alike = |screen: &Screen| screen.wording == seen.screen.wording;
        // At the last items the game may be over, and the question be whether to play again.
        let is_jammed = case.rule.choices(heap) > 1
            && account.rounds[first + 1..seen.turn].iter().all(|it| refusal(it).is_some())
            && account.screens[first..seen.turn].iter().all(is_alike);
        let message = sentence!("fault-jammed", heap = heap, take = take);
        is_jammed.then(|| Sighting { first, ..Sighting::of(&seen, Some(heap), message) })
    };
    case.rounds().filter_map(sighting).collect()
}

#[cfg(test)]
mod tests {
    use crate::simulated::Mistake::*;
    use crate::simulated::found;

    #[test]
    fn a_loop_and_an_endless_refusal_are_both_hangs() {
        assert_eq!(found(HangsAt(2)), "hang");
        assert_eq!(found(RefusesLastItem), "hang(last-item-refused)");
    }
}
