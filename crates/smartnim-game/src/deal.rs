//! Random starting heaps that suit a rule.

use std::ops::RangeInclusive;

use smartnim_core::{Outcome, Position, PositionError, Rule, Rules};

use crate::dice::Dice;

/// Every set can be solved up to here, and has both won and lost heaps with a move below it.
const LARGEST_SET_HEAP: u64 = 2_999_999;
/// Some rules have no position of the wanted kind among the usual sizes.
const MAX_DRAWS: usize = 2_000;

/// How many heaps to draw, and of what sizes.
pub(crate) struct Deal {
    count: usize,
    sizes: RangeInclusive<u64>,
}

impl Deal {
    /// For a game: one heap of 10 to 100, or a few small ones where one heap would be no game.
    pub(crate) fn game(rule: &Rule) -> Self {
        match usual_heap_count(rule) {
            1 => Self::lone(rule, 10, 100),
            2 => Self { count: 2, sizes: 4..=20 },
            count => Self { count, sizes: 1..=9 },
        }
    }

    /// For a puzzle: the heaps grow with the streak, and multiply where the rule allows.
    pub(crate) fn puzzle(rule: &Rule, streak: u64) -> Self {
        let streak = streak.min(60);
        let count = usual_heap_count(rule);
        if count == 1 {
            let least = (4 + 2 * (streak % 2)) << (streak / 2);
            return Self::lone(rule, least, 2 * least + 4);
        }
        let extra = if rule.heap_count().is_some() { 0 } else { (streak as usize / 4).min(3) };
        Self { count: count + extra, sizes: 1 + streak / 2..=5 + 2 * streak }
    }

    /// One heap, enlarged where the rule's takes are large.
    fn lone(rule: &Rule, least: u64, most: u64) -> Self {
        let (scale, ceiling) = match rule {
            Rule::Max(take) => (take.get() / 10, u64::MAX),
            Rule::Set(amounts) => {
                let amounts = amounts.as_slice();
                (amounts[0].div_ceil(3).max(amounts[amounts.len() - 1] / 10), LARGEST_SET_HEAP)
            }
            _ => (1, u64::MAX),
        };
        let scaled = |size: u64, ceiling: u64| size.saturating_mul(scale.max(1)).min(ceiling);
        Self { count: 1, sizes: scaled(least, ceiling / 2)..=scaled(most, ceiling) }
    }

    /// The drawn position with a move that `merit` rates highest; a rating of `ideal` ends the search.
    pub(crate) fn best(
        &self,
        dice: &mut Dice,
        ideal: u8,
        make: impl Fn(Vec<u64>) -> Result<Position, PositionError>,
        mut merit: impl FnMut(&Position, &mut Dice) -> u8,
    ) -> Result<Position, PositionError> {
        let mut draw = || {
            let position = make((0..self.count).map(|_| dice.within(&self.sizes)).collect())?;
            Ok(((!position.is_over()).then(|| merit(&position, dice)), position))
        };
        let mut best = draw()?;
        for _ in 1..MAX_DRAWS {
            if best.0 == Some(ideal) {
                break;
            }
            let next = draw()?;
            if next.0 > best.0 {
                best = next;
            }
        }
        Ok(best.1)
    }

    /// A starting position, with the wanted outcome if there is one to be found.
    pub(crate) fn start(
        &self,
        rules: &Rules,
        wanted: Option<Outcome>,
        dice: &mut Dice,
    ) -> Result<Position, PositionError> {
        let suits = |position: &Position| wanted.is_none_or(|wanted| position.outcome() == wanted);
        self.best(
            dice,
            1,
            |heaps| Position::new(rules.clone(), heaps),
            |position, _| u8::from(suits(position)),
        )
    }
}

/// How many heaps a rule is usually played on.
fn usual_heap_count(rule: &Rule) -> usize {
    match rule {
        Rule::Classic => 3,
        Rule::Moore(most) => most.get().min(10) as usize + 2,
        _ => rule.heap_count().unwrap_or(1),
    }
}
