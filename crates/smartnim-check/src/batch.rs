//! Checks a list of programs, several at a time.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{io, thread};

use lazy_regex::Regex;
use smartnim_core::{Rule, Rules};
use smartnim_game::frontend::escape;
use smartnim_game::{Lang, Localize, tr};

use crate::examine::{Settings, check_program};
use crate::outcome::{Obstacle, Outcome, Verdict};
use crate::report::{CLASS, Report};
use crate::submission::{Submission, discover, readable};

/// How to check.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The game that the programs should play.
    pub rules: Rules,
    /// The same seed gives the same games.
    pub seed: u64,
    /// Report what was learnt about each program, each probe and why the verdict follows.
    pub trace: bool,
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
    /// The rule is not for one heap, or its moves depend on more than the heap.
    Rule(Rule),
}

impl Localize for Problem {
    fn localize(&self, lang: Lang) -> String {
        let shown = |path: &std::path::Path| escape(&readable(path.as_os_str()));
        match self {
            Self::Path(path, error) => match error.kind() {
                ErrorKind::NotFound => tr!(CLASS, lang, "problem-missing", path = shown(path)),
                ErrorKind::PermissionDenied => {
                    tr!(CLASS, lang, "problem-denied", path = shown(path))
                }
                _ => tr!(CLASS, lang, "problem-path", path = shown(path), error = error),
            },
            Self::NoPrograms(path) => tr!(CLASS, lang, "problem-no-programs", path = shown(path)),
            Self::Rule(rule) => tr!(CLASS, lang, "problem-rule", rule = rule),
            Self::Pattern(pattern) => {
                tr!(CLASS, lang, "problem-pattern", pattern = escape(pattern))
            }
        }
    }
}

/// Programs that are waiting to be checked.
#[derive(Debug)]
pub struct Batch {
    submissions: Vec<Submission>,
    skipped: Vec<PathBuf>,
    settings: Settings,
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
        let rule = options.rules.rule();
        if !matches!(rule, Rule::Half | Rule::HalfStrict | Rule::Max(_) | Rule::Set(_)) {
            return Err(Problem::Rule(rule.clone()));
        }
        let pattern = options.heap_pattern.as_ref();
        let compiled = pattern.map(|it| Regex::new(it).map_err(|_| Problem::Pattern(it.clone())));
        let settings = Settings {
            rules: options.rules.clone(),
            seed: options.seed,
            trace: options.trace,
            setup: options.setup.clone(),
            heap_pattern: compiled.transpose()?,
            wait_for_quiet: options.wait_for_quiet,
            ..Settings::default()
        };
        Ok(Self { submissions, skipped: Vec::new(), settings, options })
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
        let settings = Settings { among_others: self.count() > 1, ..self.settings.clone() };
        let next = AtomicUsize::new(0);
        let work = || {
            while !interrupted.load(Ordering::Relaxed) {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(submission) = self.submissions.get(index) else { break };
                let outcome = check_program(submission, &settings, interrupted);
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
}
