//! What the check of one program comes to.

mod wording;

use std::collections::BTreeSet;
use std::io;

use smartnim_game::Lang;

use crate::judge::Fault;
pub(crate) use crate::judge::{Cause, Kind};
use crate::transcript::Transcript;
pub(crate) use wording::ranges;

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

    /// The output that shows it.
    pub fn transcript(&self) -> Transcript {
        Transcript::of_output(self.output().unwrap_or_default())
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

/// One kind of fault of one program, or a note about it. It localizes to a sentence on what its
/// transcript shows.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub kind: Kind,
    pub transcript: Transcript,
    /// The heaps at which it was seen.
    pub heaps: BTreeSet<u64>,
    /// In how many games it was seen.
    pub games: usize,
    pub cause: Option<Cause>,
    /// Where a traceback points.
    #[allow(dead_code)]
    pub source_line: Option<SourceLine>,
    fault: Fault,
}

/// A line of the student's source. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub(crate) struct SourceLine {
    pub file: String,
    pub number: usize,
    pub text: String,
}

impl Finding {
    pub fn new(fault: Fault, transcript: Transcript) -> Self {
        let Fault { kind, games, cause, .. } = fault;
        Self {
            kind,
            transcript,
            heaps: fault.heaps.clone(),
            games,
            cause,
            source_line: None,
            fault,
        }
    }

    /// For the tests of reports: any kind, with the sentences of taking 3 from a heap of 8.
    #[cfg(test)]
    pub fn example(kind: Kind) -> Self {
        use crate::reading::Event;
        let event =
            Event::Move { heap: 8, take: 3.0, claimed: None, player_took: 1, prompted: true };
        let example = crate::judge::Case { game: 0, passage: 1, event, is_dumb: false };
        let (heaps, cause) = ([4, 8, 16].into(), Some(Cause::TestsPowerOfTwo));
        Self::new(
            Fault { kind, example, heaps, games: 5, cause },
            Transcript::of_output("9? 1\n5?"),
        )
    }
}

/// What was learnt about a program, each probe, and why the verdict follows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace;

impl Trace {
    /// Lines that are safe to print; none unless a trace was asked for.
    #[allow(dead_code)]
    pub fn lines(&self, _lang: Lang) -> Vec<String> {
        Vec::new()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Outcome {
    pub findings: Vec<Finding>,
    pub notes: Vec<Finding>,
    /// Present only where there are no findings.
    pub obstacle: Option<Obstacle>,
    pub games: usize,
    /// The heaps at which the computer's move was seen.
    pub covered: BTreeSet<u64>,
    #[allow(dead_code)]
    pub trace: Trace,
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
