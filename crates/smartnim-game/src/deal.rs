//! Random starting heaps that suit a rule.

use std::ops::RangeInclusive;

use smartnim_core::{Outcome, Position, PositionError, Rule, Rules, UsualHeaps};

use crate::dice::Dice;

/// Some rules have no position of the wanted kind among the usual sizes.
const MAX_DRAWS: usize = 2_000;

/// The largest heap that can be drawn for a game, or for the puzzle after a streak.
pub fn largest_dealt(rule: &Rule, streak: Option<u64>) -> u64 {
    *streak.map_or_else(|| Deal::game(rule), |streak| Deal::puzzle(rule, streak)).sizes.end()
}

/// How many heaps to draw, and of what sizes.
#[derive(PartialEq, Eq)]
pub(crate) struct Deal {
    count: usize,
    sizes: RangeInclusive<u64>,
}

impl Deal {
    /// A puzzle's heaps grow no further than at this step.
    pub(crate) const LAST_STEP: u64 = 60;

    pub(crate) fn new(count: usize, sizes: RangeInclusive<u64>) -> Self {
        Self { count, sizes }
    }

    /// For a game: one heap of 10 to 100, or a few small ones where one heap would be no game.
    pub(crate) fn game(rule: &Rule) -> Self {
        match rule.usual_heaps().count {
            1 => Self::lone(rule, 10, 100),
            2 => Self::several(rule, 2, 4, 20),
            count => Self::several(rule, count, 1, 9),
        }
    }

    /// For a puzzle: the heaps grow with each step, and multiply where the rule allows.
    pub(crate) fn puzzle(rule: &Rule, step: u64) -> Self {
        let step = step.min(Self::LAST_STEP);
        let count = rule.usual_heaps().count;
        if count == 1 {
            let least = (4 + 2 * (step % 2)) << (step / 2);
            return Self::lone(rule, least, 2 * least + 4);
        }
        let extra = if rule.heap_count().is_some() { 0 } else { (step as usize / 4).min(3) };
        Self::several(rule, count + extra, 1 + step / 2, 5 + 2 * step)
    }

    /// For a puzzle with one more heap than is usual.
    pub(crate) fn puzzle_with_extra_heap(rule: &Rule, step: u64) -> Self {
        Self::several(rule, rule.usual_heaps().count + 1, 2, 7 + 2 * step)
    }

    /// Heaps that together stay within what the rule may be dealt.
    fn several(rule: &Rule, count: usize, least: u64, most: u64) -> Self {
        let (least, most) = with_moves(rule, least, most);
        let largest = rule.usual_heaps().largest / count as u64;
        Self { count, sizes: least.min(largest / 2)..=most.min(largest) }
    }

    /// One heap, enlarged where the rule's takes are large.
    fn lone(rule: &Rule, least: u64, most: u64) -> Self {
        let UsualHeaps { scale, largest, .. } = rule.usual_heaps();
        let (least, most) = with_moves(rule, least, most);
        let scaled = |size: u64, ceiling: u64| size.saturating_mul(scale).min(ceiling);
        Self { count: 1, sizes: scaled(least, largest / 2)..=scaled(most, largest) }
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

/// An octal code may give a move only to small heaps, or only to large ones. The sizes are widened
/// to have both.
fn with_moves(rule: &Rule, least: u64, most: u64) -> (u64, u64) {
    match rule {
        Rule::Octal(code) => (1, most.max(code.digits().largest_take() + 4)),
        _ => (least, most),
    }
}
