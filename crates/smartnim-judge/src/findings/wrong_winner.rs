//! A game ends by the rules, and the program names the other side as its winner.

use super::{Case, Charge, Sighting, illegal_move, refuses_legal_move};
use crate::outcome::{Kind, sentence};
use crate::study::Seen;
use crate::text::Winner;

/// The last round of an honest game.
pub(crate) struct Ending<'a> {
    pub seen: Seen<'a>,
    pub player_won: bool,
    pub named: Option<Winner>,
}

pub(crate) fn endings<'a>(case: &Case<'a>) -> Vec<Ending<'a>> {
    let ending = |seen: Seen<'a>| {
        Some(Ending {
            seen,
            player_won: seen.round.player_won?,
            named: case.study.accounts[seen.game].named,
        })
    };
    case.honest_rounds().filter_map(ending).collect()
}

pub(super) fn find(case: &Case) -> Charge {
    let mut endings = endings(case);
    // Such a program may have ended the game by an illegal move that it did not show, or over a take.
    if illegal_move::is_seen(case) || !refuses_legal_move::find(case).sightings.is_empty() {
        endings.retain(|ending| ending.seen.round.faced <= Some(1));
    }
    // Praise alone may be for a game well played. It names a winner where the other ending differs.
    let is_read = |player_won| {
        endings.iter().any(|ending| ending.player_won == player_won && ending.named.is_some())
    };
    let names_both = [true, false].map(|side| {
        endings.iter().any(|ending| ending.named.is_some_and(|named| named.is_player == side))
    });
    let has_contrast = is_read(true) && is_read(false) && names_both == [true; 2];
    // Where the other ending is plain, one that names both sides is no table of results.
    let names_two = |ending: &Ending| {
        case.study.accounts[ending.seen.game].names_both && is_read(!ending.player_won)
    };
    let is_wrong = |ending: &&Ending| {
        names_two(ending)
            || ending.named.is_some_and(|named| {
                named.is_player != ending.player_won && (named.is_stated || has_contrast)
            })
    };
    let sightings = endings.iter().filter(is_wrong).map(|ending| {
        let message =
            sentence!(if ending.player_won { "fault-denies-win" } else { "fault-grants-win" });
        Sighting::of(&ending.seen, None, message)
    });
    Charge { kind: Kind::WrongWinner, sightings: sightings.collect(), cause: None }
}

#[cfg(test)]
mod tests {
    use crate::simulated::Mistake::*;
    use crate::simulated::found;

    #[test]
    fn swapped_endings_are_found() {
        assert_eq!(found(SwapsEndings), "wrong-winner");
    }
}
