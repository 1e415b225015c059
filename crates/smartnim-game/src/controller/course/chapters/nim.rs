//! Classic Nim: two heaps, any number of heaps, and the other ending.

use super::super::chapter::Task::{Mark, Move, Predict, Win};
use super::super::chapter::{Aid, Chapter, Step};

pub(super) static MIRROR: Chapter = Chapter {
    id: "mirror",
    title: "mirror-title",
    rules: "classic wins",
    steps: &[
        Step::new(Win, "1 3", "mirror-first", "mirror-first-done").nudging("mirror-first-nudge"),
        Step::new(Mark, "0 3; 1 1; 1 4; 2 2; 2 5; 3 3", "mirror-mark", "mirror-mark-done"),
        Step::new(Win, "6 6", "mirror-copy", "mirror-copy-done").nudging("mirror-copy-nudge"),
        Step::new(Move, "13 8", "find-move", "mirror-move-done").nudging("mirror-move-nudge"),
        Step::duel("7 7; 9 5; 6 10"),
    ],
    proof: "mirror-proof",
};

pub(super) static XOR: Chapter = Chapter {
    id: "xor",
    title: "xor-title",
    rules: "classic wins",
    steps: &[
        Step::new(Move, "4 4 3", "xor-first", "xor-first-done").nudging("xor-first-nudge"),
        Step::new(Mark, "1 1 1; 1 2 2; 1 2 3; 1 2 4", "xor-mark", "xor-mark-done"),
        Step::new(Move, "1 4 7", "xor-columns", "xor-columns-done")
            .nudging("xor-columns-nudge")
            .with(Aid::Columns),
        Step::new(Move, "3 4 9", "xor-highest", "xor-highest-done")
            .nudging("xor-highest-nudge")
            .with(Aid::Columns),
        Step::new(Predict, "2 4 7; 2 5 7; 3 4 6; 1 5 6", "xor-which", "xor-which-done"),
        Step::duel("3 4 5; 3 5 6; 2 6 7"),
    ],
    proof: "xor-proof",
};

pub(super) static LAST_LOSES: Chapter = Chapter {
    id: "last-loses",
    title: "loses-title",
    rules: "classic loses",
    steps: &[
        Step::new(Win, "5", "loses-first", "loses-first-done").nudging("loses-first-nudge"),
        Step::new(Mark, "1; 1 1; 1 1 1; 1 1 1 1", "loses-ones", "loses-ones-done"),
        Step::new(Move, "1 1 5", "loses-move", "loses-move-done").nudging("loses-move-nudge"),
        Step::new(Mark, "1 2; 2 2; 2 3; 1 2 3", "loses-larger", "loses-larger-done"),
        Step::new(Win, "5 5", "loses-switch", "loses-switch-done").nudging("loses-switch-nudge"),
        Step::duel("1 4 5; 3 4 5; 2 3 4"),
    ],
    proof: "loses-proof",
};
