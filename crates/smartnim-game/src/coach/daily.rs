//! The daily puzzle, which follows from the date alone.
//!
//! Two releases must agree on a day's puzzle, so the table and the draws below never change.
//! `tests/samples/daily-puzzles.txt` pins them.

use std::ops::RangeInclusive;

use smartnim_core::{Last, Position, Rules};

use super::twist::Twist;
use crate::day::Day;
use crate::deal::Deal;
use crate::dice::{Dice, Purpose};

/// A rule, an ending, how many heaps, their sizes, and what makes the puzzle hard.
type Kind = (&'static str, Last, usize, RangeInclusive<u64>, Twist);

/// From Monday to Sunday, for even and for odd weeks.
static WEEK: [[Kind; 2]; 7] = {
    use Last::{Loses, Wins};
    use Twist::{Plain, Tempting};
    [
        [("max:3", Wins, 1, 9..=27, Plain), ("classic", Wins, 2, 4..=14, Plain)],
        [("half", Loses, 1, 17..=60, Tempting), ("max:5", Loses, 1, 15..=45, Tempting)],
        [("classic", Wins, 3, 1..=9, Tempting), ("set:1,3,4", Wins, 1, 12..=40, Plain)],
        [("fibonacci", Wins, 1, 20..=70, Tempting), ("half", Wins, 1, 25..=90, Tempting)],
        [("wythoff", Wins, 2, 8..=25, Tempting), ("classic", Loses, 4, 1..=11, Tempting)],
        [("set:1,3,4", Wins, 3, 5..=20, Tempting), ("classic", Wins, 5, 5..=27, Tempting)],
        [("half", Wins, 3, 8..=30, Tempting), ("moore:2", Wins, 4, 3..=14, Tempting)],
    ]
};

/// The won position of a day.
pub fn daily_puzzle(day: Day) -> Option<Position> {
    let (rule, last, count, sizes, twist) =
        &WEEK[day.weekday() - 1][(day.number() / 7 % 2) as usize];
    let rules = Rules::new(rule.parse().ok()?).with_last(*last);
    let mut dice = Dice::new(day.number(), Purpose::Daily, 0);
    twist.draw(&Deal::new(*count, sizes.clone()), &rules, &mut dice).ok()
}
