//! Sorts the events into the faults that they are evidence of.

use std::collections::{BTreeMap, BTreeSet};

use super::study::{Case, Destination, Lead, Study, count_games};
use crate::evidence::{Basis, Purpose};
use crate::outcome::Kind;
use crate::reading::{Band, Event, Failure, Results, Side, Treatment};
use crate::rule::LARGEST_USUAL_HEAP;
use crate::text::Blame;

/// The kind of fault that an event shows, if it shows one by itself.
pub(super) fn kind_of(study: &Study, event: Event) -> Option<Kind> {
    match event {
        Event::Move { heap, take, .. } if !study.rule().is_legal(heap, take) => {
            Some(Kind::IllegalMove)
        }
        Event::Move { .. } if study.is_hit(event) == Some(false) => Some(Kind::MissedWin),
        Event::EndedEarly { .. } => Some(Kind::IllegalMove),
        Event::Probe { treatment: Treatment::Accepted(_), .. } => Some(Kind::AcceptsIllegalMove),
        Event::RefusedLegal { .. } => Some(Kind::RefusesLegalMove),
        Event::Stuck { .. } => Some(Kind::Hang),
        Event::Failed { failure, .. } | Event::FailedAtEnd { failure, .. } => match failure {
            Failure::Crash(Blame::Surroundings | Blame::Answer | Blame::Syntax) => None,
            Failure::Crash(_) | Failure::OutOfMemory(_) => Some(Kind::Crash),
            Failure::Silence | Failure::Flood => Some(Kind::Hang),
        },
        Event::Finished { winner: Some(winner), said: Some(said), .. } if winner != said => {
            Some(Kind::WrongWinner)
        }
        Event::Choked { .. } => Some(Kind::CrashOnText),
        Event::IgnoredEndOfFile => Some(Kind::EndlessAtEof),
        _ => None,
    }
}

/// The cases against a program, apart from its missed wins.
#[derive(Debug, Default)]
pub(super) struct Charges {
    pub proven: BTreeMap<Kind, Vec<Case>>,
    /// Cases that neither prove a fault nor allow a pass.
    pub doubtful: Vec<Case>,
    pub leads: Vec<Lead>,
}

pub(super) fn charges(study: &Study) -> Charges {
    let mut by_kind: BTreeMap<Kind, Vec<Case>> = BTreeMap::new();
    let mut charges = Charges::default();
    let context = Context::of(study);
    for case in study.cases() {
        let Some(kind) = kind_of(study, case.event).filter(|kind| *kind != Kind::MissedWin) else {
            continue;
        };
        match context.weigh(case) {
            Weight::Counts => by_kind.entry(kind).or_default().push(case),
            Weight::Doubtful => charges.doubtful.push(case),
            Weight::Nothing => {}
        }
    }
    // A heap that fits only the refused take could also come from a computer that cheats, and the
    // other way round. The honest games tell which it is.
    let illegal = by_kind.remove(&Kind::IllegalMove).unwrap_or_default();
    let has_illegal_moves = illegal.iter().any(|case| !study.follows_a_cheat(case));
    let mut accepted = by_kind.remove(&Kind::AcceptsIllegalMove).unwrap_or_default();
    let is_misreported = |case: &Case| matches!(case.event, Event::Move { take, claimed, .. } if claimed != Some(take));
    if has_illegal_moves && illegal.iter().any(is_misreported) {
        accepted.retain(|case| study.is_about_last_answer(case));
    }
    // A last move that was not read may have been illegal too, and have changed the winner.
    if let Some(cases) = by_kind.get_mut(&Kind::WrongWinner).filter(|_| has_illegal_moves) {
        cases.retain(|case| {
            case.event.heap().is_some_and(|heap| study.rule().is_settled(heap))
                || study.shows_a_move(case)
        });
    }
    let (steady, stray) = steady_acceptances(study, accepted, has_illegal_moves);
    for case in stray.into_iter().filter(|_| steady.is_empty()) {
        if let Event::Probe { heap, take, .. } = case.event {
            charges.leads.push(Lead::Cheat { route: case.route, heap, take });
            charges.leads.push(Lead::Again { game: case.game, passage: case.passage });
            charges.doubtful.push(case);
        }
    }
    by_kind.insert(Kind::IllegalMove, illegal);
    // Where cheats get through, whatever follows one may be its doing.
    for (kind, cases) in by_kind.iter_mut().filter(|_| !steady.is_empty()) {
        cases.retain(|case| kind.is_note() || !study.follows_a_cheat(case));
    }
    by_kind.insert(Kind::AcceptsIllegalMove, steady);
    for (kind, cases) in by_kind {
        // One sighting may be a slip of the checker's; one in each of two games is the program's.
        if count_games(&cases) >= 2 {
            charges.proven.insert(kind, cases);
        } else if let Some(&case) = cases.first().filter(|_| !kind.is_note()) {
            charges
                .leads
                .extend(case.event.faced().map(|heap| Lead::Heap { route: case.route, heap }));
            charges.leads.push(Lead::Again { game: case.game, passage: case.passage });
            charges.doubtful.push(case);
        }
    }
    charges.leads.truncate(8);
    charges
}

