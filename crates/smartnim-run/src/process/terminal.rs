//! One game of a program on a pseudo-terminal: starting it, waiting for its replies and ending it.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, SlavePty, native_pty_system};

use super::family::Family;
use super::folder::RunFolder;
use super::limits::CommandLine;
#[cfg(target_os = "linux")]
use super::linux::LinuxWatcher;
use super::portable::{Arrival, Meter, Output};
use super::quiet::KnownPrompts;
use super::scratch::Scratch;
use super::screen::{plain_text, with_crash_apart, without_echo};
use super::vigil::{Activity, OUTPUT_CAP, Vigil, Vitals, sample_flood};
use smartnim_files::decode;
use smartnim_judge::{Dialogue, Input, Patience, Reply, Stop};

/// Asks the terminal where its cursor is. Windows does so at the start and waits for an answer.
const CURSOR_QUERY: &[u8] = b"\x1b[6n";
const CURSOR_ANSWER: &[u8] = b"\x1b[1;1R";

pub(super) struct TerminalRun<'a> {
    scratch: &'a Scratch<'a>,
    known_prompts: &'a KnownPrompts,
    watcher: Watcher,
    keyboard: Box<dyn Write + Send>,
    _terminal: Box<dyn MasterPty + Send>,
    /// Reaped after the terminal has closed: on macOS, unread output holds up a process's end.
    process: Process,
    folder: RunFolder,
    typed: Option<String>,
    speaks_gb18030: bool,
    idle_time: Duration,
}

/// A child that is ended, with its family, when dropped.
struct Process {
    child: Box<dyn Child + Send + Sync>,
    family: Family,
}

/// The part of watching a run that depends on the platform.
enum Watcher {
    #[cfg(target_os = "linux")]
    Exact(LinuxWatcher),
    Portable(Output, Box<Meter>),
}

impl<'a> TerminalRun<'a> {
    pub fn start(
        scratch: &'a Scratch<'a>,
        command: &CommandLine,
        seed: u64,
        known_prompts: &'a KnownPrompts,
    ) -> io::Result<Self> {
        let folder = RunFolder::new(scratch)?;
        // Wide, so that no terminal wraps a line in the middle of a number.
        let size = PtySize { rows: 50, cols: 500, ..PtySize::default() };
        let pair = native_pty_system().openpty(size).map_err(io::Error::other)?;
        let mut keyboard = pair.master.take_writer().map_err(io::Error::other)?;
        if cfg!(windows) {
            choose_utf8(&*pair.slave, &mut keyboard);
        }
        let mut builder = CommandBuilder::from_argv(command.words());
        builder.cwd(folder.work().join(&command.folder));
        builder.env("SMARTNIM_SEED", seed.to_string());
        command.variables(&folder).into_iter().for_each(|(name, value)| builder.env(name, value));
        let process = Process::new(pair.slave.spawn_command(builder).map_err(io::Error::other)?)?;
        Ok(Self {
            scratch,
            known_prompts,
            watcher: Watcher::new(&*pair.master, &process.family, scratch.wait_for_quiet)?,
            process,
            keyboard,
            _terminal: pair.master,
            folder,
            typed: None,
            speaks_gb18030: false,
            idle_time: Duration::ZERO,
        })
    }

    fn wait(&mut self, output: &mut Vec<u8>, vigil: &mut Vigil) -> Stop {
        loop {
            // Looking costs processor time, so look less often the longer a reply takes.
            let wait = (vigil.elapsed() / 4).clamp(millis(1), millis(20));
            if self.drain(output, wait) {
                vigil.quiet = Duration::ZERO;
            }
            if let Ok(Some(status)) = self.process.child.try_wait() {
                self.drain(output, millis(if self.watcher.is_exact() { 0 } else { 100 }));
                let code = status.exit_code();
                return status.signal().map_or(Stop::Exit(code), |_| Stop::Crash(Box::default()));
            }
            let vitals = self.watcher.vitals(&self.process.family);
            let broken_cap = vigil.look(vitals, wait);
            if output.len() > OUTPUT_CAP {
                return Stop::Flooding;
            } else if self.scratch.is_interrupted() {
                return Stop::Abandoned;
            } else if let Some(stop) = broken_cap {
                return stop;
            } else if self.is_prompting(output, vitals.activity, vigil.quiet) {
                return Stop::Prompt;
            }
        }
    }

    fn is_prompting(&mut self, output: &mut Vec<u8>, activity: Activity, quiet: Duration) -> bool {
        match activity {
            Activity::Reading => {
                self.drain(output, Duration::ZERO);
                true
            }
            Activity::Unknown if quiet >= KnownPrompts::SHORTEST_QUIET => {
                let text = self.text(output);
                self.known_prompts.confirm(&text, quiet)
            }
            _ => false,
        }
    }

