//! Talks to a runner: a small program of ours, in `runners/`, that loads a student's program and
//! plays it many times in one process.
//!
//! The checker writes orders to the runner's standard input, one a line:
//!
//! | Order | Meaning |
//! |---|---|
//! | `G` and a number | Start a game with this seed |
//! | `L` and a text | The line that the program waits for |
//! | `E` | The end of input, in place of that line |
//! | `Q` | Leave the game, in place of that line |
//!
//! The program's output comes back as it is. Within it the runner gives signals, each a zero
//! byte, `nim` and a letter:
//!
//! | Signal | Meaning |
//! |---|---|
//! | `W` | The program waits for a line |
//! | `X` | It has crashed, and the traceback follows |
//! | `D` | The game is done, and another may be started |
//! | `R` | The game is done, and this process can play no other |
//! | `S` | The program sleeps for ever |
//!
//! A runner may also just end, as a C program does after its one game.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, mem, thread};

use super::folder::RunFolder;
use super::limits::CommandLine;
use super::pipes::PipedProcess;
use super::portable::Arrival;
use super::scratch::Scratch;
use super::screen::{plain_text, with_crash_apart};
use super::vigil::{OUTPUT_CAP, Vigil, sample_flood};
use smartnim_files::decode;
use smartnim_judge::{Dialogue, Input, Patience, Reply, Stop};

const SIGNAL: &[u8] = b"\0nim";
/// How often a slow reply is looked at. Most are over long before the first look.
const LOOK_INTERVAL: Duration = Duration::from_millis(25);

/// A runner's process.
pub(super) struct Host<'a> {
    scratch: &'a Scratch<'a>,
    /// Dropped first, so that its folder is free to be removed.
    process: PipedProcess,
    folder: RunFolder,
    unread: Vec<u8>,
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    BetweenGames,
    Waiting,
    Unusable,
}

impl<'a> Host<'a> {
    pub fn start(scratch: &'a Scratch<'a>, command: &CommandLine) -> io::Result<Self> {
        let folder = RunFolder::new(scratch)?;
        let process = PipedProcess::start(command, &folder)?;
        Ok(Self { scratch, process, folder, unread: Vec::new(), state: State::BetweenGames })
    }

    /// When the game is dropped, the host goes to `idle` if it can play another.
    pub fn begin_game<'h>(
        mut self,
        seed: u64,
        idle: &'h Mutex<Option<Self>>,
    ) -> HostedGame<'h, 'a> {
        // Within the range of Java's `long`.
        self.order(&format!("G{}\n", seed >> 1));
        HostedGame { host: Some(self), idle }
    }

    /// Waits for the end of a program that takes no orders.
    pub fn finish(mut self, patience: Patience) -> Reply {
        self.process.close_input();
        self.reply(patience)
    }

    fn order(&mut self, order: &str) {
        self.state = State::Unusable;
        self.process.write(order);
    }

    fn reply(&mut self, patience: Patience) -> Reply {
        let mut vigil = Vigil::new(patience);
        let (mut output, mut stop) = self.until_signal(&mut vigil);
        if let Stop::Crash(traceback) = &mut stop {
            let report = self.until_signal(&mut vigil).0;
            traceback.text = self.text(&report);
        } else if stop == Stop::Flooding {
            sample_flood(&mut output);
        }
        with_crash_apart(self.text(&output), stop)
    }

    fn until_signal(&mut self, vigil: &mut Vigil) -> (Vec<u8>, Stop) {
        let mut searched = 0;
        let stop = loop {
            let mut windows = self.unread[searched..].windows(SIGNAL.len() + 1);
            if let Some(found) = windows.position(|bytes| bytes.starts_with(SIGNAL)) {
                let (start, end) = (searched + found, searched + found + SIGNAL.len());
                let (output, letter) = (self.unread[..start].to_vec(), self.unread[end]);
                self.unread.drain(..=end);
                return (output, self.take_signal(letter));
            }
            searched = self.unread.len().saturating_sub(SIGNAL.len());
            if self.unread.len() > OUTPUT_CAP {
                break Stop::Flooding;
            } else if self.scratch.is_interrupted() {
                break Stop::Abandoned;
            }
            let arrival = self.process.output.read(&mut self.unread, LOOK_INTERVAL);
            if arrival != Arrival::Some {
                // A child that it left behind may keep the pipe open.
                match self.process.ending() {
                    Some(_)
                        if self.process.output.read(&mut self.unread, LOOK_INTERVAL)
                            == Arrival::Some =>
                    {
                        continue;
                    }
                    Some(stop) => break stop,
                    None if arrival == Arrival::Closed => thread::sleep(Duration::from_millis(1)),
                    None => {}
                }
            }
            if vigil.is_due(LOOK_INTERVAL)
                && let Some(stop) = vigil.look(self.process.vitals(), LOOK_INTERVAL)
            {
                break stop;
            }
        };
        (mem::take(&mut self.unread), stop)
    }

    fn take_signal(&mut self, letter: u8) -> Stop {
        let (state, stop) = match letter {
            b'W' => (State::Waiting, Stop::Prompt),
            b'D' => (State::BetweenGames, Stop::Exit(0)),
            b'X' => (State::Unusable, Stop::Crash(Box::default())),
            b'S' => (State::Unusable, Stop::Stalled),
            _ => (State::Unusable, Stop::Exit(0)),
        };
        self.state = state;
        stop
    }

    /// Leaves the game, and tells whether another can be played.
    fn reset(&mut self) -> bool {
        if self.state == State::Waiting {
            self.order("Q\n");
            self.until_signal(&mut Vigil::new(Patience::seconds(0.15, 3.0)));
        }
        self.state == State::BetweenGames && self.folder.restore().is_ok()
    }

    fn text(&self, output: &[u8]) -> String {
        self.folder.without_name(plain_text(&decode(output).0))
    }
}

pub(super) struct HostedGame<'h, 'a> {
    /// Taken only when the game is dropped.
    host: Option<Host<'a>>,
    idle: &'h Mutex<Option<Host<'a>>>,
}

impl Dialogue for HostedGame<'_, '_> {
    fn listen(&mut self, patience: Patience) -> Reply {
        let gone = || Reply { text: String::new(), stop: Stop::Abandoned };
        self.host.as_mut().map_or_else(gone, |host| host.reply(patience))
    }

    fn send(&mut self, input: &Input) {
        match (&mut self.host, input) {
            (Some(host), Input::Line(line)) => host.order(&format!("L{line}\n")),
            (Some(host), Input::EndOfFile) => host.order("E\n"),
            (None, _) => {}
        }
    }

    fn idle_time(&self) -> Duration {
        Duration::ZERO
    }
}

impl Drop for HostedGame<'_, '_> {
    fn drop(&mut self) {
        if let Some(mut host) = self.host.take()
            && host.reset()
        {
            *self.idle.lock().unwrap_or_else(PoisonError::into_inner) = Some(host);
        }
    }
}
