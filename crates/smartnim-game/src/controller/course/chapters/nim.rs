//! Classic Nim: two heaps, any number of heaps, and the other ending.

use super::super::chapter::Task::{Mark, Move, Predict, Win};
use super::super::chapter::{Aid, Chapter, Step};

pub(super) static MIRROR: Chapter = Chapter {
    id: "mirror",
    title: "mirror-title",
    rules: "classic wins",
    steps: &[
        Step::new(Win, "1 3", "mirror-first"),
        Step::new(Mark, "0 3; 1 1; 1 4; 2 2; 2 5; 3 3", "mirror-mark"),
        Step::new(Win, "6 6", "mirror-copy"),
        Step::new(Move, "13 8", "mirror-move"),
        Step::duel("7 7; 9 5; 6 10"),
    ],
    proof: "mirror-proof",
};

pub(super) static XOR: Chapter = Chapter {
    id: "xor",
    title: "xor-title",
    rules: "classic wins",
    steps: &[
        Step::new(Move, "4 4 3", "xor-first"),
        Step::new(Mark, "1 1 1; 1 2 2; 1 2 3; 1 2 4", "xor-mark"),
        Step::new(Move, "1 4 7", "xor-columns").with(Aid::Columns),
        Step::new(Move, "3 4 9", "xor-highest").with(Aid::Columns),
        Step::new(Predict, "2 4 7; 2 5 7; 3 4 6; 1 5 6", "xor-which"),
        Step::duel("3 4 5; 3 5 6; 2 6 7"),
    ],
    proof: "xor-proof",
};

pub(super) static LAST_LOSES: Chapter = Chapter {
    id: "last-loses",
    title: "loses-title",
    rules: "classic loses",
    steps: &[
        Step::new(Win, "5", "loses-first"),
        Step::new(Mark, "1; 1 1; 1 1 1; 1 1 1 1", "loses-ones"),
        Step::new(Move, "1 1 5", "loses-move"),
        Step::new(Mark, "1 2; 2 2; 2 3; 1 2 3", "loses-larger"),
        Step::new(Win, "5 5", "loses-switch"),
        Step::duel("1 4 5; 3 4 5; 2 3 4"),
    ],
    proof: "loses-proof",
};
