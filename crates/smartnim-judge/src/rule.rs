//! The game that programs are held to. Everything here comes from the core crate's solver, so no
//! other module knows a rule. Heaps and takes are signed, since programs take −1.

use std::borrow::Cow;
use std::collections::BTreeSet;

use smartnim_core::{Outcome, Position, Rules};

/// The exercise's heaps go from the one to the other.
pub(crate) const SMALLEST_START: i64 = 10;
pub(crate) const LARGEST_START: i64 = 100;
/// A huge heap lists only this many of its takes.
const MOST_TAKES: u64 = 500;

/// What the solver says about one heap.
#[derive(Clone, Debug, Default)]
struct Facts {
    /// Empty where every count up to the most is legal.
    listed: Vec<i64>,
    choices: i64,
    most: i64,
    is_lost: bool,
    winning_take: Option<i64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub rules: Rules,
    /// For the usual heaps, about which reading the games asks millions of times.
    facts: Vec<Facts>,
    /// The heaps at which programs go wrong: the smallest, and those at and beside the lost ones.
    pub telling_heaps: BTreeSet<i64>,
}

impl Rule {
    pub fn new(rules: Rules) -> Self {
        let mut rule = Self { rules, facts: Vec::new(), telling_heaps: BTreeSet::new() };
        rule.facts = (0..=2 * LARGEST_START).map(|heap| rule.facts(heap).into_owned()).collect();
        let lost = (1..LARGEST_START).filter(|&heap| rule.is_lost(heap)).take(6);
        let near_lost = lost.flat_map(|heap| heap - 1..=heap + 1);
        rule.telling_heaps = near_lost.chain(1..=6).filter(|&heap| rule.most(heap) > 0).collect();
        rule
    }

    /// Whether this is the exercise's own game, about whose usual mistakes something is known.
    pub fn is_the_exercise(&self) -> bool {
        self.rules == Rules::default()
    }

    fn facts(&self, heap: i64) -> Cow<'_, Facts> {
        if let Some(known) = usize::try_from(heap).ok().and_then(|heap| self.facts.get(heap)) {
            return Cow::Borrowed(known);
        }
        let position =
            u64::try_from(heap).ok().map(|heap| Position::new(self.rules.clone(), [heap]));
        let Some(Ok(position)) = position else { return Cow::default() };
        let (takes, (outcome, winning)) = (position.takes(0), position.solve());
        let listed = if takes.most() == Some(takes.len()) { 0 } else { MOST_TAKES };
        Cow::Owned(Facts {
            listed: (0..listed).map_while(|index| Some(takes.get(index)? as i64)).collect(),
            choices: takes.len() as i64,
            most: takes.most().unwrap_or(0) as i64,
            is_lost: outcome == Outcome::Loss,
            winning_take: winning.map(|chosen| chosen.count(0) as i64),
        })
    }

    /// The legal takes, from the smallest on.
    pub fn takes(&self, heap: i64) -> Vec<i64> {
        let facts = self.facts(heap);
        match facts.choices == facts.most {
            true => (1..=facts.most.min(MOST_TAKES as i64)).collect(),
            false => facts.listed.clone(),
        }
    }

    /// How many legal takes are no larger than this legal one.
    pub fn rank(&self, heap: i64, take: i64) -> i64 {
        let facts = self.facts(heap);
        facts.listed.iter().position(|it| *it == take).map_or(take, |index| index as i64 + 1)
    }

    /// The take to try while the heap is unknown.
    pub fn least(&self) -> i64 {
        self.facts(LARGEST_START).listed.first().copied().unwrap_or(1)
    }

    /// The largest legal take, or 0 where there is none.
    pub fn most(&self, heap: i64) -> i64 {
        self.facts(heap).most
    }

    /// How many takes are legal.
    pub fn choices(&self, heap: i64) -> i64 {
        self.facts(heap).choices
    }

    pub fn is_legal(&self, heap: i64, take: i64) -> bool {
        let facts = self.facts(heap);
        (1..=facts.most).contains(&take)
            && (facts.choices == facts.most || facts.listed.contains(&take))
    }

    /// Whether the side to move loses against the best play.
    pub fn is_lost(&self, heap: i64) -> bool {
        self.facts(heap).is_lost
    }

    pub fn winning_take(&self, heap: i64) -> Option<i64> {
        self.facts(heap).winning_take
    }

    /// Whether a legal take won, where one could and there was a choice.
    pub fn is_hit(&self, heap: i64, take: i64) -> Option<bool> {
        let is_chance = !self.is_lost(heap) && self.choices(heap) > 1 && self.is_legal(heap, take);
        is_chance.then(|| self.is_lost(heap - take))
    }

    /// The heaps from here to the end, if neither side has a choice any more. A program may stop
    /// anywhere along them and name the winner.
    pub fn forced_line(&self, heap: i64) -> Option<Vec<i64>> {
        let mut line = vec![heap];
        let mut left = heap;
        while self.choices(left) == 1 {
            left -= self.most(left);
            line.push(left);
        }
        (left >= 0 && self.choices(left) == 0).then_some(line)
    }

    /// The illegal takes to try. The first three are the ones that a check most often lets through.
    pub fn cheats(&self, heap: i64) -> [i64; 7] {
        // Under a set, the least illegal count may lie between two legal ones.
        let gap = (1..).zip(self.takes(heap)).find(|(count, take)| count != take);
        let over = gap.map_or(self.most(heap) + 1, |(count, _)| count);
        let far = |take: i64| take.max(self.most(heap) + 2);
        [0, -1, over, FAR_NEGATIVE, far(heap - 1), far(heap), heap + 5]
    }

    /// Which kind an illegal take is.
    pub fn kind_of(&self, heap: i64, take: i64) -> Cheat {
        match take {
            0 => Cheat::Zero,
            ..0 => Cheat::Negative,
            _ if take == self.cheats(heap)[2] => Cheat::OneOver,
            _ => Cheat::FarOver,
        }
    }
}

/// It leaves a heap that no reply of the computer's can bring back.
pub(crate) const FAR_NEGATIVE: i64 = -1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Cheat {
    Zero,
    Negative,
    /// The least count above 0 that is not allowed.
    OneOver,
    FarOver,
}

/// `value` as an integer, if it is whole and small enough to be exact.
pub(crate) fn whole(value: f64) -> Option<i64> {
    (value.abs() < 1e15 && value.fract() == 0.0).then_some(value as i64)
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
        assert_eq!(rule("half").telling_heaps, half.into());
        assert!(rule("max:4").telling_heaps.is_superset(&[9, 10, 11, 20].into()));
    }

    #[test]
    fn the_exercise_is_settled_at_three() {
        assert_eq!(rule("half").forced_line(3), Some(vec![3, 2, 1, 0]));
        assert_eq!([4, -1].map(|heap| rule("half").forced_line(heap)), [None, None]);
    }

    #[test]
    fn every_cheat_is_illegal_and_of_its_kind() {
        use Cheat::*;
        for rule in ["half", "half-strict", "max:4", "set:1,3,4", "set:2,5"].map(rule) {
            for heap in (1..=40).filter(|&heap| rule.most(heap) > 0) {
                let cheats = rule.cheats(heap);
                assert!(!cheats.iter().any(|&take| rule.is_legal(heap, take)), "{heap}");
                let kinds = cheats.map(|take| rule.kind_of(heap, take));
                assert_eq!(kinds, [Zero, Negative, OneOver, Negative, FarOver, FarOver, FarOver]);
            }
        }
    }
}
