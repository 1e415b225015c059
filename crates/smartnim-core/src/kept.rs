//! Rules whose tables were slow to work out, for the page.
//!
//! Clones of a rule share its table, but a rule that is read from text begins with an empty one. The
//! page reads its rule again from each link, form and stored game, and cannot stop to tabulate in the
//! middle of that. So it tabulates beforehand, a step at a time, and reading finds that rule here.

use std::cell::RefCell;

use crate::Rule;
use crate::values::Step;

/// A table can take 64 MiB.
const MAX_KEPT: usize = 8;

thread_local! {
    static KEPT: RefCell<Vec<Rule>> = const { RefCell::new(Vec::new()) };
}

impl Rule {
    /// Does a few hundredths of a second of the work of [`Self::prepare`], and tells how much is done
    /// and how much there is in all; none once nothing is left to do. The same rule, when it is next
    /// read from text on this thread, has that work done.
    #[doc(hidden)]
    pub fn prepare_step(&self, heap: u64) -> Option<(u64, u64)> {
        let values = match self {
            Self::Set(amounts) => amounts.values(),
            rule => rule.splitter()?.values()?,
        };
        let Ok(Step::Unfinished { done, goal }) = values.step(heap) else { return None };
        KEPT.with_borrow_mut(|kept| {
            kept.retain(|rule| rule != self);
            kept.insert(0, self.clone());
            kept.truncate(MAX_KEPT);
        });
        Some((done, goal))
    }

    /// The equal rule that is kept, or else this one.
    pub(crate) fn or_kept(self) -> Self {
        KEPT.with_borrow(|kept| kept.iter().find(|&rule| *rule == self).cloned()).unwrap_or(self)
    }
}
