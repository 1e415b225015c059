//! The two endings.

use std::fmt;
use std::str::FromStr;

use crate::{RuleError, fold_width};

/// What happens to whoever makes the last move. Read from and displayed as `loses` or `wins`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Last {
    /// Misère play.
    Loses,
    /// Normal play.
    Wins,
}

impl fmt::Display for Last {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Loses => "loses",
            Self::Wins => "wins",
        })
    }
}

impl FromStr for Last {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        match fold_width(text).as_str() {
            "loses" => Ok(Self::Loses),
            "wins" => Ok(Self::Wins),
            _ => Err(RuleError::UnknownEnding),
        }
    }
}
