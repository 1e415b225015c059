//! Takes one check from its paths to its reports.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::{fs, thread};

use lazy_regex::Regex;
use smartnim_core::Rules;
use smartnim_game::Lang;
use smartnim_game::frontend::quote;
use smartnim_judge::{Outcome, Reason, ReasonKind, Text, Verdict};
use smartnim_run::{Settings, Submission, check_program, is_contained};

use crate::class::{Class, HandIn, Program, digest};
use crate::collect::{Collected, collect};
use crate::feedback::Points;
use crate::folder::{Folder, grade_column, replace};
use crate::marks::{copies::copies, work_digest};
use crate::names::some_of;
use crate::owners;
use crate::problem::{Problem, shown};
use crate::report::Report;
use crate::roster::Roster;

/// What to check, how, and where the results go.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Programs, and the folders and archives of students or of whole classes.
    pub paths: Vec<PathBuf>,
    /// One program, as a command and its arguments.
    pub command: Vec<OsString>,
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
    /// Run the command with the user's own rights and environment.
    pub trusts_command: bool,
    /// A table of the students, which may be a course site's sheet of grades.
    pub roster: Option<PathBuf>,
    /// Which assignment of that sheet gets the grades.
    pub grade_column: Option<String>,
    /// Code that the teacher gave to the class.
    pub handout: Vec<PathBuf>,
    /// What faults cost, as in `missed-win=40,crash=10`.
    pub points: Option<String>,
    /// The marks folder.
    pub folder: Option<PathBuf>,
    /// A table with a row for each program.
    pub csv: Option<PathBuf>,
    /// Gradescope's `results.json`. The paths must then be one student's work.
    pub gradescope: Option<PathBuf>,
}

/// Work that is waiting to be checked.
#[derive(Debug)]
pub struct Batch {
    options: Options,
    settings: Settings,
    points: Option<Points>,
    roster: Option<Roster>,
    work: Collected,
    /// Each program that is to be played, with its path and its stamp.
    tasks: Vec<(Submission, String, String)>,
    /// What is known without playing, by stamp.
    known: BTreeMap<String, Outcome>,
    /// The class as it stands with the new work, before that is played.
    report: Report,
}

impl Batch {
    /// Reads everything, and finds out whether every report can be written.
    ///
    /// Setting `interrupted` stops the unpacking, and leaves the batch incomplete.
    pub fn new(options: Options, interrupted: &AtomicBool) -> Result<Self, Problem> {
        let mut batch = Self {
            settings: settings(&options)?,
            points: options
                .points
                .as_deref()
                .map(Points::read)
                .transpose()
                .map_err(Problem::Usage)?,
            roster: options.roster.as_deref().map(Roster::read).transpose()?,
            options,
            work: Collected::default(),
            tasks: Vec::new(),
            known: BTreeMap::new(),
            report: Report::default(),
        };
        let earlier = batch.earlier()?;
        batch.work = collect(&batch.options, &earlier.class, interrupted)?;
        batch.plan(&earlier.class);
        batch.report = batch.joined(earlier)?;
        batch.try_out()?;
        Ok(batch)
    }

    fn folder(&self) -> Option<Folder> {
        self.options.folder.clone().map(Folder)
    }

