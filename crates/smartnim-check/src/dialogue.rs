//! What the checker needs from a program under test: something that answers one line at a time.

use std::io;
use std::time::Duration;

/// What the checker types.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Line(String),
    EndOfFile,
}

/// Why a program stopped printing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// It waits for input.
    Prompt,
    /// It ended by itself. The status says little: `void main` and `sys.exit("You lose")` set one.
    Exit(u32),
    /// It died of an exception, whose traceback this is, or of a signal, which leaves none.
    Crash(String),
    /// It used up its processor time.
    Spinning,
    /// It neither computes nor reads.
    Stalled,
    /// It printed more than any game needs.
    Flooding,
    OutOfMemory,
    /// The checker gave up on it, which says nothing about the program.
    Abandoned,
}

/// Everything that a program printed between two inputs, as plain text without the echo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    pub text: String,
    pub stop: Stop,
}

/// How long a reply may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patience {
    /// Processor time, which does not run out sooner on a busy machine.
    pub computing: Duration,
    /// Time spent asleep.
    pub sleeping: Duration,
}

impl Patience {
    pub const COMPILER: Self = Self::seconds(60.0, 60.0);
    pub const START: Self = Self::seconds(6.0, 20.0);
    pub const MOVE: Self = Self::seconds(2.5, 12.0);
    /// For an answer that the program may not expect, where giving up early accuses nobody.
    pub const PROBE: Self = Self::seconds(0.5, 12.0);
    /// For a program that has been shown to hang, so that further hangs cost little.
    pub const SHORT: Self = Self::seconds(0.15, 3.0);

    const fn seconds(computing: f64, sleeping: f64) -> Self {
        Self {
            computing: Duration::from_millis((computing * 1000.0) as u64),
            sleeping: Duration::from_millis((sleeping * 1000.0) as u64),
        }
    }
}

/// How one game is started.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Launch {
    /// For the program's random numbers and its clock, where the checker can set them.
    pub seed: u64,
    /// In a process that has played no other game.
    pub fresh: bool,
}

/// A program that can be started again and again, from several threads.
pub(crate) trait Program: Sync {
    fn start(&self, launch: Launch) -> io::Result<Box<dyn Dialogue + '_>>;

    /// Whether it runs under one of the checker's runners, which set its clock and skip its sleeps.
    fn is_tamed(&self) -> bool;

    /// The real time since the check of this program began, in step with the system's seconds.
    fn clock(&self) -> Duration;

    /// Lets the clock reach its next whole second.
    fn await_next_second(&self);
}

/// One game of a program. Dropping it ends the game.
pub(crate) trait Dialogue {
    fn listen(&mut self, patience: Patience) -> Reply;

    fn send(&mut self, input: &Input);

    /// How long the game has slept, or been waited for in case it had more to print.
    fn idle_time(&self) -> Duration;
}
