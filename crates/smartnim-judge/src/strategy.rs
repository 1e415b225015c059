//! Tells how well the computer plays on each route, and which of its misses are faults.
//!
//! The exercise lets a program draw its mode for each game, so a miss alone proves nothing unless
//! the mode was chosen as the smart one. The tests here ask whether the misses could all be those of
//! a dumb mode. Their measures are e-values: under that supposition each has a mean of at most 1, so
//! one of a million comes up at most once in a million checks, however many games are played.

use std::collections::{BTreeMap, BTreeSet};

use crate::evidence::Choice;
use crate::rule::{LARGEST_START, Rule};
use crate::study::{Seen, Study};
use crate::text::Level;

const PROOF: f64 = 1e6;
/// There are a hundred heaps to try this on.
const PROOF_AT_ONE_HEAP: f64 = 1e7;
const SUSPICION: f64 = 30.0;
/// A smart mode that is drawn must come up in this share of the games.
const LEAST_SMART_SHARE: f64 = 0.25;
/// So many wins of the smart mode at a heap outweigh one miss there that looked like its own.
pub(crate) const WINS_FOR_A_MISS: usize = 8;
const REPEATS_WITHOUT_CHANCE: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Skill {
    Dumb,
    /// It plays to win, and misses all the same.
    Flawed,
    /// It has missed, and may be drawing its mode.
    Drawn,
    /// It has never missed.
    Smart,
}

/// A heap at which the computer could win and had a choice.
#[derive(Clone, Copy)]
pub(crate) struct Chance<'a> {
    pub seen: Seen<'a>,
    pub heap: i64,
    pub take: i64,
    pub is_hit: bool,
}

/// How the computer plays on one route.
pub(crate) struct Play<'a> {
    pub route: usize,
    pub level: Option<Level>,
    pub skill: Skill,
    pub chances: Vec<Chance<'a>>,
    /// How often it won at each heap, in the games in which it never missed.
    pub mastered: BTreeMap<i64, usize>,
    /// The heaps at which games that were otherwise smart went wrong, with the weight of that.
    slips: BTreeMap<i64, f64>,
    /// How often a game that was otherwise smart went wrong at each heap.
    pub lone_misses: BTreeMap<i64, usize>,
    /// Whether the player, and whether the computer, was seen to move first.
    pub openers: [bool; 2],
    /// Whether it has missed, and has too few flawless games to show a smart mode beside the dumb one.
    pub is_in_doubt: bool,
    choices: &'a [Choice],
}

