//! Two games in which a move depends on more than its heap: on the move before, or on the other heap.

use super::super::chapter::Task::{Mark, Move, Predict, Win};
use super::super::chapter::{Aid, Chapter, Step};

pub(super) static FIBONACCI: Chapter = Chapter {
    id: "fibonacci",
    title: "fibonacci-title",
    rules: "fibonacci wins",
    steps: &[
        Step::new(Win, "4", "fibonacci-first"),
        Step::new(Mark, "2; 3; 4; 5; 6; 7; 8", "fibonacci-mark"),
        Step::new(Predict, "10; 11; 12; 13", "fibonacci-next").with(Aid::Outcomes(2, 8)),
        Step::new(Move, "16", "fibonacci-two"),
        Step::new(Win, "12", "fibonacci-three"),
        Step::duel("20; 13; 18"),
    ],
    proof: "fibonacci-proof",
};

pub(super) static WYTHOFF: Chapter = Chapter {
    id: "wythoff",
    title: "wythoff-title",
    rules: "wythoff wins",
    steps: &[
        Step::new(Win, "3 3", "wythoff-first"),
        Step::new(Mark, "0 2; 1 1; 1 2; 2 4; 3 4; 3 5", "wythoff-mark").with(Aid::Grid(1)),
        Step::new(Predict, "4 5; 4 6; 4 7; 5 7", "wythoff-next").with(Aid::Grid(6)),
        Step::new(Predict, "5 9; 6 9; 6 10; 7 10", "wythoff-again").with(Aid::Grid(8)),
        Step::new(Move, "8 9", "wythoff-move").with(Aid::Grid(11)),
        Step::duel("9 11; 6 10; 7 12"),
    ],
    proof: "wythoff-proof",
};
