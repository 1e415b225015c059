//! Checks one program from its files to its outcome.

use std::ffi::OsString;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use std::{io, thread};

use smartnim_judge::{
    Dialogue, Input, Launch, Outcome, Patience, Program, Reason, Reply, Search, Stop, Trail,
};

use crate::contain::kernel_contains;
use crate::game::{Conversation, Prompts, run_tool};
use crate::language::Built;
use crate::obstacle::Obstacle;
use crate::process::{CommandLine, Scratch, sees_reading};
use crate::submission::Submission;

/// How every program of one check is run.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// How it is played.
    pub judge: smartnim_judge::Settings,
    /// Take quiet to mean that a program waits for input, even where the system could tell.
    pub wait_for_quiet: bool,
    /// Run a command with the user's own rights and environment. Source files stay contained.
    pub trusts_commands: bool,
}

/// Builds, plays and judges a program. Setting `interrupted` ends it early.
pub fn check_program(
    submission: &Submission,
    settings: &Settings,
    interrupted: &AtomicBool,
) -> Outcome {
    let is_interrupted = || interrupted.load(Ordering::Relaxed);
    outcome_of(|| {
        let checked = with_program(submission, settings, &is_interrupted, |program| {
            smartnim_judge::check(program, &settings.judge)
        });
        checked.map_err(|obstacle| if is_interrupted() { Obstacle::Interrupted } else { obstacle })
    })
}

/// Not even a fault of the checker's own may cost the class its other results.
fn outcome_of(check: impl FnOnce() -> Result<Outcome, Obstacle>) -> Outcome {
    let checked = catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied());
        Err(Obstacle::CheckerFault(text.unwrap_or_default().to_owned()))
    });
    checked.unwrap_or_else(|obstacle| Reason::from(obstacle).into())
}

fn with_program<T>(
    submission: &Submission,
    settings: &Settings,
    is_interrupted: &(dyn Fn() -> bool + Sync),
    play: impl FnOnce(&mut Playable) -> io::Result<T>,
) -> Result<T, Obstacle> {
    let scratch = Scratch::new(is_interrupted)?;
    let mut built = submission.build(&scratch)?;
    built.command.is_trusted =
        settings.trusts_commands && matches!(submission, Submission::Command(_));
    let by_quiet = settings.wait_for_quiet || !sees_reading();
    let prompts = Prompts { by_quiet, ..Prompts::default() };
    let mut program = Playable {
        scratch: &scratch,
        built,
        prompts: &prompts,
        idle_runner: Mutex::default(),
        began: Instant::now(),
    };
    Ok(play(&mut program)?)
}

/// Whether anything on this system would keep this program from the user's files and the network.
pub fn is_contained(submission: &Submission) -> bool {
    kernel_contains() || submission.is_guarded_by_its_runner()
}

/// Runs a program of the system, such as its archiver, on a stranger's file, and tells whether it
/// succeeded. Beyond the system's own files it may read `reads` and write under `writes`, which
/// must exist. Paths must be absolute. It is ended as soon as `should_stop` says so.
pub fn run_contained(
    program: &Path,
    arguments: &[OsString],
    reads: &[&Path],
    writes: &Path,
    should_stop: &(dyn Fn() -> bool + Sync),
) -> io::Result<bool> {
    let mut command = CommandLine::new(program.into(), arguments);
    command.reads.extend(reads.iter().map(Into::into));
    command.writes = Some(writes.into());
    Ok(run_tool(&Scratch::new(should_stop)?, &command)?.stop == Stop::Exit(0))
}

/// A program that is built and can be played.
struct Playable<'a> {
    scratch: &'a Scratch<'a>,
    built: Built,
    prompts: &'a Prompts,
    /// A runner that has finished one game and can play the next.
    idle_runner: Mutex<Option<Conversation<'a>>>,
    began: Instant,
}

impl Program for Playable<'_> {
    fn start(&self, Launch { seed, plain }: Launch) -> io::Result<Box<dyn Dialogue + '_>> {
        let (command, is_hosted) = (&self.built.command, self.built.has_runner && !plain);
        // Where only quiet shows a prompt, a plain game keeps the runner's pipes.
        let conversation = if is_hosted || self.built.has_runner && self.prompts.by_quiet {
            let idle = locked(&self.idle_runner).take_if(|_| is_hosted);
            let mut runner =
                idle.map_or_else(|| Conversation::with_runner(self.scratch, command), Ok)?;
            runner.begin_game(seed);
            runner
        } else {
            Conversation::on_terminal(self.scratch, command, self.prompts, seed)?
        };
        Ok(Box::new(Game { program: self, conversation: Some(conversation), is_hosted }))
    }

    fn is_seeded(&self) -> bool {
        self.built.is_seeded
    }

    fn clock(&self) -> Duration {
        let began = SystemTime::now() - self.began.elapsed();
        let phase = began.duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos();
        self.began.elapsed() + Duration::from_nanos(phase.into())
    }

    fn await_next_second(&self) {
        // `time` may read a clock that is a tick behind.
        let past = Duration::from_nanos(self.clock().subsec_nanos().into());
        thread::sleep(Duration::from_millis(1020) - past);
    }

    fn locate(&self, search: &Search) -> Option<Trail> {
        if !self.built.can_trace() || !self.built.has_runner {
            return None;
        }
        let idle = locked(&self.idle_runner).take();
        let fresh = || Conversation::with_runner(self.scratch, &self.built.command).ok();
        let mut runner = idle.or_else(fresh)?;
        let trail = runner.locate(search);
        *locked(&self.idle_runner) = runner.leave_game().then_some(runner);
        trail
    }

    fn is_interrupted(&self) -> bool {
        (self.scratch.is_interrupted)()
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

struct Game<'p, 'a> {
    program: &'p Playable<'a>,
    /// Taken only when the game is dropped.
    conversation: Option<Conversation<'a>>,
    /// It shares a runner's process with other games.
    is_hosted: bool,
}

impl Dialogue for Game<'_, '_> {
    fn listen(&mut self, patience: Patience) -> Reply {
        let Some(conversation) = &mut self.conversation else {
            return Reply { text: String::new(), stop: Stop::Abandoned };
        };
        self.program.built.with_crash_read(conversation.listen(patience))
    }

    fn send(&mut self, input: &Input) {
        self.conversation.iter_mut().for_each(|conversation| conversation.send(input));
    }

    fn idle_time(&self) -> Duration {
        self.conversation.as_ref().map_or(Duration::ZERO, |conversation| conversation.idle_time)
    }
}

impl Drop for Game<'_, '_> {
    fn drop(&mut self) {
        if let Some(runner) =
            self.conversation.take_if(|runner| self.is_hosted && runner.leave_game())
        {
            *locked(&self.program.idle_runner) = Some(runner);
        }
    }
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod contract;
#[cfg(test)]
mod lines;
#[cfg(test)]
mod samples;
