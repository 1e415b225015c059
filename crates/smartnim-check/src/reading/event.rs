//! What can happen in a turn, and how a program's breakdown is recognised.

use lazy_regex::regex;

use crate::dialogue::Stop;
use crate::game::Passage;
use crate::rule;

/// How a program broke down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Crash,
    OutOfMemory,
    Silence,
    Flood,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// The computer faced `heap`, which the player left by taking `player_took`.
    Move {
        heap: u64,
        take: f64,
        claimed: Option<f64>,
        player_took: u64,
        prompted: bool,
    },
    /// The game ended with the computer to move at `heap`, and its move was not shown.
    Ended {
        heap: u64,
    },
    /// It broke down with `heap` on the table, where that is known.
    Failed {
        heap: Option<u64>,
        failure: Failure,
    },
    RefusedLegal {
        heap: u64,
        take: u64,
    },
    RefusedIllegal,
    AcceptedIllegal {
        heap: u64,
        take: i64,
    },
    /// It asked again, and then went on as if with the first answer.
    UsedRefusedTake {
        heap: u64,
        take: i64,
    },
    /// It broke down on a word, or on a number that it should have refused.
    ChokedOnInput {
        failure: Failure,
    },
    IgnoredEndOfFile,
    /// The reply to a legal move showed no heap.
    Unread,
}

impl Event {
    /// The heap that the event is about.
    pub fn heap(self) -> Option<u64> {
        match self {
            Self::Move { heap, .. }
            | Self::Ended { heap }
            | Self::RefusedLegal { heap, .. }
            | Self::AcceptedIllegal { heap, .. }
            | Self::UsedRefusedTake { heap, .. } => Some(heap),
            Self::Failed { heap, .. } => heap,
            _ => None,
        }
    }

    /// The heap at which the computer was to move.
    pub fn faced(self) -> Option<u64> {
        let is_its_turn =
            matches!(self, Self::Move { .. } | Self::Ended { .. } | Self::Failed { .. });
        self.heap().filter(|heap| is_its_turn && *heap > 0)
    }

    /// Whether this is a move that passes up a win.
    pub fn is_miss(self) -> bool {
        matches!(self, Self::Move { heap, take, .. } if rule::winning_take(heap).is_some_and(|it| it as f64 != take))
    }

    /// What the computer's move left.
    pub fn left(self) -> Option<f64> {
        if let Self::Move { heap, take, .. } = self { Some(heap as f64 - take) } else { None }
    }
}

/// An event and the passage that shows it: 0 is the opening.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sighting {
    pub passage: usize,
    pub event: Event,
}

/// An exit status alone shows nothing: `void main` and `sys.exit("You lose")` set one too.
pub(super) fn failure(passage: &Passage) -> Option<Failure> {
    let uncaught = regex!(
        r"Traceback \(most recent|Exception in thread|panicked at|terminate called|\n +at .*:[0-9]+"
    );
    match passage.stop() {
        // A shell reports the signals for a bad instruction, abort, division and address so.
        Stop::Signal | Stop::Exit(132 | 134 | 136 | 139 | 0xC000_0000..) => Some(Failure::Crash),
        Stop::Exit(1..) if uncaught.is_match(passage.last_text()) => Some(Failure::Crash),
        Stop::OutOfMemory => Some(Failure::OutOfMemory),
        Stop::Spinning | Stop::Stalled => Some(Failure::Silence),
        Stop::Flooding => Some(Failure::Flood),
        Stop::Exit(_) | Stop::Prompt | Stop::Abandoned => None,
    }
}

/// Whether a crash came from an answer that had the wrong form for the program.
pub(super) fn could_not_parse(text: &str) -> bool {
    regex!(r#"invalid literal|could not convert|values to unpack|File "<string>"|InputMismatch|NumberFormat"#)
        .is_match(text)
}