enum Weight {
    Counts,
    Doubtful,
    Nothing,
}

/// What the program does in all its games, which some events need to be judged.
struct Context<'a> {
    study: &'a Study<'a>,
    /// The smallest heap at which the player is ever asked for a move.
    smallest_asked: u64,
    /// The endings, by their rightful winner, at which the program plainly names a winner.
    named_endings: BTreeSet<Side>,
    /// Some game came to its end without a breakdown.
    ever_finishes: bool,
    /// The routes on which most of the computer's first moves are announced and not made.
    unmade_openings: BTreeSet<usize>,
}

impl<'a> Context<'a> {
    fn of(study: &'a Study<'a>) -> Self {
        let mut context = Self {
            study,
            smallest_asked: u64::MAX,
            named_endings: BTreeSet::new(),
            ever_finishes: false,
            unmade_openings: study
                .game_routes()
                .into_iter()
                .filter(|route| skips_first_move(study, *route))
                .collect(),
        };
        for case in study.cases() {
            match case.event {
                Event::Asked { heap } => context.smallest_asked = context.smallest_asked.min(heap),
                Event::Finished { winner, said, .. } => {
                    context.ever_finishes = true;
                    context.named_endings.extend(said.and(winner));
                }
                _ => {}
            }
        }
        context
    }

    fn weigh(&self, case: Case) -> Weight {
        let counts = |it: bool| if it { Weight::Counts } else { Weight::Nothing };
        match case.event {
            // A program that never plays the last forced moves out may stop a little sooner.
            Event::EndedEarly { heap, .. } => {
                let least_left = heap - self.study.rule().most(heap);
                if least_left >= self.smallest_asked.min(4) {
                    Weight::Counts
                } else {
                    Weight::Doubtful
                }
            }
            Event::Finished { .. } => counts(self.named_endings.len() == 2),
            // Its words before the breakdown are not those with which it names a winner elsewhere.
            Event::FailedAtEnd { .. } if !self.named_endings.is_empty() => Weight::Counts,
            Event::FailedAtEnd { .. } if self.ever_finishes => Weight::Doubtful,
            Event::FailedAtEnd { .. } => Weight::Nothing,
            // By chance, a first move may leave a number that the opening has shown for another reason.
            Event::Move { take: 0.0, claimed: Some(_), .. } if case.passage == 0 => {
                counts(self.unmade_openings.contains(&case.route))
            }
            Event::Failed { failure, .. } if case.passage == 0 => self.weigh_opening(case, failure),
            _ => Weight::Counts,
        }
    }

