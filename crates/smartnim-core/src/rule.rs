//! What can be asked of any rule, and a rule with its ending.

use std::fmt;
use std::str::FromStr;

use crate::splitting::Splitter;
use crate::{Last, PositionError, Rule, RuleError, UsualHeaps, fold_width};

impl Rule {
    /// The rule's name without its numbers, such as `max`.
    pub fn name(&self) -> &'static str {
        self.kind().name
    }

    /// The rule's usual ending: the last move loses under `half` and wins elsewhere.
    pub fn usual_last(&self) -> Last {
        self.kind().usual_last
    }

    /// The number of heaps, for a rule that is played on one number only.
    #[inline]
    pub fn heap_count(&self) -> Option<usize> {
        self.ask(|rule| rule.heap_count())
    }

    /// Does the slow work that making a position of these heaps would do silently, and reports how
    /// much is done and how much there is in all.
    ///
    /// Only `set`, `grundy` and `octal` have such work. It gives up after a fixed amount, which
    /// takes a few seconds.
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
        self.ask(|rule| rule.prepare(heaps, &mut progress))
    }

    /// The most that a move takes however large the heap, for a rule that has such a ceiling.
    pub fn largest_take(&self) -> Option<u64> {
        self.ask(|rule| rule.largest_take())
    }

    /// Whether this is `kayles`, `grundy`, `lasker` or an `octal` rule, whose moves can add a heap.
    #[inline]
    pub fn splits(&self) -> bool {
        self.splitter().is_some()
    }

    #[inline]
    pub(crate) fn splitter(&self) -> Option<&Splitter> {
        self.ask(|rule| rule.splitter())
    }

    /// The numbers that follow the colon in the rule's name.
    #[doc(hidden)]
    pub fn numbers(&self) -> Vec<String> {
        self.ask(|rule| rule.numbers())
    }

    /// The heaps that are dealt when the player names none.
    #[doc(hidden)]
    pub fn usual_heaps(&self) -> UsualHeaps {
        self.ask(|rule| rule.usual_heaps())
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let numbers = self.numbers();
        let colon = if numbers.is_empty() { "" } else { ":" };
        write!(formatter, "{}{colon}{}", self.name(), numbers.join(","))
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text = fold_width(text);
        let (name, numbers) = text.split_once(':').unwrap_or((&text, ""));
        Self::named(name.trim(), Some(numbers.trim()).filter(|numbers| !numbers.is_empty()))
            .map(Self::or_kept)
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

    /// Refuses at once the heaps that no amount of preparing would solve with this ending.
    #[doc(hidden)]
    #[inline]
    pub fn admit(&self, heaps: &[u64]) -> Result<(), PositionError> {
        self.rule.splitter().map_or(Ok(()), |game| game.admit(heaps, self.last))
    }

    /// Does, with reports of progress, the slow work that making a position of these heaps would do
    /// silently. A failure is left for that to report.
    #[doc(hidden)]
    #[inline]
    pub fn prepare(&self, heaps: &[u64], progress: impl FnMut(u64, u64)) {
        let _ = self.admit(heaps).and_then(|()| self.rule.prepare(heaps, progress));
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
