//! Plays a program: which games, which moves, and when enough has been seen.

mod campaign;
mod conclusion;
mod ledger;
mod player;
mod schedule;
mod setup;
mod steering;
#[cfg(test)]
mod tests;

use lazy_regex::Regex;

pub(crate) use campaign::examine;

/// What the user has said about how to talk to a program.
#[derive(Clone, Debug, Default)]
pub(crate) struct Hints {
    /// The answers to its first prompts; `{heap}` stands for the starting heap.
    pub answers: Vec<String>,
    pub heap_pattern: Option<Regex>,
}

impl Hints {
    pub fn is_empty(&self) -> bool {
        self.answers.is_empty() && self.heap_pattern.is_none()
    }
}

/// How the checker moves in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// Takes 1, which is legal whatever the heap is.
    Ones,
    /// The same, from a given start.
    OnesFrom(u64),
    Random,
    /// Keeps to winning moves: the only way to leave a smart computer 15, 7 and 3.
    Hold,
    /// Leaves the heaps that the computer has faced too seldom.
    Explore,
    /// Tries illegal takes, beginning with this kind.
    Cheat(usize),
    Text,
    EndOfFile,
}

#[derive(Clone, Debug)]
struct Plan {
    /// Seeds the checker's own choices.
    number: usize,
    style: Style,
    /// The answers, should the program ask.
    heap: u64,
    dumb: bool,
    computer_first: bool,
    /// Begin with a heap at which a winning reply is unlikely to be luck.
    tests_mode_first: bool,
    /// Answer a prompt that may ask for the heap or for a move with the heap.
    assume_heap_question: bool,
    /// It has hung twice, so further hangs are not waited out.
    impatient: bool,
}
