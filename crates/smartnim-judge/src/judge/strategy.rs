//! Tells a missed win from the play of a dumb mode, which is meant to miss.
//!
//! A program that was told to be smart must never miss. One that was not may draw its mode for
//! each game, so a miss counts only in a draw that is too good for a dumb mode. A draw is one game,
//! or all the games with one seed where the seed decides the mode.

use std::collections::{BTreeMap, BTreeSet};

use super::study::{Case, Lead, Study};
use crate::evidence::Choice;
use crate::reading::Event;
use crate::rule::Rule;
use crate::text::Level;

/// How rarely a correct program may show a pattern for which it would be accused.
const TOLERANCE: f64 = 1e-5;
/// The least share of smart games that a program which draws its mode is taken to have.
const LEAST_SHARE: f64 = 0.25;
/// Odds, against a dumb mode, at which the draws that reach them are counted.
const THRESHOLDS: [f64; 6] = [10.0, 30.0, 100.0, 300.0, 1e4, 1e7];

/// How the computer plays under one choice of mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Skill {
    /// It never misses.
    Smart,
    /// Some draws never miss, and the others play at random.
    Drawn,
    /// It misses although it plays to win.
    Flawed,
    Dumb,
    Unclear,
}

/// The routes that choose the same mode.
#[derive(Clone, Debug)]
pub(crate) struct Mode {
    pub routes: Vec<usize>,
    /// What the question calls it.
    pub label: Option<Level>,
    pub skill: Skill,
    pub hit_rate: f64,
    /// The misses that count against it, if it is meant to be smart.
    pub misses: Vec<Case>,
    /// The heaps at which it found the win in a draw without a miss.
    pub mastered: BTreeSet<u64>,
    pub leads: Vec<Lead>,
}

/// The mode by which a program is judged: the best of those that are not called dumb.
pub(super) fn best_mode(modes: &[Mode]) -> Option<&Mode> {
    let is_told = modes.iter().any(|mode| mode.label == Some(Level::Smart));
    let rank = |mode: &Mode| match mode.skill {
        Skill::Smart => 2.0,
        Skill::Drawn if !is_told => 1.5,
        _ if is_told && mode.label.is_none() => -1.0,
        _ => mode.hit_rate,
    };
    let candidates = modes.iter().filter(|mode| mode.label != Some(Level::Dumb));
    candidates.max_by(|one, other| rank(one).total_cmp(&rank(other)))
}

pub(super) fn modes(study: &Study) -> Vec<Mode> {
    let (routes, games) = (&study.evidence.layout.routes, study.game_routes());
    let is_labelled = |choice: &Choice| {
        routes.iter().flatten().any(|it| it.asked == choice.asked && it.level.is_some())
    };
    let has_labels = routes.iter().flatten().any(|choice| choice.level.is_some());
    let asked: BTreeSet<&str> =
        games.iter().flat_map(|&it| &routes[it]).map(|it| it.asked.as_str()).collect();
    let choosing: BTreeSet<&str> =
        asked.into_iter().filter(|it| !has_labels && chooses_mode(study, it)).collect();
    let mut groups: Vec<(Vec<&Choice>, Vec<usize>)> = Vec::new();
    for route in games {
        let key = routes[route]
            .iter()
            .filter(|it| is_labelled(it) || choosing.contains(it.asked.as_str()));
        let key: Vec<&Choice> = key.collect();
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(route),
            None => groups.push((key, vec![route])),
        }
    }
    groups
        .into_iter()
        .map(|(key, routes)| mode(study, routes, key.iter().find_map(|it| it.level)))
        .collect()
}

/// Whether the answer to a question changes how well the computer plays, though not who starts.
fn chooses_mode(study: &Study, asked: &str) -> bool {
    let mut by_answer: Vec<(Vec<&Choice>, Vec<usize>)> = Vec::new();
    for route in study.game_routes() {
        let choices = study.evidence.layout.routes[route].iter();
        let answers: Vec<&Choice> = choices.filter(|it| it.asked == asked).collect();
        match by_answer.iter_mut().find(|it| it.0 == answers) {
            Some(known) => known.1.push(route),
            None => by_answer.push((answers, vec![route])),
        }
    }
    let play = |routes: &[usize]| {
        let openers: BTreeSet<_> = routes.iter().flat_map(|&route| study.openers(route)).collect();
        let cases = study.cases().filter(|case| routes.contains(&case.route));
        let chances: BTreeSet<(u64, bool)> =
            cases.filter_map(|it| it.event.heap().zip(study.is_hit(it.event))).collect();
        (openers, study.hit_rate(routes), chances)
    };
    let plays: Vec<_> = by_answer.iter().map(|it| play(&it.1)).collect();
    let pairs = plays.iter().flat_map(|one| plays.iter().map(move |other| (one, other)));
    pairs.filter(|(one, other)| !one.0.is_disjoint(&other.0)).any(|(one, other)| {
        let outplayed = other.2.iter().filter(|(heap, hit)| !hit && one.2.contains(&(*heap, true)));
        one.1 - other.1 > 0.25 || one.1 == 1.0 && outplayed.count() >= 3
    })
}

