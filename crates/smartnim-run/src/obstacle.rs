//! Why a program could not be played.

use std::io;

use smartnim_game::frontend::{Catalog, escape};
use smartnim_game::{catalog, tr};
use smartnim_judge::{Reason, ReasonKind, Text, Transcript};

static RUN: Catalog = catalog!("run");

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
    /// What the system or a broken tool said.
    MachineTrouble(String),
    /// A panic's message.
    CheckerFault(String),
    Interrupted,
    UnknownFileType,
    NoSource,
    /// The name of the tool.
    MissingTool(String),
    NeedsPython2,
    /// What the program needs and a browser lacks.
    NotInBrowser(String),
    /// The same seed and the same input gave another game.
    Unrepeatable,
    /// The compiler's output, and the language and version that may accept the program.
    NewerLanguage {
        output: String,
        wanted: String,
    },
    /// The compiler's output, about a header, a function or a package that this system lacks.
    MissingPart(String),
    /// The compiler's output.
    CompileError(String),
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        Self::MachineTrouble(error.to_string())
    }
}

impl From<Obstacle> for Reason {
    fn from(obstacle: Obstacle) -> Self {
        use {Obstacle as Met, ReasonKind as Kind};
        let (kind, message, advice) = match &obstacle {
            Met::MachineTrouble(_) => {
                (Kind::MachineTrouble, "machine-trouble", Some("advice-machine"))
            }
            Met::CheckerFault(_) => (Kind::CheckerFault, "checker-fault", Some("advice-checker")),
            Met::Interrupted => (Kind::Interrupted, "stopped-early", None),
            Met::UnknownFileType => {
                (Kind::UnknownFileType, "unknown-file-type", Some("advice-command"))
            }
            Met::NoSource => (Kind::NoSource, "no-source", Some("advice-command")),
            Met::MissingTool(_) => (Kind::MissingTool, "missing-tool", Some("advice-command")),
            Met::NeedsPython2 => (Kind::MissingTool, "needs-python-2", Some("advice-command")),
            Met::NotInBrowser(_) => (Kind::MissingTool, "not-in-browser", None),
            Met::Unrepeatable => (Kind::Undecided, "unrepeatable", None),
            Met::NewerLanguage { .. } => {
                (Kind::NewerLanguage, "newer-language", Some("advice-newer"))
            }
            Met::MissingPart(_) => (Kind::FailsToStart, "missing-part", Some("advice-elsewhere")),
            Met::CompileError(_) => (Kind::CompileError, "compile-error", None),
        };
        let (detail, output) = match &obstacle {
            Met::MachineTrouble(text) | Met::CheckerFault(text) => {
                let (first_line, rest) = text.split_once('\n').unwrap_or((text, ""));
                (first_line, rest)
            }
            Met::MissingTool(tool) | Met::NotInBrowser(tool) => (tool.as_str(), ""),
            Met::NewerLanguage { output, wanted } => (wanted.as_str(), output.as_str()),
            Met::MissingPart(output) | Met::CompileError(output) => ("", output.as_str()),
            _ => ("", ""),
        };
        let say = |key| Text::new(|lang| tr!(RUN, lang, key, detail = escape(detail)));
        let mut reason = Self::new(kind, say(message));
        reason.advice = advice.map(say);
        reason.flag = (advice == Some("advice-command")).then(|| "-- COMMAND".into());
        if !output.is_empty() {
            reason.transcript = Transcript::of_output(output);
        }
        reason
    }
}
