//! Why a program is unchecked, and what may help.

use serde::{Deserialize, Serialize};

use super::Text;
use crate::transcript::Transcript;

/// Why a program has no verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reason {
    /// What scripts see.
    pub kind: ReasonKind,
    /// What people see.
    pub message: Text,
    /// The output that shows it.
    pub transcript: Transcript,
    /// The flag that may get round it.
    pub flag: Option<String>,
    /// What the user can try.
    pub advice: Option<Text>,
}

impl Reason {
    /// A reason with no output to show and no advice.
    pub fn new(kind: ReasonKind, message: Text) -> Self {
        Self { kind, message, transcript: Transcript::default(), flag: None, advice: None }
    }
}

/// The reasons, by the names that scripts rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReasonKind {
    /// The system would not start it.
    SystemError,
    /// The disk is full, a compiler is broken, or the like.
    MachineTrouble,
    /// The checker itself failed.
    CheckerFault,
    /// It needs a newer version of its language.
    NewerLanguage,
    /// The file is in none of the known languages.
    UnknownFileType,
    /// There is no program.
    NoSource,
    /// Its compiler or interpreter is not installed.
    MissingTool,
    /// It does not compile, and that is surely its own fault.
    CompileError,
    /// It fails before it asks for a move.
    FailsToStart,
    /// It ends without asking for a move.
    NeverAsks,
    /// No answer was found to one of its questions.
    UnknownQuestion,
    /// The heap cannot be read from its output.
    Unreadable,
    /// It plays by another rule.
    OtherRule,
    /// It is a game for two people.
    NoComputer,
    /// It has no proven fault, but something that a pass needs was not seen.
    Undecided,
    /// Too few games were finished.
    TooSlow,
    /// The user stopped the check.
    Interrupted,
}

impl ReasonKind {
    /// Its name in the JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::SystemError => "system-error",
            Self::MachineTrouble => "machine-trouble",
            Self::CheckerFault => "checker-fault",
            Self::NewerLanguage => "newer-language",
            Self::UnknownFileType => "unknown-file-type",
            Self::NoSource => "no-source",
            Self::MissingTool => "missing-tool",
            Self::CompileError => "compile-error",
            Self::FailsToStart => "fails-to-start",
            Self::NeverAsks => "never-asks",
            Self::UnknownQuestion => "unknown-question",
            Self::Unreadable => "unreadable",
            Self::OtherRule => "other-rule",
            Self::NoComputer => "no-computer",
            Self::Undecided => "undecided",
            Self::TooSlow => "too-slow",
            Self::Interrupted => "interrupted",
        }
    }
}
