//! The `check` command: its arguments, its progress and where its results go.

mod uncontained;

use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::TERM_SIGNALS;
use smartnim_class::{Batch, Options, Problem, Verdict};
use smartnim_game::frontend::{Catalog, escape};
use smartnim_game::{Lang, Localize, catalog, tr};

use crate::args::{RulesArgs, values};
use crate::failure::{Failure, about_file, io_cause, to_stderr, warn};

static CHECK_HELP: Catalog = catalog!("check-help");

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct CheckArgs {
    #[arg(value_name = "PATH", required_unless_present_any = ["command", "out"])]
    paths: Vec<PathBuf>,
    #[arg(value_name = "COMMAND", last = true, conflicts_with = "paths")]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long, value_name = "N", value_parser = values::number)]
    seed: Option<u64>,
    #[arg(long)]
    trace: bool,
    #[arg(long, value_name = "ANSWERS", allow_hyphen_values = true)]
    setup: Option<String>,
    #[arg(long, value_name = "REGEX", allow_hyphen_values = true)]
    heap_pattern: Option<String>,
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "FILE", conflicts_with = "command")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "TITLE", requires = "out")]
    grade_column: Option<String>,
    #[arg(long, value_name = "PATH", conflicts_with = "command")]
    handout: Vec<PathBuf>,
    #[arg(long, value_name = "KIND=N,…")]
    points: Vec<String>,
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "N", value_parser = values::number)]
    jobs: Option<u64>,
    #[arg(long)]
    wait_for_quiet: bool,
    #[arg(long)]
    uncontained: bool,
}

pub fn run(args: CheckArgs, lang: Lang) -> Result<(), Failure> {
    let interrupted = watch_for_interruption()?;
    let batch = Batch::new(options(&args, lang)?, &interrupted);
    if interrupted.load(Ordering::Relaxed) {
        return Err(Failure::Reported(INTERRUPTED));
    }
    let mut batch = batch.map_err(|problem| failure(problem, lang))?;
    if !args.uncontained {
        uncontained::ask(batch.uncontained(), lang)?;
    }
    play_with_progress(&mut batch, &interrupted, lang);
    let is_whole = batch.is_played();
    let (report, unwritten) = batch.finish(lang).map_err(|problem| failure(problem, lang))?;

    let text = if args.json { report.json(lang) + "\n" } else { report.text(lang) };
    let printed = io::stdout().write_all(text.as_bytes());
    unwritten.map_or(Ok(()), |problem| Err(failure(problem, lang)))?;
    printed?;
    match &args.out {
        Some(_) if !is_whole => to_stderr(&tr!(CHECK_HELP, lang, "check-unwritten")),
        Some(folder) => {
            let page = escape(&folder.join(report.first_page()).to_string_lossy());
            to_stderr(&tr!(CHECK_HELP, lang, "check-written", page = page));
        }
        None if report.leaves_out_details() && !args.json => {
            to_stderr(&tr!(CHECK_HELP, lang, "check-details"))
        }
        None => {}
    }
    match report.verdict() {
        _ if interrupted.load(Ordering::Relaxed) => Err(Failure::Reported(INTERRUPTED)),
        Verdict::Pass => Ok(()),
        Verdict::Fail => Err(Failure::Reported(1)),
        Verdict::Unchecked => Err(Failure::Reported(3)),
    }
}

fn options(args: &CheckArgs, lang: Lang) -> Result<Options, Failure> {
    let jobs = args.jobs.map(|jobs| {
        let jobs = NonZeroUsize::new(usize::try_from(jobs).unwrap_or(usize::MAX));
        jobs.ok_or_else(|| Failure::Usage(tr!(CHECK_HELP, lang, "check-no-jobs")))
    });
    Ok(Options {
        paths: args.paths.clone(),
        command: args.command.clone(),
        rules: args.rules.rules(),
        seed: args.seed.unwrap_or_default(),
        trace: args.trace,
        setup: args.setup.clone(),
        heap_pattern: args.heap_pattern.clone(),
        jobs: jobs.transpose()?,
        wait_for_quiet: args.wait_for_quiet,
        trusts_command: args.uncontained,
        roster: args.roster.clone(),
        grade_column: args.grade_column.clone(),
        handout: args.handout.clone(),
        points: (!args.points.is_empty()).then(|| args.points.join(",")),
        folder: args.out.clone(),
        csv: args.csv.clone(),
        gradescope: args.gradescope.clone(),
    })
}

/// The programs run in sessions of their own, which no signal to smartnim reaches.
fn watch_for_interruption() -> io::Result<Arc<AtomicBool>> {
    let interrupted = Arc::new(AtomicBool::new(false));
    for &signal in TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&interrupted))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&interrupted))?;
    Ok(interrupted)
}

fn play_with_progress(batch: &mut Batch, interrupted: &AtomicBool, lang: Lang) {
    batch.warnings().iter().for_each(|warning| warn(&warning.localize(lang), lang));
    let (total, finished) = (batch.count(), AtomicUsize::new(0));
    if batch.unchanged() > 0 {
        to_stderr(&tr!(CHECK_HELP, lang, "check-unchanged", count = batch.unchanged()));
    }
    if total > 0 {
        to_stderr(&tr!(CHECK_HELP, lang, "check-begins", count = total));
    }
    batch.play(interrupted, &|name, verdict| {
        let done = finished.fetch_add(1, Ordering::Relaxed) + 1;
        if total > 1 {
            let (name, verdict) = (escape(name), verdict.localize(lang));
            to_stderr(&tr!(
                CHECK_HELP,
                lang,
                "check-progress",
                done = done,
                total = total,
                name = name,
                verdict = verdict
            ));
        }
    });
}

fn failure(problem: Problem, lang: Lang) -> Failure {
    match problem {
        Problem::Usage(text) => Failure::Usage(text.localize(lang)),
        Problem::Unusable(text) => Failure::Unusable(text.localize(lang)),
        Problem::File(path, error) => {
            Failure::Unusable(about_file(&path, &io_cause(&error, lang), lang))
        }
    }
}