    /// The class without the new work: what the folder holds, with the roster and the flags.
    fn earlier(&self) -> Result<Report, Problem> {
        let mut report = Report { has_trace: self.options.trace, ..Report::default() };
        let Report { class, warnings, .. } = &mut report;
        let mut deleted = HashSet::new();
        if let Some(folder) = self.folder() {
            (*class, deleted) = folder.read()?;
        }
        self.roster.iter().for_each(|roster| roster.join(class));
        self.folder().map_or(Ok(()), |folder| folder.read_owners(class))?;
        owners::assign(class);
        // Only now, since the work of a deleted row may just have been given to someone else.
        let removed = owners::remove(class, |student| deleted.contains(&student.number));
        if !removed.is_empty() {
            let names = |lang| some_of(&removed, lang);
            warnings.push(Text::new(|lang| say!(lang, "warning-removed", names = names(lang))));
            self.roster.iter().for_each(|roster| roster.join(class));
            owners::assign(class);
        }
        // A score that was typed just now is for the work that the teacher has seen.
        note_scored_work(class);
        if let Some(points) = &self.points {
            let (from, to) = (class.points.full(), points.full());
            for student in &mut class.students {
                let inherited =
                    student.inherited.as_mut().and_then(|earlier| earlier.score.as_mut());
                for score in student.typed.score.iter_mut().chain(inherited) {
                    *score = score.scaled(from, to);
                }
            }
            if from != to && class.students.iter().any(|student| student.typed.score.is_some()) {
                warnings.push(text!("warning-rescaled", from = from, to = to));
            }
            class.points = points.clone();
        }
        class.grade_column = self.options.grade_column.clone().or(class.grade_column.take());
        match (grade_column(class), self.options.grade_column.is_some()) {
            (None, true) => return Err(Problem::Usage(text!("upload-no-sheet"))),
            (Some(Err(why)), true) => return Err(Problem::Unusable(why)),
            (Some(Err(why)), false) if self.options.folder.is_some() => warnings.push(why),
            _ => {}
        }
        Ok(report)
    }

    /// Stamps each program, and lists those whose stamp has no outcome yet.
    fn plan(&mut self, earlier: &Class) {
        let new_programs = self.work.hand_ins.iter().flat_map(|(_, tasks)| tasks).count();
        let is_known =
            |old: &HandIn| self.work.hand_ins.iter().any(|(new, _)| new.place == old.place);
        self.settings.judge.among_others =
            new_programs > 1 || !earlier.hand_ins.iter().all(is_known);
        let Options { rules, seed, trace, setup, heap_pattern, wait_for_quiet, .. } = &self.options;
        let rules = format!("--rule {} --last {}", rules.rule(), rules.last());
        let hints = (setup.is_some() || heap_pattern.is_some()).then_some((
            setup,
            heap_pattern,
            self.settings.judge.among_others,
        ));
        let how = format!("{rules} {seed} {trace} {hints:?} {wait_for_quiet} {}", checker());
        let settled =
            earlier.hand_ins.iter().flat_map(|old| &old.programs).filter(|old| old.is_settled());
        self.known = self.folder().map(|folder| folder.unreported()).unwrap_or_default();
        self.known.extend(settled.map(|program| (program.stamp.clone(), program.outcome.clone())));
        let mut planned = HashSet::new();
        for (hand_in, submissions) in &mut self.work.hand_ins {
            hand_in.rules.clone_from(&rules);
            for (program, submission) in hand_in.programs.iter_mut().zip(submissions) {
                let Some(submission) = submission.take() else { continue };
                program.stamp = digest([&program.content, &how]);
                // Nothing tells whether the program behind a command has changed.
                if matches!(submission, Submission::Command(_)) {
                    self.known.remove(&program.stamp);
                }
                if !self.known.contains_key(&program.stamp) && planned.insert(program.stamp.clone())
                {
                    self.tasks.push((submission, program.path.clone(), program.stamp.clone()));
                }
            }
        }
    }

    /// A program that has not been played counts as interrupted.
    fn joined(&self, mut report: Report) -> Result<Report, Problem> {
        let mut new_work: Vec<HandIn> =
            self.work.hand_ins.iter().map(|(new, _)| new.clone()).collect();
        for program in new_work
            .iter_mut()
            .flat_map(|new| &mut new.programs)
            .filter(|new| !new.stamp.is_empty())
        {
            let unplayed = || Reason::new(ReasonKind::Interrupted, text!("interrupted")).into();
            program.outcome = self.known.get(&program.stamp).cloned().unwrap_or_else(unplayed);
        }
        let class = &mut report.class;
        if !self.options.handout.is_empty() {
            class.handout.clone_from(&self.work.handout);
        }
        owners::join(class, new_work);
        owners::assign(class);
        note_scored_work(class);
        if class.students.is_empty() && class.hand_ins.is_empty() {
            let folder = self.options.folder.as_deref().unwrap_or(Path::new("."));
            return Err(Problem::Unusable(text!("folder-empty", path = shown(folder))));
        }
        report.warnings.extend(self.work.warnings.iter().cloned());
        Ok(report)
    }

