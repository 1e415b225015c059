//! Collects a class, checks its programs several at a time, and hands the outcomes to a report.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

use lazy_regex::Regex;
use smartnim_core::{Rule, Rules};

use crate::collect::{Class, Request, Student, Warning, expand};
use crate::marks::{Checked, Points};
use crate::problem::Problem;
use crate::report::{Report, is_earlier_report};
use crate::roster::Roster;
use crate::wording::CLASS;
use smartnim_game::{Localize, tr};
use smartnim_judge::{Outcome, Reason, ReasonKind, Text, Verdict};
use smartnim_run::{Settings, check_program};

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
    /// A table of the students' IDs and names.
    pub roster: Option<PathBuf>,
    /// What faults cost, as in `missed-win=40,crash=10`.
    pub points: String,
    /// The paths are one student's work, and anything else is an error.
    pub expects_one_student: bool,
}

/// Programs that are waiting to be checked.
#[derive(Debug)]
pub struct Batch {
    class: Class,
    settings: Settings,
    points: Points,
    jobs: Option<NonZeroUsize>,
}

impl Batch {
    /// Programs, and the folders and zips of students or of whole classes.
    ///
    /// Setting `interrupted` stops the unpacking, and leaves the batch incomplete.
    pub fn of_paths(
        paths: &[PathBuf],
        options: &Options,
        interrupted: &AtomicBool,
    ) -> Result<Self, Problem> {
        let mut batch = Self::new(Class::default(), options)?;
        let read =
            |path: &PathBuf| Roster::read(path).map_err(|why| Problem::Roster(path.clone(), why));
        let roster = options.roster.as_ref().map(read).transpose()?.unwrap_or_default();
        let roster_path = options.roster.as_ref().and_then(|path| path.canonicalize().ok());
        let is_ignored = |path: &Path| {
            let is_roster = |roster: &PathBuf| {
                roster.file_name() == path.file_name()
                    && path.canonicalize().is_ok_and(|it| it == *roster)
            };
            roster_path.as_ref().is_some_and(is_roster) || is_earlier_report(path)
        };
        let mut paths = expand(paths);
        // `check *` names these along with the students' files.
        if !paths.iter().all(|path| is_ignored(path)) {
            paths.retain(|path| !is_ignored(path));
        }
        let expects_one = options.expects_one_student;
        let request = Request {
            paths: &paths,
            roster: &roster,
            expects_one,
            is_ignored: &is_ignored,
            interrupted,
        };
        batch.class = Class::collect(&request)?;
        let present = batch.class.students.iter().filter(|student| !student.programs.is_empty());
        if expects_one && present.clone().count() > 1 {
            return Err(Problem::SeveralStudents(present.map(Student::title).collect()));
        }
        Ok(batch)
    }

    /// One program, given as a command and its arguments.
    pub fn of_command(command: Vec<OsString>, options: &Options) -> Result<Self, Problem> {
        Self::new(Class::of_command(command), options)
    }

    fn new(class: Class, options: &Options) -> Result<Self, Problem> {
        let rule = options.rules.rule();
        if !matches!(rule, Rule::Half | Rule::HalfStrict | Rule::Max(_) | Rule::Set(_)) {
            return Err(Problem::Rule(rule.clone()));
        }
        let pattern = options.heap_pattern.as_ref();
        let compiled =
            pattern.map(|it| Regex::new(unquoted(it)).map_err(|_| Problem::Pattern(it.clone())));
        let answers = options.setup.iter().flat_map(|setup| unquoted(setup).split([',', '，']));
        let judge = smartnim_judge::Settings {
            rules: options.rules.clone(),
            seed: options.seed,
            trace: options.trace,
            setup: answers.map(|answer| answer.trim().to_owned()).collect(),
            heap_pattern: compiled.transpose()?,
            among_others: false,
        };
        let settings = Settings { judge, wait_for_quiet: options.wait_for_quiet };
        Ok(Self { class, settings, points: Points::read(&options.points)?, jobs: options.jobs })
    }

    /// How many programs there are.
    pub fn count(&self) -> usize {
        self.class.programs.len()
    }

    /// How many programs of a class nothing would contain. One student's work may be the user's own.
    pub fn uncontained(&self) -> usize {
        if self.class.students.iter().filter(|student| !student.programs.is_empty()).count() < 2 {
            return 0;
        }
        let submissions = self.class.programs.iter().flat_map(|program| &program.task);
        submissions.filter(|submission| !smartnim_run::is_contained(submission)).count()
    }

    /// What the user should know about the files before the check begins.
    pub fn warnings(&self) -> &[Warning] {
        &self.class.warnings
    }

    pub(crate) fn students(&self) -> &[Student] {
        &self.class.students
    }

    /// Checks every program, and calls `done` with each one's name and verdict.
    ///
    /// Setting `interrupted` ends the running programs; they and the rest are then unchecked.
    pub fn check(&self, interrupted: &AtomicBool, done: &(dyn Fn(&str, Verdict) + Sync)) -> Report {
        // Twice the cores, because programs sleep, and wait for the checker's next move.
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let jobs = self.jobs.map_or(2 * cores, NonZeroUsize::get).min(self.count());
        let outcomes: Vec<OnceLock<Outcome>> = vec![OnceLock::new(); self.count()];
        let mut settings = self.settings.clone();
        settings.judge.among_others = self.count() > 1;
        let next = AtomicUsize::new(0);
        let work = || {
            while !interrupted.load(Ordering::Relaxed) {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(program) = self.class.programs.get(index) else { break };
                let outcome = match &program.task {
                    Ok(submission) => check_program(submission, &settings, interrupted),
                    Err(why) => {
                        Reason::new(ReasonKind::NoSource, Text::new(|lang| why.localize(lang)))
                            .into()
                    }
                };
                if !interrupted.load(Ordering::Relaxed) {
                    done(&program.path, outcomes[index].get_or_init(|| outcome).verdict());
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
        let checked = self.class.programs.iter().zip(outcomes).map(|(program, outcome)| Checked {
            program: program.clone(),
            outcome: outcome.into_inner().unwrap_or_else(|| {
                Reason::new(
                    ReasonKind::Interrupted,
                    Text::new(|lang| tr!(CLASS, lang, "interrupted")),
                )
                .into()
            }),
        });
        Report {
            programs: checked.collect(),
            students: self.class.students.clone(),
            warnings: self.class.warnings.clone(),
            points: self.points.clone(),
            has_trace: self.settings.judge.trace,
        }
    }
}

/// cmd.exe passes single quotes on to the program, where every other shell removes them.
fn unquoted(argument: &str) -> &str {
    argument.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(argument)
}
