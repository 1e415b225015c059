//! Finds the counter that best explains a program's games.
//!
//! Words play no part. A counter is scored by how far it compresses the games: every printed
//! number that follows from its count of the heap saves some bits, and every move of the
//! computer's costs the bits that it takes to say which move it was. The true heap explains the
//! echoes, limits and announced takes around it and makes the moves cheap, so it wins by far.

use std::collections::{BTreeMap, BTreeSet};

use super::counter::{Counter, Exchange};
use crate::evidence::Game;
use crate::rule::{Rule, count};
use crate::text::Shape;

/// What it takes to write down a number of up to about 64 without knowing anything about it.
const NUMBER_BITS: f64 = 6.0;
/// For a game that ends where the count says that it may.
const ENDING_BITS: f64 = 4.0;
/// A slot joins the counter only for a gain that chance would seldom give.
const LEAST_GAIN: f64 = 3.0;
const MOST_SLOTS: usize = 48;

/// How often the numbers in one slot agreed with each quantity of their turn.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Agreement {
    pub seen: usize,
    /// With the heap before, between or after the two moves.
    pub heap: usize,
    /// With the heap before the player's move.
    pub stale: usize,
    /// With the computer's take.
    pub take: usize,
    /// With the player's take, and not with the computer's.
    pub echo: usize,
    /// With the player's take, whatever the computer's was.
    pub typed: usize,
    /// With the largest legal take.
    pub limit: usize,
    first: f64,
    pub varies: bool,
}

impl Agreement {
    /// Whether `matches` are so many that the rest can be put down to a faulty program.
    pub fn holds(&self, matches: usize) -> bool {
        matches * 4 >= self.seen * 3 && self.varies
    }

    fn explained(&self) -> usize {
        let take = if self.holds(self.take + self.echo) { self.take } else { 0 };
        [self.heap, self.limit].into_iter().filter(|it| self.holds(*it)).fold(take, usize::max)
    }
}

pub(super) fn agreements<'a>(
    rule: &Rule,
    exchanges: impl IntoIterator<Item = &'a Exchange<'a>>,
) -> BTreeMap<Shape, Agreement> {
    let mut slots: BTreeMap<Shape, Agreement> = BTreeMap::new();
    for exchange in exchanges {
        let Some(take) = exchange.take() else { continue };
        let (before, faced) = (exchange.before, exchange.faced());
        let left = faced - take;
        let most = count(left).map_or(-1.0, |left| rule.most(left) as f64);
        for number in &exchange.passage.numbers {
            let value = number.value;
            let slot = slots
                .entry(number.slot)
                .or_insert(Agreement { first: value, ..Agreement::default() });
            // A program that forgets the player's move announces the whole fall as its own.
            let is_take = value == take || value == before - left;
            slot.seen += 1;
            slot.varies |= value != slot.first;
            slot.heap += usize::from(value == before || value == faced || value == left);
            slot.stale += usize::from(value == before);
            slot.take += usize::from(is_take);
            slot.echo += usize::from(!is_take && value == exchange.typed);
            slot.typed += usize::from(value == exchange.typed);
            slot.limit += usize::from(value == most || value == left / 2.0);
        }
    }
    slots
}

pub(super) struct Fitting<'a> {
    pub rule: &'a Rule,
    pub games: &'a [&'a Game],
    pub move_prompts: &'a BTreeSet<Shape>,
    /// The slots of a status display, which tell of no new move.
    pub standing: &'a BTreeSet<Shape>,
}

