//! One run of a program: starting it, waiting for its replies and ending it.

use std::io::{self, Write};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use portable_pty::{Child, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use super::limits::contained;
use super::portable::PortableWatcher;
use super::quiet::KnownPrompts;
use super::screen::{decode, plain_text, without_echo};
use super::{Activity, CommandLine, MEMORY_CAP_MIB, Scratch, Watcher};
use crate::dialogue::{Dialogue, Input, Patience, Reply, Stop};
use crate::submission::copy_files;

const OUTPUT_CAP: usize = 128 * 1024;
/// How much of a flood is kept to show.
const FLOOD_SAMPLE: usize = 2048;
/// On a machine too busy to give a reply its processor time, the reply is abandoned.
const LONGEST_WAIT: Duration = Duration::from_secs(180);
/// Asks the terminal where its cursor is. Windows does so at the start and waits for an answer.
const CURSOR_QUERY: &[u8] = b"\x1b[6n";

pub(super) struct Run<'a> {
    scratch: &'a Scratch<'a>,
    watcher: Box<dyn Watcher>,
    keyboard: Box<dyn Write + Send>,
    _terminal: Box<dyn MasterPty + Send>,
    /// Reaped after the terminal has closed: on macOS, unread output holds up a process's end.
    child: Ending,
    folder: TempDir,
    typed: Option<String>,
    speaks_gb18030: bool,
    processor_time: Duration,
    idle_time: Duration,
}

/// A child that is ended, with its process group, when dropped.
struct Ending(Box<dyn Child + Send + Sync>);

impl<'a> Run<'a> {
    pub fn start(scratch: &'a Scratch<'a>, command: &CommandLine) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("run-").tempdir_in(scratch.root())?;
        copy_files(&scratch.files(), &folder.path().join("work"))?;
        // Wide, so that no terminal wraps a line in the middle of a number.
        let size = PtySize { rows: 50, cols: 500, ..PtySize::default() };
        let pair = native_pty_system().openpty(size).map_err(io::Error::other)?;
        let child = pair.slave.spawn_command(contained(command, folder.path()));
        let child = Ending(child.map_err(io::Error::other)?);
        let process = child.0.process_id().ok_or(io::ErrorKind::Unsupported)?;
        Ok(Self {
            scratch,
            child,
            watcher: watcher(&*pair.master, process, scratch.wait_for_quiet)?,
            keyboard: pair.master.take_writer().map_err(io::Error::other)?,
            _terminal: pair.master,
            folder,
            typed: None,
            speaks_gb18030: false,
            processor_time: Duration::ZERO,
            idle_time: Duration::ZERO,
        })
    }

    /// Waits for the end of a program that is given no input.
    pub fn finish(mut self, patience: Patience) -> Reply {
        self.reply(patience, false)
    }

    fn reply(&mut self, patience: Patience, may_prompt: bool) -> Reply {
        let mut output = Vec::new();
        let stop = self.wait(&mut output, patience, may_prompt);
        if stop == Stop::Flooding {
            let whole_lines = output[..FLOOD_SAMPLE].iter().rposition(|&byte| byte == b'\n');
            output.truncate(whole_lines.unwrap_or(FLOOD_SAMPLE));
        }
        Reply { text: self.text(&output), stop }
    }

    fn wait(&mut self, output: &mut Vec<u8>, patience: Patience, may_prompt: bool) -> Stop {
        let began = Instant::now();
        let processor_limit = self.processor_time + patience.computing;
        let sleep_limit = self.idle_time + patience.sleeping;
        let (mut looked, mut quiet) = (began, Duration::ZERO);
        loop {
            // Looking costs processor time, so look less often the longer a reply takes.
            let wait = (began.elapsed() / 4).clamp(millis(1), millis(20));
            if self.drain(output, wait) {
                quiet = Duration::ZERO;
            }
            if let Ok(Some(status)) = self.child.0.try_wait() {
                self.drain(
                    output,
                    millis(if self.watcher.reads_without_delay() { 0 } else { 100 }),
                );
                return status.signal().map_or(Stop::Exit(status.exit_code()), |_| Stop::Signal);
            }
            let vitals = self.watcher.vitals();
            self.processor_time = self.processor_time.max(vitals.processor_time);
            // A long gap means that the checker itself was held up, perhaps with the program.
            let step = looked.elapsed().min(wait * 2);
            looked = Instant::now();
            if vitals.activity == Activity::Running {
                quiet = Duration::ZERO;
            } else {
                quiet += step;
                self.idle_time += step;
            }
            if output.len() > OUTPUT_CAP {
                return Stop::Flooding;
            } else if vitals.memory_bytes > MEMORY_CAP_MIB << 20 {
                return Stop::OutOfMemory;
            } else if self.scratch.interrupted.load(Ordering::Relaxed) {
                return Stop::Abandoned;
            } else if may_prompt && self.is_prompting(output, vitals.activity, quiet) {
                return Stop::Prompt;
            } else if self.processor_time > processor_limit {
                return Stop::Spinning;
            } else if self.idle_time > sleep_limit {
                return Stop::Stalled;
            } else if began.elapsed() > LONGEST_WAIT {
                return Stop::Abandoned;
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
                self.scratch.known_prompts.confirm(&text, quiet)
            }
            _ => false,
        }
    }

    /// Collects the output that there is, and tells whether there was any.
    fn drain(&mut self, output: &mut Vec<u8>, mut wait: Duration) -> bool {
        let before = output.len();
        while output.len() <= OUTPUT_CAP && self.watcher.read(output, wait) {
            if self.watcher.reads_without_delay() {
                wait = Duration::ZERO;
            }
        }
        if output[before..].windows(CURSOR_QUERY.len()).any(|bytes| bytes == CURSOR_QUERY) {
            self.press(b"\x1b[1;1R");
        }
        output.len() > before
    }

    fn text(&mut self, output: &[u8]) -> String {
        let (printed, is_gb18030) = decode(output);
        self.speaks_gb18030 |= is_gb18030;
        // A traceback is easier to read without the scratch folder's name.
        let work = self.folder.path().join("work").join(".").join("");
        let text = plain_text(&printed).replace(&*work.to_string_lossy(), "");
        self.typed.as_ref().map_or(&*text, |typed| without_echo(&text, typed)).to_owned()
    }

    /// A write fails only when the program has ended, which the next reply reports.
    fn press(&mut self, keys: &[u8]) {
        let _ = self.keyboard.write_all(keys).and_then(|()| self.keyboard.flush());
    }
}

