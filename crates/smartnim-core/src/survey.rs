//! Whether a rule's Grundy values repeat, and how large they get.

use crate::Rule;
use crate::splitting::Splitter;
use crate::values::{Table, TableGame};

/// How far a formula is followed when no last heap is given.
const USUAL_LAST_HEAP: u64 = 1_000_000;

/// What the Grundy values of a rule's heaps from 0 up have shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Survey {
    /// The last heap that was looked at.
    pub last_heap: u64,
    /// The largest value up to there.
    pub largest: u64,
    /// What is known about a period.
    pub finding: Finding,
}

/// What is known about the period of a rule's Grundy values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// They are proved to repeat for ever.
    Periodic {
        /// The first heap from which they repeat.
        preperiod: u64,
        /// The least distance at which they do. Under `max:K` it can be 2^64.
        period: u128,
    },
    /// The heaps so far prove no period, but more heaps might.
    Unproved,
    /// No number of heaps would prove a period, for want of a theorem.
    Unprovable,
    /// The values grow without bound, so they have no period.
    Unbounded,
}

impl Rule {
    /// Works out the Grundy values up to `last_heap`, or else as far as the budget for play reaches,
    /// and stops early once a period is proved. It never goes beyond [`Table::MAX_HEAP`]. `progress`
    /// hears how many heaps are done, and how many are planned.
    ///
    /// A rule whose heaps are not independent games has no such values.
    #[doc(hidden)]
    pub fn survey(
        &self,
        last_heap: Option<u64>,
        progress: &mut dyn FnMut(u64, u64),
    ) -> Option<Survey> {
        let values = match self {
            Self::Half | Self::HalfStrict | Self::Classic | Self::Lasker => {
                return Some(self.survey_unbounded(last_heap.unwrap_or(USUAL_LAST_HEAP)));
            }
            Self::Max(most) => {
                let finding =
                    Finding::Periodic { preperiod: 0, period: u128::from(most.get()) + 1 };
                return Some(Survey { last_heap: most.get(), largest: most.get(), finding });
            }
            Self::Set(amounts) => amounts.values(),
            Self::Kayles | Self::Grundy | Self::Octal(_) => {
                self.splitter().and_then(Splitter::values)?
            }
            Self::Fibonacci | Self::Wythoff | Self::Moore(_) => return None,
        };
        // A table of its own, so that the answer does not depend on what was asked before.
        let table = Table::work_out(values.game().clone(), last_heap, progress);
        let finding = match (table.period(), values.game()) {
            (Some(period), _) => {
                Finding::Periodic { preperiod: period.start, period: period.length.into() }
            }
            (None, TableGame::Set(_) | TableGame::Octal(_)) => Finding::Unproved,
            (None, TableGame::Endless { .. } | TableGame::Grundy) => Finding::Unprovable,
        };
        Some(Survey { last_heap: table.heaps() - 1, largest: table.largest(), finding })
    }

    fn survey_unbounded(&self, last_heap: u64) -> Survey {
        let last_heap = last_heap.min(Table::MAX_HEAP);
        let largest =
            self.ask(|rule| (0..=last_heap).flat_map(|heap| rule.grundy_value(heap)).max());
        Survey { last_heap, largest: largest.unwrap_or(0), finding: Finding::Unbounded }
    }
}
