//! The limits and the environment that a program is started with.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use super::family::HOME_VARIABLE;
use super::folder::RunFolder;

/// The system's own limits back up the watcher's, for what happens between two looks: no core
/// dumps, files of 64 MiB, 2 GiB of data and ten minutes of processor time.
const UNIX_LIMITS: &str = "{ ulimit -c 0; ulimit -f 131072; ulimit -d 2097152; ulimit -t 600; } \
                           2>/dev/null; exec \"$@\"";

/// A program and its arguments. No shell ever interprets them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CommandLine {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: &'static [(&'static str, &'static str)],
    /// Where among the program's files it starts.
    pub folder: PathBuf,
}

impl CommandLine {
    pub fn new(program: PathBuf, arguments: Vec<OsString>) -> Self {
        Self { program, arguments, environment: &[], folder: PathBuf::new() }
    }

    /// What to start, so that the limits hold: a program and then its arguments.
    pub(super) fn words(&self) -> Vec<OsString> {
        let shell: &[&str] = if cfg!(unix) { &["/bin/sh", "-c", UNIX_LIMITS, "sh"] } else { &[] };
        let shell = shell.iter().map(OsString::from);
        shell.chain([self.program.clone().into()]).chain(self.arguments.clone()).collect()
    }

    pub(super) fn variables(&self, folder: &RunFolder) -> Vec<(&'static str, OsString)> {
        let fixed = [
            ("TERM", "dumb"),
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
            ("PYTHONHASHSEED", "0"),
            // A program that opens a window is to fail at once, not to fill the teacher's screen.
            ("DISPLAY", ""),
            ("SDL_VIDEODRIVER", "dummy"),
        ];
        let fixed = fixed.iter().chain(self.environment).map(|&(name, value)| (name, value.into()));
        let own = [
            (HOME_VARIABLE, folder.path().join("home").into()),
            ("SMARTNIM_WORK", folder.work().into()),
            ("TMPDIR", folder.path().into()),
            // On Windows a pseudo-terminal's child would otherwise get the registry's PATH.
            ("PATH", env::var_os("PATH").unwrap_or_default()),
        ];
        fixed.chain(own).collect()
    }
}
