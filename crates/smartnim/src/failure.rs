//! How a command ends badly: its message and its exit status.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use smartnim_game::frontend::{Catalog, escape};
use smartnim_game::{Lang, catalog, tr};

pub static FAILURE: Catalog = catalog!("failure");

/// Messages are already in the user's language.
#[derive(Debug)]
pub enum Failure {
    /// Wrong usage: status 2.
    Usage(String),
    /// Input ended, or a file could not be used: status 1.
    Unusable(String),
    /// The terminal or standard output failed. A closed pipe ends the program quietly.
    Output(io::Error),
    /// Everything has been said; only the status is left.
    Reported(u8),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn report(self, lang: Lang) -> ExitCode {
        let (status, message) = match self {
            Self::Usage(message) => (2, message),
            Self::Unusable(message) => (1, message),
            Self::Output(error) if is_closed_pipe(&error) => return ExitCode::SUCCESS,
            Self::Output(error) => {
                (1, tr!(FAILURE, lang, "output-failed", cause = io_cause(&error, lang)))
            }
            Self::Reported(status) => return ExitCode::from(status),
        };
        to_stderr(&tr!(FAILURE, lang, "error", message = message));
        ExitCode::from(status)
    }
}

/// Windows has three errors for it. The standard library knows 109 and 232, but not this one.
fn is_closed_pipe(error: &io::Error) -> bool {
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == ErrorKind::BrokenPipe
        || cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED)
}

pub fn warn(message: &str, lang: Lang) {
    to_stderr(&tr!(FAILURE, lang, "warning", message = message));
}

/// Unlike `eprintln!`, this does not panic where standard error is closed.
pub fn to_stderr(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// "FILE: cause", with the file's name escaped.
pub fn about_file(path: &Path, cause: &str, lang: Lang) -> String {
    tr!(FAILURE, lang, "about-file", path = escape(&path.to_string_lossy()), cause = cause)
}

/// The system's error as a sentence in the user's language.
pub fn io_cause(error: &io::Error, lang: Lang) -> String {
    let key = match error.kind() {
        ErrorKind::NotFound => "io-not-found",
        ErrorKind::PermissionDenied => "io-denied",
        ErrorKind::ReadOnlyFilesystem => "io-read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "io-full",
        ErrorKind::IsADirectory => "io-is-folder",
        ErrorKind::NotADirectory => "io-not-folder",
        ErrorKind::AlreadyExists => "io-exists",
        _ => return tr!(FAILURE, lang, "io-other", detail = escape(&error.to_string())),
    };
    tr!(FAILURE, lang, key)
}
