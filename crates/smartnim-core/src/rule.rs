//! The rules by name, and the two endings.

use std::fmt;
use std::num::NonZeroU64;
use std::str::FromStr;

use crate::notation::fold_width;
use crate::rules::{Classic, Family, Fibonacci, Half, HalfStrict, Max, Moore, Wythoff};
use crate::{Amounts, PositionError, RuleError, read_number};

/// What a move may take. It is read from, and displayed as, the name given with each variant.
///
/// ```
/// use smartnim_core::Rule;
///
/// assert_eq!("half".parse(), Ok(Rule::Half));
/// assert_eq!("set:4，1，3".parse::<Rule>()?.to_string(), "set:1,3,4");
/// # Ok::<(), smartnim_core::RuleError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// `half`: from 1 to half of one heap; a heap of 1 may be taken.
    #[default]
    Half,
    /// `half-strict`: from 1 to half of one heap; a heap of 1 has no move.
    HalfStrict,
    /// `classic`: any number from one heap.
    Classic,
    /// `max:K`: from 1 to K from one heap.
    Max(NonZeroU64),
    /// `set:A,B,…`: one of the amounts from one heap.
    Set(Amounts),
    /// `fibonacci`: at first anything but all, then up to twice the previous take.
    Fibonacci,
    /// `wythoff`: any number from one of two heaps, or the same number from both.
    Wythoff,
    /// `moore:K`: any numbers from 1 to K heaps.
    Moore(NonZeroU64),
}

impl Rule {
    /// Each rule once, with numbers to begin from, for menus and completions.
    #[doc(hidden)]
    pub const EXAMPLES: [&str; 8] =
        ["half", "half-strict", "classic", "max:3", "set:1,3,4", "fibonacci", "wythoff", "moore:2"];

    /// The rule's name without its numbers, such as `max`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Half => "half",
            Self::HalfStrict => "half-strict",
            Self::Classic => "classic",
            Self::Max(_) => "max",
            Self::Set(_) => "set",
            Self::Fibonacci => "fibonacci",
            Self::Wythoff => "wythoff",
            Self::Moore(_) => "moore",
        }
    }

    /// The rule's usual ending: the last move loses under `half` and wins elsewhere.
    pub fn usual_last(&self) -> Last {
        if *self == Self::Half { Last::Loses } else { Last::Wins }
    }

    /// The number of heaps, for a rule that is played on one number only.
    #[inline]
    pub fn heap_count(&self) -> Option<usize> {
        self.with_family(|family| family.heap_count())
    }

    /// Does the slow work that making a position of these heaps would do silently, and reports how
    /// much is done and how much there is in all.
    ///
    /// Only `set` has such work. It gives up after a fixed amount, which takes a few seconds.
    ///
    /// ```
    /// let rule: smartnim_core::Rule = "set:1,3,4".parse()?;
    /// rule.prepare(&[u64::MAX], |done, total| println!("{done} of at most {total}"))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn prepare(
        &self,
        heaps: &[u64],
        mut progress: impl FnMut(u64, u64),
    ) -> Result<(), PositionError> {
        self.with_family(|family| family.prepare(heaps, &mut progress))
    }

    /// The most that a move takes however large the heap, for a rule that has such a ceiling.
    pub fn largest_take(&self) -> Option<u64> {
        match self {
            Self::Max(most) => Some(most.get()),
            Self::Set(amounts) => amounts.as_slice().last().copied(),
            _ => None,
        }
    }

    /// Inlined by force, since each line of a batch passes through here.
    #[inline(always)]
    pub(crate) fn with_family<T>(&self, ask: impl FnOnce(&dyn Family) -> T) -> T {
        match self {
            Self::Half => ask(&Half),
            Self::HalfStrict => ask(&HalfStrict),
            Self::Classic => ask(&Classic),
            Self::Max(most) => ask(&Max(most.get())),
            Self::Set(amounts) => ask(amounts),
            Self::Fibonacci => ask(&Fibonacci),
            Self::Wythoff => ask(&Wythoff),
            Self::Moore(most) => ask(&Moore(most.get())),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())?;
        match self {
            Self::Max(number) | Self::Moore(number) => write!(formatter, ":{number}"),
            Self::Set(amounts) => write!(formatter, ":{amounts}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text = fold_width(text);
        let (name, numbers) = text.split_once(':').unwrap_or((&text, ""));
        let numbers = Some(numbers.trim()).filter(|numbers| !numbers.is_empty());
        let needed = || numbers.ok_or(RuleError::MissingNumber);
        let positive = || NonZeroU64::new(read_number(needed()?)?).ok_or(RuleError::Zero);
        let plain = |rule: Self| numbers.map_or(Ok(rule), |_| Err(RuleError::UnexpectedNumber));
        match name.trim() {
            "half" => plain(Self::Half),
            "half-strict" => plain(Self::HalfStrict),
            "classic" => plain(Self::Classic),
            "max" => positive().map(Self::Max),
            "set" => Amounts::read(needed()?).map(Self::Set),
            "fibonacci" => plain(Self::Fibonacci),
            "wythoff" => plain(Self::Wythoff),
            "moore" => positive().map(Self::Moore),
            _ => Err(RuleError::UnknownRule),
        }
    }
}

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

/// A rule with its ending. The default is `half`, where the last move loses.
///
/// ```
/// use smartnim_core::{Last, Rule, Rules};
///
/// assert_eq!(Rules::new(Rule::Classic).last(), Last::Wins);
/// assert_eq!(Rules::new(Rule::Classic).with_last(Last::Loses).last(), Last::Loses);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    rule: Rule,
    last: Last,
}

impl Rules {
    /// The rule with its usual ending.
    pub fn new(rule: Rule) -> Self {
        Self { last: rule.usual_last(), rule }
    }

    /// The same rule with the given ending.
    #[must_use]
    pub fn with_last(self, last: Last) -> Self {
        Self { last, ..self }
    }

    /// What a move may take.
    #[inline]
    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    /// What happens to whoever makes the last move.
    #[inline]
    pub fn last(&self) -> Last {
        self.last
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Rule::default())
    }
}
