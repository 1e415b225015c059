//! Errors in words.

use std::fmt;

use smartnim_core::{MoveError, NumberError, PositionError, Rule, RuleError, Wording};

use super::{Catalog, Lang, Localize, say};
use crate::{Record, RecordError, Refusal, SetupError, UnknownName, catalog, tr};

static ERRORS: Catalog = catalog!("errors");

/// An error of the core crate, which chooses the message. `more` has the values that it cannot know.
fn tell(error: impl Into<Wording>, more: &[(&str, &dyn fmt::Display)], lang: Lang) -> String {
    let Wording { key, values } = error.into();
    let values = values.iter().map(|(name, value)| (*name, value as &dyn fmt::Display));
    ERRORS.format(lang, key, &values.chain(more.iter().copied()).collect::<Vec<_>>())
}

impl Localize for NumberError {
    fn localize(&self, lang: Lang) -> String {
        tell(*self, &[], lang)
    }
}

impl Localize for RuleError {
    fn localize(&self, lang: Lang) -> String {
        let numbered = Rule::KINDS.iter().filter(|kind| kind.example_numbers().is_some());
        let examples = say::list(numbered.map(|kind| kind.example), lang);
        let cause =
            tell(*self, &[("rules", &say::rule_patterns(lang)), ("examples", &examples)], lang);
        let form = matches!(self, Self::Number(_))
            .then(|| tr!(ERRORS, lang, "rule-form", examples = examples));
        say::sentences([cause].into_iter().chain(form), lang)
    }
}

impl Localize for PositionError {
    fn localize(&self, lang: Lang) -> String {
        tell(*self, &[], lang)
    }
}

impl Localize for MoveError {
    fn localize(&self, lang: Lang) -> String {
        tell(*self, &[], lang)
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
            Self::TooManyMoves { most } => tr!(ERRORS, lang, "record-too-many-moves", most = most),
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