/// The computer's chances to win in one draw.
struct Draw {
    /// Each heap once, with whether the win was found there.
    chances: BTreeSet<(u64, bool)>,
    first_heap: u64,
    /// Draws with the same source may have had the same random numbers.
    source: (u64, Option<u64>),
    misses: Vec<Case>,
    odds: f64,
}

fn mode(study: &Study, routes: Vec<usize>, label: Option<Level>) -> Mode {
    let draws = draws(study, &routes);
    let (flawless, flawed): (Vec<&Draw>, Vec<&Draw>) =
        draws.iter().partition(|it| it.misses.is_empty());

    let mastered = flawless.iter().flat_map(|it| &it.chances).map(|it| it.0).collect();
    let (chance_of_flaws, too_good) = surprise(&flawed, flawed.len());
    let misses = misses_of(&flawed);
    let missed_at: BTreeSet<u64> = misses.iter().filter_map(|it| it.event.heap()).collect();
    let slips = missed_at.iter().map(|&heap| slip_at(study.rule(), heap, &flawed));
    // Among many heaps, one looks suspicious by chance that much more often.
    let slips = slips.map(|(chance, misses)| (chance * missed_at.len() as f64, misses));
    let (chance_of_flaws, telling_misses) =
        slips.fold((chance_of_flaws, misses_of(&too_good)), |best, next| {
            if next.0 < best.0 && best.0 >= TOLERANCE { next } else { best }
        });
    let has_smart_draws = surprise(&flawless, draws.len()).0 < 1e-3;
    // A draw that starts among the small heaps is flawless too often by luck.
    let (rule, mut sources) = (study.rule(), BTreeSet::new());
    let tested = draws.iter().filter(|it| rule.choices(it.first_heap) >= rule.choices(10).min(4));
    let tested: Vec<&Draw> = tested.filter(|it| sources.insert(it.source)).collect();
    let lucky = tested.iter().filter(|it| it.misses.is_empty()).count();

    // A dumb mode misses all over the place, and a slip only at its own heaps.

    let is_slip = has_smart_draws && missed_at.len() == 1 && flawed.len() >= 2;

    let (skill, misses) = if flawed.is_empty() {
        (if draws.is_empty() { Skill::Unclear } else { Skill::Smart }, Vec::new())
    } else if label == Some(Level::Smart) {
        let is_dumb = !has_smart_draws && chance_of_flaws > 0.01 && flawed.len() > flawless.len();
        (if is_dumb { Skill::Dumb } else { Skill::Flawed }, misses)
    } else if is_slip {
        (Skill::Flawed, misses)
    } else if chance_of_flaws < TOLERANCE {
        (Skill::Flawed, telling_misses)
    } else if has_smart_draws && chance_of_flaws > 0.01 {
        (Skill::Drawn, Vec::new())
    } else if !has_smart_draws && at_most(lucky, tested.len(), LEAST_SHARE) < TOLERANCE {
        (Skill::Dumb, misses)
    } else {
        (Skill::Unclear, Vec::new())
    };

    let mut suspects: Vec<&&Draw> = flawed.iter().filter(|it| it.odds > THRESHOLDS[0]).collect();
    suspects.sort_by(|one, other| other.odds.total_cmp(&one.odds));
    let suspects = suspects.into_iter().take(3).filter_map(|draw| {
        let miss = draw.misses[0];
        let heap = miss.event.heap()?;
        match study.is_repeatable {
            true => (draw.chances.len() < 24).then_some(Lead::SameDraw { game: miss.game, heap }),
            false => (draw.odds > THRESHOLDS[1] || skill == Skill::Unclear)
                .then_some(Lead::Through { route: miss.route, heap }),
        }
    });
    let leads = match skill {
        Skill::Drawn => suspects.collect(),
        Skill::Unclear => {
            suspects.chain(routes.first().map(|&route| Lead::MoreDraws { route })).collect()
        }
        Skill::Smart | Skill::Flawed | Skill::Dumb => Vec::new(),
    };
    Mode { hit_rate: study.hit_rate(&routes), routes, label, skill, misses, mastered, leads }
}

/// At most how likely it is that dumb draws which miss at `heap` would play as well elsewhere as
/// these do, and the misses of the best. A dumb mode's other moves do not depend on that miss.
fn slip_at(rule: &Rule, heap: u64, flawed: &[&Draw]) -> (f64, Vec<Case>) {
    let missing: Vec<&&Draw> =
        flawed.iter().filter(|it| it.chances.contains(&(heap, false))).collect();
    let good_elsewhere = missing.iter().filter_map(|draw| {
        let mut chances = draw.chances.clone();
        chances.retain(|(other, _)| *other != heap);
        let is_flawless = chances.iter().all(|(_, hit)| *hit);
        is_flawless.then(|| Draw {
            odds: odds(rule, &chances),
            chances,
            misses: draw.misses.clone(),
            ..***draw
        })
    });
    let good_elsewhere: Vec<Draw> = good_elsewhere.collect();
    let (chance, best) = surprise(&good_elsewhere.iter().collect::<Vec<&Draw>>(), missing.len());
    (chance, misses_of(&best))
}

