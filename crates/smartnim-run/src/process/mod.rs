//! Runs a program within caps, and ends it together with its children.
//!
//! A program talks either through a runner over plain pipes (`hosted`) or on a pseudo-terminal
//! (`terminal`). Compilers run on pipes too.

mod family;
mod folder;
mod hosted;
mod limits;
#[cfg(target_os = "linux")]
mod linux;
mod pipes;
mod portable;
mod quiet;
mod scratch;
mod screen;
mod terminal;
mod vigil;

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use std::{io, thread};

pub(crate) use folder::copy_file;
use hosted::Host;
pub(crate) use limits::CommandLine;
use quiet::KnownPrompts;
pub(crate) use scratch::Scratch;
use smartnim_judge::{Dialogue, Launch, Patience, Program, Reply};
use terminal::TerminalRun;

/// How the checker and a program reach each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    /// Through a runner, which says when the program waits.
    Runner,
    /// On a pseudo-terminal, with the shim that sets the clock and skips sleeps.
    ShimmedTerminal,
    /// On a pseudo-terminal, as it is.
    Terminal,
}

/// Runs a tool that needs no input, such as a compiler, under the same caps as a game.
pub(crate) fn run_tool(scratch: &Scratch, command: &CommandLine) -> io::Result<Reply> {
    Ok(Host::start(scratch, command)?.finish(Patience::seconds(60.0, 60.0)))
}

/// A program that is ready to be played.
pub(crate) struct Runnable<'a> {
    scratch: &'a Scratch<'a>,
    command: CommandLine,
    channel: Channel,
    /// A runner that has finished one game and can play the next.
    idle_host: Mutex<Option<Host<'a>>>,
    known_prompts: KnownPrompts,
    began: Instant,
    /// Keeps the clock's seconds in step with those that `time(NULL)` gives the program.
    phase: Duration,
}

impl<'a> Runnable<'a> {
    pub fn new(scratch: &'a Scratch<'a>, command: CommandLine, channel: Channel) -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        Self {
            scratch,
            command,
            channel,
            idle_host: Mutex::default(),
            known_prompts: KnownPrompts::default(),
            began: Instant::now(),
            phase: Duration::from_nanos(now.subsec_nanos().into()),
        }
    }
}

impl Program for Runnable<'_> {
    fn start(&self, launch: Launch) -> io::Result<Box<dyn Dialogue + '_>> {
        if self.channel != Channel::Runner {
            let run =
                TerminalRun::start(self.scratch, &self.command, launch.seed, &self.known_prompts)?;
            return Ok(Box::new(run));
        }
        let idle = self.idle_host.lock().unwrap_or_else(PoisonError::into_inner).take();
        let host = match idle.filter(|_| !launch.plain) {
            Some(host) => host,
            None => Host::start(self.scratch, &self.command)?,
        };
        Ok(Box::new(host.begin_game(launch.seed, &self.idle_host)))
    }

    fn is_seeded(&self) -> bool {
        self.channel != Channel::Terminal
    }

    fn clock(&self) -> Duration {
        self.began.elapsed() + self.phase
    }

    fn await_next_second(&self) {
        // `time` may read a clock that is a tick behind.
        let past = Duration::from_nanos(self.clock().subsec_nanos().into());
        thread::sleep(Duration::from_millis(1020) - past);
    }
}