impl Dialogue for Run<'_> {
    fn listen(&mut self, patience: Patience) -> Reply {
        self.reply(patience, true)
    }

    fn send(&mut self, input: &Input) {
        self.typed = None;
        match input {
            Input::EndOfFile => self.press(if cfg!(windows) { b"\x1a\r" } else { b"\x04" }),
            Input::Line(line) => {
                let legacy = self.speaks_gb18030 && cfg!(unix);
                let encoding = if legacy { encoding_rs::GB18030 } else { encoding_rs::UTF_8 };
                self.press(&encoding.encode(&format!("{line}\r")).0);
                self.typed = Some(line.clone());
            }
        }
    }

    fn idle_time(&self) -> Duration {
        self.idle_time
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        self.child.kill();
    }
}

impl Ending {
    fn kill(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            // The child leads a session of its own, so its id is also its group's.
            if let Some(group) = self.0.process_id().and_then(|id| Pid::from_raw(id as i32)) {
                let _ = kill_process_group(group, Signal::KILL);
            }
        }
        #[cfg(not(unix))]
        let _ = self.0.kill();
    }
}

impl Drop for Ending {
    fn drop(&mut self) {
        self.kill();
        let _ = self.0.wait();
    }
}

fn watcher(terminal: &dyn MasterPty, process: u32, quiet: bool) -> io::Result<Box<dyn Watcher>> {
    match quiet {
        #[cfg(target_os = "linux")]
        false if super::linux::LinuxWatcher::is_available() => {
            Ok(Box::new(super::linux::LinuxWatcher::new(terminal, process)?))
        }
        _ => Ok(Box::new(PortableWatcher::new(terminal, process)?)),
    }
}

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}
