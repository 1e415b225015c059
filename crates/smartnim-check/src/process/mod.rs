//! Runs a program on a pseudo-terminal, within caps, and ends it together with its children.

mod limits;
#[cfg(target_os = "linux")]
mod linux;
mod portable;
mod quiet;
mod run;
mod screen;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use std::{io, thread};

use tempfile::TempDir;

use crate::dialogue::{Dialogue, Patience, Program, Reply};
use quiet::KnownPrompts;
use run::Run;
pub(crate) use screen::{decode, plain_text};

pub(crate) const MEMORY_CAP_MIB: u64 = 512;

/// A program and its arguments. No shell ever interprets them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CommandLine {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
}

impl CommandLine {
    pub fn new(program: PathBuf, arguments: Vec<OsString>) -> Self {
        Self { program, arguments, environment: &[] }
    }
}

/// What the processes of a run are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Activity {
    Running,
    /// Blocked on reading the terminal.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Reading,
    /// Blocked on something other than the terminal.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    Asleep,
    /// Not running; only lasting quiet can tell that it wants input.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
struct Vitals {
    activity: Activity,
    processor_time: Duration,
    memory_bytes: u64,
}

/// The part of watching a run that depends on the platform.
trait Watcher {
    /// Appends some output, waiting up to `wait` for it, and tells whether there was any.
    fn read(&mut self, output: &mut Vec<u8>, wait: Duration) -> bool;

    fn vitals(&mut self) -> Vitals;

    /// Whether a `read` that finds nothing proves that nothing is on its way.
    fn reads_without_delay(&self) -> bool;
}

/// A scratch folder and everything that is run in it.
pub(crate) struct Scratch<'a> {
    folder: TempDir,
    wait_for_quiet: bool,
    interrupted: &'a AtomicBool,
    known_prompts: KnownPrompts,
}

impl<'a> Scratch<'a> {
    pub const PREFIX: &'static str = "smartnim-check-";

    pub fn new(wait_for_quiet: bool, interrupted: &'a AtomicBool) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix(Self::PREFIX).tempdir()?;
        let scratch = Self { folder, wait_for_quiet, interrupted, known_prompts: <_>::default() };
        std::fs::create_dir(scratch.files())?;
        std::fs::create_dir(scratch.build())?;
        Ok(scratch)
    }

    /// The files of which every run gets a fresh copy as its working folder.
    pub fn files(&self) -> PathBuf {
        self.folder.path().join("files")
    }

    /// Where compilers work.
    pub fn build(&self) -> PathBuf {
        self.folder.path().join("build")
    }

    fn root(&self) -> &Path {
        self.folder.path()
    }

    /// Runs a tool that needs no input, such as a compiler, under the same caps as a game.
    pub fn run_tool(&self, command: &CommandLine) -> io::Result<Reply> {
        Ok(Run::start(self, command)?.finish(Patience::COMPILER))
    }
}

impl Drop for Scratch<'_> {
    fn drop(&mut self) {
        portable::end_strays(self.root());
    }
}

/// A program that is ready to be played.
pub(crate) struct Runnable<'a> {
    scratch: &'a Scratch<'a>,
    command: CommandLine,
    began: Instant,
    /// Keeps the clock's seconds in step with those that `time(NULL)` gives the program.
    phase: Duration,
}

impl<'a> Runnable<'a> {
    pub fn new(scratch: &'a Scratch<'a>, command: CommandLine) -> Self {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let phase = Duration::from_nanos(now.subsec_nanos().into());
        Self { scratch, command, began: Instant::now(), phase }
    }
}

impl Program for Runnable<'_> {
    fn start(&self) -> io::Result<Box<dyn Dialogue + '_>> {
        Ok(Box::new(Run::start(self.scratch, &self.command)?))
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
