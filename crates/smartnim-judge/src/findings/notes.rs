//! Remarks on what the exercise does not demand. They fail nobody.

use super::{Case, Charge, Sighting, crash, failure, illegal_move, missed_win};
use crate::evidence::Purpose;
use crate::outcome::{Kind, sentence};
use crate::program::{Input, Stop};
use crate::reading::Fate;
use crate::rule::LARGEST_START;
use crate::strategy::{Chance, Skill};
use crate::text::Level;

fn note(kind: Kind, sightings: impl Iterator<Item = Sighting>) -> Charge {
    Charge { kind, sightings: sightings.collect(), cause: None }
}

/// The games in which a word, or else the end of input, was typed: each with its last passage and stop.
fn garbage<'a>(case: &'a Case, is_end: bool) -> impl Iterator<Item = (usize, usize, &'a Stop)> {
    let games = case.routes.iter().flat_map(|route| case.study.games(*route, Purpose::Garbage));
    games.filter_map(move |index| {
        let game = &case.study.evidence.games[index];
        let typed = game.passages.get(1)?.0.first()?.input.as_ref()?;
        ((*typed == Input::EndOfFile) == is_end)
            .then(|| (index, game.passages.len() - 1, game.stop()))
    })
}

pub(super) fn crash_on_text(case: &Case) -> Charge {
    let choked = case
        .rounds()
        .filter(|seen| seen.round.fate == Some(Fate::Choked) && seen.screen.is_crash());
    let broken =
        garbage(case, false).chain(choked.map(|seen| (seen.game, seen.turn, &seen.screen.stop)));
    let sighting = |(game, turn, stop)| {
        Some(Sighting::at(game, turn, None, sentence!("fault-chokes", failure = failure(stop)?)))
    };
    // A crash that legal moves bring about too is not due to what was typed.
    let usual: Vec<&Stop> = (case.honest_rounds().map(|seen| seen.screen))
        .filter_map(|screen| screen.is_crash().then_some(&screen.stop))
        .collect();
    note(Kind::CrashOnText, broken.filter(|(.., stop)| !usual.contains(stop)).filter_map(sighting))
}

pub(super) fn endless_at_eof(case: &Case) -> Charge {
    let endless = garbage(case, true)
        .filter(|(.., stop)| matches!(stop, Stop::Prompt | Stop::Spinning | Stop::Flooding));
    let sighting = |(game, turn, _)| Sighting {
        first: 1,
        ..Sighting::at(game, turn, None, sentence!("fault-endless"))
    };
    note(Kind::EndlessAtEof, endless.map(sighting))
}

pub(super) fn no_dumb_mode(case: &Case) -> Charge {
    let is_dumb = |play: &&crate::strategy::Play| play.level == Some(Level::Dumb);
    let is_smart = case
        .plays
        .iter()
        .filter(is_dumb)
        .all(|play| play.skill == Skill::Smart && play.chances.len() >= 20);
    let chances =
        case.plays.iter().filter(is_dumb).filter(|_| is_smart).flat_map(|play| &play.chances);
    note(
        Kind::NoDumbMode,
        chances.map(|chance| Sighting::of(&chance.seen, None, sentence!("fault-no-dumb-mode"))),
    )
}

pub(super) fn wrong_above_100(case: &Case) -> Charge {
    let (rule, mut sightings) = (case.rule, Vec::new());
    for play in &case.plays {
        let rounds = case.study.rounds_of(case.study.games(play.route, Purpose::Large));
        for seen in rounds.filter(|seen| seen.is_honest && seen.round.faced > Some(LARGEST_START)) {
            let missed =
                seen.fair_reply().filter(|_| play.skill == Skill::Smart).and_then(|reply| {
                    let (heap, take) = (reply.heap, reply.legal_take(rule)?);
                    let is_hit = rule.is_hit(heap, take)?;
                    (!is_hit)
                        .then(|| missed_win::sighting(rule, &Chance { seen, heap, take, is_hit }))
                });
            sightings.extend(
                missed
                    .or_else(|| illegal_move::sighting(rule, &seen))
                    .or_else(|| crash::in_play(&seen)),
            );
        }
    }
    // What also goes wrong at the usual heaps is a finding already.
    let is_right_below = |sighting: &Sighting| {
        let is_usual =
            |heap: Option<i64>| heap.is_some_and(|heap| (8..=LARGEST_START).contains(&heap));
        let mut usual = case.honest_rounds().filter_map(|seen| {
            illegal_move::sighting(rule, &seen).or_else(|| crash::in_play(&seen))
        });
        !usual.any(|other| other.message.key == sighting.message.key && is_usual(other.heap))
    };
    sightings.retain(is_right_below);
    note(Kind::WrongAbove100, sightings.into_iter())
}
