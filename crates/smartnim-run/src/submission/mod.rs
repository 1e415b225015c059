//! Gets one program ready to run.

mod build;
mod copy;
mod outline;
#[allow(missing_docs)]
mod source;

use std::ffi::OsString;
use std::path::PathBuf;

pub(crate) use build::{Prepared, prepare};
pub use {
    copy::is_clutter,
    source::{Language, Source},
};

/// One program to check.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Submission {
    /// A source file among files that may be other students'.
    File(PathBuf),
    /// The file that starts a program, somewhere in a folder that is all one student's.
    InFolder {
        main: PathBuf,
        folder: PathBuf,
    },
    /// Exactly these files, and no other, wherever they lie.
    Files {
        /// Where the file that starts the program is. It is among `files`.
        main: PathBuf,
        /// Each file's relative path as the program knows it, and where it is.
        files: Vec<(PathBuf, PathBuf)>,
    },
    Command(Vec<OsString>),
}

impl Submission {
    /// The path or command as the user would write it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path)
            | Self::InFolder { main: path, .. }
            | Self::Files { main: path, .. } => readable(path.as_os_str()),
            Self::Command(words) => {
                words.iter().map(|word| readable(word)).collect::<Vec<_>>().join(" ")
            }
        }
    }
}

/// Archives made on Chinese Windows unpack to GB18030 names, inside folders with UTF-8 ones.
pub fn readable(name: &std::ffi::OsStr) -> String {
    let parts = name.as_encoded_bytes().split(|&byte| byte == b'/');
    parts.map(|part| smartnim_files::decode(part).0).collect::<Vec<_>>().join("/")
}

/// Whether a folder is one project of an IDE or a build tool, whose sub-folders are packages and
/// not students.
pub fn is_project(folder: &std::path::Path) -> bool {
    const DESCRIPTIONS: [&str; 5] =
        [".project", "pom.xml", "build.gradle", "build.gradle.kts", "build.xml"];
    folder.join("src").is_dir() && DESCRIPTIONS.iter().any(|name| folder.join(name).is_file())
}
