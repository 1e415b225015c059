//! What can happen in a game.

use crate::program::Stop;
use crate::text::Blame;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Side {
    Player,
    Computer,
}

/// How a program broke down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Crash(Blame),
    OutOfMemory(u64),
    Silence,
    Flood,
}

impl Failure {
    pub fn of(stop: &Stop) -> Option<Self> {
        match stop {
            Stop::Crash(traceback) => Some(Self::Crash(traceback.blame)),
            Stop::OutOfMemory { mebibytes } => Some(Self::OutOfMemory(*mebibytes)),
            Stop::Spinning | Stop::Stalled => Some(Self::Silence),
            Stop::Flooding => Some(Self::Flood),
            Stop::Exit(_) | Stop::Prompt | Stop::Abandoned => None,
        }
    }
}

/// What came of an illegal take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Treatment {
    /// The program asked again, made a legal move in the player's place, or ended the game.
    Refused,
    Accepted(Leniency),
    /// What it printed fits a refusal as well as an acceptance, or neither.
    Inconclusive,
}

/// How an illegal take got through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leniency {
    /// It was taken from the heap.
    Played,
    /// The player took nothing, and the computer moved.
    TurnPassed,
    /// The program asked again, and then went on with the refused take.
    PlayedLater,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// The player was asked for a move at this heap.
    Asked {
        heap: u64,
    },
    /// A legal take of the player's was played.
    Took {
        heap: u64,
        take: u64,
    },
    RefusedLegal {
        heap: u64,
        take: u64,
    },
    /// It refuses the only legal move again and again, or demands a move where there is none.
    Stuck {
        heap: u64,
    },
    /// The computer faced `heap`, which the player left by taking `player_took`. `take` is what
    /// went from the heap, and `claimed` what the program said that it took.
    Move {
        heap: u64,
        take: f64,
        claimed: Option<f64>,
        player_took: u64,
    },
    /// The game ended with the computer to move at `heap`, where it was not over.
    EndedEarly {
        heap: u64,
        is_announced: bool,
    },
    /// The game came to its end with the computer last at `heap`. `winner` is by the rules, and
    /// `said` by the program's words.
    Finished {
        heap: u64,
        winner: Option<Side>,
        said: Option<Side>,
    },
    /// It broke down with `heap` on the table, where that is known.
    Failed {
        heap: Option<u64>,
        failure: Failure,
    },
    /// It broke down at the end, after words that may or may not name the winner.
    FailedAtEnd {
        heap: u64,
        failure: Failure,
    },
    /// The player typed an illegal take. `is_repeated` says that another was just refused.
    Probe {
        heap: u64,
        take: i64,
        is_repeated: bool,
        treatment: Treatment,
    },
    /// It broke down on a word, or on a number that it should have refused.
    Choked {
        failure: Failure,
    },
    IgnoredEndOfFile,
    /// The reply to a legal move showed neither a move nor a refusal.
    Unread,
}

impl Event {
    /// The heap that the event is about.
    pub fn heap(self) -> Option<u64> {
        match self {
            Self::Asked { heap }
            | Self::Took { heap, .. }
            | Self::RefusedLegal { heap, .. }
            | Self::Stuck { heap }
            | Self::Move { heap, .. }
            | Self::EndedEarly { heap, .. }
            | Self::Finished { heap, .. }
            | Self::FailedAtEnd { heap, .. }
            | Self::Probe { heap, .. } => Some(heap),
            Self::Failed { heap, .. } => heap,
            Self::Choked { .. } | Self::IgnoredEndOfFile | Self::Unread => None,
        }
    }

    /// The heap at which the computer was to move.
    pub fn faced(self) -> Option<u64> {
        let is_its_turn = matches!(
            self,
            Self::Move { .. }
                | Self::EndedEarly { .. }
                | Self::Finished { .. }
                | Self::Failed { .. }
        );
        self.heap().filter(|heap| is_its_turn && *heap > 0)
    }
}

/// An event and the passage that shows it: 0 is the opening.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sighting {
    pub passage: usize,
    pub event: Event,
}

/// What happened in one game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Course {
    /// The player was asked for a move.
    pub has_begun: bool,
    pub opener: Side,
    pub sightings: Vec<Sighting>,
}

impl Course {
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.sightings.iter().map(|sighting| sighting.event)
    }
}