    /// The students with work.
    fn present(&self) -> Vec<String> {
        let class = &self.report.class;
        let present =
            class.students.iter().zip(class.work_by_student()).filter(|(_, work)| !work.is_empty());
        present.map(|(student, _)| student.person.title()).collect()
    }

    fn try_out(&self) -> Result<(), Problem> {
        let Options { csv, gradescope, .. } = &self.options;
        if gradescope.is_some()
            && let present @ [_, _, ..] = &self.present()[..]
        {
            let several = |lang| say!(lang, "problem-several", names = some_of(present, lang));
            return Err(Problem::Unusable(Text::new(several)));
        }
        let mut files =
            self.folder().map_or(Ok(Vec::new()), |folder| folder.try_out(&self.report))?;
        for file in csv.iter().chain(gradescope) {
            if files.iter().any(|other| path::absolute(other).ok() == path::absolute(file).ok()) {
                return Err(Problem::Unusable(text!("output-twice", path = shown(file))));
            }
            replace::try_out(file)?;
            files.push(file.clone());
        }
        Ok(())
    }

    /// How many programs [`Self::play`] reports on.
    pub fn count(&self) -> usize {
        self.tasks.len() + self.unrunnable().count()
    }

    fn unrunnable(&self) -> impl Iterator<Item = &Program> {
        let programs = self.work.hand_ins.iter().flat_map(|(hand_in, _)| &hand_in.programs);
        programs.filter(|program| program.stamp.is_empty())
    }

    /// How many are not played, since the marks folder has their outcomes.
    pub fn unchanged(&self) -> usize {
        let programs = self.work.hand_ins.iter().flat_map(|(hand_in, _)| &hand_in.programs);
        programs
            .filter(|program| !program.stamp.is_empty() && self.known.contains_key(&program.stamp))
            .count()
    }

    /// How many programs of a class nothing would contain. One student's work may be the user's own.
    pub fn uncontained(&self) -> usize {
        if self.present().len() < 2 {
            return 0;
        }
        self.tasks.iter().filter(|(submission, ..)| !is_contained(submission)).count()
    }

    /// What the user should know before the check begins.
    pub fn warnings(&self) -> &[Text] {
        &self.report.warnings
    }

    /// Plays the programs, several at a time, and calls `done` with each one's name and verdict.
    ///
    /// Setting `interrupted` ends the running programs; they and the rest are then unchecked.
    pub fn play(&mut self, interrupted: &AtomicBool, done: &(dyn Fn(&str, Verdict) + Sync)) {
        self.play_with(
            &|submission, settings| check_program(submission, settings, interrupted),
            interrupted,
            done,
        );
    }

