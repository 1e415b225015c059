//! Why a check cannot begin, or its results cannot be written.

use std::io;
use std::path::{Path, PathBuf};

use smartnim_game::frontend::escape;
use smartnim_game::{Lang, Localize};
use smartnim_judge::Text;
use smartnim_run::readable;

/// What stops a check.
#[derive(Debug)]
pub enum Problem {
    /// The command line is wrong in itself, whatever the files hold.
    Usage(Text),
    /// A file cannot be used.
    Unusable(Text),
    /// The system would not read or write this file.
    File(PathBuf, io::Error),
}

impl Problem {
    pub(crate) fn with(path: &Path) -> impl Fn(io::Error) -> Self {
        |error| Self::File(path.to_owned(), error)
    }

    /// For a path that the user gave to be read.
    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        |error| match error.kind() {
            io::ErrorKind::NotFound => Self::Unusable(text!("problem-missing", path = shown(path))),
            _ => Self::File(path.to_owned(), error),
        }
    }
}

impl Localize for Problem {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Usage(text) | Self::Unusable(text) => text.localize(lang),
            Self::File(path, error) => {
                say!(lang, "heading", name = shown(path), text = escape(&error.to_string()))
            }
        }
    }
}

/// A path that is safe to print.
pub(crate) fn shown(path: &Path) -> String {
    escape(&readable(path.as_os_str()))
}
