//! Plays a solution to the Nim exercise through its own prompts, and says what it does wrong.
//!
//! This crate is part of the `smartnim` program. Its API may change in any release.

mod evidence;
mod fuzz;
mod judge;
mod outcome;
mod play;
mod program;
mod reading;
mod rule;
mod text;
mod transcript;

use std::io;

#[doc(hidden)]
pub use fuzz::read_untrusted_output;
use lazy_regex::Regex;
pub use outcome::{
    Cause, Endings, Finding, Kind, Outcome, Reason, ReasonKind, Text, Verdict, ranges,
};
pub use program::{
    Blame, Crash, Dialogue, Input, Launch, Patience, Program, Reply, SourceLine, Stop,
};
use smartnim_core::Rules;
pub use text::{Shape, prompt_shape};
pub use transcript::Transcript;

/// How a program is played.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// A game on one heap in which the legal takes depend on the heap alone.
    pub rules: Rules,
    /// The same seed gives the same games, as far as a program's own draws can be seeded.
    pub seed: u64,
    /// Answers to the first prompts, in which `{heap}` is the starting heap.
    pub setup: Vec<String>,
    /// Its first group, at its last match before a prompt, is the heap.
    pub heap_pattern: Option<Regex>,
    /// Other programs are checked too, which `setup` and `heap_pattern` may be meant for.
    pub among_others: bool,
    /// Keep an account of the check in [`Outcome::trace`].
    pub trace: bool,
}

/// Plays a program and judges it. An error is one that [`Program::start`] gave.
pub fn check(program: &dyn Program, settings: &Settings) -> io::Result<Outcome> {
    let rule = rule::Rule::new(settings.rules.clone());
    let hints = play::Hints {
        answers: settings.setup.clone(),
        heap_pattern: settings.heap_pattern.clone(),
    };
    let attempt = |hints: &play::Hints| -> io::Result<Outcome> {
        let evidence = play::gather(&play::Venue::new(program, &rule, hints), settings.seed)?;
        Ok(judge::outcome(&evidence, settings.trace))
    };
    // Answers that suit one student's questions would be wrong moves in another's game.
    if settings.among_others && !hints.is_empty() {
        let unaided = attempt(&play::Hints::default())?;
        if unaided.verdict() != Verdict::Unchecked {
            return Ok(unaided);
        }
    }
    attempt(&hints)
}
