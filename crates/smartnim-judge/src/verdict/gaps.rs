//! A pass needs an observation for each line of the rubric. This finds what is missing.

use std::collections::{BTreeMap, BTreeSet};

use super::{advised, plain_reason, reason, unplayed};
use crate::evidence::Basis;
use crate::findings::{Case, Charge, wrong_winner};
use crate::outcome::{Reason, ReasonKind, Sentence, Text, sentence};
use crate::reading::Fate;
use crate::rule::Cheat;
use crate::strategy::{Play, Skill};
use crate::transcript::Transcript;

/// Fewer heaps than this say too little, however seldom the program lets others come up.
const LEAST_HEAPS: usize = 6;

/// Why a program without a proven fault cannot pass. `lead` is a fault that only one game showed.
pub(super) fn find(case: &Case, lead: Option<&Charge>) -> Option<Reason> {
    let (study, answerable) = (case.study, case.answerable());
    let shown = |game: usize, turn: usize| Transcript::of(&study.evidence.games[game], turn, turn);
    let undecided = |message, transcript| reason(ReasonKind::Undecided, message, transcript);
    let unexplained = case.honest_rounds().find(|seen| seen.round.is_unexplained());
    let suspect = answerable
        .iter()
        .filter(|play| play.skill == Skill::Drawn)
        .find_map(|play| play.misses().find(|miss| play.suspects().any(|heap| heap == miss.heap)));
    let odd = (lead.map(|lead| (lead.example().game, lead.example().last)))
        .or(unexplained.or(suspect.map(|miss| miss.seen)).map(|seen| (seen.game, seen.turn)));
    let is_smart =
        |play: &&Play| play.skill >= Skill::Drawn && !play.is_in_doubt && !play.mastered.is_empty();
    // One way into the game may lead only to a small heap.
    let is_tested = answerable.iter().any(|play| play.mastered.len() >= LEAST_HEAPS / 2);
    let gap = if let Some((game, turn)) = odd {
        undecided(sentence!("gap-odd"), shown(game, turn))
    } else if !is_tested || !answerable.iter().all(is_smart) {
        let guessed =
            answerable.iter().find(|play| study.evidence.routes[play.route].has(Basis::Guess));
        match guessed.and_then(|play| study.usual_games(play.route).next()) {
            Some(game) => unplayed::unknown_question(study, game),
            None => advised(
                plain_reason(ReasonKind::Undecided, Transcript::default()),
                "--setup",
                sentence!("advice-mode"),
            ),
        }
    } else {
        undecided(
            unseen_heaps(case).or_else(|| untested_cheat(case)).or_else(|| unseen_end(case))?,
            Transcript::default(),
        )
    };
    let too_slow = study
        .evidence
        .is_cut_short
        .then(|| plain_reason(ReasonKind::TooSlow, Transcript::default()));
    unplayed::hindrance(study).or(too_slow).or(Some(gap))
}

fn numbers(heaps: impl IntoIterator<Item = i64>) -> BTreeSet<u64> {
    heaps.into_iter().map(|heap| heap as u64).collect()
}

/// The telling heaps to which the player could have sent the computer, but at which it was not seen.
fn unseen_heaps(case: &Case) -> Option<Sentence> {
    let (rule, covered) = (case.rule, case.covered());
    let mut unseen = BTreeSet::new();
    let routes: Vec<usize> = case.answerable().iter().map(|play| play.route).collect();
    let rounds = || case.honest_rounds().filter(|seen| routes.contains(&seen.route));
    let faced: BTreeSet<i64> = rounds().filter_map(|seen| seen.round.faced).collect();
    for heap in rounds().filter_map(|seen| seen.round.heap).collect::<BTreeSet<i64>>() {
        let left = rule.takes(heap).into_iter().map(|take| heap - take);
        unseen
            .extend(left.filter(|left| rule.telling_heaps.contains(left) && !faced.contains(left)));
    }
    // A heap that only a rare start leads to may not have had its turn.
    let chances = |left: i64| {
        rounds()
            .filter(|seen| seen.round.heap.is_some_and(|heap| rule.is_legal(heap, heap - left)))
            .count()
    };
    unseen.retain(|left| chances(*left) >= 8 || case.study.evidence.is_cut_short);
    if covered.len() < LEAST_HEAPS {
        Some(sentence!("gap-few-heaps", heaps = numbers(covered)))
    } else {
        (!unseen.is_empty()).then(|| sentence!("gap-heaps", heaps = numbers(unseen)))
    }
}

/// A kind of cheat that on some route was never tried at a large heap, or never with a clear result.
fn untested_cheat(case: &Case) -> Option<Sentence> {
    let kinds = [Cheat::Zero, Cheat::Negative, Cheat::OneOver];
    let mut is_refused = BTreeMap::new();
    let large = case.rounds().filter(|seen| seen.round.heap > Some(5));
    is_refused
        .extend(large.flat_map(|seen| kinds.map(|kind| ((seen.route, kind, "size-large"), false))));
    for seen in case.rounds() {
        let Some((heap, take)) = seen.round.cheat(case.rule) else { continue };
        let size = match heap {
            1 => "size-one",
            2..=5 => "size-small",
            _ => "size-large",
        };
        let is_clear = matches!(
            seen.round.fate,
            Some(Fate::Refused | Fate::Replaced | Fate::Quit | Fate::Choked)
        );
        *is_refused.entry((seen.route, case.rule.kind_of(heap, take), size)).or_default() |=
            is_clear;
    }
    let ((_, kind, size), _) = is_refused.into_iter().find(|(_, is_refused)| !is_refused)?;
    Some(sentence!("gap-cheat", cheat = cheat_name(kind), size = sentence!(size)))
}

fn unseen_end(case: &Case) -> Option<Sentence> {
    wrong_winner::endings(case).is_empty().then(|| sentence!("gap-end"))
}

pub(super) fn cheat_name(kind: Cheat) -> Sentence {
    sentence!(match kind {
        Cheat::Zero => "cheat-zero",
        Cheat::Negative => "cheat-negative",
        Cheat::OneOver => "cheat-one-over",
        Cheat::FarOver => "cheat-far-over",
    })
}

/// What a pass does not cover.
pub(super) fn reservations(case: &Case, has_unread_endings: bool) -> Vec<Text> {
    let (rule, covered, answerable) = (case.rule, case.covered(), case.answerable());
    let telling = || rule.telling_heaps.iter().copied();
    let unreached = numbers(telling().filter(|heap| !covered.contains(heap)));
    let is_unmastered = |heap: &i64| {
        let is_met = |play: &&&Play| play.chances.iter().any(|chance| chance.heap == *heap);
        answerable.iter().filter(is_met).any(|play| !play.mastered.contains_key(heap))
    };
    let unmastered = numbers(telling().filter(is_unmastered));
    let endings = wrong_winner::endings(case);
    let reservations = [
        (!unreached.is_empty()).then(|| sentence!("unreached-heaps", heaps = unreached)),
        case.plays.iter().all(|play| !play.openers[1]).then(|| sentence!("unreached-opening")),
        endings.iter().all(|ending| !ending.player_won).then(|| sentence!("unreached-win")),
        (!unmastered.is_empty()).then(|| sentence!("drawn-mode", heaps = unmastered)),
        has_unread_endings.then(|| sentence!("unread-winner")),
    ];
    reservations.into_iter().flatten().map(Text::from).collect()
}