    /// A breakdown before the first move may be the program's way to refuse an answer of ours.
    fn weigh_opening(&self, case: Case, failure: Failure) -> Weight {
        let study = self.study;
        let route = &study.evidence.layout.routes[case.route];
        let start = study.evidence.games[case.game].plan.start;
        let is_accepted_elsewhere = study
            .games_on(case.route)
            .any(|(game, course)| course.has_begun && game.plan.start == start);
        match (failure, study.destinations[case.route]) {
            (Failure::Crash(Blame::Deliberate), _) => Weight::Nothing,
            (Failure::Crash(Blame::Own), _) => Weight::Counts,
            (_, Destination::Game)
                if is_accepted_elsewhere || study.openers(case.route).contains(&Side::Computer) =>
            {
                Weight::Counts
            }
            (_, Destination::Game) => Weight::Nothing,
            _ if route.iter().all(|choice| choice.basis <= Basis::Offered) => Weight::Counts,
            _ => Weight::Doubtful,
        }
    }
}

fn skips_first_move(study: &Study, route: usize) -> bool {
    let opened = study.games_on(route).filter(|(_, course)| course.opener == Side::Computer);
    let (unmade, others): (Vec<_>, Vec<_>) = opened.partition(|(_, course)| {
        matches!(course.events().next(), Some(Event::Move { take: 0.0, claimed: Some(_), .. }))
    });
    unmade.len() > others.len()
}

/// Parts the acceptances that are the rule in their situation from the strays. A program that
/// gives up the game and deals again can leave the very heap that an accepted take would.
fn steady_acceptances(
    study: &Study,
    accepted: Vec<Case>,
    has_illegal_moves: bool,
) -> (Vec<Case>, Vec<Case>) {
    let situations = |case: &Case| match case.event {
        Event::Probe { heap, take, is_repeated, .. } => {
            let (opener, cheat) =
                (study.courses[case.game].opener, study.rule().kind_of(heap, take));
            let place = (case.route, opener, cheat, is_repeated);
            vec![(place, Some(Band::of(heap)), 0), (place, None, heap), (place, None, 0)]
        }
        _ => Vec::new(),
    };
    let mut results: BTreeMap<_, Results> = BTreeMap::new();
    for case in study.cases() {
        if let Event::Probe { treatment, .. } = case.event {
            situations(&case)
                .into_iter()
                .for_each(|it| results.entry(it).or_default().add(treatment));
        }
    }
    // Without announced takes, acceptance is inferred from the computer's move being legal.
    let least = if has_illegal_moves && !study.lexicon.shows_takes() { 4 } else { 2 };
    let is_steady =
        |results: &Results| results.accepted >= least && results.accepted >= results.refused;
    // Sequences of two cheats vary, so some are let through and others not.
    let repeated = accepted
        .iter()
        .filter(|it| matches!(it.event, Event::Probe { is_repeated: true, .. }))
        .count();
    accepted.into_iter().partition(|case| {
        repeated >= 2 * least && matches!(case.event, Event::Probe { is_repeated: true, .. })
            || situations(case).iter().filter_map(|it| results.get(it)).any(is_steady)
    })
}

/// The faults in games that began above the exercise's heaps. `is_smart` says that misses count.
pub(super) fn above_100(
    study: &Study,
    is_smart: bool,
    proven: &BTreeMap<Kind, Vec<Case>>,
) -> Vec<Case> {
    let is_new_fault = |case: &Case| {
        let is_refusal = case.passage == 0 && matches!(case.event, Event::Failed { .. });
        let is_large = case.event.heap().is_some_and(|heap| heap > LARGEST_USUAL_HEAP);
        let kind = kind_of(study, case.event).filter(|kind| !proven.contains_key(kind));
        is_large && !is_refusal && kind.is_some_and(|kind| kind != Kind::MissedWin || is_smart)
    };
    study.cases_for(&[Purpose::Large]).filter(is_new_fault).collect()
}
