//! The games whose values are tabulated.

use super::Octal;

/// A game of one heap whose Grundy values have to be worked out heap by heap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TableGame {
    /// A move takes one of these amounts, which rise from at least 1.
    Set(Vec<u64>),
    /// A set whose amounts go on for ever, so that no repeat of values proves a period.
    Endless {
        /// The amounts, rising, as far as any table can reach.
        amounts: Vec<u64>,
        /// How many heaps may be worked out for play, if memory allows.
        budget: u64,
    },
    /// An octal game.
    Octal(Octal),
    /// Grundy's game: a move splits a heap into two unequal heaps.
    Grundy,
}
