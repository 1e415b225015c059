//! Why a program is unchecked, and what may help.

use std::io;

use smartnim_core::Rules;
use smartnim_game::{Lang, Localize};

use super::sentence::Sentence;
use crate::sentence;
use crate::transcript::Transcript;

/// A text is the output that shows the obstacle, unless said otherwise.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
    /// The system's own message.
    System(String),
    UnknownFileType,
    NoSource,
    /// The name of the tool.
    MissingTool(String),
    NeedsPython2,
    /// The message about a module, header, file or screen that the program needs.
    MissingPart(String),
    CompileError(String),
    FailsToStart(String),
    NeverAsks(String),
    /// `setup` has the answers that are known, and `None` for the one that is not.
    UnknownQuestion {
        output: String,
        setup: Vec<Option<String>>,
    },
    Unreadable(String),
    OtherRule {
        rules: Rules,
        output: String,
    },
    NoComputer(String),
    /// Its games neither show a smart mode nor rule one out.
    NoVerdictOnMode,
    /// It has no proven fault, but something that a pass needs was not seen.
    Undecided {
        why: Sentence,
        output: String,
    },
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
            Self::MissingTool(_) | Self::NeedsPython2 => "missing-tool",
            Self::CompileError(_) => "compile-error",
            Self::FailsToStart(_) | Self::MissingPart(_) => "fails-to-start",
            Self::NeverAsks(_) => "never-asks",
            Self::UnknownQuestion { .. } => "unknown-question",
            Self::Unreadable(_) => "unreadable",
            Self::OtherRule { .. } => "other-rule",
            Self::NoComputer(_) => "no-computer",
            Self::NoVerdictOnMode | Self::Undecided { .. } => "undecided",
            Self::TooSlow => "too-slow",
            Self::Interrupted => "interrupted",
        }
    }

    pub fn sentence(&self) -> Sentence {
        match self {
            Self::System(detail) | Self::MissingTool(detail) => {
                sentence!(self.name(), detail = &**detail)
            }
            Self::NeedsPython2 => sentence!("needs-python-2"),
            Self::MissingPart(detail) => sentence!("missing-part", detail = &**detail),
            Self::OtherRule { rules, .. } => sentence!("other-rule", flags = &*rule_flags(rules)),
            Self::Undecided { why, .. } => why.clone(),
            _ => sentence!(self.name()),
        }
    }

    /// The output that shows it.
    pub fn transcript(&self) -> Transcript {
        match self {
            Self::CompileError(output)
            | Self::FailsToStart(output)
            | Self::NeverAsks(output)
            | Self::UnknownQuestion { output, .. }
            | Self::Unreadable(output)
            | Self::OtherRule { output, .. }
            | Self::NoComputer(output)
            | Self::Undecided { output, .. } => Transcript::of_output(output),
            _ => Transcript::default(),
        }
    }

    /// The flag that may get round it.
    pub fn flag(&self) -> Option<&'static str> {
        match self {
            Self::UnknownQuestion { .. } | Self::NoComputer(_) | Self::NoVerdictOnMode => {
                Some("--setup")
            }
            Self::Unreadable(_) => Some("--heap-pattern"),
            Self::OtherRule { .. } => Some("--rule"),
            Self::UnknownFileType | Self::NoSource | Self::MissingTool(_) | Self::NeedsPython2 => {
                Some("-- COMMAND")
            }
            _ => None,
        }
    }

    /// What the user can try.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        let advice = match (self, self.flag()?) {
            (Self::UnknownQuestion { setup, .. }, _) => {
                let unknown = sentence!("advice-answer").localize(lang);
                let answers: Vec<&str> =
                    setup.iter().map(|it| it.as_deref().unwrap_or(&unknown)).collect();
                sentence!("advice-setup", answers = &*answers.join(","), unknown = &*unknown)
            }
            (Self::OtherRule { rules, .. }, _) => {
                sentence!("advice-rule", flags = &*rule_flags(rules))
            }
            (_, "--setup") => sentence!("advice-mode"),
            (_, "--heap-pattern") => sentence!("advice-pattern"),
            _ => sentence!("advice-command"),
        };
        Some(advice.localize(lang))
    }
}

impl Localize for Obstacle {
    fn localize(&self, lang: Lang) -> String {
        self.sentence().localize(lang)
    }
}

fn rule_flags(rules: &Rules) -> String {
    format!("--rule {} --last {}", rules.rule(), rules.last())
}
