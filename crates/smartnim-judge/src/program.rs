//! What the judge needs from a program under test: something that answers one line at a time.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::trail::{Search, Trail};

/// What the judge types.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// A line, without its line break.
    Line(String),
    /// Ctrl-D.
    EndOfFile,
}

/// Why a program stopped printing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stop {
    /// It waits for input.
    Prompt,
    /// It ended by itself. The status says little: `void main` and `sys.exit("You lose")` set one.
    Exit(u32),
    /// It died of an exception or a signal.
    Crash(Box<Crash>),
    /// It used up its processor time.
    Spinning,
    /// It neither computes nor reads.
    Stalled,
    /// It printed more than any game needs.
    Flooding,
    /// It outgrew its memory.
    OutOfMemory {
        /// The cap.
        mebibytes: u64,
    },
    /// The checker gave up on it, which says nothing about the program.
    Abandoned,
}

/// How a program died, as read by someone who knows its language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    /// The traceback. A signal leaves none.
    pub text: String,
    /// Whose fault it can be.
    pub blame: Blame,
    /// The line that names the exception.
    pub message: String,
    /// The innermost line that is the student's own.
    pub source_line: Option<SourceLine>,
}

/// Whose fault a crash can be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blame {
    /// The source does not compile.
    Syntax,
    /// A module, a file or a screen is missing here, or containment refused something.
    Surroundings,
    /// An answer had the wrong form for the program.
    Answer,
    /// The program raised it itself, perhaps to refuse an answer.
    Deliberate,
    /// The program's own fault, or else what follows from an answer that matched none of its cases.
    #[default]
    Doubtful,
    /// The program's own fault, whatever was answered.
    Own,
}

/// A line of the student's source. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceLine {
    /// The path among the program's files.
    pub file: String,
    /// Counted from 1.
    pub number: usize,
    /// Without its indentation.
    pub text: String,
}

/// Everything that a program printed between two inputs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// Plain text, without the echo of the input.
    pub text: String,
    /// Why there is no more.
    pub stop: Stop,
}

/// How long a reply may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patience {
    /// Processor time, which does not run out sooner on a busy machine.
    pub computing: Duration,
    /// Time spent asleep.
    pub sleeping: Duration,
}

impl Patience {
    pub(crate) const START: Self = Self::seconds(6.0, 20.0);
    pub(crate) const MOVE: Self = Self::seconds(2.5, 12.0);
    /// For an answer that the program may not expect, where giving up early accuses nobody.
    pub(crate) const PROBE: Self = Self::seconds(0.5, 12.0);
    /// For a program that has been shown to hang, so that further hangs cost little.
    pub(crate) const SHORT: Self = Self::seconds(0.15, 3.0);

    /// So many seconds of computing, and of sleeping.
    pub const fn seconds(computing: f64, sleeping: f64) -> Self {
        Self {
            computing: Duration::from_millis((computing * 1000.0) as u64),
            sleeping: Duration::from_millis((sleeping * 1000.0) as u64),
        }
    }
}

/// How one game is started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    /// For the program's random numbers and its clock, where those can be set.
    pub seed: u64,
    /// In a process of its own, started as its author would start it. The judge plays each
    /// accusation again in this way, so the same seed should still give the same draws.
    pub plain: bool,
}

/// A program that can be started again and again.
pub trait Program: Sync {
    /// Begins a game. An error is the machine's trouble, and ends the check.
    fn start(&self, launch: Launch) -> io::Result<Box<dyn Dialogue + '_>>;

    /// Whether the seed sets its random numbers and its clock, and its sleeps are skipped.
    fn is_seeded(&self) -> bool;

    /// The real time since the check of this program began, in step with the system's seconds.
    fn clock(&self) -> Duration;

    /// Lets the clock reach its next whole second, which may be all the seed that a program has.
    fn await_next_second(&self) {}

    /// Plays a game again to find the line at fault. It is `None` wherever that is not sure.
    fn locate(&self, _search: &Search) -> Option<Trail> {
        None
    }

    /// Whether the user has asked to stop.
    fn is_interrupted(&self) -> bool {
        false
    }

    /// Calls `play` with each number below `games`, at the same time if that is possible. The judge
    /// asks this for games that are mostly spent waiting.
    fn side_by_side(&self, games: usize, play: &(dyn Fn(usize) + Sync)) {
        (0..games).for_each(play);
    }
}

/// One game of a program. Dropping it ends the game.
pub trait Dialogue {
    /// Waits for what the program prints next.
    fn listen(&mut self, patience: Patience) -> Reply;

    /// Types at the program.
    fn send(&mut self, input: &Input);

    /// How long the game has slept, or been waited for in case it had more to print.
    fn idle_time(&self) -> Duration {
        Duration::ZERO
    }
}