impl<'a> Play<'a> {
    pub fn of(study: &'a Study, route: usize) -> Self {
        let rule = &study.rule;
        let (mut chances, mut openers) = (Vec::new(), [false; 2]);
        for seen in study.rounds_of(study.usual_games(route)) {
            if seen.turn == 0 && seen.screen.is_prompt() {
                openers[usize::from(seen.round.reply.is_some())] = true;
            }
            chances.extend(seen.fair_reply().and_then(|reply| {
                let (heap, take) = (reply.heap, reply.legal_take(rule)?);
                Some(Chance { seen, heap, take, is_hit: rule.is_hit(heap, take)? })
            }));
        }
        let games: Vec<&[Chance]> =
            chances.chunk_by(|one, next| one.seen.game == next.seen.game).collect();
        let is_flawless = |game: &[Chance]| game.iter().all(|chance| chance.is_hit);
        let has_missed = !is_flawless(&chances);

        let (mut mastered, mut slips) = (BTreeMap::new(), BTreeMap::new());
        // For each draw, by how many its flawless games outnumber the others.
        let mut draws = BTreeMap::<u64, i32>::new();
        let mut weighed = BTreeSet::new();
        for game in &games {
            let draw = study.evidence.games[game[0].seen.game].draw;
            let (hits, misses): (Vec<&Chance>, Vec<&Chance>) =
                game.iter().partition(|chance| chance.is_hit);
            let luck: f64 = hits.iter().map(|hit| odds_against(rule, hit)).product();
            // From a small heap a dumb game is too often flawless by luck.
            let is_hard = rule.choices(game[0].heap) >= rule.choices(LARGEST_START).min(8);
            if is_hard {
                *draws.entry(draw).or_default() += if misses.is_empty() { 1 } else { -1 };
            }
            if misses.is_empty() {
                // A dumb game may be flawless by luck.
                for hit in hits.iter().filter(|_| !has_missed || luck >= 4.0) {
                    *mastered.entry(hit.heap).or_default() += 1;
                }
            }
            for miss in misses.iter().filter(|miss| weighed.insert((draw, miss.heap))) {
                let luck = if misses.len() == 1 { luck } else { 0.0 };
                *slips.entry(miss.heap).or_insert(1.0) *= 0.75 + 0.25 * luck;
            }
        }

        // This proves nothing, but unlike the weights it is not worn down by many dumb games.
        let record = record_of_smart_games(study, &games);
        let is_only_miss = slips.len() == 1;
        for (heap, weight) in &mut slips {
            let [misses, hits] = record.get(heap).copied().unwrap_or_default();
            if is_only_miss || misses >= 3 && misses * 2 >= hits {
                *weight = f64::max(*weight, SUSPICION);
            } else if misses <= 1 && hits >= WINS_FOR_A_MISS {
                // Among a thousand dumb games, one is lucky everywhere else.
                *weight = 1.0;
            }
        }
        let lone_misses = record.into_iter().map(|(heap, [misses, _])| (heap, misses)).collect();

        let flawed = games.iter().filter(|game| !is_flawless(game)).flat_map(|game| *game);
        let flawed: BTreeSet<_> =
            flawed.map(|chance| (chance.heap, chance.take, chance.is_hit)).collect();
        let aim = flawed.iter().map(|&(heap, _, is_hit)| {
            (if is_hit { 0.5 + 0.5 * rule.choices(heap) as f64 } else { 0.5 }).ln()
        });
        let flawless_draws = draws.values().filter(|lead| **lead > 0).count();
        let level = study.evidence.routes[route].level();
        let skill = match level {
            _ if !has_missed => Skill::Smart,
            Some(Level::Dumb) => Skill::Dumb,
            _ if aim.sum::<f64>() >= PROOF.ln() => Skill::Flawed,
            _ if slips.values().any(|weight| *weight >= PROOF_AT_ONE_HEAP) => Skill::Flawed,
            _ if is_too_few(flawless_draws, draws.len()) => Skill::Dumb,
            _ if leaves_nothing_to_chance(study, &chances) => Skill::Dumb,
            _ => Skill::Drawn,
        };
        let choices = &study.evidence.routes[route].choices;
        let is_in_doubt =
            skill == Skill::Drawn && (mastered.is_empty() || flawless_draws * 5 < draws.len());
        Self {
            route,
            level,
            skill,
            chances,
            mastered,
            slips,
            lone_misses,
            openers,
            is_in_doubt,
            choices,
        }
    }

    /// Whether the two routes differ in nothing but the answer that chooses this one's level.
    fn is_other_level_of(&self, other: &Self) -> bool {
        let mut pairs = self.choices.iter().zip(other.choices);
        pairs.all(|(own, theirs)| (own.answer == theirs.answer) == own.level.is_none())
    }

    pub fn misses(&self) -> impl Iterator<Item = &Chance<'a>> {
        self.chances.iter().filter(|chance| !chance.is_hit)
    }

    /// The heaps at which a slip of the smart mode is likely, but not proven.
    pub fn suspects(&self) -> impl Iterator<Item = i64> {
        self.slips.iter().filter(|(_, weight)| **weight >= SUSPICION).map(|(heap, _)| *heap)
    }

    /// The misses that are surely not a dumb mode's, if the route has one beside the smart one.
    pub fn slips(&self) -> Vec<&Chance<'a>> {
        let games = self.chances.chunk_by(|one, next| one.seen.game == next.seen.game);
        let hits = |game: &[Chance]| game.iter().filter(|chance| chance.is_hit).count();
        let is_drawn =
            games.clone().filter(|game| hits(game) * 3 < game.len()).count() * 5 > games.count();
        let suspects: Vec<i64> = self.suspects().collect();
        let is_narrowed = self.level.is_none() && is_drawn && !suspects.is_empty();
        self.misses().filter(|miss| !is_narrowed || suspects.contains(&miss.heap)).collect()
    }
}

