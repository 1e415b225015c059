//! Decides whether the games were read well enough to judge, and whether they are the right game.

use std::collections::BTreeSet;

use smartnim_core::{Last, Rules};

use super::study::{Destination, Study};
use crate::outcome::Obstacle;
use crate::reading::{Event, Leniency, Treatment};
use crate::rule::{Rule, count};
use crate::text::names_the_game;
use crate::transcript::Transcript;

/// Every take that was seen, with its heap.
#[derive(Default)]
struct Takes {
    computer: Vec<(u64, f64)>,
    announced: usize,
    unread: usize,
    accepted: Vec<(u64, f64)>,
    refused: Vec<(u64, f64)>,
}

/// Why the program cannot be held to the rule, if there is a reason.
pub(super) fn distrust(study: &Study) -> Option<Obstacle> {
    let takes = Takes::of(study);
    let shown = || sample(study);
    if study.game_routes().is_empty() && study.destinations.contains(&Destination::TwoPeople) {
        return Some(Obstacle::NoComputer(shown()));
    } else if study.lexicon.is_guess
        || takes.computer.is_empty()
        || takes.unread * 4 > takes.computer.len()
    {
        return Some(Obstacle::Unreadable(shown()));
    } else if let Some(rules) = other_rules(study, &takes) {
        return Some(Obstacle::OtherRule { rules, output: shown() });
    }
    let (rule, moves) = (study.rule(), takes.computer.len());
    let is_announced = takes.announced * 2 >= moves;
    // A number that only shadows the heap, such as its half, sometimes falls too little or too far.
    let rises = takes.computer.iter().filter(|(_, take)| *take < 0.0).count();
    let legal = share_legal(rule, &takes.computer);
    // Faults are believed only of a number that is exact in some way: the computer's wins land on it,
    // or the player's limit is drawn by it.
    let is_exact = study.game_routes().into_iter().any(|route| study.hit_rate(&[route]) > 0.5)
        || takes.refused.len() >= 4 && share_legal(rule, &takes.refused) < 0.02;
    let is_plausible = legal >= 0.97 || legal >= 0.5 && rises * 20 <= moves && is_exact;
    // Any balance that falls by the answer and a fee would otherwise pass for a game.
    let variety: BTreeSet<u64> = takes.computer.iter().map(|(_, take)| take.to_bits()).collect();
    let is_a_game = is_announced
        || variety.len() > 1
        || takes.refused.len() > takes.accepted.len() / 20
        || is_named(study);
    (!(is_announced || is_plausible) || !is_a_game).then(|| Obstacle::Unreadable(shown()))
}

/// Whether the program's own words say which game it is.
pub(super) fn is_named(study: &Study) -> bool {
    let openings = study.evidence.games.iter().take(8).map(|game| &game.opening);
    openings.flat_map(|opening| opening.texts()).any(names_the_game)
}

/// The first turns of a game that began.
fn sample(study: &Study) -> String {
    let games = || study.evidence.games.iter().filter(|game| game.is_original());
    let game =
        games().find(|game| game.turns.len() >= 2).or(games().find(|it| !it.turns.is_empty()));
    game.or(games().next()).map(|game| Transcript::of(game, 2).0.join("\n")).unwrap_or_default()
}

impl Takes {
    fn of(study: &Study) -> Self {
        let mut takes = Self::default();
        for case in study.cases() {
            match case.event {
                Event::Move { heap, take, claimed, .. } => {
                    takes.computer.push((heap, take));
                    takes.announced += usize::from(claimed.is_some());
                }
                Event::Took { heap, take } => takes.accepted.push((heap, take as f64)),
                Event::RefusedLegal { heap, take } => takes.refused.push((heap, take as f64)),
                Event::Probe { heap, take: take @ 1.., treatment, .. } if heap > 1 => {
                    match treatment {
                        Treatment::Refused => takes.refused.push((heap, take as f64)),
                        Treatment::Accepted(Leniency::Played) => {
                            takes.accepted.push((heap, take as f64))
                        }
                        _ => {}
                    }
                }
                Event::Unread => takes.unread += 1,
                _ => {}
            }
        }
        takes
    }
}

fn share_legal(rule: &Rule, takes: &[(u64, f64)]) -> f64 {
    let legal = takes.iter().filter(|(heap, take)| rule.is_legal(*heap, *take));
    legal.count() as f64 / takes.len().max(1) as f64
}

