//! Checks a list of programs, several at a time.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{io, thread};

use lazy_regex::Regex;

use crate::outcome::{Obstacle, Outcome, Verdict};
use crate::play::{Hints, examine};
use crate::process::{Runnable, Scratch};
use crate::report::Report;
use crate::submission::{Submission, discover, prepare};

/// How to check.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Answers to a program's first prompts, between commas; `{heap}` is the starting heap.
    pub setup: Option<String>,
    /// A regular expression whose first group, at its last match before a prompt, is the heap.
    pub heap_pattern: Option<String>,
    /// How many programs to check at once.
    pub jobs: Option<NonZeroUsize>,
    /// Take quiet to mean that a program waits for input, even where the system could tell.
    pub wait_for_quiet: bool,
}

/// Why nothing could be checked.
#[derive(Debug)]
pub enum Problem {
    /// A path could not be read.
    Path(PathBuf, io::Error),
    /// A folder holds nothing that could be a program.
    NoPrograms(PathBuf),
    /// The heap pattern is no regular expression.
    Pattern(String),
}

/// Programs that are waiting to be checked.
#[derive(Debug)]
pub struct Batch {
    submissions: Vec<Submission>,
    skipped: Vec<PathBuf>,
    hints: Hints,
    options: Options,
}

impl Batch {
    /// Source files, and class folders with a file or a sub-folder for each student.
    pub fn of_paths(paths: &[PathBuf], options: Options) -> Result<Self, Problem> {
        let mut batch = Self::new(Vec::new(), options)?;
        for path in paths {
            let (found, skipped) =
                discover(path).map_err(|error| Problem::Path(path.clone(), error))?;
            if found.is_empty() {
                return Err(Problem::NoPrograms(path.clone()));
            }
            batch.submissions.extend(found);
            batch.skipped.extend(skipped);
        }
        Ok(batch)
    }

    /// One program, given as a command and its arguments.
    pub fn of_command(command: Vec<OsString>, options: Options) -> Result<Self, Problem> {
        Self::new(vec![Submission::Command(command)], options)
    }

    fn new(submissions: Vec<Submission>, options: Options) -> Result<Self, Problem> {
        let answers = options.setup.iter().flat_map(|setup| setup.split([',', '，']));
        let answers = answers.map(|answer| answer.trim().to_owned()).collect();
        let pattern = options.heap_pattern.as_ref();
        let compiled = pattern.map(|it| Regex::new(it).map_err(|_| Problem::Pattern(it.clone())));
        let hints = Hints { answers, heap_pattern: compiled.transpose()? };
        Ok(Self { submissions, skipped: Vec::new(), hints, options })
    }

    /// How many programs there are.
    pub fn count(&self) -> usize {
        self.submissions.len()
    }

    /// The files in class folders that are not programs.
    pub fn skipped(&self) -> &[PathBuf] {
        &self.skipped
    }

    /// Checks every program, and calls `done` with each one's name and verdict.
    ///
    /// Setting `interrupted` ends the running programs; they and the rest are then unchecked.
    pub fn check(&self, interrupted: &AtomicBool, done: &(dyn Fn(&str, Verdict) + Sync)) -> Report {
        // Twice the cores, because programs sleep, and wait for the checker's next move.
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let jobs = self.options.jobs.map_or(2 * cores, NonZeroUsize::get).min(self.count());
        let outcomes: Vec<OnceLock<Outcome>> = vec![OnceLock::new(); self.count()];
        let next = AtomicUsize::new(0);
        let work = || {
            while !interrupted.load(Ordering::Relaxed) {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(submission) = self.submissions.get(index) else { break };
                // Not even a fault of the checker's own may cost the class its other results.
                let outcome =
                    catch_unwind(AssertUnwindSafe(|| self.check_one(submission, interrupted)))
                        .unwrap_or_else(|_| Err(Obstacle::Unreadable(String::new())))
                        .unwrap_or_else(Outcome::from);
                if !interrupted.load(Ordering::Relaxed) {
                    done(&submission.name(), outcomes[index].get_or_init(|| outcome).verdict());
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..jobs {
                // Without another thread, the check only takes longer.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        let outcomes = outcomes
            .into_iter()
            .map(|it| it.into_inner().unwrap_or_else(|| Obstacle::Interrupted.into()));
        Report::new(self.submissions.iter().map(Submission::name).zip(outcomes).collect())
    }

    fn check_one(
        &self,
        submission: &Submission,
        interrupted: &AtomicBool,
    ) -> Result<Outcome, Obstacle> {
        let scratch = Scratch::new(self.options.wait_for_quiet, interrupted)?;
        let prepared = prepare(submission, &scratch)?;
        let attempt = |hints: &Hints| {
            let program = Runnable::new(&scratch, prepared.command.clone());
            examine(&program, hints, prepared.may_follow_clock, interrupted)
        };
        // Answers that suit one student's questions would be wrong moves in another's game.
        if self.count() > 1 && !self.hints.is_empty() {
            let unaided = attempt(&Hints::default());
            if unaided.verdict() != Verdict::Unchecked {
                return Ok(unaided);
            }
        }
        Ok(attempt(&self.hints))
    }
}
