//! What can go wrong, as data. `smartnim-game` words these for people, in either language.

use std::error::Error;
use std::fmt;

/// Why a text is not a count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberError {
    /// There is no text.
    Empty,
    /// The text is not a number.
    NotANumber,
    /// The number has a fraction.
    NotWhole,
    /// The number is below 0.
    Negative,
    /// The number is above 2^64 − 1.
    TooLarge,
    /// There are several numbers where one is expected.
    Several,
    /// The text, such as `1,000`, could be one number or two.
    Ambiguous,
}

/// Why a text is not a rule or an ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleError {
    /// No rule has this name.
    UnknownRule,
    /// The ending is neither `loses` nor `wins`.
    UnknownEnding,
    /// The rule needs numbers after a colon.
    MissingNumber,
    /// The rule takes no numbers.
    UnexpectedNumber,
    /// One of the rule's numbers cannot be read.
    Number(NumberError),
    /// One of the rule's numbers is 0.
    Zero,
    /// A set has more than [`Amounts::MAX_LEN`](crate::Amounts::MAX_LEN) amounts.
    TooManyAmounts,
    /// An amount is above [`Amounts::MAX_AMOUNT`](crate::Amounts::MAX_AMOUNT).
    AmountTooLarge,
    /// A range of amounts lacks an end, or falls.
    BadRange,
    /// The text is not an octal code such as `0.137`.
    NotOctal,
    /// Every digit of an octal code is 0.
    OctalWithoutMove,
    /// An octal code has more than 32 digits after its point.
    OctalTooLong,
}

/// Why heaps do not make a position under a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PositionError {
    /// There are no heaps.
    NoHeaps,
    /// There are too many heaps.
    TooManyHeaps {
        /// The most that are allowed.
        most: usize,
    },
    /// The rule is played on another number of heaps.
    WrongHeapCount {
        /// The number that the rule needs.
        needed: usize,
    },
    /// A limit was given to a rule that has none.
    UnexpectedLimit,
    /// No period of the set was proved within its budget, and a heap lies beyond the table.
    BeyondTable {
        /// The largest heap that can be solved.
        largest: u64,
    },
    /// The rule splits heaps and the last move loses, and there are too many items to search.
    BeyondSearch {
        /// The most items in all that can be solved.
        most: u64,
    },
}

/// Why a move cannot be read or made. Heaps are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// A count cannot be read.
    Number(NumberError),
    /// There are several heaps, and the text does not have the form `b3` or `2:3`.
    HeapNotNamed,
    /// The text names a heap twice.
    HeapRepeated {
        /// The heap.
        heap: usize,
    },
    /// The move names a heap that does not exist.
    NoSuchHeap {
        /// How many heaps there are.
        heaps: usize,
    },
    /// No move is left.
    GameOver,
    /// The move takes too little.
    TooFew {
        /// The least that may be taken.
        least: u64,
    },
    /// The move takes too much.
    TooMany {
        /// The heap.
        heap: usize,
        /// The most that may be taken from it; 0 where it has no move.
        most: u64,
    },
    /// The count is not one of the set's amounts.
    NotInSet {
        /// The heap.
        heap: usize,
    },
    /// The move takes from too many heaps.
    TooManyHeaps {
        /// The most heaps that one move may take from.
        most: usize,
    },
    /// The move takes different counts from the two heaps of Wythoff's game.
    UnequalCounts,
    /// Under a rule that splits, the text has none of the forms `3+4`, `2@5` and `2`.
    NotASplit,
    /// Under a rule that splits, several heaps have a move and the text names none.
    SplitHeapNotNamed,
    /// The heap can be neither taken from nor split.
    NoMoveOnHeap {
        /// The heap.
        heap: usize,
    },
    /// The move splits nothing, where only a split is legal.
    MustSplit,
    /// The rule does not let a move that takes this many split the heap.
    CannotSplit {
        /// How many the move takes.
        take: u64,
    },
    /// The heap is too small for the take and the two pieces.
    PiecesTooLarge {
        /// The heap's size.
        size: u64,
    },
    /// The text names items that the heap does not have.
    OutsideHeap {
        /// The heap's size.
        size: u64,
    },
    /// The move splits a heap of Grundy's game into equal halves.
    EqualPieces,
}

impl From<NumberError> for RuleError {
    fn from(error: NumberError) -> Self {
        Self::Number(error)
    }
}

impl From<NumberError> for MoveError {
    fn from(error: NumberError) -> Self {
        Self::Number(error)
    }
}

macro_rules! error_for_programmers {
    ($($error:ty => $subject:literal),*) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                write!(formatter, "{}: {self:?}", $subject)
            }
        }

        impl Error for $error {}
    )*};
}

error_for_programmers!(
    NumberError => "invalid number",
    RuleError => "invalid rule",
    PositionError => "invalid position",
    MoveError => "invalid move"
);
