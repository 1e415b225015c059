//! Grundy values, and how they solve several heaps under any rule, even one that splits them.

use super::super::chapter::Task::{Mark, Move, Predict, Value, Win};
use super::super::chapter::{Aid, Chapter, Step};

pub(super) static GRUNDY: Chapter = Chapter {
    id: "grundy",
    title: "grundy-title",
    rules: "set:1,3,4 wins",
    steps: &[
        Step::new(Win, "5", "grundy-first"),
        Step::new(Mark, "1; 2; 3; 4; 5; 6; 7", "grundy-mark"),
        Step::new(Value, "0; 1; 2; 3; 4; 5; 6; 7", "grundy-values"),
        Step::new(Predict, "11; 12; 13; 14", "grundy-next").with(Aid::Values(10)),
        Step::duel("19; 16; 15"),
    ],
    proof: "grundy-proof",
};

pub(super) static SUMS: Chapter = Chapter {
    id: "sums",
    title: "sums-title",
    rules: "set:1,3,4 wins",
    steps: &[
        Step::new(Mark, "1 3; 1 4; 4 5; 4 6", "sums-mark").with(Aid::Values(7)),
        Step::new(Move, "5 3", "sums-two").with(Aid::Values(7)),
        Step::new(Move, "3 5 7", "sums-three").with(Aid::Columns),
        Step::new(Value, "0; 1; 2; 3; 4; 5", "sums-values").under("max:3 wins"),
        Step::new(Move, "5 6 8", "sums-other").under("max:3 wins").with(Aid::Columns),
        Step::duel("4 6 9; 5 6 7; 3 5 8").under("max:3 wins"),
    ],
    proof: "sums-proof",
};

pub(super) static KAYLES: Chapter = Chapter {
    id: "kayles",
    title: "kayles-title",
    rules: "kayles wins",
    steps: &[
        Step::new(Win, "3", "kayles-first"),
        Step::new(Move, "8", "kayles-split"),
        Step::new(Mark, "1 2; 2 2; 1 3; 1 4", "kayles-mark"),
        Step::new(Move, "2 5", "kayles-values").with(Aid::Values(7)),
        Step::duel("11; 1 4; 10"),
    ],
    proof: "kayles-proof",
};
