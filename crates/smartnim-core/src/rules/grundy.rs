//! Split a heap into two unequal heaps.

use std::sync::LazyLock;

use crate::splitting::{MAX_SEARCHED_ITEMS, Splitter};
use crate::splitting_rule::splitting_rule;
use crate::values::{TableGame, Values};
use crate::{Last, RuleKind, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "grundy",
    pattern: "grundy",
    example: "grundy",
    usual_last: Last::Wins,
    can_leave_items: true,
};

static GAME: LazyLock<Splitter> =
    LazyLock::new(|| Splitter::tabulated(Values::new(TableGame::Grundy)));

pub(super) struct Grundy;

impl Grundy {
    fn game(&self) -> &'static Splitter {
        &GAME
    }
}

splitting_rule! {
    impl<'a> Grundy {
        fn usual_heaps(&self) -> UsualHeaps {
            UsualHeaps { count: 1, scale: 1, largest: MAX_SEARCHED_ITEMS }
        }
    }
}
