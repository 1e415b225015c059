//! Knock one pin, or two neighbours, out of a row.

use std::sync::LazyLock;

use crate::splitting::{MAX_SEARCHED_ITEMS, Splitter};
use crate::splitting_rule::splitting_rule;
use crate::values::{Octal, TableGame, Values};
use crate::{Last, RuleKind, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "kayles",
    pattern: "kayles",
    example: "kayles",
    usual_last: Last::Wins,
    can_leave_items: false,
};

static GAME: LazyLock<Splitter> =
    LazyLock::new(|| Splitter::tabulated(Values::new(TableGame::Octal(Octal::kayles()))));

pub(super) struct Kayles;

impl Kayles {
    fn game(&self) -> &'static Splitter {
        &GAME
    }
}

splitting_rule! {
    impl<'a> Kayles {
        /// A lone row is always won, by knocking out its middle.
        fn usual_heaps(&self) -> UsualHeaps {
            UsualHeaps { count: 2, scale: 1, largest: MAX_SEARCHED_ITEMS }
        }

        fn largest_take(&self) -> Option<u64> {
            self.game().largest_take()
        }
    }
}
