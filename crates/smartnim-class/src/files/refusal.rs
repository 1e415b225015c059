//! Why a file that was handed in is not opened.

use std::io;

use smartnim_game::frontend::escape;
use smartnim_judge::{Reason, ReasonKind};

use super::limits::{Allowance, DEEPEST, LARGEST_FILE_MIB, STUDENT_CODE_MIB};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// It is no zip, and the system has no archiver for it.
    NoArchiver,
    Damaged,
    Locked,
    TooLarge,
    ArchiveTooLarge(Allowance),
    TooDeep,
    TooMuchCode,
    /// The system's own message.
    System(String),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl Refusal {
    pub fn reason(&self) -> Reason {
        let message = match self {
            Self::NoArchiver => text!("archive-no-archiver"),
            Self::Damaged => text!("archive-damaged"),
            Self::Locked => text!("archive-locked"),
            Self::TooLarge => text!("archive-large-file", mebibytes = LARGEST_FILE_MIB),
            Self::ArchiveTooLarge(Allowance { bytes, files }) => {
                text!("archive-large", mebibytes = bytes >> 20, files = files)
            }
            Self::TooDeep => text!("archive-deep", depth = DEEPEST),
            Self::TooMuchCode => text!("archive-code", mebibytes = STUDENT_CODE_MIB),
            Self::System(detail) => {
                let message = text!("cannot-read", detail = escape(detail));
                return Reason::new(ReasonKind::SystemError, message);
            }
        };
        Reason::new(ReasonKind::UnknownFileType, message)
    }
}