/// For each heap, in how many draws a game that was otherwise smart missed there, and in how many it won.
fn record_of_smart_games(study: &Study, games: &[&[Chance]]) -> BTreeMap<i64, [usize; 2]> {
    let mut draws = BTreeMap::<i64, [BTreeSet<u64>; 2]>::new();
    for (game, chance) in games.iter().flat_map(|game| game.iter().map(move |it| (game, it))) {
        let others = || game.iter().filter(|other| other.heap != chance.heap);
        let luck: f64 = others().map(|hit| odds_against(&study.rule, hit)).product();
        if luck >= 16.0 && others().all(|other| other.is_hit) {
            let draw = study.evidence.games[chance.seen.game].draw;
            draws.entry(chance.heap).or_default()[usize::from(chance.is_hit)].insert(draw);
        }
    }
    draws.into_iter().map(|(heap, draws)| (heap, draws.map(|draws| draws.len()))).collect()
}

/// Dumb modes take at random, or favour few, or always take the most. None of them makes a given
/// take more often than once in this many moves.
fn odds_against(rule: &Rule, hit: &Chance) -> f64 {
    if hit.take == rule.most(hit.heap) { 1.0 } else { rule.rank(hit.heap, hit.take) as f64 }
}

/// Whether so few flawless games rule out a smart mode, by Chernoff's bound on the binomial tail.
fn is_too_few(flawless: usize, games: usize) -> bool {
    let share = flawless as f64 / games.max(1) as f64;
    let part =
        |seen: f64, expected: f64| if seen > 0.0 { seen * (seen / expected).ln() } else { 0.0 };
    let distance = part(share, LEAST_SMART_SHARE) + part(1.0 - share, 1.0 - LEAST_SMART_SHARE);
    share < LEAST_SMART_SHARE && games as f64 * distance >= (PROOF / 10.0).ln()
}

/// Whether the same heap and the same take of the player's always get the same reply, where a
/// drawn mode would have shown itself.
fn leaves_nothing_to_chance(study: &Study, chances: &[Chance]) -> bool {
    let mut replies = BTreeMap::new();
    let mut repeating_draws = BTreeSet::new();
    for chance in chances {
        let draw = study.evidence.games[chance.seen.game].draw;
        let key = (chance.heap, chance.seen.round.take);
        let (take, first_draw) = *replies.entry(key).or_insert((chance.take, draw));
        if take != chance.take {
            return false;
        } else if draw != first_draw {
            repeating_draws.insert(draw);
        }
    }
    repeating_draws.len() >= REPEATS_WITHOUT_CHANCE
}

/// The plays that answer for the program's strategy: those labelled smart, or else the best for
/// each way of starting. A dumb one does so only where there is nothing better at all.
pub(crate) fn answerable<'a, 'b>(plays: &'b [Play<'a>]) -> Vec<&'b Play<'a>> {
    let with_level = |level| plays.iter().filter(move |play| play.level == level);
    if with_level(Some(Level::Smart)).next().is_some() {
        // Above "hard" there may be an "impossible", and that one is then the smart mode.
        let or_higher = |play: &'b Play<'a>| {
            let is_higher = |other: &&Play| {
                other.skill == Skill::Smart
                    && other.level != Some(Level::Dumb)
                    && play.is_other_level_of(other)
            };
            plays.iter().find(is_higher).filter(|_| play.skill != Skill::Smart).unwrap_or(play)
        };
        return with_level(Some(Level::Smart)).map(or_higher).collect();
    }
    let best = with_level(None).map(|play| play.skill).max();
    let is_best = |play: &&Play| {
        let alike = with_level(None).filter(|other| other.openers == play.openers);
        alike.map(|other| other.skill).max() == Some(play.skill)
            && (play.skill > Skill::Dumb || best == Some(Skill::Dumb))
    };
    with_level(None).filter(is_best).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_smart_mode_is_ruled_out_only_by_many_games_without_it() {
        assert!(!is_too_few(0, 39) && is_too_few(0, 41));
        assert!(!is_too_few(5, 60) && is_too_few(5, 100));
        assert!(!is_too_few(300, 1000));
    }
}
