//! Which message tells each error.
//!
//! The messages are in `smartnim-game`. The choice is made here because only this crate can match
//! on its errors without a default arm, which would tell a new error as some other one.

use crate::values::Octal;
use crate::{Amounts, MoveError, NumberError, PositionError, RuleError, heap_label};

/// The key of a message, and what goes into its gaps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    /// The key.
    pub key: &'static str,
    /// The name and the value of each variable.
    pub values: Vec<(&'static str, String)>,
}

macro_rules! wording {
    ($key:literal $(, $name:ident = $value:expr)*) => {
        Wording { key: $key, values: vec![$((stringify!($name), $value.to_string())),*] }
    };
}

impl From<NumberError> for Wording {
    fn from(error: NumberError) -> Self {
        match error {
            NumberError::Empty => wording!("number-empty"),
            NumberError::NotANumber => wording!("number-invalid"),
            NumberError::NotWhole => wording!("number-not-whole"),
            NumberError::Negative => wording!("number-negative"),
            NumberError::TooLarge => wording!("number-too-large", most = u64::MAX),
            NumberError::Several => wording!("number-several"),
            NumberError::Ambiguous => wording!("number-ambiguous"),
        }
    }
}

impl From<RuleError> for Wording {
    fn from(error: RuleError) -> Self {
        match error {
            RuleError::UnknownRule => wording!("rule-unknown"),
            RuleError::UnknownEnding => wording!("rule-unknown-ending"),
            RuleError::MissingNumber => wording!("rule-missing-number"),
            RuleError::UnexpectedNumber => wording!("rule-unexpected-number"),
            RuleError::Number(cause) => cause.into(),
            RuleError::BadRange => wording!("rule-bad-range"),
            RuleError::Zero => wording!("rule-zero"),
            RuleError::TooManyAmounts => wording!("rule-too-many-amounts", most = Amounts::MAX_LEN),
            RuleError::AmountTooLarge => {
                wording!("rule-amount-too-large", most = Amounts::MAX_AMOUNT)
            }
            RuleError::NotOctal => wording!("rule-not-octal"),
            RuleError::OctalWithoutMove => wording!("rule-octal-without-move"),
            RuleError::OctalTooLong => wording!("rule-octal-too-long", most = Octal::MAX_DIGITS),
        }
    }
}

impl From<PositionError> for Wording {
    fn from(error: PositionError) -> Self {
        match error {
            PositionError::NoHeaps => wording!("position-no-heaps"),
            PositionError::TooManyHeaps { most } => {
                wording!("position-too-many-heaps", most = most)
            }
            PositionError::WrongHeapCount { needed } => {
                wording!("position-heap-count", needed = needed)
            }
            PositionError::UnexpectedLimit => wording!("position-unexpected-limit"),
            PositionError::BeyondTable { largest } => {
                wording!("position-beyond-table", largest = largest)
            }
            PositionError::BeyondSearch { most } => wording!("position-beyond-search", most = most),
        }
    }
}

impl From<MoveError> for Wording {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Number(cause) => cause.into(),
            MoveError::HeapNotNamed => wording!("move-heap-not-named"),
            MoveError::HeapRepeated { heap } => {
                wording!("move-heap-repeated", heap = heap_label(heap))
            }
            MoveError::NoSuchHeap { heaps } => {
                let last = heap_label(heaps.saturating_sub(1));
                wording!("move-no-such-heap", count = heaps, last = last)
            }
            MoveError::GameOver => wording!("move-game-over"),
            MoveError::TooFew { least } => wording!("move-too-few", least = least),
            MoveError::TooMany { most, .. } => wording!("move-too-many", most = most),
            MoveError::NotInSet { .. } => wording!("move-not-in-set"),
            MoveError::TooManyHeaps { most } => wording!("move-too-many-heaps", most = most),
            MoveError::UnequalCounts => wording!("move-unequal"),
            MoveError::NotASplit => wording!("move-not-a-split"),
            MoveError::SplitHeapNotNamed => wording!("move-split-heap-not-named"),
            MoveError::NoMoveOnHeap { heap } => {
                wording!("move-none-on-heap", heap = heap_label(heap))
            }
            MoveError::MustSplit => wording!("move-must-split"),
            MoveError::CannotSplit { take } => wording!("move-cannot-split", take = take),
            MoveError::PiecesTooLarge { size } => wording!("move-pieces-too-large", size = size),
            MoveError::OutsideHeap { size } => wording!("move-outside-heap", size = size),
            MoveError::EqualPieces => wording!("move-equal-pieces"),
        }
    }
}
