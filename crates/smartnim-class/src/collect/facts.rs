//! What collecting can find out, other than programs and students.

use std::io;

use smartnim_game::frontend::{escape, say};
use smartnim_game::{Lang, Localize, tr};

use super::limits::{Allowance, DEEPEST, LARGEST_FILE_MIB, STUDENT_CODE_MIB};
use crate::wording::{CLASS, some_of};

/// Why something that was handed in gives no program to run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Unrunnable {
    /// Files of these names, such as documents.
    OtherType(Vec<String>),
    /// A folder or a zip with only files of these names.
    NoSource(Vec<String>),
    /// An archive of this name that is no zip.
    OtherArchive(String),
    Damaged,
    Locked,
    TooLarge,
    ArchiveTooLarge(Allowance),
    ArchiveTooDeep,
    TooMuchCode,
    /// The system's own message.
    System(String),
}

impl From<io::Error> for Unrunnable {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl Unrunnable {
    /// Its `kind` in the JSON.
    pub fn name(&self) -> &'static str {
        match self {
            Self::OtherType(_) | Self::OtherArchive(_) | Self::Damaged => "unknown-file-type",
            Self::NoSource(_) => "no-source",
            Self::Locked
            | Self::TooLarge
            | Self::ArchiveTooLarge(_)
            | Self::ArchiveTooDeep
            | Self::TooMuchCode => "refused-archive",
            Self::System(_) => "system-error",
        }
    }
}

impl Localize for Unrunnable {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::NoSource(names) if names.is_empty() => tr!(CLASS, lang, "handed-in-nothing"),
            Self::OtherType(names) | Self::NoSource(names) => {
                tr!(CLASS, lang, "handed-in-other", names = some_of(names, lang))
            }
            Self::OtherArchive(name) => tr!(CLASS, lang, "archive-other", name = escape(name)),
            Self::Damaged => tr!(CLASS, lang, "archive-damaged"),
            Self::Locked => tr!(CLASS, lang, "archive-locked"),
            Self::TooLarge => tr!(CLASS, lang, "archive-large-file", mebibytes = LARGEST_FILE_MIB),
            Self::ArchiveTooLarge(Allowance { bytes, files }) => {
                tr!(CLASS, lang, "archive-large", mebibytes = bytes >> 20, files = files)
            }
            Self::ArchiveTooDeep => tr!(CLASS, lang, "archive-deep", depth = DEEPEST),
            Self::TooMuchCode => tr!(CLASS, lang, "archive-code", mebibytes = STUDENT_CODE_MIB),
            Self::System(detail) => tr!(CLASS, lang, "cannot-read", detail = escape(detail)),
        }
    }
}

/// Something about one student that the teacher should look at. A text is a path, unless said
/// otherwise, and may name another student.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// This folder is counted as one student's, but may be several students'.
    MaybeSeveral(String),
    /// This folder is counted as several students', but may be one student's.
    MaybeOne(String),
    /// This other student's file may be a version of the same program.
    MaybeVersion(String),
    /// The work may be by any of these students of the roster.
    OneOf(Vec<String>),
    /// This other hand-in has the same ID or name.
    Rival(String),
    /// This has the student's name and another ID.
    OtherId(String),
    /// This has the student's ID and another name.
    OtherName(String),
    /// This lies among the student's files with another student's name, and is not counted.
    Foreign(String),
    /// The program uses this file, which bears nobody's name.
    Borrows(String),
    NotOnRoster,
    /// Only this many of the versions were checked.
    TooManyVersions(usize),
    /// No work has the student's name, but one of these may be the student's.
    MaybeAmong(Vec<String>),
}

impl Localize for Remark {
    fn localize(&self, lang: Lang) -> String {
        let about = |key: &str, path: &str| tr!(CLASS, lang, key, path = escape(path));
        match self {
            Self::MaybeSeveral(path) => about("remark-maybe-several", path),
            Self::MaybeOne(path) => about("remark-maybe-one", path),
            Self::MaybeVersion(path) => about("remark-maybe-version", path),
            Self::Rival(path) => about("remark-rival", path),
            Self::OtherId(path) => about("remark-other-id", path),
            Self::OtherName(path) => about("remark-other-name", path),
            Self::Foreign(path) => about("remark-foreign", path),
            Self::Borrows(path) => about("remark-borrows", path),
            Self::OneOf(names) => tr!(CLASS, lang, "remark-one-of", names = some_of(names, lang)),
            Self::NotOnRoster => tr!(CLASS, lang, "remark-not-on-roster"),
            Self::TooManyVersions(count) => tr!(CLASS, lang, "remark-versions", count = count),
            Self::MaybeAmong(paths) => {
                tr!(CLASS, lang, "remark-maybe-among", paths = some_of(paths, lang))
            }
        }
    }
}

/// Something about the whole class that the teacher should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// These files are taken for nobody's work.
    Skipped(Vec<String>),
    /// A file of this zip could not be unpacked, as it has the name of another.
    HiddenFile(String),
}

impl Localize for Warning {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Skipped(paths) => {
                let names = say::list(paths.iter().map(|path| escape(path)), lang);
                tr!(CLASS, lang, "warning-skipped", names = names)
            }
            Self::HiddenFile(zip) => tr!(CLASS, lang, "warning-hidden-file", path = escape(zip)),
        }
    }
}
