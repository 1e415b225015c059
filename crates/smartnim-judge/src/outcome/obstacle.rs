//! Why a program is unchecked, and what may help.

use smartnim_core::Rules;
use smartnim_game::{Lang, Localize};

use super::{Reason, ReasonKind, Sentence, Text};
use crate::sentence;
use crate::transcript::Transcript;

/// A text is the output that shows the obstacle, unless said otherwise.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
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
}

impl From<Obstacle> for Reason {
    fn from(obstacle: Obstacle) -> Self {
        let advice = |lang| obstacle.advice(lang).unwrap_or_default();
        Self {
            kind: obstacle.kind(),
            message: obstacle.sentence().into(),
            transcript: obstacle.transcript(),
            flag: obstacle.flag().map(str::to_owned),
            advice: obstacle.flag().map(|_| Text::new(advice)),
        }
    }
}

impl Obstacle {
    fn kind(&self) -> ReasonKind {
        match self {
            Self::CompileError(_) => ReasonKind::CompileError,
            Self::FailsToStart(_) | Self::MissingPart(_) => ReasonKind::FailsToStart,
            Self::NeverAsks(_) => ReasonKind::NeverAsks,
            Self::UnknownQuestion { .. } => ReasonKind::UnknownQuestion,
            Self::Unreadable(_) => ReasonKind::Unreadable,
            Self::OtherRule { .. } => ReasonKind::OtherRule,
            Self::NoComputer(_) => ReasonKind::NoComputer,
            Self::NoVerdictOnMode | Self::Undecided { .. } => ReasonKind::Undecided,
            Self::TooSlow => ReasonKind::TooSlow,
        }
    }

    pub fn sentence(&self) -> Sentence {
        match self {
            Self::MissingPart(detail) => sentence!("missing-part", detail = &**detail),
            Self::OtherRule { rules, .. } => sentence!("other-rule", flags = &*rule_flags(rules)),
            Self::Undecided { why, .. } => why.clone(),
            _ => sentence!(self.kind().name()),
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
            _ => sentence!("advice-pattern"),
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
