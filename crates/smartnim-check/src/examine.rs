//! Checks one program from its files to its outcome.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;

use lazy_regex::Regex;
use smartnim_core::Rules;

use crate::judge;
use crate::outcome::{Obstacle, Outcome, Verdict};
use crate::play::{Hints, Venue, gather};
use crate::process::{Runnable, Scratch};
use crate::rule::Rule;
use crate::submission::{Submission, prepare};

/// How every program of one check is played.
#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    /// A game on one heap in which the legal takes depend on the heap alone.
    pub rules: Rules,
    /// The same seed gives the same games, as far as a program's own draws can be seeded.
    pub seed: u64,
    /// Answers to the first prompts, between commas; `{heap}` is the starting heap.
    pub setup: Option<String>,
    /// Its first group, at its last match before a prompt, is the heap.
    pub heap_pattern: Option<Regex>,
    /// Other programs are checked too, which `setup` and `heap_pattern` may be meant for.
    pub among_others: bool,
    pub wait_for_quiet: bool,
    /// Keep an account of the check in [`Outcome::trace`].
    pub trace: bool,
}

pub(crate) fn check_program(
    submission: &Submission,
    settings: &Settings,
    interrupted: &AtomicBool,
) -> Outcome {
    // Not even a fault of the checker's own may cost the class its other results.
    catch_unwind(AssertUnwindSafe(|| run_and_judge(submission, settings, interrupted)))
        .unwrap_or_else(|_| Err(Obstacle::Unreadable(String::new())))
        .unwrap_or_else(Outcome::from)
}

fn run_and_judge(
    submission: &Submission,
    settings: &Settings,
    interrupted: &AtomicBool,
) -> Result<Outcome, Obstacle> {
    let answers = settings.setup.iter().flat_map(|setup| unquoted(setup).split([',', '，']));
    let answers = answers.map(|answer| answer.trim().to_owned()).collect();
    let hints = Hints { answers, heap_pattern: settings.heap_pattern.clone() };
    let scratch = Scratch::new(settings.wait_for_quiet, interrupted)?;
    let prepared = prepare(submission, &scratch)?;
    let rule = Rule::new(settings.rules.clone());
    let attempt = |hints: &Hints| -> Result<Outcome, Obstacle> {
        let program = Runnable::new(&scratch, prepared.command.clone(), prepared.channel);
        let evidence = gather(&Venue::new(&program, &rule, hints, interrupted), settings.seed)?;
        Ok(judge::outcome(&evidence, settings.trace, &|file, line| {
            prepared.source_line(file, line)
        }))
    };
    // Answers that suit one student's questions would be wrong moves in another's game.
    if settings.among_others && !hints.is_empty() {
        let unaided = attempt(&Hints::default())?;
        if unaided.verdict() != Verdict::Unchecked {
            return Ok(unaided);
        }
    }
    attempt(&hints)
}

/// cmd.exe passes single quotes on to the program, where every other shell removes them.
pub(crate) fn unquoted(argument: &str) -> &str {
    argument.strip_prefix('\'').and_then(|it| it.strip_suffix('\'')).unwrap_or(argument)
}
