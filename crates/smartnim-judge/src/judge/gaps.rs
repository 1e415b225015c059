//! What a program without a proven fault has still to show before it passes.

use std::collections::{BTreeMap, BTreeSet};

use super::strategy::{Mode, Skill};
use super::study::{Case, Lead, Study};
use crate::outcome::{Obstacle, Sentence};
use crate::program::Stop;
use crate::reading::{Event, Failure, Treatment};
use crate::rule::Cheat;
use crate::sentence;
use crate::text::Blame;
use crate::transcript::Transcript;

/// Fewer heaps than this show too little of the computer's play, whatever can be reached.
const LEAST_HEAPS: usize = 5;

/// The first gap in the evidence for a pass, and the games that might close them all.
pub(super) fn find(
    study: &Study,
    mode: Option<&Mode>,
    doubtful: &[Case],
) -> (Option<Obstacle>, Vec<Lead>) {
    let shown =
        |case: &Case| Transcript::of(&study.evidence.games[case.game], case.passage).0.join("\n");
    let undecided = |why: Sentence, case: Option<Case>| Obstacle::Undecided {
        why,
        output: case.as_ref().map(shown).unwrap_or_default(),
    };
    let mut gaps = Vec::new();
    let mut leads = Vec::new();

    for case in study.cases() {
        if let Event::Failed {
            failure: Failure::Crash(blame @ (Blame::Surroundings | Blame::Answer | Blame::Syntax)),
            ..
        } = case.event
            && let Stop::Crash(text) = study.evidence.games[case.game].passage(case.passage).stop()
            && (case.passage > 0
                || blame == Blame::Surroundings && study.game_routes().contains(&case.route))
        {
            gaps.push(match blame {
                Blame::Surroundings => Obstacle::MissingPart(text.message.clone()),
                _ => undecided(sentence!("gap-odd"), Some(case)),
            });
            break;
        }
    }
    gaps.extend(doubtful.first().map(|case| undecided(sentence!("gap-odd"), Some(*case))));
    if study.evidence.is_cut_short {
        gaps.push(Obstacle::TooSlow);
    }
    let unread: Vec<Case> = study.cases().filter(|case| case.event == Event::Unread).collect();
    let moves = study.cases().filter(|case| matches!(case.event, Event::Move { .. })).count();
    if unread.len() * 50 > moves {
        gaps.push(Obstacle::Unreadable(shown(&unread[0])));
    }

    for (route, opener, size, cheat) in study.tally.unproven() {
        let is_like = |case: &Case| match case.event {
            Event::Probe { heap, take, treatment: Treatment::Inconclusive, .. } => {
                case.route == route
                    && study.courses[case.game].opener == opener
                    && study.rule().kind_of(heap, take) == cheat
            }
            _ => false,
        };
        let size = sentence!(["size-one", "size-small", "size-large"][size]);
        gaps.push(undecided(
            sentence!("gap-cheat", cheat = cheat_name(cheat), size = size),
            study.cases().find(is_like),
        ));
        if !leads.contains(&Lead::MoreCheats { route }) {
            leads.push(Lead::MoreCheats { route });
        }
    }

    let unseen = unseen_heaps(study, mode);
    if !unseen.is_empty() {
        let heaps: BTreeSet<u64> = unseen.iter().map(|(_, heap)| *heap).collect();
        gaps.push(undecided(sentence!("gap-heaps", heaps = heaps), None));
        leads.extend(unseen.into_iter().take(8).map(|(route, heap)| Lead::Heap { route, heap }));
    }
    if let Some(&route) =
        mode.filter(|it| it.skill == Skill::Drawn).and_then(|it| it.routes.first())
    {
        let mastery = &study.tally.mastery;
        if let Some(heap) = mastery.doubt() {
            gaps.push(Obstacle::NoVerdictOnMode);
            leads.push(Lead::Through { route, heap });
        }
        // Above the telling heaps, a game has to start close to a heap to reach it.
        if mastery.is_thin(study.rule().telling_heaps().last().copied().unwrap_or(0)) {
            leads.push(Lead::MoreHeaps { route });
        }
    }
    if covered(study).len() < LEAST_HEAPS {
        gaps.push(undecided(sentence!("gap-few-heaps", heaps = covered(study)), None));
    }
    (gaps.into_iter().next(), leads)
}

pub(super) fn cheat_name(cheat: Cheat) -> Sentence {
    sentence!(match cheat {
        Cheat::Zero => "cheat-zero",
        Cheat::Negative => "cheat-negative",
        Cheat::OneOver => "cheat-one-over",
        Cheat::FarOver => "cheat-far-over",
    })
}

/// The heaps that the computer faced.
pub(super) fn covered(study: &Study) -> BTreeSet<u64> {
    study.tally.faced.keys().map(|(_, heap)| *heap).collect()
}

/// The telling heaps that the player could have left on a route, and at which the computer's move
/// was not seen there. In the smart mode, a heap that can be won needs the win seen.
fn unseen_heaps(study: &Study, mode: Option<&Mode>) -> Vec<(usize, u64)> {
    let rule = study.rule();
    let mut within_reach: BTreeMap<(usize, u64), usize> = BTreeMap::new();
    for case in study.cases() {
        let Event::Asked { heap } = case.event else { continue };
        let reached = rule.telling_heaps().range(heap - rule.most(heap)..heap);
        for &left in reached.filter(|left| rule.is_legal(heap, (heap - **left) as f64)) {
            *within_reach.entry((case.route, left)).or_default() += 1;
        }
    }
    let owed = within_reach.into_iter().filter(|(_, times)| *times >= 4).map(|(key, _)| key);
    let is_unseen = |&(route, heap): &(usize, u64)| {
        let needs_win = !rule.is_lost(heap) && rule.choices(heap) > 1 && !rule.may_end_at(heap);
        let is_unmastered =
            mode.is_some_and(|it| it.routes.contains(&route) && !it.mastered.contains(&heap));
        study.tally.times_faced(route, heap) == 0 || needs_win && is_unmastered
    };
    owed.filter(is_unseen).collect()
}
