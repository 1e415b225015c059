//! The code of an octal game.

use std::fmt;
use std::str::FromStr;

use crate::RuleError;

/// An octal code, such as `0.137`. The digit at place k after the point says what a move that takes
/// k items from a heap may leave of it: it is the sum of 1 for nothing, 2 for one heap and 4 for two
/// heaps. A 4 before the point allows a split that takes nothing.
///
/// ```
/// use smartnim_core::values::Octal;
///
/// let code: Octal = ".070".parse()?;
/// assert_eq!(code.to_string(), "0.07");
/// assert!(code.may_split(2) && !code.may_empty(1));
/// # Ok::<(), smartnim_core::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Octal {
    /// The digit for each take from 0 on. The last one is not 0.
    digits: Vec<u8>,
}

impl Octal {
    /// The most digits after the point.
    pub const MAX_DIGITS: usize = 32;

    /// The code of Kayles, 0.77.
    pub fn kayles() -> Self {
        Self { digits: vec![0, 7, 7] }
    }

    /// The most that a move takes.
    pub fn largest_take(&self) -> u64 {
        self.digits.len() as u64 - 1
    }

    /// Whether a move may take a whole heap of `take` items.
    pub fn may_empty(&self, take: u64) -> bool {
        self.digit(take) & 1 != 0
    }

    /// Whether a move may take `take` items and leave one heap that is not empty.
    pub fn may_shrink(&self, take: u64) -> bool {
        self.digit(take) & 2 != 0
    }

    /// Whether a move may take `take` items and leave two heaps that are not empty.
    pub fn may_split(&self, take: u64) -> bool {
        self.digit(take) & 4 != 0
    }

    fn digit(&self, take: u64) -> u8 {
        usize::try_from(take).ok().and_then(|take| self.digits.get(take)).copied().unwrap_or(0)
    }
}

impl FromStr for Octal {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (before, after) = match text.trim() {
            "" => return Err(RuleError::MissingNumber),
            "4" => ("4", ""),
            code => code.split_once(['.', '。']).ok_or(RuleError::NotOctal)?,
        };
        let mut digits = match before {
            "" | "0" => vec![0],
            "4" => vec![4],
            _ => return Err(RuleError::NotOctal),
        };
        for digit in after.trim_end_matches('0').chars() {
            digits.push(digit.to_digit(8).ok_or(RuleError::NotOctal)? as u8);
        }
        match digits[..] {
            [0] => Err(RuleError::OctalWithoutMove),
            _ if digits.len() > Self::MAX_DIGITS + 1 => Err(RuleError::OctalTooLong),
            _ => Ok(Self { digits }),
        }
    }
}

impl fmt::Display for Octal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.", self.digits[0])?;
        self.digits[1..].iter().try_for_each(|digit| write!(formatter, "{digit}"))
    }
}
