//! The table of values that an action needs. The page cannot stop for a long one, so the action is
//! put off while the table is worked out in steps.

use smartnim_core::Rules;
use smartnim_game::frontend::largest_dealt;
use smartnim_game::{Options, Record};

/// A rule, and the largest heap that will be met under it. What cannot be read needs no preparation;
/// the action then says what is wrong with it.
#[derive(Debug, PartialEq)]
pub(crate) struct Preparation {
    rules: Rules,
    heap: u64,
}

impl Preparation {
    pub(crate) fn of_game(Options { rules, heaps, .. }: Options) -> Option<Self> {
        let heaps = heaps.unwrap_or_else(|| vec![largest_dealt(rules.rule(), None)]);
        rules.admit(&heaps).ok()?;
        Some(Self { heap: heaps.into_iter().max()?, rules })
    }

    /// Opening a record also asks whether its heaps were drawn.
    pub(crate) fn of_record(text: &str) -> Option<Self> {
        let Self { rules, heap } = Self::of_game(Record::peek(text)?)?;
        Some(Self { heap: heap.max(largest_dealt(rules.rule(), None)), rules })
    }

    pub(crate) fn of_puzzle(rules: &Rules, streak: u64) -> Self {
        Self { heap: largest_dealt(rules.rule(), Some(streak)), rules: rules.clone() }
    }

    /// Whether this table serves the other's needs too.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.rules == other.rules && self.heap >= other.heap
    }

    /// Does a little of the work, and tells what share is done; nothing once no work is left.
    pub(crate) fn step(&self) -> Option<f64> {
        let (done, goal) = self.rules.rule().prepare_step(self.heap)?;
        Some(done as f64 / goal.max(1) as f64)
    }
}
