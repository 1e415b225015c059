//! The code of an `octal` rule.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use crate::RuleError;
use crate::splitting::Splitter;
use crate::values::{Octal, TableGame, Values};

/// The code of an octal game, such as `0.137`. Clones share what has been worked out.
///
/// The digit at place k after the point says what may be left of a heap from which k items are
/// taken: it is the sum of 1 for nothing, 2 for one heap and 4 for two heaps. A 4 before the point
/// allows a split that takes nothing.
///
/// ```
/// use smartnim_core::{OctalCode, Rule};
///
/// let code: OctalCode = ".07".parse()?;
/// assert_eq!(Rule::Octal(code).to_string(), "octal:0.07");
/// # Ok::<(), smartnim_core::RuleError>(())
/// ```
#[derive(Clone)]
pub struct OctalCode(Arc<(Octal, Splitter)>);

impl OctalCode {
    /// The digits.
    #[doc(hidden)]
    pub fn digits(&self) -> &Octal {
        &self.0.0
    }

    pub(crate) fn game(&self) -> &Splitter {
        &self.0.1
    }
}

impl FromStr for OctalCode {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let code: Octal = text.parse()?;
        let game = Splitter::tabulated(Values::new(TableGame::Octal(code.clone())));
        Ok(Self(Arc::new((code, game))))
    }
}

impl PartialEq for OctalCode {
    fn eq(&self, other: &Self) -> bool {
        self.digits() == other.digits()
    }
}

impl Eq for OctalCode {}

impl Hash for OctalCode {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digits().hash(state);
    }
}

impl fmt::Debug for OctalCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl fmt::Display for OctalCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self.digits(), formatter)
    }
}
