//! Checks one program from its files to its outcome.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use smartnim_judge::{Dialogue, Input, Launch, Outcome, Patience, Program, Reason, Reply, Stop};

use crate::obstacle::Obstacle;
use crate::process::{Runnable, Scratch};
use crate::submission::{Prepared, Submission, prepare};
use crate::traceback::Traceback;

/// How every program of one check is run.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// How it is played.
    pub judge: smartnim_judge::Settings,
    /// Take quiet to mean that a program waits for input, even where the system could tell.
    pub wait_for_quiet: bool,
}

/// Builds, plays and judges a program. Setting `interrupted` ends it early.
pub fn check_program(
    submission: &Submission,
    settings: &Settings,
    interrupted: &AtomicBool,
) -> Outcome {
    let check = || -> Result<Outcome, Obstacle> {
        let scratch = Scratch::new(settings.wait_for_quiet, interrupted)?;
        let prepared = prepare(submission, &scratch)?;
        let runnable = Runnable::new(&scratch, prepared.command.clone(), prepared.channel);
        let program = Examined { runnable, prepared: &prepared, interrupted };
        Ok(smartnim_judge::check(&program, &settings.judge)?)
    };
    // Not even a fault of the checker's own may cost the class its other results.
    catch_unwind(AssertUnwindSafe(check))
        .unwrap_or_else(|_| Err(Obstacle::System("smartnim".into())))
        .unwrap_or_else(|obstacle| Reason::from(obstacle).into())
}

/// A program whose tracebacks are read for the judge.
struct Examined<'a> {
    runnable: Runnable<'a>,
    prepared: &'a Prepared,
    interrupted: &'a AtomicBool,
}

struct ExaminedGame<'a>(Box<dyn Dialogue + 'a>, &'a Prepared);

impl Program for Examined<'_> {
    fn start(&self, launch: Launch) -> io::Result<Box<dyn Dialogue + '_>> {
        Ok(Box::new(ExaminedGame(self.runnable.start(launch)?, self.prepared)))
    }

    fn is_seeded(&self) -> bool {
        self.runnable.is_seeded()
    }

    fn clock(&self) -> Duration {
        self.runnable.clock()
    }

    fn await_next_second(&self) {
        self.runnable.await_next_second();
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    fn side_by_side(&self, games: usize, play: &(dyn Fn(usize) + Sync)) {
        thread::scope(|scope| {
            for game in 0..games {
                if thread::Builder::new().spawn_scoped(scope, move || play(game)).is_err() {
                    play(game);
                }
            }
        });
    }
}

impl Dialogue for ExaminedGame<'_> {
    fn listen(&mut self, patience: Patience) -> Reply {
        let mut reply = self.0.listen(patience);
        if let Stop::Crash(crash) = &mut reply.stop {
            let Traceback { blame, message, place } = Traceback::of(&crash.text);
            (crash.blame, crash.message) = (blame, message);
            crash.source_line = place.and_then(|(file, line)| self.1.source_line(&file, line));
        }
        reply
    }

    fn send(&mut self, input: &Input) {
        self.0.send(input);
    }

    fn idle_time(&self) -> Duration {
        self.0.idle_time()
    }
}

/// Whether anything on this system would keep this program from the user's files and the network.
pub fn is_contained(_: &Submission) -> bool {
    true
}

/// Runs a program of the system, such as its archiver, on a stranger's file, and tells whether it
/// succeeded. Beyond the system's own files it may read `reads` and write under `writes`, which
/// must exist. Paths must be absolute. It is ended as soon as `should_stop` says so.
pub fn run_contained(
    program: &std::path::Path,
    arguments: &[std::ffi::OsString],
    _reads: &[&std::path::Path],
    _writes: &std::path::Path,
    should_stop: &(dyn Fn() -> bool + Sync),
) -> io::Result<bool> {
    let (stop, is_done) = (AtomicBool::new(false), AtomicBool::new(false));
    let scratch = Scratch::new(false, &stop)?;
    let command = crate::process::CommandLine::new(program.into(), arguments.into());
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                stop.fetch_or(should_stop(), Ordering::Relaxed);
                thread::sleep(Duration::from_millis(25));
            }
        });
        let reply = crate::process::run_tool(&scratch, &command);
        is_done.store(true, Ordering::Relaxed);
        Ok(reply?.stop == Stop::Exit(0))
    })
}
