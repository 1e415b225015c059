//! Readers for the values of arguments, whose errors can be told in either language.

use std::ffi::OsStr;
use std::fmt;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use smartnim_core::{Last, NumberError, Rule, read_number};
use smartnim_game::{First, Lang, Level, Localize, tr};

use super::ARGS;
use crate::sizes::Sizes;

/// Why a value was refused.
pub struct Refused(pub Box<dyn Localize + Send + Sync>);

impl fmt::Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.localize(Lang::En))
    }
}

impl fmt::Debug for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Refused {}

/// A whole number from 0 to 2^64 − 1, in any form that the prompt takes.
pub fn number(text: &str) -> Result<u64, Refused> {
    read_number(text).map_err(|cause| refuse_number(text, cause))
}

pub fn sizes(text: &str) -> Result<Sizes, Refused> {
    Sizes::read(text).map_err(|cause| refuse_number(text, cause))
}

/// Someone who writes `1e18` or `10^18` knows that it is a number, and needs the accepted form.
fn refuse_number(text: &str, cause: NumberError) -> Refused {
    if cause == NumberError::NotANumber && text.starts_with(char::is_numeric) {
        return Refused(Box::new(NotInDigits));
    }
    Refused(Box::new(cause))
}

struct NotInDigits;

impl Localize for NotInDigits {
    fn localize(&self, lang: Lang) -> String {
        tr!(ARGS, lang, "not-in-digits")
    }
}

pub fn rule() -> impl TypedValueParser<Value = Rule> {
    Named::new(&Rule::EXAMPLES)
}

pub fn last() -> impl TypedValueParser<Value = Last> {
    Named::new(&["loses", "wins"])
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    Named::new(&["dumb", "medium", "smart"])
}

pub fn first() -> impl TypedValueParser<Value = First> {
    Named::new(&["human", "computer", "random"])
}

pub fn lang() -> impl TypedValueParser<Value = Lang> {
    Named::new(&["zh", "en"])
}

/// A value that its type reads, with some names for shells to complete.
#[derive(Clone)]
struct Named<T> {
    read: fn(&str) -> Result<T, Refused>,
    completions: &'static [&'static str],
}

impl<T: FromStr<Err: Localize + Send + Sync + 'static>> Named<T> {
    fn new(completions: &'static [&'static str]) -> Self {
        Self { read: |text| text.parse().map_err(|cause| Refused(Box::new(cause))), completions }
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Named<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        self.read.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.completions.iter().map(PossibleValue::new)))
    }
}
