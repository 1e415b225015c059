//! Recognises findings that are better explained by a misreading than by a fault.

use std::collections::BTreeMap;

use super::{advised, plain_reason};
use crate::findings::{Case, Charge, mostly};
use crate::outcome::{Kind, Reason, ReasonKind, sentence};
use crate::reading::{Fate, Role};
use crate::text::announces_the_end;
use crate::transcript::Transcript;

pub(super) fn find(case: &Case, proven: &[Charge]) -> Option<Reason> {
    let has = |kind| proven.iter().any(|charge| charge.kind == kind);
    // At another heap than the one that was read, both sides seem to break the rule both ways.
    let is_all_wrong = has(Kind::AcceptsIllegalMove) && has(Kind::RefusesLegalMove);
    let doubted = proven.iter().find(|charge| match charge.kind {
        Kind::IllegalMove => is_all_wrong || errs_only_in_other_words(case),
        Kind::RefusesLegalMove => refuses_only_first_moves(case, charge),
        _ => false,
    });
    let example = doubted?.example();
    let game = &case.study.evidence.games[example.game];
    let transcript = Transcript::of(game, example.first, example.last);
    let reason = plain_reason(ReasonKind::Unreadable, transcript);
    Some(advised(reason, "--heap-pattern", sentence!("advice-pattern")))
}

/// The computer may have opened those games in words that were not understood.
fn refuses_only_first_moves(case: &Case, charge: &Charge) -> bool {
    charge.sightings.iter().all(|sighting| {
        let earlier = &case.study.accounts[sighting.game].rounds[..sighting.last];
        earlier.iter().all(|round| round.fate != Some(Fate::Played))
    })
}

/// A reading is learnt from the usual replies. Where a program spells a small number out, or adds a
/// warning to a low heap, the reply is laid out anew and its numbers may be mistaken. So an illegal
/// move proves something only in a layout that legal moves have too, or where the program says that
/// take and shows the heap that it leaves.
fn errs_only_in_other_words(case: &Case) -> bool {
    let moves = case.rounds().filter_map(|seen| Some((seen, seen.fair_reply()?)));
    let (legal, mut illegal): (Vec<_>, Vec<_>) =
        moves.partition(|(_, reply)| reply.legal_take(case.rule).is_some());
    // A program that errs on most moves has taught the reading by its errors.
    if illegal.len() >= legal.len() {
        return false;
    }
    // After one mistaken reply the heap is lost, and each opening has a layout of its own.
    illegal.dedup_by_key(|(seen, _)| seen.game);
    illegal.retain(|(seen, _)| seen.turn > 0);
    // At a heap that was lost, a mistaken reply now and then looks legal by chance.
    let mut trust = BTreeMap::new();
    for (moves, weight) in [(&legal, 4), (&illegal, -1)] {
        for (seen, _) in moves {
            *trust.entry((seen.route, seen.screen.layout())).or_insert(0) += weight;
        }
    }
    mostly(&illegal, |(seen, reply)| {
        let Some(reading) = &case.study.readings[seen.route] else { return false };
        let shows = |role, value| {
            let mut numbers = seen.screen.numbers.iter().enumerate();
            numbers.any(|(index, number)| {
                number.value == value && reading.roles(seen.screen, index).contains(&role)
            })
        };
        let is_borne_out = shows(Role::ComputersTake, reply.take)
            && shows(Role::Now, reply.heap as f64 - reply.take);
        // Last words are always in a layout of their own, which the stories of an ending allow for.
        let goes_on = seen.screen.is_prompt()
            && reading.move_prompts.contains(&seen.screen.prompt)
            && !reading.new_lines(seen.screen).any(|(_, line)| announces_the_end(line));
        goes_on && trust[&(seen.route, seen.screen.layout())] < 0 && !is_borne_out
    })
}
