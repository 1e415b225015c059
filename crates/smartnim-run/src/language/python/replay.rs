//! Plays a Python program where there are no processes: in an interpreter that is called like a
//! function, as the checking page's is.
//!
//! Such an interpreter cannot wait for a line. Each reply is had by playing its game again from the
//! start, with the same seed and one more line. That is sound only while the program repeats
//! itself, so every replay is compared with what came before.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::time::Duration;
use std::{io, mem};

use lazy_regex::{regex, regex_captures};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use smartnim_judge::{
    Crash, Dialogue, Input, Launch, Outcome, Patience, Program, Reason, Reply, Search, Settings,
    Stop, Trail,
};

use super::{RUNNER, calls_raw_input, declared_as_utf8, may_be_python_2, needs_terminal};
use crate::language::{Built, Source, by_path};
use crate::obstacle::Obstacle;
use crate::process::screen::plain_text;
use crate::process::watch::{MEMORY_CAP_MIB, OUTPUT_CAP, sample_flood};

/// WebAssembly runs Python at about half its usual speed.
const SLOWNESS: f64 = 2.0;
const TRACE_SECONDS: f64 = 6.0;

/// A Python that has imported [`Replay::modules`], and made a `smartnim_replay.Host`.
pub trait Embedded: Sync {
    /// Calls the host's `answer`. An error means that the interpreter is beyond use.
    fn answer(&self, request: &str) -> io::Result<String>;

    /// The time since the check began.
    fn clock(&self) -> Duration;

    /// Tells that another game begins.
    fn count_game(&self);
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Request<'a> {
    Load {
        files: &'a BTreeMap<String, Vec<u8>>,
        sources: Vec<&'a str>,
        most_output: usize,
    },
    /// `None` is the end of input, and `seconds` is for the last reply.
    Play {
        seed: u64,
        lines: &'a [Option<String>],
        seconds: f64,
    },
    Locate {
        search: &'a Search,
        seconds: f64,
    },
}

#[derive(Deserialize)]
struct Played {
    /// What was printed before the first line, and after each.
    replies: Vec<String>,
    stop: Ending,
}

#[derive(Deserialize)]
enum Ending {
    Prompt,
    Exit,
    Crash(String),
    Spinning,
    Stalled,
    Flooding,
}

/// A Python program that is played by replaying.
pub struct Replay<'a> {
    python: &'a dyn Embedded,
    built: Built,
    /// What ended the check, whatever the judge has made of it.
    obstacle: OnceLock<Obstacle>,
}

impl<'a> Replay<'a> {
    /// To what the interpreter's memory should be held.
    pub const MEMORY_CAP_MIB: u64 = MEMORY_CAP_MIB;

    /// The names and texts of the files that the interpreter must be able to import.
    pub fn modules() -> Vec<(&'static str, &'static str)> {
        let host = include_str!("../../../runners/python/smartnim_replay.py");
        [&RUNNER[1..], &[("smartnim_replay.py", host)]].concat()
    }

    /// A source's text as it is run, which is right to be saved as UTF-8.
    pub fn runnable_text(text: &str) -> String {
        declared_as_utf8(text)
    }

    /// Judges the program that `main` starts, with `others` and `data` in its folder. An
    /// interpreter serves one check only.
    pub fn check(
        python: &'a dyn Embedded,
        main: &Source,
        others: &[Source],
        data: BTreeMap<String, Vec<u8>>,
        settings: &Settings,
    ) -> Outcome {
        let checked = Self::load(python, main, others, data).and_then(|program| {
            let outcome = smartnim_judge::check(&program, settings);
            program.obstacle.into_inner().map_or_else(|| Ok(outcome?), Err)
        });
        checked.unwrap_or_else(|obstacle| Reason::from(obstacle).into())
    }

    fn load(
        python: &'a dyn Embedded,
        main: &Source,
        others: &[Source],
        mut files: BTreeMap<String, Vec<u8>>,
    ) -> Result<Self, Obstacle> {
        let sources = [vec![main], main.companions(others)].concat();
        if calls_raw_input(&main.text) {
            return Err(Obstacle::NotInBrowser("Python 2".to_owned()));
        } else if let Some(module) = sources.iter().find_map(|source| lacking(&source.text)) {
            return Err(Obstacle::NotInBrowser(module.to_owned()));
        }
        for source in others.iter().chain([main]) {
            let name = source.path.to_string_lossy().into_owned();
            files.insert(name, declared_as_utf8(&source.text).into_bytes());
        }
        let built = Built { sources: by_path(&sources), ..Built::default() };
        let sources = built.sources.iter().map(|(name, _)| name.as_str()).collect();
        let complaint: String =
            ask(python, &Request::Load { files: &files, sources, most_output: OUTPUT_CAP })?;
        if !complaint.starts_with(&format!("File \"{}\"", main.path.display())) {
            Ok(Self { python, built, obstacle: OnceLock::new() })
        } else if may_be_python_2(&main.text) {
            Err(Obstacle::NotInBrowser("Python 2".to_owned()))
        } else {
            Err(Obstacle::CompileError(complaint))
        }
    }
}

