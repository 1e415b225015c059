//! One-line tests for a losing heap of the exercise's game, as students write them.

use smartnim_core::{Outcome, Position, Rules};

/// A test counts as right if it agrees with the solver up to this heap.
const TRIED_UP_TO: u64 = 1 << 10;

/// An expression in Python, and the same in Rust.
#[derive(Debug)]
pub(super) struct Test {
    pub(super) code: &'static str,
    says_lost: fn(u64) -> bool,
}

pub(super) const ODD: Test = Test { code: "n % 2 == 1", says_lost: |n| n % 2 == 1 };
pub(super) const POWER: Test =
    Test { code: "(n & (n - 1)) == 0", says_lost: |n| n.is_power_of_two() };
pub(super) const ALL_ONES: Test =
    Test { code: "(n & (n + 1)) == 0", says_lost: |n| n & (n + 1) == 0 };
pub(super) const LISTED: Test =
    Test { code: "n in (1, 3, 7, 15, 31, 63)", says_lost: |n| [1, 3, 7, 15, 31, 63].contains(&n) };

impl Test {
    pub(super) fn misjudges(&self, position: &Position) -> bool {
        (self.says_lost)(position.heaps()[0]) != (position.outcome() == Outcome::Loss)
    }

    /// The smallest heap that it misjudges.
    pub(super) fn first_failure(&self) -> Option<Position> {
        let heaps = (1..=TRIED_UP_TO).filter_map(|n| Position::new(Rules::default(), [n]).ok());
        heaps.into_iter().find(|position| self.misjudges(position))
    }
}
