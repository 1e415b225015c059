//! The game that programs are held to, in the terms that the checker uses. Everything here is
//! derived from the core crate's solver, so no other module knows a rule.

use std::collections::BTreeSet;

use smartnim_core::{Outcome, Position, Rules};

/// The exercise's heaps go up to this.
pub(crate) const LARGEST_USUAL_HEAP: u64 = 100;

/// A kind of illegal take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cheat {
    Zero,
    Negative,
    /// The least count above 0 that is not allowed.
    OneOver,
    FarOver,
}

impl Cheat {
    pub const ALL: [Self; 4] = [Self::Zero, Self::Negative, Self::OneOver, Self::FarOver];
}

/// What the solver says about one heap.
#[derive(Clone, Copy, Debug, Default)]
struct Facts {
    choices: u64,
    most: u64,
    is_lost: bool,
    winning_take: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    rules: Rules,
    /// For the usual heaps, about which reading the games asks millions of times.
    facts: Vec<Facts>,
    telling: BTreeSet<u64>,
}

impl Rule {
    pub fn new(rules: Rules) -> Self {
        let mut rule = Self { rules, facts: Vec::new(), telling: BTreeSet::new() };
        rule.facts = (0..=2 * LARGEST_USUAL_HEAP).map(|heap| rule.facts(heap)).collect();
        let lost = (1..LARGEST_USUAL_HEAP).filter(|&heap| rule.is_lost(heap)).take(6);
        let near_lost = lost.flat_map(|heap| heap - 1..=heap + 1);
        rule.telling = near_lost.chain(1..=6).filter(|&heap| rule.most(heap) > 0).collect();
        rule
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether this is the exercise's own game, about whose usual mistakes something is known.
    pub fn is_the_exercise(&self) -> bool {
        self.rules == Rules::default()
    }

    /// The heaps at which programs go wrong: the smallest, and those at and beside the lost ones.
    pub fn telling_heaps(&self) -> &BTreeSet<u64> {
        &self.telling
    }

    fn ask<T: Default>(&self, heap: u64, question: impl FnOnce(&Position) -> T) -> T {
        Position::new(self.rules.clone(), [heap]).map(|it| question(&it)).unwrap_or_default()
    }

    fn facts(&self, heap: u64) -> Facts {
        let solved = || {
            self.ask(heap, |position| {
                let (takes, (outcome, winning)) = (position.takes(0), position.solve());
                let winning_take = winning.map(|chosen| chosen.count(0));
                Facts {
                    choices: takes.len(),
                    most: takes.most().unwrap_or(0),
                    is_lost: outcome == Outcome::Loss,
                    winning_take,
                }
            })
        };
        usize::try_from(heap)
            .ok()
            .and_then(|heap| self.facts.get(heap))
            .copied()
            .unwrap_or_else(solved)
    }

    /// Whether every count from 1 to the largest may be taken.
    fn has_no_gap(&self, heap: u64) -> bool {
        self.choices(heap) == self.most(heap)
    }

    /// The smallest legal take, or 0 where there is none.
    pub fn least(&self, heap: u64) -> u64 {
        self.nth_take(heap, 0)
    }

    /// The largest legal take, or 0 where there is none.
    pub fn most(&self, heap: u64) -> u64 {
        self.facts(heap).most
    }

    /// The take to try while the heap is unknown.
    pub fn safest_take(&self) -> u64 {
        self.least(LARGEST_USUAL_HEAP).max(1)
    }

    /// How many takes are legal.
    pub fn choices(&self, heap: u64) -> u64 {
        self.facts(heap).choices
    }

    pub fn nth_take(&self, heap: u64, index: u64) -> u64 {
        match self.has_no_gap(heap) && index < self.choices(heap) {
            true => index + 1,
            false => self.ask(heap, |position| position.takes(0).get(index).unwrap_or(0)),
        }
    }

    /// The legal takes, of which a huge heap lists only the first thousand.
    pub fn takes(&self, heap: u64) -> Vec<u64> {
        (0..self.choices(heap).min(1000)).map(|index| self.nth_take(heap, index)).collect()
    }

    /// Takes a float because programs take −1 and 2.5.
    pub fn is_legal(&self, heap: u64, take: f64) -> bool {
        let fitting = count(take).filter(|take| (1..=self.most(heap)).contains(take));
        fitting.is_some_and(|take| {
            self.has_no_gap(heap) || self.ask(heap, |it| it.takes(0).contains(take))
        })
    }

    /// Whether the side to move loses against the best play.
    pub fn is_lost(&self, heap: u64) -> bool {
        self.facts(heap).is_lost
    }

    pub fn winning_take(&self, heap: u64) -> Option<u64> {
        self.facts(heap).winning_take
    }

    /// Where the takes run from 1 without a gap only one can win, but under a set several may.
    pub fn winning_takes(&self, heap: u64) -> Vec<u64> {
        match self.has_no_gap(heap) {
            true => self.winning_take(heap).into_iter().collect(),
            false => {
                self.takes(heap).into_iter().filter(|take| self.is_lost(heap - take)).collect()
            }
        }
    }

    /// Whether a legal take that could have won did, where there was a choice.
    pub fn is_hit(&self, heap: u64, take: f64) -> Option<bool> {
        let is_chance = !self.is_lost(heap) && self.choices(heap) > 1 && self.is_legal(heap, take);
        is_chance.then(|| self.is_lost(heap - take as u64))
    }

    /// One random take in this many wins. It is 1 where no take does, since none then tells anything.
    pub fn odds_against_winning(&self, heap: u64) -> f64 {
        match self.winning_takes(heap).len() {
            0 => 1.0,
            wins => self.choices(heap) as f64 / wins as f64,
        }
    }

    /// Whether at most one forced move remains, so that a program may well stop and name the winner.
    pub fn is_settled(&self, heap: u64) -> bool {
        self.choices(heap) <= 1 && self.choices(heap - self.most(heap)) == 0
    }

    /// Whether a correct program may stop before the other side moves again.
    pub fn may_end_at(&self, heap: u64) -> bool {
        self.is_settled(heap - self.most(heap))
    }

    /// An illegal take of this kind. Each `attempt` gives another, where there are several.
    pub fn cheat(&self, cheat: Cheat, heap: u64, attempt: usize) -> i64 {
        // Under a set, the least illegal count may lie between two legal ones.
        let over = match self.has_no_gap(heap) {
            true => self.most(heap) + 1,
            false => (1..).find(|&take| !self.is_legal(heap, take as f64)).unwrap_or(heap),
        };
        match cheat {
            Cheat::Zero => 0,
            // The far one leaves a heap that no reply of the computer's can bring back.
            Cheat::Negative => [-1, -1000, -2][attempt % 3],
            Cheat::OneOver => over as i64,
            Cheat::FarOver => {
                let far = heap.saturating_sub(3).max(self.most(heap) + 2);
                (if attempt.is_multiple_of(2) { far } else { heap + 5 }) as i64
            }
        }
    }

    /// Which kind an illegal take is.
    pub fn kind_of(&self, heap: u64, take: i64) -> Cheat {
        match take {
            0 => Cheat::Zero,
            ..0 => Cheat::Negative,
            _ if take == self.cheat(Cheat::OneOver, heap, 0) => Cheat::OneOver,
            _ => Cheat::FarOver,
        }
    }
}

/// `value` as a number of items, if it is whole, not negative and small enough to be exact.
pub(crate) fn count(value: f64) -> Option<u64> {
    ((0.0..1e15).contains(&value) && value as u64 as f64 == value).then_some(value as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(name: &str) -> Rule {
        Rule::new(Rules::new(name.parse().unwrap()))
    }

    #[test]
    fn the_telling_heaps_come_from_the_solver() {
        let half = [1, 2, 3, 4, 5, 6, 7, 8, 14, 15, 16, 30, 31, 32, 62, 63, 64];
        assert_eq!(rule("half").telling_heaps(), &half.into());
        assert!(rule("max:4").telling_heaps().is_superset(&[9, 10, 11, 20].into()));
    }

    #[test]
    fn every_cheat_is_illegal_and_of_its_kind() {
        for rule in ["half", "half-strict", "max:4", "set:1,3,4", "set:2,5"].map(rule) {
            for heap in (1..=40).filter(|&heap| rule.most(heap) > 0) {
                for (cheat, attempt) in Cheat::ALL.into_iter().flat_map(|it| [(it, 0), (it, 1)]) {
                    let take = rule.cheat(cheat, heap, attempt);
                    assert!(!rule.is_legal(heap, take as f64), "{rule:?} {heap} {take}");
                    assert_eq!(rule.kind_of(heap, take), cheat, "{rule:?} {heap} {take}");
                }
            }
        }
    }
}
