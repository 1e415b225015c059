//! Starts a process, contained, in a fresh copy of a program's files; watches it; and ends it
//! together with its children.

#![cfg_attr(target_family = "wasm", allow(dead_code))]

mod folder;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_family = "wasm")]
mod nowhere;
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
mod portable;
pub(crate) mod quiet;
pub(crate) mod screen;
#[cfg(unix)]
mod unix;
pub(crate) mod watch;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::path::PathBuf;

pub(crate) use folder::{RunFolder, Scratch, copy_file};
#[cfg(target_os = "linux")]
pub(crate) use linux::sees_reading;
#[cfg(target_family = "wasm")]
pub(crate) use nowhere::{Process, sees_reading};
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
pub(crate) use portable::sees_reading;
#[cfg(unix)]
pub(crate) use unix::Process;
#[cfg(windows)]
pub(crate) use windows::Process;

use crate::contain::{Access, installation};

/// A program and its arguments, which no shell ever interprets, and what it needs of the machine.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct CommandLine {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    /// Where among the program's files it starts.
    pub folder: PathBuf,
    /// What it reads beyond its scratch folder and the system's files.
    pub reads: Vec<PathBuf>,
    /// Where it writes beyond its own copy of the program's files.
    pub writes: Option<PathBuf>,
    /// It is the user's own, and runs with the user's rights and environment.
    pub is_trusted: bool,
}

/// What a process's three streams are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Streams {
    Pipes,
    Terminal,
}

/// What came of waiting for output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Some,
    None,
    Closed,
}

/// Wide, so that no terminal wraps a line in the middle of a number.
const COLUMNS: u16 = 500;
const ROWS: u16 = 50;

impl CommandLine {
    pub fn new<Word: Into<OsString>>(
        program: PathBuf,
        arguments: impl IntoIterator<Item = Word>,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        Self { reads: installation(&program), program, arguments, ..Self::default() }
    }

    pub fn with<Word: Into<OsString>>(&self, arguments: impl IntoIterator<Item = Word>) -> Self {
        let mut longer = self.clone();
        longer.arguments.extend(arguments.into_iter().map(Into::into));
        longer
    }

    fn access(&self, folder: &RunFolder) -> Access {
        Access {
            reads: self.reads.iter().cloned().chain([folder.build.clone()]).collect(),
            writes: self.writes.iter().cloned().chain([folder.path().to_owned()]).collect(),
        }
    }

    fn environment(&self, folder: &RunFolder) -> Vec<(OsString, OsString)> {
        let fixed = [
            ("TERM", "dumb"),
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
            ("PYTHONHASHSEED", "0"),
            // A warning has a line number in it, and comes in a runner's first game only.
            ("PYTHONWARNINGS", "ignore"),
            // A program that opens a window is to fail at once, not to fill the teacher's screen.
            ("DISPLAY", ""),
            ("SDL_VIDEODRIVER", "dummy"),
        ];
        let (inherited, mut own) = match self.is_trusted {
            true => (std::env::vars_os().collect(), Vec::new()),
            false => (Vec::new(), self.access(folder).environment(&folder.home(), folder.path())),
        };
        own.extend(fixed.map(|(name, value)| (name, value.into())));
        own.extend([
            ("SMARTNIM_HOME", folder.home().into()),
            ("SMARTNIM_WORK", folder.work().into()),
        ]);
        own.extend(self.variables.iter().cloned());
        [inherited, own.into_iter().map(|(name, value)| (name.into(), value)).collect()].concat()
    }
}