impl Fitting<'_> {
    /// The best counter, and the bits that it saves in an average game.
    pub fn best(&self) -> (Counter, f64) {
        let (opening, later) = self.slots();
        let all: Vec<Shape> = opening.union(&later).copied().collect();
        if all.contains(&Shape::PATTERN) {
            return (
                Counter { heap_slots: vec![Shape::PATTERN], take_slots: Vec::new() },
                f64::MAX,
            );
        }
        // A take slot is of no use without a heap to take from, so those start in pairs.
        let singles = later.iter().map(|&heap| (heap, None));
        let pairs =
            opening.iter().flat_map(|&heap| later.iter().map(move |&take| (heap, Some(take))));
        let starts = singles.chain(pairs).filter(|(heap, take)| Some(*heap) != *take);
        let starts = starts.map(|(heap, take)| Counter {
            heap_slots: vec![heap],
            take_slots: take.into_iter().collect(),
        });
        let mut best = self.best_of(starts).unwrap_or_default();
        while let Some(better) = self.best_of(neighbours(&best.0, &all)).filter(|it| it.1 > best.1)
        {
            best = better;
        }
        (best.0, best.1 / self.games.len().max(1) as f64)
    }

    /// The slots of the openings, and those of later replies whose number is not always the same.
    fn slots(&self) -> (BTreeSet<Shape>, BTreeSet<Shape>) {
        let (mut opening, mut later) = (BTreeSet::new(), BTreeSet::new());
        let mut first_values: BTreeMap<Shape, f64> = BTreeMap::new();
        for game in self.games {
            for number in &game.opening.numbers {
                if number.value > 3.0 && opening.len() < MOST_SLOTS {
                    opening.insert(number.slot);
                }
            }
            for number in game.turns.iter().flat_map(|turn| &turn.passage.numbers) {
                let varies =
                    *first_values.entry(number.slot).or_insert(number.value) != number.value;
                // A line for the small heaps alone may always show the same heap.
                if (varies || number.value > 1.0 && opening.contains(&number.slot))
                    && later.len() < MOST_SLOTS
                {
                    later.insert(number.slot);
                }
            }
        }
        (opening, later)
    }

    fn best_of(&self, counters: impl Iterator<Item = Counter>) -> Option<(Counter, f64)> {
        let counters =
            counters.filter(|it| !it.take_slots.iter().any(|it| self.standing.contains(it)));
        let scored = counters.map(|counter| {
            let size = counter.heap_slots.len() + counter.take_slots.len();
            // Where the heap is both written and drawn, the picture may be cut short.
            let drawn = counter
                .heap_slots
                .iter()
                .chain(&counter.take_slots)
                .filter(|it| it.is_drawn())
                .count();
            let score = self.score(&counter) - LEAST_GAIN * (size + 2 * drawn) as f64;
            (counter, score)
        });
        scored.reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    fn score(&self, counter: &Counter) -> f64 {
        let (mut bits, mut kinds) = (0.0, [0.0_f64; 5]);
        let mut moves = Vec::new();
        for exchange in self.games.iter().flat_map(|game| counter.exchanges(game)) {
            let goes_on = exchange.passage.is_prompt()
                && self.move_prompts.contains(&exchange.passage.prompt);
            let Some(faced) = count(exchange.faced()) else { continue };
            let Some(take) = exchange.take() else {
                let ends = !goes_on && self.move_prompts.contains(&exchange.asked);
                bits += if ends && self.rule.may_end_at(faced) { ENDING_BITS } else { 0.0 };
                continue;
            };
            // A refusal of exactly half may name the limit, which then looks like the heap.
            if take == 0.0 && exchange.faced() == exchange.typed {
                continue;
            }
            let (kind, cost) = self.cost(faced, take);
            // An unknown prompt may follow the end of the game, where anything can be printed.
            if goes_on || self.rule.is_legal(faced, take) {
                kinds[kind] += 1.0;
                bits -= cost;
                moves.push(exchange);
            }
        }
        let total: f64 = kinds.iter().sum();
        bits +=
            kinds.iter().filter(|it| **it > 0.0).map(|it| it * (it / total).log2()).sum::<f64>();
        let slots = agreements(self.rule, &moves);
        bits + NUMBER_BITS * slots.values().map(Agreement::explained).sum::<usize>() as f64
    }

    /// A move's kind, and the bits that tell it from the others of that kind.
    fn cost(&self, faced: u64, take: f64) -> (usize, f64) {
        let among = |choices: u64| (choices.max(1) as f64).log2().min(NUMBER_BITS - 1.5);
        if take == 0.0 {
            (0, 0.0)
        } else if self.rule.winning_take(faced).is_some_and(|it| it as f64 == take) {
            (1, 0.0)
        } else if self.rule.is_legal(faced, take) {
            (2, among(self.rule.choices(faced)))
        } else if take > 0.0 && take <= faced as f64 {
            (3, among(faced) + 1.0)
        } else {
            (4, NUMBER_BITS + 3.0)
        }
    }
}

/// The counters that differ from `counter` by one slot: added, dropped or given the other job.
fn neighbours(counter: &Counter, slots: &[Shape]) -> impl Iterator<Item = Counter> {
    let changed = slots.iter().flat_map(|&slot| {
        let mut without = counter.clone();
        without.heap_slots.retain(|it| *it != slot);
        without.take_slots.retain(|it| *it != slot);
        let (mut as_heap, mut as_take) = (without.clone(), without.clone());
        as_heap.heap_slots.push(slot);
        as_take.take_slots.push(slot);
        [without, as_heap, as_take]
    });
    changed.filter(move |changed| changed != counter)
}
