//! The game can never end: the program stops responding, or asks for a move that cannot be made.

use super::{Case, Charge, Sighting, all, crash, refuses_legal_move};
use crate::outcome::{Cause, Kind, sentence};
use crate::reading::Trouble;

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
    let cause = match (failures.is_empty(), stuck.is_empty(), endless.is_empty()) {
        (false, true, true) => crash::cause(case, &failures),
        (true, false, true) if all(&stuck, |sighting| sighting.heap == Some(1)) => {
            case.rule.is_the_exercise().then_some(Cause::LastItemRefused)
        }
        (true, false, true) => refuses_legal_move::find(case).cause,
        _ => None,
    };
    Charge { kind: Kind::Hang, sightings: [failures, stuck, endless].concat(), cause }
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
