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
    Command(Vec<OsString>),
}

impl Submission {
    /// The path or command as the user would write it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) | Self::InFolder { main: path, .. } => readable(path.as_os_str()),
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
