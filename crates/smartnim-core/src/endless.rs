//! The sets that have a name in place of a list, since their amounts go on for ever.

use crate::theory::zeckendorf::FIBONACCI;
use crate::values::{Table, TableGame};

/// Working out the heaps below this takes about as long as the budget of a listed set.
const SQUARES_BUDGET: u64 = 3_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Endless {
    Squares,
    Fibonacci,
    PowersOfTwo,
}

impl Endless {
    pub(crate) fn named(name: &str) -> Option<Self> {
        [Self::Squares, Self::Fibonacci, Self::PowersOfTwo]
            .into_iter()
            .find(|set| set.name() == name)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Squares => "squares",
            Self::Fibonacci => "fibonacci",
            Self::PowersOfTwo => "powers-of-2",
        }
    }

    /// The amounts, rising, as far as any heap that can be solved.
    pub(crate) fn amounts(self) -> Vec<u64> {
        match self {
            Self::Squares => (1..=Table::MAX_HEAP.isqrt()).map(|root| root * root).collect(),
            Self::Fibonacci => FIBONACCI[1..].iter().flat_map(|&term| term.try_into()).collect(),
            Self::PowersOfTwo => (0..u64::BITS).map(|power| 1 << power).collect(),
        }
    }

    /// A game with the same Grundy values.
    pub(crate) fn game(self) -> TableGame {
        match self {
            Self::Squares => TableGame::Endless { amounts: self.amounts(), budget: SQUARES_BUDGET },
            Self::Fibonacci => TableGame::Endless { amounts: self.amounts(), budget: u64::MAX },
            // Taking 1 or 2 gives a heap its remainder by 3 for a value. The other powers of 2 change
            // nothing, since none is a multiple of 3, and so none keeps the remainder.
            Self::PowersOfTwo => TableGame::Set(vec![1, 2]),
        }
    }
}