/// A module that can be imported in a browser, but works otherwise there or not at all.
fn lacking(text: &str) -> Option<&str> {
    let concurrent = regex_captures!(
        r"(?m)^\s*(?:import\s[^#\n]*?|from\s+)\b(threading|_thread|asyncio|multiprocessing|concurrent|select|signal)\b",
        text
    );
    concurrent.map(|(_, module)| module).or_else(|| needs_terminal(text))
}

fn ask<T: DeserializeOwned>(python: &dyn Embedded, request: &Request) -> Result<T, Obstacle> {
    let exchange = || -> io::Result<T> {
        Ok(serde_json::from_str(&python.answer(&serde_json::to_string(request)?)?)?)
    };
    exchange().map_err(|error| Obstacle::CheckerFault(error.to_string()))
}

impl Program for Replay<'_> {
    /// There is only one way to run a program here, so a plain game is like any other.
    fn start(&self, launch: Launch) -> io::Result<Box<dyn Dialogue + '_>> {
        self.python.count_game();
        Ok(Box::new(Game { program: self, seed: launch.seed, lines: vec![], replies: vec![] }))
    }

    fn is_seeded(&self) -> bool {
        true
    }

    fn clock(&self) -> Duration {
        self.python.clock()
    }

    fn locate(&self, search: &Search) -> Option<Trail> {
        ask(self.python, &Request::Locate { search, seconds: TRACE_SECONDS * SLOWNESS }).ok()?
    }

    fn is_interrupted(&self) -> bool {
        self.obstacle.get().is_some()
    }
}

struct Game<'a> {
    program: &'a Replay<'a>,
    seed: u64,
    lines: Vec<Option<String>>,
    replies: Vec<String>,
}

impl Game<'_> {
    fn replay(&mut self, patience: Patience) -> Result<Reply, Obstacle> {
        let (seed, lines) = (self.seed, &self.lines);
        let seconds = patience.computing.as_secs_f64() * SLOWNESS;
        let Played { replies, stop } =
            ask(self.program.python, &Request::Play { seed, lines, seconds })?;
        let earlier = mem::replace(&mut self.replies, replies);
        if self.replies.len() != lines.len() + 1
            || !earlier.iter().zip(&self.replies).all(|(one, other)| is_repeat(one, other))
        {
            return Err(Obstacle::Unrepeatable);
        }
        let mut output =
            self.replies[earlier.len().min(self.replies.len())..].concat().into_bytes();
        let stop = match stop {
            Ending::Prompt => Stop::Prompt,
            Ending::Exit => Stop::Exit(0),
            Ending::Crash(text) => Stop::Crash(Box::new(Crash { text, ..Crash::default() })),
            Ending::Spinning => Stop::Spinning,
            Ending::Stalled => Stop::Stalled,
            Ending::Flooding => {
                sample_flood(&mut output);
                Stop::Flooding
            }
        };
        let text = plain_text(&String::from_utf8_lossy(&output));
        Ok(self.program.built.with_crash_read(Reply { text, stop }))
    }
}

/// An object's address differs from run to run, and decides nothing.
fn is_repeat(one: &str, other: &str) -> bool {
    let address = regex!(r"0x[0-9a-f]+|[0-9]{7,}");
    one == other || address.replace_all(one, "") == address.replace_all(other, "")
}

impl Dialogue for Game<'_> {
    fn listen(&mut self, patience: Patience) -> Reply {
        if !self.program.is_interrupted() {
            match self.replay(patience) {
                Ok(reply) => return reply,
                Err(obstacle) => drop(self.program.obstacle.set(obstacle)),
            }
        }
        Reply { text: String::new(), stop: Stop::Abandoned }
    }

    fn send(&mut self, input: &Input) {
        self.lines.push(match input {
            Input::Line(line) => Some(line.clone()),
            Input::EndOfFile => None,
        });
    }
}
