//! Why a program could not be got ready to play.

use std::io;

use smartnim_game::frontend::{Catalog, escape};
use smartnim_game::{catalog, tr};
use smartnim_judge::{Reason, ReasonKind, Text, Transcript};

static RUN: Catalog = catalog!("run");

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
    /// The compiler's output.
    CompileError(String),
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl From<Obstacle> for Reason {
    fn from(obstacle: Obstacle) -> Self {
        let say = |kind, key, detail: &str| {
            Self::new(kind, Text::new(|lang| tr!(RUN, lang, key, detail = escape(detail))))
        };
        let by_command = |reason| Self {
            flag: Some("-- COMMAND".into()),
            advice: Some(Text::new(|lang| tr!(RUN, lang, "advice-command"))),
            ..reason
        };
        match obstacle {
            Obstacle::System(detail) => say(ReasonKind::SystemError, "system-error", &detail),
            Obstacle::UnknownFileType => {
                by_command(say(ReasonKind::UnknownFileType, "unknown-file-type", ""))
            }
            Obstacle::NoSource => by_command(say(ReasonKind::NoSource, "no-source", "")),
            Obstacle::MissingTool(tool) => {
                by_command(say(ReasonKind::MissingTool, "missing-tool", &tool))
            }
            Obstacle::NeedsPython2 => {
                by_command(say(ReasonKind::MissingTool, "needs-python-2", ""))
            }
            Obstacle::MissingPart(part) => say(ReasonKind::FailsToStart, "missing-part", &part),
            Obstacle::CompileError(output) => Self {
                transcript: Transcript::of_output(&output),
                ..say(ReasonKind::CompileError, "compile-error", "")
            },
        }
    }
}
