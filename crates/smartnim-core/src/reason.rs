//! The mathematics behind an outcome.

/// The fact that decides a position. `smartnim-game` puts it into a student's words.
///
/// ```
/// use smartnim_core::{Position, Reason, Rules};
///
/// let position = Position::new(Rules::default(), [10])?;
/// assert!(matches!(position.reason(), Reason::Ladder { first: 1, rung: 7, .. }));
/// # Ok::<(), smartnim_core::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// No move is left.
    Over,
    /// The losing heaps form a ladder on which each rung is twice the one below, plus 1.
    #[non_exhaustive]
    Ladder {
        /// The lowest rung.
        first: u64,
        /// The highest rung that does not exceed the heap, or 0 below the ladder.
        rung: u64,
    },
    /// The losing heaps are those with one remainder.
    #[non_exhaustive]
    Remainder {
        /// What the heap is divided by.
        modulus: u64,
        /// The heap's remainder.
        remainder: u64,
        /// The remainder that loses.
        losing: u64,
    },
    /// The XOR of the heaps' Grundy values decides.
    #[non_exhaustive]
    Grundy {
        /// The value of each heap.
        values: Vec<u64>,
        /// Their XOR.
        xor: u64,
    },
    /// The smallest term of a sum of non-neighbouring Fibonacci numbers decides.
    #[non_exhaustive]
    FibonacciSum {
        /// The terms, largest first. They add up to the heap, less 1 where the last move loses.
        terms: Vec<u64>,
    },
    /// The losing positions are pairs, one for each difference.
    #[non_exhaustive]
    WythoffPair {
        /// The losing pair that the position is, or that the winning move leaves; smaller first.
        pair: (u64, u64),
    },
    /// The number of ones in each binary column of the heaps decides.
    #[non_exhaustive]
    Columns {
        /// What each column's count is divided by.
        modulus: u64,
        /// The remainder of each column, the units first.
        remainders: Vec<u64>,
    },
    /// One move can take everything, or everything but the last item.
    WithinReach,
    /// As [`Reason::Grundy`], where a value is 2^64, as that of the largest heap under `lasker` is.
    #[non_exhaustive]
    WideGrundy {
        /// The value of each heap.
        values: Vec<u128>,
        /// Their XOR.
        xor: u128,
    },
    /// No formula decides, and every line of play was tried.
    Searched,
}
