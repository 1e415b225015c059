//! Take from a heap, and split it, as an octal code says.

use crate::splitting::{MAX_SEARCHED_ITEMS, Splitter};
use crate::splitting_rule::splitting_rule;
use crate::{Last, OctalCode, RuleError, RuleKind, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "octal",
    pattern: "octal:CODE",
    example: "octal:0.137",
    usual_last: Last::Wins,
    can_leave_items: true,
};

pub(super) fn read(text: &str) -> Result<OctalCode, RuleError> {
    text.parse()
}

pub(super) struct Octal<'a>(pub(super) &'a OctalCode);

impl<'a> Octal<'a> {
    fn game(&self) -> &'a Splitter {
        self.0.game()
    }
}

splitting_rule! {
    impl<'a> Octal<'a> {
        /// Two heaps, which puzzles raise to five, unless those would be too small to have a move.
        fn usual_heaps(&self) -> UsualHeaps {
            let fits_two = (1..=MAX_SEARCHED_ITEMS / 5).any(|heap| self.game().has_move(heap));
            UsualHeaps { count: 1 + usize::from(fits_two), scale: 1, largest: MAX_SEARCHED_ITEMS }
        }

        fn numbers(&self) -> Vec<String> {
            vec![self.0.to_string()]
        }

        fn largest_take(&self) -> Option<u64> {
            self.game().largest_take()
        }
    }
}
