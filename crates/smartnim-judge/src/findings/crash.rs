//! The program dies of a fault of its own. What is said here of failures holds for hangs too.

use std::collections::BTreeSet;

use super::{Case, Charge, Sighting, accepts_illegal_move, failure};
use crate::evidence::{Basis, Game, Purpose};
use crate::outcome::{Cause, Kind, sentence};
use crate::program::{Blame, Stop};
use crate::reading::{Fate, Trouble};
use crate::study::Seen;

pub(super) fn find(case: &Case) -> Charge {
    let sightings = failures(case, true);
    Charge { kind: Kind::Crash, cause: cause(case, &sightings), sightings }
}

pub(super) fn failures(case: &Case, are_crashes: bool) -> Vec<Sighting> {
    // After a cheat that may have been played, a failure is only what follows from that.
    let checks_takes = accepts_illegal_move::acceptances(case).is_empty();
    let is_fair =
        |seen: &Seen| seen.is_honest || checks_takes && seen.round.fate == Some(Fate::Played);
    let rounds = case.rounds().filter(|seen| seen.turn > 0 && is_fair(seen));
    let mut sightings: Vec<Sighting> = rounds.filter_map(|seen| in_play(&seen)).collect();
    sightings.extend(in_openings(case));
    // An exception may be how a cheat is refused, but a loop that never asks again is not.
    let choked = case.rounds().filter(|seen| seen.round.fate == Some(Fate::Choked));
    sightings.extend(choked.filter(|_| checks_takes && !are_crashes).filter_map(|seen| {
        let message = sentence!("fault-chokes", failure = failure(&seen.screen.stop)?);
        Some(Sighting::of(&seen, None, message))
    }));
    sightings.retain(|sighting| {
        case.study.accounts[sighting.game].screens[sighting.last].is_crash() == are_crashes
    });
    sightings
}

pub(super) fn in_play(seen: &Seen) -> Option<Sighting> {
    let Some(Trouble::Failed { .. }) = seen.round.trouble else { return None };
    let (failure, heap) = (failure(&seen.screen.stop)?, seen.round.faced);
    let message = match heap {
        Some(heap) => sentence!("fault-failed-at", heap = heap, failure = failure),
        None => sentence!("fault-failed", failure = failure),
    };
    Some(Sighting { obscurity: u32::from(!seen.is_honest), ..Sighting::of(seen, heap, message) })
}

/// A failure before the first prompt for a move. An answer that the program cannot use ends in one
/// too, so it counts only after answers that the program asked for.
fn in_openings(case: &Case) -> Vec<Sighting> {
    let evidence = &case.study.evidence;
    let is_own = |game: &Game| {
        let route = &evidence.routes[game.route];
        let is_sure = !route.has(Basis::Guess) && !route.has(Basis::Rules);
        // On a route that leads to no game, a menu's key may have been misread.
        let is_meant = route.is_played || route.choices.is_empty() || route.level().is_some();
        match game.passages[0].stop() {
            Stop::Crash(crash) if crash.blame == Blame::Own => is_sure,
            Stop::Crash(crash) if crash.blame != Blame::Doubtful => false,
            Stop::Stalled if !route.is_played => false,
            _ => is_sure && is_meant,
        }
    };
    let games = evidence
        .games
        .iter()
        .enumerate()
        .filter(|(_, game)| game.purpose != Purpose::Large && is_own(game));
    let sighting = |(index, game): (usize, &Game)| {
        let message = sentence!("fault-failed", failure = failure(game.passages[0].stop())?);
        Some(Sighting::at(index, 0, None, message))
    };
    games.filter_map(sighting).collect()
}

/// A failure at one heap alone has a usual cause only where that heap is the last.
pub(super) fn cause(case: &Case, sightings: &[Sighting]) -> Option<Cause> {
    let heaps: BTreeSet<Option<i64>> = sightings.iter().map(|sighting| sighting.heap).collect();
    let has_moved = |sighting: &Sighting| {
        let round = case.study.accounts[sighting.game].rounds.get(sighting.last);
        round.is_some_and(|round| round.trouble == Some(Trouble::Failed { has_moved: true }))
    };
    // Something that happens whenever a game ends is not about any one heap.
    let covered = case.covered();
    match heaps.into_iter().collect::<Option<Vec<i64>>>()?[..] {
        [0] if covered.contains(&1) => Some(Cause::MovesAfterTheEnd),
        [1] | [0, 1]
            if covered.contains(&2)
                && case.rule.is_the_exercise()
                && !sightings.iter().any(has_moved) =>
        {
            Some(Cause::NoCaseForOne)
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::simulated::Mistake::*;
    use crate::simulated::found;

    #[test]
    fn only_a_crash_at_the_last_item_or_after_it_has_a_cause() {
        assert_eq!(found(CrashesAt(1)), "crash(no-case-for-one)");
        assert_eq!(found(CrashesAt(0)), "crash(moves-after-the-end)");
        assert_eq!(found(CrashesAt(2)), "crash");
        assert_eq!(found(CrashesAt(40)), "crash");
    }
}
