//! Won and lost heaps, from the bottom up, as far as the exercise's game and its code.

use super::super::chapter::Task::{Mark, Move, Predict, Refute, RightTest, Win};
use super::super::chapter::{Aid, Chapter, Step};
use super::super::code::{ALL_ONES, LISTED, ODD, POWER};

pub(super) static UP_TO_THREE: Chapter = Chapter {
    id: "up-to-three",
    title: "three-title",
    rules: "max:3 wins",
    steps: &[
        Step::new(Win, "3", "three-first"),
        Step::new(Win, "5", "three-five"),
        Step::new(Mark, "1; 2; 3; 4; 5; 6; 7; 8", "three-mark"),
        Step::new(Predict, "10; 11; 12; 13", "three-next").with(Aid::Outcomes(1, 8)),
        Step::new(Move, "23", "three-move"),
        Step::duel("18; 16; 21"),
    ],
    proof: "three-proof",
};

pub(super) static HALF: Chapter = Chapter {
    id: "half",
    title: "half-title",
    rules: "half loses",
    steps: &[
        Step::new(Win, "4", "half-first"),
        Step::new(Mark, "1; 2; 3; 4; 5; 6; 7; 8", "half-mark"),
        Step::new(Predict, "11; 13; 14; 15; 16", "half-next").with(Aid::Outcomes(1, 8)),
        Step::new(Predict, "23; 30; 31; 32", "half-again").with(Aid::Outcomes(1, 15)),
        Step::new(Move, "50", "half-move"),
        Step::duel("40; 31; 27"),
    ],
    proof: "half-proof",
};

pub(super) static CODE: Chapter = Chapter {
    id: "code",
    title: "code-title",
    rules: "half loses",
    steps: &[
        Step::new(RightTest(&[ODD, POWER, ALL_ONES, LISTED]), "1", "code-which"),
        Step::new(Refute(&ODD), "3; 6; 7; 9", "code-odd"),
        Step::new(Refute(&POWER), "1; 6; 8; 10", "code-power"),
        Step::new(Refute(&LISTED), "63; 64; 100; 127", "code-listed"),
        Step::new(Move, "100", "code-move"),
        Step::duel("63; 70; 45"),
    ],
    proof: "code-proof",
};
