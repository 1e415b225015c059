//! Why a check cannot begin, or its results cannot be written.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use smartnim_core::Rule;
use smartnim_game::frontend::{escape, quote};
use smartnim_game::{Lang, Localize, tr};

use crate::roster::{LARGEST_MIB, MOST_CELLS, MOST_ROWS, MOST_STUDENTS, RosterError};
use crate::wording::{CLASS, some_of};
use smartnim_run::readable;

/// Why nothing could be checked.
pub enum Problem {
    /// A path could not be read.
    Path(PathBuf, io::Error),
    /// A folder holds nothing that could be a program.
    NoPrograms(PathBuf),
    /// There is more to check than these limits allow.
    TooMuch {
        /// The path with which a limit was passed.
        path: PathBuf,
        /// The most files and folders.
        files: usize,
        /// The most that zips may unpack to.
        unpacked_bytes: u64,
        /// The most source code.
        code_bytes: u64,
    },
    /// The archive that holds the whole class cannot be opened.
    Unopened(String, Box<dyn Localize>),
    /// The roster cannot be used.
    Roster(PathBuf, RosterError),
    /// One student's work was expected, and these students were found.
    SeveralStudents(Vec<String>),
    /// The heap pattern is no regular expression.
    Pattern(String),
    /// The rule is not for one heap, or its moves depend on more than the heap.
    Rule(Rule),
    /// This part of `--points` is not one of these names with a number.
    Points(String, Vec<&'static str>),
}

impl Problem {
    /// Whether the command line is wrong in itself, whatever the files hold.
    pub fn is_usage(&self) -> bool {
        matches!(self, Self::Pattern(_) | Self::Rule(_) | Self::Points(..))
    }
}

impl std::fmt::Debug for Problem {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.localize(Lang::En))
    }
}

impl Localize for Problem {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Path(path, error) | Self::Roster(path, RosterError::Io(error)) => {
                let path = shown(path);
                match error.kind() {
                    ErrorKind::NotFound => tr!(CLASS, lang, "problem-missing", path = path),
                    ErrorKind::PermissionDenied => tr!(CLASS, lang, "problem-denied", path = path),
                    _ => tr!(CLASS, lang, "problem-path", path = path, error = error),
                }
            }
            Self::NoPrograms(path) => tr!(CLASS, lang, "problem-no-programs", path = shown(path)),
            Self::TooMuch { path, files, unpacked_bytes, code_bytes } => tr!(
                CLASS,
                lang,
                "problem-too-much",
                path = shown(path),
                files = files,
                unpacked = unpacked_bytes >> 20,
                code = code_bytes >> 20
            ),
            Self::Unopened(path, why) => {
                tr!(CLASS, lang, "heading", name = escape(path), verdict = why.localize(lang))
            }
            Self::Roster(path, RosterError::TooLarge) => tr!(
                CLASS,
                lang,
                "roster-large",
                path = shown(path),
                mebibytes = LARGEST_MIB,
                students = MOST_STUDENTS,
                rows = MOST_ROWS,
                cells = MOST_CELLS
            ),
            Self::Roster(path, RosterError::NotATable) => {
                tr!(CLASS, lang, "roster-no-table", path = shown(path))
            }
            Self::Roster(path, RosterError::NoStudents) => {
                tr!(CLASS, lang, "roster-no-students", path = shown(path))
            }
            Self::Roster(path, RosterError::RoundedId(row, id)) => {
                tr!(CLASS, lang, "roster-rounded", path = shown(path), row = row, id = quote(id))
            }
            Self::Roster(path, RosterError::RepeatedId(id)) => {
                tr!(CLASS, lang, "roster-repeated", path = shown(path), id = quote(id))
            }
            Self::SeveralStudents(names) => {
                tr!(CLASS, lang, "problem-several", names = some_of(names, lang))
            }
            Self::Pattern(pattern) => {
                tr!(CLASS, lang, "problem-pattern", pattern = escape(pattern))
            }
            Self::Rule(rule) => tr!(CLASS, lang, "problem-rule", rule = rule),
            Self::Points(part, kinds) => {
                tr!(CLASS, lang, "problem-points", part = quote(part), kinds = kinds.join(", "))
            }
        }
    }
}

fn shown(path: &Path) -> String {
    escape(&readable(path.as_os_str()))
}
