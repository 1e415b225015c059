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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// It waits for input.
    Prompt,
    /// It ended with this status.
    Exit(u32),
    /// The system ended it, as after a segmentation fault.
    Signal,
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
    /// For input that is no number, where a wrong guess costs only a note.
    pub const PROBE: Self = Self::seconds(0.8, 12.0);
    /// For a program that has been shown to hang, so that further hangs cost little.
    pub const SHORT: Self = Self::seconds(0.3, 3.0);

    const fn seconds(computing: f64, sleeping: f64) -> Self {
        Self {
            computing: Duration::from_millis((computing * 1000.0) as u64),
            sleeping: Duration::from_millis((sleeping * 1000.0) as u64),
        }
    }
}

/// A program that can be started again and again, from several threads.
pub(crate) trait Program: Sync {
    fn start(&self) -> io::Result<Box<dyn Dialogue + '_>>;

    /// The time since the check of this program began.
    fn clock(&self) -> Duration;

    /// Lets the clock reach its next whole second.
    fn await_next_second(&self);
}

/// One run of a program. Dropping it ends the run.
pub(crate) trait Dialogue {
    fn listen(&mut self, patience: Patience) -> Reply;

    fn send(&mut self, input: &Input);

    /// How long the run has slept, or been waited for in case it had more to print.
    fn idle_time(&self) -> Duration;
}
