//! Finds the programs to check and gets each ready to run.

mod build;
mod copy;
mod discover;
mod java;
mod source;

use std::ffi::OsString;
use std::path::PathBuf;

pub(crate) use build::prepare;
pub(crate) use copy::copy_files;
pub(crate) use discover::discover;

/// One program to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Submission {
    File(PathBuf),
    /// One student's folder, which holds one program.
    Folder(PathBuf),
    Command(Vec<OsString>),
}

impl Submission {
    /// The path or command as the user would write it.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) | Self::Folder(path) => readable(path.as_os_str()),
            Self::Command(words) => {
                words.iter().map(|word| readable(word)).collect::<Vec<_>>().join(" ")
            }
        }
    }
}

/// Archives made on Chinese Windows unpack to GB18030 names, inside folders with UTF-8 ones.
pub(crate) fn readable(name: &std::ffi::OsStr) -> String {
    let parts = name.as_encoded_bytes().split(|&byte| byte == b'/');
    parts.map(|part| crate::process::decode(part).0).collect::<Vec<_>>().join("/")
}
