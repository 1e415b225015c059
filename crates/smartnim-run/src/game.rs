//! Talks to a running program, one reply at a time.
//!
//! On a terminal, lines are typed as they are, and `SMARTNIM_SEED` holds the game's seed. Over
//! pipes the other side is a runner: a small program of ours, in `runners/`, that loads a student's
//! program and plays it many times. It reads orders, one a line:
//!
//! | Order | Meaning |
//! |---|---|
//! | `G` and a number | Start a game with this seed |
//! | `T` and a `Search` in JSON | Replay that game, and print a line with its `Trail` or `null` (Python only) |
//! | `L` and a text | The line that the program waits for |
//! | `E` | The end of input, in place of that line |
//! | `Q` | Leave the game, in place of that line |
//!
//! The program's output comes back as it is. Within it a runner gives signals, each a zero byte,
//! `nim` and a letter. The last two are given on a terminal too.
//!
//! | Signal | Meaning |
//! |---|---|
//! | `D` | A game may be started: the runner is ready, or the last game is done |
//! | `W` | The program waits for a line |
//! | `R` | The game is done, and this process can play no other |
//! | `X` | The program has crashed. The traceback follows, up to the next signal or the end. |
//! | `S` | The program sleeps for ever |

use std::time::Duration;
use std::{io, mem, thread};

use smartnim_files::decode;
use smartnim_judge::{Input, Patience, Reply, Search, Stop, Trail};

use crate::process::quiet::KnownPrompts;
use crate::process::screen::{CURSOR_ANSWER, CURSOR_QUERY, plain_text, without_echo};
use crate::process::watch::{Activity, OUTPUT_CAP, Watch, sample_flood};
use crate::process::{Arrival, CommandLine, Process, RunFolder, Scratch, Streams};

const SIGNAL: &[u8] = b"\0nim";
/// How often a slow reply is looked at. Over pipes, most are over long before the first look.
const LOOK_INTERVAL: Duration = Duration::from_millis(25);
const FIRST_LOOK_AT_A_TERMINAL: Duration = Duration::from_micros(200);
/// How long output may still be on its way after a process has ended. On Linux none is.
const LAST_OUTPUT: Duration =
    Duration::from_millis(if cfg!(target_os = "linux") { 0 } else { 100 });
const TRACE_PATIENCE: Patience = Patience::seconds(6.0, 12.0);
const TOOL_PATIENCE: Patience = Patience::seconds(60.0, 60.0);

/// How it is told that a program on a terminal waits for input.
#[derive(Default)]
pub(crate) struct Prompts {
    /// By quiet alone, even where the system could tell.
    pub by_quiet: bool,
    pub known: KnownPrompts,
}

/// A process that is being talked to.
pub(crate) struct Conversation<'a> {
    scratch: &'a Scratch<'a>,
    /// Dropped first, so that its folder is free to be removed.
    process: Process,
    folder: RunFolder,
    /// Present if it is on a terminal.
    prompts: Option<&'a Prompts>,
    unread: Vec<u8>,
    /// A runner's last signal, unless an order has followed it.
    signal: Option<u8>,
    /// The line whose echo the terminal will show.
    typed: Option<String>,
    speaks_gb18030: bool,
    pub idle_time: Duration,
}

/// Runs a tool that needs no input, such as a compiler, under the same caps as a game.
pub(crate) fn run_tool(scratch: &Scratch, command: &CommandLine) -> io::Result<Reply> {
    Ok(Conversation::start(scratch, command, None)?.listen(TOOL_PATIENCE))
}

impl<'a> Conversation<'a> {
    fn start(
        scratch: &'a Scratch<'a>,
        command: &CommandLine,
        prompts: Option<&'a Prompts>,
    ) -> io::Result<Self> {
        let folder = RunFolder::new(scratch)?;
        let streams = if prompts.is_some() { Streams::Terminal } else { Streams::Pipes };
        let process = Process::start(command, &folder, streams).map_err(|error| {
            io::Error::new(error.kind(), format!("{}: {error}", command.program.display()))
        })?;
        Ok(Self {
            scratch,
            process,
            folder,
            prompts,
            unread: Vec::new(),
            signal: None,
            typed: None,
            speaks_gb18030: false,
            idle_time: Duration::ZERO,
        })
    }

    /// Starts one game on a terminal.
    pub fn on_terminal(
        scratch: &'a Scratch<'a>,
        command: &CommandLine,
        prompts: &'a Prompts,
        seed: u64,
    ) -> io::Result<Self> {
        let mut command = command.clone();
        command.variables.push(("SMARTNIM_SEED", seed.to_string().into()));
        Self::start(scratch, &command, Some(prompts))
    }

    /// Starts a runner. None of the student's code has run by the time that it is ready.
    pub fn with_runner(scratch: &'a Scratch<'a>, command: &CommandLine) -> io::Result<Self> {
        let mut runner = Self::start(scratch, command, None)?;
        let complaint = runner.listen(TOOL_PATIENCE).text;
        match runner.signal {
            Some(b'D') => Ok(runner),
            _ => Err(io::Error::other(format!("{}: {complaint}", command.program.display()))),
        }
    }

    pub fn begin_game(&mut self, seed: u64) {
        self.order(&format!("G{seed}\n"));
    }

    /// Has a runner that is between games look for the line of a fault.
    pub fn locate(&mut self, search: &Search) -> Option<Trail> {
        self.order(&format!("T{}\n", serde_json::to_string(search).ok()?));
        let (output, _) = self.until_stop(&mut Watch::new(TRACE_PATIENCE));
        serde_json::from_slice(output.rsplit(|byte| *byte == b'\n').next()?).ok()?
    }