/// The share of the chances under `rule` in which the computer found the win.
fn share_won(rule: &Rule, takes: &[(u64, f64)]) -> f64 {
    let chances = takes.iter().filter(|(heap, _)| !rule.is_lost(*heap) && rule.choices(*heap) > 1);
    let hits: Vec<bool> = chances
        .map(|&(heap, take)| rule.is_legal(heap, take) && rule.is_lost(heap - take as u64))
        .collect();
    hits.iter().filter(|hit| **hit).count() as f64 / hits.len().max(10) as f64
}

/// The rules that the program follows on both sides, if they are not those that it is held to.
fn other_rules(study: &Study, takes: &Takes) -> Option<Rules> {
    let given = study.rule();
    let counts = |takes: &[(u64, f64)]| -> BTreeSet<u64> {
        takes.iter().filter_map(|(_, take)| count(*take)).filter(|take| *take > 0).collect()
    };
    let (computers, players) = (counts(&takes.computer), counts(&takes.accepted));
    let listed = computers.iter().map(u64::to_string).collect::<Vec<String>>().join(",");
    let bounds = [computers.last(), players.last().filter(|it| computers.contains(it))];
    let mut names: Vec<String> = bounds
        .iter()
        .flatten()
        .filter(|it| (2..=20).contains(**it))
        .map(|it| format!("max:{it}"))
        .collect();
    names.extend((2..=8).contains(&computers.len()).then(|| format!("set:{listed}")));
    names.push("half".to_owned());
    // A program that forgets the limit for the computer alone is still a faulty solution.
    let is_greedy = share_legal(given, &takes.computer) < 0.75 && !is_named_half(study);
    names.extend(is_greedy.then(|| "classic".to_owned()));

    let fits = |rule: &Rule| {
        let shows_limit = is_printed_throughout(study, rule.most(1000) as f64);
        let checks_alike = share_legal(rule, &takes.accepted) >= 0.95
            && !takes.refused.is_empty()
            && share_legal(rule, &takes.refused) <= 0.05;
        // A game that this rule lets either side finish looks as if the take had been refused.
        let is_refusal = |&(heap, take): &(u64, f64)| heap as f64 - take > rule.most(1000) as f64;
        let refusals: Vec<(u64, f64)> = takes.refused.iter().copied().filter(is_refusal).collect();
        let checks_nothing = shows_limit
            && takes.refused.len() * 10 < takes.accepted.len()
            && share_legal(rule, &refusals) <= 0.05;
        share_legal(rule, &takes.computer) >= 0.75 && (checks_alike || checks_nothing)
    };
    let is_broken =
        share_legal(given, &takes.refused) > 0.05 || share_legal(given, &takes.accepted) < 0.99;
    let differs = |rule: &Rule| (2..=60).any(|heap| rule.takes(heap) != given.takes(heap));
    let candidates =
        names.iter().filter_map(|name| Some(Rule::new(Rules::new(name.parse().ok()?))));
    let other = candidates.filter(|_| is_broken).find(|rule| differs(rule) && fits(rule));

    let moves = other.as_ref().unwrap_or(given).rules();
    let [usual, opposite] =
        [moves.last(), if moves.last() == Last::Wins { Last::Loses } else { Last::Wins }]
            .map(|last| Rule::new(moves.clone().with_last(last)));
    let plays_opposite = study.game_routes().into_iter().any(|route| {
        let cases = study.cases().filter(|case| case.route == route);
        let takes: Vec<(u64, f64)> = cases
            .filter_map(|it| {
                if let Event::Move { heap, take, .. } = it.event {
                    Some((heap, take))
                } else {
                    None
                }
            })
            .collect();
        let (as_usual, as_opposite) = (share_won(&usual, &takes), share_won(&opposite, &takes));
        as_opposite > 0.95 && as_usual < 0.6 || other.is_some() && as_opposite > as_usual + 0.2
    });
    match plays_opposite {
        true => Some(opposite.rules().clone()),
        false => other.map(|rule| rule.rules().clone()),
    }
}

fn is_named_half(study: &Study) -> bool {
    let games = study.evidence.games.iter().take(60);
    let mut texts =
        games.flat_map(|game| (0..=game.turns.len()).flat_map(|it| game.passage(it).texts()));
    texts.any(|text| text.contains("half") || text.contains("一半"))
}

/// Whether nearly every prompt for a move shows this number.
fn is_printed_throughout(study: &Study, number: f64) -> bool {
    let passages =
        study.evidence.games.iter().flat_map(|game| &game.turns).map(|turn| &turn.passage);
    let shows = passages
        .filter(|it| study.lexicon.asks_move(it))
        .map(|it| it.numbers.iter().any(|it| it.value == number));
    let shows: Vec<bool> = shows.collect();
    shows.iter().filter(|it| **it).count() * 10 >= shows.len() * 9
}
