//! Errors in words.

use std::fmt;

use smartnim_core::{Amounts, MoveError, NumberError, PositionError, RuleError, heap_label};

use super::{Catalog, Lang, Localize, say};
use crate::{Record, RecordError, Refusal, SetupError, UnknownName, catalog, tr};

static ERRORS: Catalog = catalog!("errors");

impl Localize for NumberError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Empty => tr!(ERRORS, lang, "number-empty"),
            Self::NotWhole => tr!(ERRORS, lang, "number-not-whole"),
            Self::Negative => tr!(ERRORS, lang, "number-negative"),
            Self::TooLarge => tr!(ERRORS, lang, "number-too-large", most = u64::MAX),
            Self::Several => tr!(ERRORS, lang, "number-several"),
            Self::Ambiguous => tr!(ERRORS, lang, "number-ambiguous"),
            _ => tr!(ERRORS, lang, "number-invalid"),
        }
    }
}

impl Localize for RuleError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::UnknownEnding => UnknownName { names: &["loses", "wins"] }.localize(lang),
            Self::MissingNumber => tr!(ERRORS, lang, "rule-missing-number"),
            Self::UnexpectedNumber => tr!(ERRORS, lang, "rule-unexpected-number"),
            Self::Number(cause) => cause.localize(lang),
            Self::Zero => tr!(ERRORS, lang, "rule-zero"),
            Self::TooManyAmounts => {
                tr!(ERRORS, lang, "rule-too-many-amounts", most = Amounts::MAX_LEN)
            }
            Self::AmountTooLarge => {
                tr!(ERRORS, lang, "rule-amount-too-large", most = Amounts::MAX_AMOUNT)
            }
            _ => tr!(ERRORS, lang, "rule-unknown"),
        }
    }
}

impl Localize for PositionError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::TooManyHeaps { most } => {
                tr!(ERRORS, lang, "position-too-many-heaps", most = most)
            }
            Self::WrongHeapCount { needed } => {
                tr!(ERRORS, lang, "position-heap-count", needed = needed)
            }
            Self::UnexpectedLimit => tr!(ERRORS, lang, "position-unexpected-limit"),
            Self::BeyondTable { largest } => {
                tr!(ERRORS, lang, "position-beyond-table", largest = largest)
            }
            _ => tr!(ERRORS, lang, "position-no-heaps"),
        }
    }
}

impl Localize for MoveError {
    fn localize(&self, lang: Lang) -> String {
        match *self {
            Self::Number(cause) => cause.localize(lang),
            Self::HeapNotNamed => tr!(ERRORS, lang, "move-heap-not-named"),
            Self::HeapRepeated { heap } => {
                tr!(ERRORS, lang, "move-heap-repeated", heap = heap_label(heap))
            }
            Self::NoSuchHeap { heaps } => {
                tr!(
                    ERRORS,
                    lang,
                    "move-no-such-heap",
                    count = heaps,
                    last = heap_label(heaps.saturating_sub(1))
                )
            }
            Self::TooFew { least } => tr!(ERRORS, lang, "move-too-few", least = least),
            Self::TooMany { most, .. } => tr!(ERRORS, lang, "move-too-many", most = most),
            Self::NotInSet { .. } => tr!(ERRORS, lang, "move-not-in-set"),
            Self::TooManyHeaps { most } => tr!(ERRORS, lang, "move-too-many-heaps", most = most),
            Self::UnequalCounts => tr!(ERRORS, lang, "move-unequal"),
            _ => tr!(ERRORS, lang, "move-game-over"),
        }
    }
}

impl Localize for UnknownName {
    fn localize(&self, lang: Lang) -> String {
        tr!(ERRORS, lang, "name-unknown", names = say::list(self.names, lang))
    }
}

impl Localize for SetupError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Position(cause) => cause.localize(lang),
            Self::NoMove => tr!(ERRORS, lang, "setup-no-move"),
        }
    }
}

impl Localize for Refusal {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Move(cause) => cause.localize(lang),
            Self::NothingToUndo => tr!(ERRORS, lang, "nothing-to-undo"),
            Self::NothingToRedo => tr!(ERRORS, lang, "nothing-to-redo"),
        }
    }
}

impl Localize for RecordError {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => {
                tr!(ERRORS, lang, "record-too-large", mebibytes = Record::MAX_BYTES >> 20)
            }
            Self::Cut => tr!(ERRORS, lang, "record-cut"),
            Self::NotJson { line, column } => {
                tr!(ERRORS, lang, "record-not-json", line = line, column = column)
            }
            Self::NewerFormat { format } => tr!(ERRORS, lang, "record-newer", format = format),
            Self::MissingField(field) => tr!(ERRORS, lang, "record-missing-field", field = field),
            Self::InvalidField(field) => tr!(ERRORS, lang, "record-invalid-field", field = field),
            Self::Setup(cause) => tr!(ERRORS, lang, "record-setup", cause = cause.localize(lang)),
            Self::IllegalMove { number, cause } => {
                tr!(
                    ERRORS,
                    lang,
                    "record-illegal-move",
                    number = number,
                    cause = cause.localize(lang)
                )
            }
            Self::Edited => tr!(ERRORS, lang, "record-edited"),
        }
    }
}

macro_rules! error_in_english {
    ($($error:ty),*) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(&self.localize(Lang::En))
            }
        }

        impl std::error::Error for $error {}
    )*};
}

error_in_english!(SetupError, Refusal, RecordError);