    /// Leaves the game, and tells whether this process can play another.
    pub fn leave_game(&mut self) -> bool {
        if self.signal == Some(b'W') {
            self.order("Q\n");
            self.until_stop(&mut Watch::new(Patience::seconds(0.15, 3.0)));
        }
        self.signal == Some(b'D') && self.prompts.is_none() && self.folder.restore().is_ok()
    }

    pub fn send(&mut self, input: &Input) {
        self.typed = None;
        match (input, self.prompts) {
            (Input::Line(line), None) => self.order(&format!("L{line}\n")),
            (Input::EndOfFile, None) => self.order("E\n"),
            (Input::Line(line), Some(_)) => {
                let is_legacy = self.speaks_gb18030 && cfg!(unix);
                let encoding = if is_legacy { encoding_rs::GB18030 } else { encoding_rs::UTF_8 };
                self.process.write(&encoding.encode(&format!("{line}\r")).0);
                self.typed = Some(line.clone());
            }
            (Input::EndOfFile, Some(_)) => {
                self.process.write(if cfg!(windows) { b"\x1a\r" } else { b"\x04" });
            }
        }
    }

    fn order(&mut self, order: &str) {
        self.signal = None;
        self.process.write(order.as_bytes());
    }

    /// A crash comes with a traceback only if a runner has sent one.
    pub fn listen(&mut self, patience: Patience) -> Reply {
        let mut watch = Watch::new(patience);
        let (mut output, mut stop) = self.until_stop(&mut watch);
        if let (Stop::Crash(crash), Some(b'X')) = (&mut stop, self.signal) {
            let traceback = self.until_stop(&mut watch).0;
            crash.text = self.text(&traceback);
        } else if stop == Stop::Flooding {
            sample_flood(&mut output);
        }
        if self.prompts.is_some() {
            self.idle_time += watch.idle;
        }
        Reply { text: self.text(&output), stop }
    }

    fn until_stop(&mut self, watch: &mut Watch) -> (Vec<u8>, Stop) {
        let mut searched = 0;
        let stop = loop {
            let mut windows = self.unread[searched..].windows(SIGNAL.len() + 1);
            if let Some(found) = windows.position(|bytes| bytes.starts_with(SIGNAL)) {
                let rest = self.unread.split_off(searched + found);
                let letter = rest[SIGNAL.len()];
                self.signal = Some(letter);
                let stop = match letter {
                    b'W' => Stop::Prompt,
                    b'X' => Stop::Crash(Box::default()),
                    b'S' => Stop::Stalled,
                    _ => Stop::Exit(0),
                };
                return (mem::replace(&mut self.unread, rest[SIGNAL.len() + 1..].to_vec()), stop);
            }
            searched = self.unread.len().saturating_sub(SIGNAL.len());
            if self.unread.len() > OUTPUT_CAP {
                break Stop::Flooding;
            } else if let Some(stop) = self.wait(watch) {
                break stop;
            }
        };
        (mem::take(&mut self.unread), stop)
    }

    /// Waits a little for output, and names the stop if the program has come to one.
    fn wait(&mut self, watch: &mut Watch) -> Option<Stop> {
        // Looking costs processor time, so it is done less often the longer a reply takes.
        let soon = (watch.elapsed() / 4).clamp(FIRST_LOOK_AT_A_TERMINAL, LOOK_INTERVAL);
        let wait = if self.prompts.is_some() { soon } else { LOOK_INTERVAL };
        let arrival = self.read(wait);
        if arrival == Arrival::Some {
            watch.quiet = Duration::ZERO;
        } else if let Some(stop) = self.process.ending() {
            return (self.read(LAST_OUTPUT) != Arrival::Some).then_some(stop);
        } else if arrival == Arrival::Closed {
            thread::sleep(soon.min(Duration::from_millis(2)));
        }
        if arrival != Arrival::None && !watch.is_due(LOOK_INTERVAL) {
            return None;
        } else if (self.scratch.is_interrupted)() {
            return Some(Stop::Abandoned);
        }
        let vitals = self.process.vitals();
        let broken_cap = watch.look(vitals, wait);
        broken_cap
            .or_else(|| self.is_prompting(vitals.activity, watch.quiet).then_some(Stop::Prompt))
    }

    fn read(&mut self, wait: Duration) -> Arrival {
        let before = self.unread.len();
        let arrival = self.process.read(&mut self.unread, wait);
        let mut sequences = self.unread[before..].windows(CURSOR_QUERY.len());
        // A Windows console has had its answer when it was opened.
        if cfg!(unix) && self.prompts.is_some() && sequences.any(|bytes| bytes == CURSOR_QUERY) {
            self.process.write(CURSOR_ANSWER);
        }
        arrival
    }

    fn is_prompting(&mut self, activity: Activity, quiet: Duration) -> bool {
        let Some(prompts) = self.prompts else { return false };
        match activity {
            Activity::Running => false,
            Activity::Asleep if !prompts.by_quiet => false,
            Activity::Reading if !prompts.by_quiet => {
                while self.unread.len() <= OUTPUT_CAP && self.read(Duration::ZERO) == Arrival::Some
                {
                }
                true
            }
            _ if quiet < KnownPrompts::SHORTEST_QUIET => false,
            _ => prompts.known.confirm(&self.text(&self.unread.clone()), quiet),
        }
    }

    fn text(&mut self, output: &[u8]) -> String {
        let (printed, encoding) = decode(output);
        self.speaks_gb18030 |= encoding == encoding_rs::GBK;
        let text = self.folder.without_name(plain_text(&printed));
        match &self.typed {
            Some(typed) => without_echo(&text, typed).to_owned(),
            None => text,
        }
    }
}
