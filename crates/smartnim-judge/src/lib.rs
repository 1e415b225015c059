//! Plays a solution to the Nim exercise through its own prompts, and says what it does wrong.
//!
//! This crate is part of the `smartnim` program. Its API may change in any release.

mod evidence;
mod explore;
mod findings;
mod fuzz;
mod hints;
mod outcome;
mod program;
mod reading;
mod rule;
#[cfg(test)]
mod simulated;
mod strategy;
mod study;
mod tests_run;
mod text;
mod trail;
mod transcript;
mod verdict;

use std::io;
use std::sync::OnceLock;

pub use evidence::Evidence;
#[doc(hidden)]
pub use fuzz::read_untrusted_output;
pub use hints::Lesson;
use lazy_regex::Regex;
pub use outcome::{
    Cause, Endings, Finding, Kind, Outcome, Reason, ReasonKind, Text, Verdict, ranges,
};
pub use program::{
    Blame, Crash, Dialogue, Input, Launch, Patience, Program, Reply, SourceLine, Stop,
};
use smartnim_core::Rules;
pub use tests_run::{TestCase, TestsRun};
pub use text::{Shape, prompt_shape};
pub use trail::{Role, Search, Slip, Sought, Step, Trail};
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
    Ok(check_with_evidence(program, settings)?.0)
}

/// As [`check`], with the evidence from which [`verdict`] gives the same outcome, but for its trails.
pub fn check_with_evidence(
    program: &dyn Program,
    settings: &Settings,
) -> io::Result<(Outcome, Evidence)> {
    // Answers that suit one student's questions would be wrong moves in another's game.
    if settings.among_others && (!settings.setup.is_empty() || settings.heap_pattern.is_some()) {
        let unaided = Settings { setup: Vec::new(), heap_pattern: None, ..settings.clone() };
        let checked = check_with_evidence(program, &unaided)?;
        if checked.0.verdict() != Verdict::Unchecked {
            return Ok(checked);
        }
    }
    let study = explore::explore(program, settings, false)?;
    let judgement = verdict::judge(&study, settings.trace);
    // The quick way of running a program must not be why it fails. A program that draws for itself
    // cannot repeat a game, but it is never run in any other way than the plain one.
    let exhibits = if program.is_seeded() { &judgement.exhibits[..] } else { &[] };
    let repeats: Vec<OnceLock<io::Result<bool>>> =
        exhibits.iter().map(|_| OnceLock::new()).collect();
    let traced = OnceLock::new();
    // Each repeat waits for a process to start, so the faulty lines are looked for meanwhile.
    program.side_by_side(exhibits.len() + 1, &|job| match exhibits.get(job) {
        Some(_) if program.is_interrupted() => {}
        Some(&(game, last)) => {
            let game = &study.evidence.games[game];
            repeats[job].get_or_init(|| {
                explore::repeats_plainly(program, game.seed, &game.passages[..=last])
            });
        }
        None => _ = traced.get_or_init(|| trail::follow(program, &judgement)),
    });
    let repeats = repeats.into_iter().filter_map(OnceLock::into_inner);
    let are_confirmed = !repeats.collect::<io::Result<Vec<bool>>>()?.contains(&false);
    if let Some(outcome) = traced.into_inner().filter(|_| are_confirmed) {
        return Ok((outcome, study.evidence));
    }
    let study = explore::explore(program, settings, true)?;
    let judgement = verdict::judge(&study, settings.trace);
    Ok((trail::follow(program, &judgement), study.evidence))
}

/// The outcome that follows from evidence alone. It is `None` for evidence that no check wrote.
pub fn verdict(evidence: Evidence, trace: bool) -> Option<Outcome> {
    let rule = rule::Rule::new(evidence.parsed_rules()?);
    let is_whole =
        |game: &evidence::Game| game.route < evidence.routes.len() && !game.passages.is_empty();
    evidence
        .games
        .iter()
        .all(is_whole)
        .then(|| verdict::judge(&study::Study::new(evidence, rule), trace).outcome)
}
