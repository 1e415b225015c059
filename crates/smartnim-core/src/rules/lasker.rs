//! Take any number from a heap, or split it in two.

use std::sync::LazyLock;

use crate::splitting::{MAX_SEARCHED_ITEMS, Splitter};
use crate::splitting_rule::splitting_rule;
use crate::{Last, RuleKind, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "lasker",
    pattern: "lasker",
    example: "lasker",
    usual_last: Last::Wins,
    can_leave_items: false,
};

static GAME: LazyLock<Splitter> = LazyLock::new(Splitter::lasker);

pub(super) struct Lasker;

impl Lasker {
    fn game(&self) -> &'static Splitter {
        &GAME
    }
}

splitting_rule! {
    impl<'a> Lasker {
        fn usual_heaps(&self) -> UsualHeaps {
            UsualHeaps { count: 3, scale: 1, largest: MAX_SEARCHED_ITEMS }
        }
    }
}