    pub(crate) fn play_with(
        &mut self,
        check: &(dyn Fn(&Submission, &Settings) -> Outcome + Sync),
        interrupted: &AtomicBool,
        done: &(dyn Fn(&str, Verdict) + Sync),
    ) {
        self.unrunnable().for_each(|program| done(&program.path, Verdict::Unchecked));
        // Twice the cores, because programs sleep, and wait for the checker's next move.
        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let jobs = self.options.jobs.map_or(2 * cores, NonZeroUsize::get).min(self.tasks.len());
        let (outcomes, next) = (vec![OnceLock::new(); self.tasks.len()], AtomicUsize::new(0));
        let work = || {
            while !interrupted.load(Ordering::Relaxed) {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some((submission, path, _)) = self.tasks.get(index) else { break };
                let outcome = check(submission, &self.settings);
                if !interrupted.load(Ordering::Relaxed) {
                    done(path, outcomes[index].get_or_init(|| outcome).verdict());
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
        let played = self.tasks.iter().zip(outcomes);
        self.known.extend(
            played
                .filter_map(|((.., stamp), outcome)| Some((stamp.clone(), outcome.into_inner()?))),
        );
    }

    /// Whether no program is left unplayed.
    pub fn is_played(&self) -> bool {
        self.tasks.iter().all(|(.., stamp)| self.known.contains_key(stamp))
    }

    /// Gives the report, and writes it unless some programs were left unplayed. A report that
    /// comes with a problem is not in every file.
    pub fn finish(mut self, lang: Lang) -> Result<(Report, Option<Problem>), Problem> {
        let is_whole = self.is_played();
        // Minutes have passed, in which the teacher may have typed more.
        let report = self.earlier().and_then(|earlier| self.joined(earlier));
        let written = report.map(|mut report| {
            report.copies = copies(&report.class);
            let problem = is_whole.then(|| self.write(&mut report, lang).err()).flatten();
            (report, problem)
        });
        if let Some(folder) =
            self.folder().filter(|_| !is_whole || !matches!(written, Ok((_, None))))
        {
            self.known.retain(|_, outcome| {
                Program { outcome: outcome.clone(), ..Program::default() }.is_settled()
            });
            folder.keep_unreported(&self.known);
        }
        written
    }

    /// Writes all that it can, and gives the first failure.
    fn write(&self, report: &mut Report, lang: Lang) -> Result<(), Problem> {
        let write = |file: &Path, content: std::io::Result<Vec<u8>>| {
            replace::refuse_if_occupied(file)?;
            content.and_then(|content| fs::write(file, content)).map_err(Problem::with(file))
        };
        let Options { csv, gradescope, .. } = &self.options;
        let mut results = Vec::from_iter(self.folder().map(|folder| folder.write(report, lang)));
        results.extend(csv.iter().map(|file| write(file, report.programs_csv(lang))));
        results
            .extend(gradescope.iter().map(|file| write(file, Ok(report.gradescope(lang).into()))));
        results.into_iter().collect()
    }
}

/// Remembers which work each typed score is for, as soon as that is known.
fn note_scored_work(class: &mut Class) {
    let digests: Vec<String> =
        class.work_by_student().iter().map(|work| work_digest(work)).collect();
    for (student, work) in class.students.iter_mut().zip(digests) {
        let is_unknown =
            student.inherited.as_ref().is_some_and(|earlier| earlier.verdict != "missing");
        if student.typed.score.is_some() && !is_unknown {
            student.typed.for_work.get_or_insert(work);
        }
    }
}

/// Tells this build of the checker from any other, without reading all of it.
fn checker() -> String {
    let about = std::env::current_exe().and_then(fs::metadata).ok();
    format!(
        "{} {:?}",
        env!("CARGO_PKG_VERSION"),
        about.map(|about| (about.len(), about.modified().ok()))
    )
}

fn settings(options: &Options) -> Result<Settings, Problem> {
    let rule = options.rules.rule();
    if !crate::single::is_checkable(rule) {
        return Err(Problem::Usage(text!("problem-rule", rule = rule)));
    }
    let pattern = options.heap_pattern.as_deref().map(|pattern| {
        Regex::new(unquoted(pattern))
            .map_err(|_| Problem::Usage(text!("problem-pattern", pattern = quote(pattern))))
    });
    let answers = options.setup.iter().flat_map(|setup| unquoted(setup).split([',', '，']));
    let judge = smartnim_judge::Settings {
        rules: options.rules.clone(),
        seed: options.seed,
        trace: options.trace,
        setup: answers.map(|answer| answer.trim().to_owned()).collect(),
        heap_pattern: pattern.transpose()?,
        among_others: false,
    };
    Ok(Settings {
        judge,
        wait_for_quiet: options.wait_for_quiet,
        trusts_commands: options.trusts_command,
    })
}

/// cmd.exe passes single quotes on to the program, where every other shell removes them.
fn unquoted(argument: &str) -> &str {
    argument.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).unwrap_or(argument)
}
