//! What the check of one program comes to.

use std::collections::BTreeSet;
use std::io;

use crate::judge::Fault;
use crate::transcript::Transcript;

/// The result for one program, or the gravest among several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// It was played thoroughly and did nothing wrong.
    Pass,
    /// It could not be played, or not be read with confidence.
    Unchecked,
    /// It showed the same kind of fault in two games or more.
    Fail,
}

impl Verdict {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Unchecked => "unchecked",
            Self::Fail => "fail",
        }
    }
}

/// Why a program is unchecked. A text is the output that shows it, unless said otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    /// The system's own message.
    System(String),
    UnknownFileType,
    NoSource,
    /// The name of the tool.
    MissingTool(String),
    CompileError(String),
    FailsToStart(String),
    NeverAsks(String),
    UnknownQuestion(String),
    Unreadable(String),
    OtherRule(String),
    NoComputer(String),
    RefusesLegalMove {
        heap: u64,
        take: u64,
        output: String,
    },
    /// Its games neither show a smart mode nor rule one out.
    Undecided,
    TooSlow,
    Interrupted,
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl Obstacle {
    pub fn name(&self) -> &'static str {
        match self {
            Self::System(_) => "system-error",
            Self::UnknownFileType => "unknown-file-type",
            Self::NoSource => "no-source",
            Self::MissingTool(_) => "missing-tool",
            Self::CompileError(_) => "compile-error",
            Self::FailsToStart(_) => "fails-to-start",
            Self::NeverAsks(_) => "never-asks",
            Self::UnknownQuestion(_) => "unknown-question",
            Self::Unreadable(_) => "unreadable",
            Self::OtherRule(_) => "other-rule",
            Self::NoComputer(_) => "no-computer",
            Self::RefusesLegalMove { .. } => "refuses-legal-move",
            Self::Undecided => "undecided",
            Self::TooSlow => "too-slow",
            Self::Interrupted => "interrupted",
        }
    }

    pub fn output(&self) -> Option<&str> {
        match self {
            Self::CompileError(output)
            | Self::FailsToStart(output)
            | Self::NeverAsks(output)
            | Self::UnknownQuestion(output)
            | Self::Unreadable(output)
            | Self::OtherRule(output)
            | Self::NoComputer(output)
            | Self::RefusesLegalMove { output, .. } => Some(output),
            _ => None,
        }
    }

    /// The flag that may get round it.
    pub fn flag(&self) -> Option<&'static str> {
        match self {
            Self::UnknownQuestion(_) | Self::NoComputer(_) | Self::Undecided => Some("--setup"),
            Self::Unreadable(_) => Some("--heap-pattern"),
            Self::UnknownFileType | Self::NoSource | Self::MissingTool(_) => Some("-- COMMAND"),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Outcome {
    pub findings: Vec<(Fault, Transcript)>,
    pub notes: Vec<(Fault, Transcript)>,
    /// Present only where there are no findings.
    pub obstacle: Option<Obstacle>,
    pub games: usize,
    /// The heaps at which the computer's move was seen.
    pub covered: BTreeSet<u64>,
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match (self.findings.is_empty(), &self.obstacle) {
            (false, _) => Verdict::Fail,
            (true, Some(_)) => Verdict::Unchecked,
            (true, None) => Verdict::Pass,
        }
    }
}

impl From<Obstacle> for Outcome {
    fn from(obstacle: Obstacle) -> Self {
        Self { obstacle: Some(obstacle), ..Self::default() }
    }
}