    /// Collects the output that there is, and tells whether there was any.
    fn drain(&mut self, output: &mut Vec<u8>, mut wait: Duration) -> bool {
        let before = output.len();
        while output.len() <= OUTPUT_CAP && self.watcher.read(output, wait) {
            if self.watcher.is_exact() {
                wait = Duration::ZERO;
            }
        }
        let mut sequences = output[before..].windows(CURSOR_QUERY.len());
        // Windows has had its answer from `choose_utf8`.
        if cfg!(unix) && sequences.any(|bytes| bytes == CURSOR_QUERY) {
            press(&mut self.keyboard, CURSOR_ANSWER);
        }
        output.len() > before
    }

    fn text(&mut self, output: &[u8]) -> String {
        let (printed, encoding) = decode(output);
        self.speaks_gb18030 |= encoding == encoding_rs::GBK;
        let text = self.folder.without_name(plain_text(&printed));
        self.typed.as_ref().map_or(&*text, |typed| without_echo(&text, typed)).to_owned()
    }
}

impl Dialogue for TerminalRun<'_> {
    fn listen(&mut self, patience: Patience) -> Reply {
        let (mut output, mut vigil) = (Vec::new(), Vigil::new(patience));
        let stop = self.wait(&mut output, &mut vigil);
        self.idle_time += vigil.idle;
        if stop == Stop::Flooding {
            sample_flood(&mut output);
        }
        with_crash_apart(self.text(&output), stop)
    }

    fn send(&mut self, input: &Input) {
        self.typed = None;
        match input {
            Input::EndOfFile => {
                press(&mut self.keyboard, if cfg!(windows) { b"\x1a\r" } else { b"\x04" });
            }
            Input::Line(line) => {
                let legacy = self.speaks_gb18030 && cfg!(unix);
                let encoding = if legacy { encoding_rs::GB18030 } else { encoding_rs::UTF_8 };
                press(&mut self.keyboard, &encoding.encode(&format!("{line}\r")).0);
                self.typed = Some(line.clone());
            }
        }
    }

    fn idle_time(&self) -> Duration {
        self.idle_time
    }
}

impl Drop for TerminalRun<'_> {
    fn drop(&mut self) {
        self.process.family.end();
    }
}

impl Process {
    fn new(child: Box<dyn Child + Send + Sync>) -> io::Result<Self> {
        // On Unix the child leads a session of its own, and so a process group.
        let leader = child.process_id().ok_or(io::ErrorKind::Unsupported)?;
        #[cfg(unix)]
        let family = Family::led_by(leader);
        #[cfg(windows)]
        let family = Family::led_by(leader, child.as_raw_handle());
        Ok(Self { child, family })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.family.end();
        if cfg!(windows) {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}

impl Watcher {
    fn new(terminal: &dyn MasterPty, family: &Family, wait_for_quiet: bool) -> io::Result<Self> {
        match wait_for_quiet {
            #[cfg(target_os = "linux")]
            false if LinuxWatcher::is_available() => {
                Ok(Self::Exact(LinuxWatcher::new(terminal, family.leader())?))
            }
            _ => {
                let output = Output::of(terminal.try_clone_reader().map_err(io::Error::other)?)?;
                Ok(Self::Portable(output, Box::new(Meter::new(family))))
            }
        }
    }

    /// Whether a `read` that finds nothing proves that nothing is on its way.
    fn is_exact(&self) -> bool {
        !matches!(self, Self::Portable(..))
    }

    fn read(&mut self, output: &mut Vec<u8>, wait: Duration) -> bool {
        match self {
            #[cfg(target_os = "linux")]
            Self::Exact(watcher) => watcher.read(output, wait),
            Self::Portable(source, _) => {
                let arrival = source.read(output, wait);
                if arrival == Arrival::Closed {
                    thread::sleep(wait);
                }
                arrival == Arrival::Some
            }
        }
    }

    fn vitals(&mut self, family: &Family) -> Vitals {
        match self {
            #[cfg(target_os = "linux")]
            Self::Exact(watcher) => watcher.vitals(),
            Self::Portable(_, meter) => meter.vitals(family),
        }
    }
}

/// Sets a Windows console to UTF-8, which lasts for whatever runs on it next. Under the Chinese
/// code page, the last byte of a UTF-8 character can swallow the digit after it.
fn choose_utf8(console: &dyn SlavePty, keyboard: &mut dyn Write) {
    // Nothing reads the console yet, so its question about the cursor is answered beforehand.
    press(keyboard, CURSOR_ANSWER);
    let silently = ["cmd.exe", "/d", "/c", "chcp 65001 >nul"].map(Into::into);
    let Ok(mut child) = console.spawn_command(CommandBuilder::from_argv(silently.into())) else {
        return;
    };
    for _ in 0..500 {
        if !matches!(child.try_wait(), Ok(None)) {
            return;
        }
        thread::sleep(millis(10));
    }
    let _ = child.kill();
}

/// A write fails only when the program has ended, which the next reply reports.
fn press(keyboard: &mut dyn Write, keys: &[u8]) {
    let _ = keyboard.write_all(keys).and_then(|()| keyboard.flush());
}

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}