fn misses_of(draws: &[&Draw]) -> Vec<Case> {
    draws.iter().flat_map(|it| it.misses.iter().copied()).collect()
}

fn draws(study: &Study, routes: &[usize]) -> Vec<Draw> {
    let mut draws: BTreeMap<(usize, u64, Option<u64>), Draw> = BTreeMap::new();
    for case in study.cases().filter(|case| routes.contains(&case.route)) {
        let Some((heap, hit)) = case.event.heap().zip(study.is_hit(case.event)) else { continue };
        if !hit && !study.lexicon.shows_takes() && study.follows_a_cheat(&case) {
            continue;
        }
        let game = &study.evidence.games[case.game];
        let key = match study.is_repeatable {
            true => (case.route, game.plan.seed, game.plan.start),
            false => (case.game, 0, None),
        };
        let draw = draws.entry(key).or_insert_with(|| {
            // Without a seed of ours, the games of one second may all have drawn the same mode,
            // unless they drew different heaps.
            let first = study.courses[case.game].events().find_map(Event::heap);
            let source = match study.evidence.is_tamed {
                true => (game.plan.seed, None),
                false => (game.second, first.filter(|_| game.plan.start.is_none())),
            };
            Draw {
                chances: BTreeSet::new(),
                first_heap: heap,
                source,
                misses: Vec::new(),
                odds: 1.0,
            }
        });
        draw.chances.insert((heap, hit));
        draw.misses.extend((!hit).then_some(case));
    }
    draws
        .into_values()
        .map(|draw| Draw { odds: odds(study.rule(), &draw.chances), ..draw })
        .collect()
}

/// How much likelier these hits and misses are from a smart mode with slips than from a dumb one, at
/// the point of the game where that is most so. By Ville's inequality, a dumb mode reaches odds of N
/// at most once in N draws, however long they are.
fn odds(rule: &Rule, chances: &BTreeSet<(u64, bool)>) -> f64 {
    let (mut smart, mut dumb, mut best) = ([0.0; 2], [0.0; 5], 1.0_f64);
    for &(heap, hit) in chances.iter().rev() {
        let add = |logs: &mut [f64], hit_chances: &[f64]| {
            for (log, chance) in logs.iter_mut().zip(hit_chances) {
                *log += f64::ln(if hit { *chance } else { 1.0 - chance });
            }
        };
        add(&mut smart, &[0.9, 0.5]);
        add(&mut dumb, &dumb_hit_chances(rule, heap));
        let likeliest = dumb.into_iter().fold(f64::MIN, f64::max);
        let ratios = smart.map(|log| (log - likeliest).min(60.0).exp());
        best = best.max(ratios[0].midpoint(ratios[1]));
    }
    best
}

/// Dumb modes draw among all takes or the first few, or always take the most.
fn dumb_hit_chances(rule: &Rule, heap: u64) -> [f64; 5] {
    let winning = rule.winning_takes(heap);
    let [all, one, three, ten] = [u64::MAX, 1, 3, 10].map(|span| {
        let span = span.min(rule.choices(heap));
        let wins = winning.iter().filter(|take| **take <= rule.nth_take(heap, span - 1));
        (wins.count() as f64 / span as f64).clamp(0.001, 0.99)
    });
    let greedy = if winning.contains(&rule.most(heap)) { 0.99 } else { 0.001 };
    [all, one, three, ten, greedy]
}

/// At most how likely it is that `total` dumb draws would include ones as good as the best of
/// `draws`, and those best ones.
fn surprise<'a>(draws: &[&'a Draw], total: usize) -> (f64, Vec<&'a Draw>) {
    let tests = THRESHOLDS.map(|threshold| {
        let good: Vec<&Draw> =
            draws.iter().copied().filter(|draw| draw.odds >= threshold).collect();
        // A mode that leaves nothing to chance repeats its luck, so equal draws count once.
        let different: BTreeSet<_> = good.iter().map(|draw| &draw.chances).collect();
        let expected = total as f64 / threshold;
        let chance: f64 = (1..=different.len()).map(|count| expected / count as f64).product();
        (chance.min(1.0), good)
    });
    tests.into_iter().min_by(|one, other| one.0.total_cmp(&other.0)).unwrap_or((1.0, Vec::new()))
}

/// The probability of at most `successes` in `trials` that each succeed with `probability`.
fn at_most(successes: usize, trials: usize, probability: f64) -> f64 {
    let mut term = (1.0 - probability).powi(trials as i32);
    let mut sum = term;
    for count in 0..successes.min(trials) {
        term *= (trials - count) as f64 / (count + 1) as f64 * probability / (1.0 - probability);
        sum += term;
    }
    sum
}
