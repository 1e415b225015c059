//! Counts how well the computer's best play has been seen at each heap.
//!
//! One winning move proves little: a program that moves at random at a heap of 4 makes it half the
//! time. And where the mode is drawn, a miss proves little either, unless the rest of its game
//! shows that the smart mode was on. So each heap is owed several games without a miss, and a heap
//! at which an otherwise good game went wrong is a suspect until it is cleared or convicted.

use std::collections::BTreeMap;

use super::event::{Course, Event};
use crate::rule::{LARGEST_USUAL_HEAP, Rule};

/// Random moves at a heap pass for mastery of it at most once in 2 to the power of this.
const BITS_OF_PROOF: f64 = 8.0;
/// A game is good if chance would match its winning moves at most once in this many games.
const GOOD_GAME_ODDS: f64 = 20.0;
/// Each slip at a heap takes this many more flawless games to clear.
const GAMES_FOR_A_SLIP: usize = 3;
/// A dumb mode seldom leaves this many slips at one heap.
const DOUBTFUL_SLIPS: usize = 4;
/// This many slips at one heap are all that the judge needs.
const ENOUGH_SLIPS: usize = 14;
/// A computer that never plays well at a heap is not led there for ever.
const TRIES_FOR_A_GAME: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
struct Record {
    /// The flawless games that the heap needs if it has no slips.
    needed: usize,
    /// The games in which the computer came to it without having missed a win.
    tries: usize,
    /// Those in which it never missed one, and found one that took some thought.
    flawless: usize,
    /// The good games whose only miss was here.
    slips: usize,
}

impl Record {
    fn due(&self) -> usize {
        self.needed + GAMES_FOR_A_SLIP * self.slips
    }

    fn is_owed(&self) -> bool {
        self.flawless < self.due()
    }

    fn is_worth_a_try(&self) -> bool {
        self.is_owed() && self.tries < TRIES_FOR_A_GAME * self.needed
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Mastery(BTreeMap<u64, Record>);

impl Mastery {
    pub(super) fn add(&mut self, rule: &Rule, course: &Course) {
        let (mut missed, mut odds) = (Vec::new(), 1.0);
        for event in course.events() {
            let Event::Move { heap, take, .. } = event else { continue };
            // Some dumb modes always take the least or the most, so those wins show nothing.
            let is_plain = [rule.least(heap), rule.most(heap)].contains(&(take as u64));
            match rule.is_hit(heap, take) {
                Some(true) if !is_plain => odds *= rule.odds_against_winning(heap),
                Some(false) => missed.push(heap),
                _ => {}
            }
        }
        let mut heaps: Vec<u64> = course.events().filter_map(Event::faced).collect();
        heaps.dedup();
        for heap in heaps {
            let unseen = || Record { needed: games_needed(rule, heap), ..Record::default() };
            let record = self.0.entry(heap).or_insert_with(unseen);
            record.tries += usize::from(missed.first().is_none_or(|first| *first <= heap));
            record.flawless += usize::from(missed.is_empty() && odds > 1.0);
            record.slips += usize::from(missed == [heap] && odds >= GOOD_GAME_ODDS);
        }
    }

    /// Whether the computer should be led to `heap` once more.
    pub fn wants(&self, heap: u64) -> bool {
        self.0.get(&heap).is_none_or(Record::is_worth_a_try)
    }

    /// The heaps that were faced, but not yet often enough in games without a miss.
    pub fn owed(&self) -> impl Iterator<Item = u64> {
        self.usual().filter(|(_, record)| record.is_owed()).map(|(heap, _)| heap)
    }

    /// Whether more games would help at a heap up to `most`.
    pub fn is_thin(&self, most: u64) -> bool {
        self.0.range(..=most).any(|(_, it)| it.needed > 1 && it.tries > 0 && it.is_worth_a_try())
    }

    /// The uncleared heap with the most slips, unless those are enough already.
    pub fn suspect(&self) -> Option<u64> {
        self.worst().filter(|(_, slips)| *slips < ENOUGH_SLIPS).map(|(heap, _)| heap)
    }

    /// An uncleared heap with too many slips to pass.
    pub fn doubt(&self) -> Option<u64> {
        self.worst().filter(|(_, slips)| *slips >= DOUBTFUL_SLIPS).map(|(heap, _)| heap)
    }

    /// A number that rises for as long as the games show something new.
    pub fn progress(&self) -> usize {
        let shown = self.usual().map(|(_, it)| it.tries.min(1) + it.flawless.min(it.due()));
        shown.sum::<usize>() + self.worst().map_or(0, |(_, slips)| slips.min(ENOUGH_SLIPS))
    }

    fn worst(&self) -> Option<(u64, usize)> {
        let suspects = self.usual().filter(|(_, it)| it.slips > 0 && it.is_owed());
        suspects.map(|(heap, record)| (heap, record.slips)).max_by_key(|(_, slips)| *slips)
    }

    fn usual(&self) -> impl Iterator<Item = (u64, &Record)> {
        self.0.range(..=LARGEST_USUAL_HEAP).map(|(heap, record)| (*heap, record))
    }
}

fn games_needed(rule: &Rule, heap: u64) -> usize {
    match rule.odds_against_winning(heap) {
        ..=1.0 => 1,
        odds => (BITS_OF_PROOF / odds.log2().max(1.0)).ceil() as usize,
    }
}
