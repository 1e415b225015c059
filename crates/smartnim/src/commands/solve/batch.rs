//! `solve --batch`: an answer for each line of a file, as the lines arrive.

use std::fs::File;
use std::io::{self, Read, StdoutLock, Write};
use std::path::Path;

use serde_json::json;
use smartnim_core::{NumberError, Position, PositionError, Rules};
use smartnim_game::frontend::{quote, say};
use smartnim_game::{Lang, Localize, tr};

use super::SOLVE;
use super::answer::{self, JsonLines};
use super::input::{Digits, Entry, Fault, Input, MAX_LINE_BYTES, ReadError};
use crate::failure::{Failure, about_file, io_cause, to_stderr, warn};
use crate::output::progress;

/// Answers are sent on when this many bytes are waiting, and before every read.
const MAX_WAITING: usize = 128 << 10;

pub fn run(path: &Path, rules: Rules, json: bool, lang: Lang) -> Result<(), Failure> {
    let is_stdin = path == Path::new("-");
    let about = |cause: String| if is_stdin { cause } else { about_file(path, &cause, lang) };
    let unreadable = |error: ReadError| {
        Failure::Unusable(about(match error {
            ReadError::Io(error) => io_cause(&error, lang),
            ReadError::Workbook => tr!(SOLVE, lang, "batch-workbook"),
        }))
    };
    let source: Box<dyn Read> = if is_stdin {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(ReadError::Io).map_err(unreadable)?)
    };
    let mut input = Input::new(source, rules.rule().heap_count());
    let mut batch = Batch::new(rules, json, lang)?;
    while input.read_more().map_err(unreadable)? {
        while let Some((line, entry)) = input.next_entry() {
            batch.answer(line, entry)?;
        }
        batch.send()?;
    }
    if let ignored @ [_, ..] = input.ignored_columns() {
        let columns = say::list(ignored.iter().map(|place| place + 1), lang);
        warn(&tr!(SOLVE, lang, "batch-ignored", count = ignored.len(), columns = columns), lang);
    }
    if batch.has_bad_line {
        return Err(Failure::Reported(1));
    }
    if !batch.has_position {
        if batch.has_title {
            return Err(Failure::Unusable(about(tr!(SOLVE, lang, "batch-only-titles"))));
        }
        warn(&about(tr!(SOLVE, lang, "batch-empty")), lang);
    }
    Ok(())
}

struct Batch {
    /// Each line's heaps are put in here, which saves allocating.
    position: Position,
    json: Option<JsonLines>,
    lang: Lang,
    waiting: Vec<u8>,
    out: StdoutLock<'static>,
    has_title: bool,
    has_position: bool,
    has_bad_line: bool,
}

impl Batch {
    fn new(rules: Rules, json: bool, lang: Lang) -> Result<Self, Failure> {
        let empty_heaps = vec![0; rules.rule().heap_count().unwrap_or(1)];
        Ok(Self {
            json: json.then(|| JsonLines::new(&rules)),
            position: super::position(rules, &empty_heaps, lang)?,
            lang,
            waiting: Vec::new(),
            out: io::stdout().lock(),
            has_title: false,
            has_position: false,
            has_bad_line: false,
        })
    }

    #[inline]
    fn answer(&mut self, line: u64, entry: Entry) -> io::Result<()> {
        match entry {
            Entry::Position { heaps, digits } => self.solve(line, heaps, digits),
            Entry::Blank => Ok(()),
            Entry::Title { has_number } => {
                self.has_title = true;
                if has_number {
                    warn(&tr!(SOLVE, self.lang, "batch-title-skipped", line = line), self.lang);
                }
                Ok(())
            }
            Entry::Bad { fault, may_be_title } => {
                let (kind, cause) = describe(&fault, self.lang);
                let hint = may_be_title.then(|| tr!(SOLVE, self.lang, "batch-title-hint"));
                self.refuse(line, kind, &say::sentences([cause].into_iter().chain(hint), self.lang))
            }
        }
    }

    #[inline]
    fn solve(&mut self, line: u64, heaps: &[u64], digits: &[Digits]) -> io::Result<()> {
        progress::prepare(self.position.rules(), heaps, self.lang);
        if let Err(error) = self.position.restart(heaps) {
            let is_beyond = matches!(error, PositionError::BeyondTable { .. });
            let kind = if is_beyond { "beyond-table" } else { "heap-count" };
            return self.refuse(line, kind, &error.localize(self.lang));
        }
        self.has_position = true;
        match &self.json {
            Some(json) => json.push(&self.position, &mut self.waiting)?,
            None => answer::push_plain(&self.position, digits, &mut self.waiting),
        }
        if self.waiting.len() >= MAX_WAITING { self.send() } else { Ok(()) }
    }

    #[cold]
    fn refuse(&mut self, line: u64, kind: &str, message: &str) -> io::Result<()> {
        self.has_bad_line = true;
        if self.json.is_some() {
            let object = json!({ "error": kind, "line": line, "message": message });
            writeln!(self.waiting, "{object}")?;
        } else {
            writeln!(self.waiting, "error")?;
        }
        // At a terminal, the cause then stands right under its `error`.
        self.send()?;
        to_stderr(&tr!(SOLVE, self.lang, "batch-line", line = line, cause = message));
        Ok(())
    }

    fn send(&mut self) -> io::Result<()> {
        self.out.write_all(&self.waiting)?;
        self.waiting.clear();
        self.out.flush()
    }
}

/// A fault's name for programs, and its cause for people.
#[cold]
fn describe(fault: &Fault, lang: Lang) -> (&'static str, String) {
    let about = |key: &str, text: &str| tr!(SOLVE, lang, key, text = quote(text));
    match fault {
        Fault::Number(_, NumberError::Empty) => {
            ("heap-count", PositionError::NoHeaps.localize(lang))
        }
        Fault::Number(text, cause) => {
            let cause = cause.localize(lang);
            ("number", tr!(SOLVE, lang, "batch-number", text = quote(text), cause = cause))
        }
        Fault::Scientific(text) => ("number", about("batch-scientific", text)),
        Fault::Grouped(text) => ("ambiguous", about("batch-grouped", text)),
        Fault::DecimalComma(text) => ("ambiguous", about("batch-decimal-comma", text)),
        Fault::GroupingPoint(text) => ("ambiguous", about("batch-grouping-point", text)),
        Fault::ListNumber(text) => ("ambiguous", about("batch-list-number", text)),
        Fault::StrayQuote => ("quote", tr!(SOLVE, lang, "batch-stray-quote")),
        Fault::LineTooLong => {
            ("too-long", tr!(SOLVE, lang, "batch-too-long", mebibytes = MAX_LINE_BYTES >> 20))
        }
    }
}
