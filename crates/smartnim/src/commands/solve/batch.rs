//! `solve --batch`: an answer for each line of a file, as the lines arrive.

use std::fs::File;
use std::io::{self, Read, StdoutLock, Write};
use std::path::Path;

use serde_json::json;
use smartnim_core::{Position, PositionError, Rules};
use smartnim_game::frontend::say;
use smartnim_game::{Lang, Localize, tr};

use super::answer::{self, JsonLines};
use super::contest::{Contest, Mismatch};
use super::input::{Columns, Digits, Entry, Fault, Input, Lines};
use super::survey::Survey;
use super::{SOLVE, messages};
use crate::failure::{Failure, about_file, io_cause, to_stderr, warn};
use crate::output::progress;

/// Answers are sent on when this many bytes are waiting, and before every read.
const MAX_WAITING: usize = 128 << 10;

/// How a file's numbers make positions.
pub enum Layout {
    /// A position a line, in these columns if any are listed.
    Rows(Vec<String>),
    Contest,
}

pub fn run(
    path: &Path,
    layout: Layout,
    rules: Rules,
    json: bool,
    lang: Lang,
) -> Result<(), Failure> {
    let is_stdin = path == Path::new("-");
    let about = |cause: String| if is_stdin { cause } else { about_file(path, &cause, lang) };
    let unreadable = |error: io::Error| Failure::Unusable(about(io_cause(&error, lang)));
    let source: Box<dyn Read> = if is_stdin {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let lines = Lines::open(source)
        .map_err(|cause| Failure::Unusable(about(messages::unreadable(&cause, lang))))?;
    let (wanted, mut contest) = match layout {
        Layout::Rows(wanted) => (wanted, None),
        Layout::Contest => (Vec::new(), Some(Contest::default())),
    };
    let mut input = Input::new(lines, Columns::new(wanted), rules.rule().heap_count());
    let mut batch = Batch::new(rules, json, lang)?;
    let mut answer_all = || -> Result<(), Failure> {
        while input.lines.read_more().map_err(unreadable)? {
            while let Some(entry) = input.next_entry() {
                batch.line += 1;
                batch.answer(entry, contest.as_mut())?;
            }
            batch.send()?;
            batch.is_surveying = !(batch.survey.is_settled() && input.columns.are_all_read());
        }
        contest.as_ref().map_or(Ok(()), Contest::finish).or_else(|cut| batch.give_up(&cut))
    };
    let answered = answer_all();
    // This is said even when the output was cut short, as by `head`.
    if batch.has_position {
        messages::tell_reading(&input.columns, &batch.survey, lang);
    }
    answered?;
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
    /// The number of the latest line.
    line: u64,
    survey: Survey,
    /// The survey ends once it can find nothing more, since it slows every line down.
    is_surveying: bool,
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
            line: 0,
            survey: Survey::default(),
            is_surveying: true,
            has_title: false,
            has_position: false,
            has_bad_line: false,
        })
    }

    #[inline]
    fn answer(&mut self, entry: Entry, contest: Option<&mut Contest>) -> Result<(), Failure> {
        match (entry, contest) {
            (Entry::Position(heaps, digits), None) => {
                if self.is_surveying {
                    self.survey.note(heaps);
                }
                self.solve(heaps, digits)?;
            }
            (Entry::Position(numbers, _), Some(contest)) => self.answer_cases(numbers, contest)?,
            (Entry::Blank, _) => {}
            (Entry::Hashes, _) => self.warn("batch-hashes-skipped"),
            (Entry::Title { has_number }, _) => {
                self.has_title = true;
                if has_number {
                    self.warn("batch-title-skipped");
                }
            }
            (Entry::Bad { fault, may_be_title }, contest) => {
                let (kind, cause) = messages::fault(&fault, self.lang);
                let is_column = matches!(fault, Fault::NoColumn(_) | Fault::ColumnTwice(_));
                let hint = may_be_title.then(|| tr!(SOLVE, self.lang, "batch-title-hint"));
                self.refuse(kind, &say::sentences([cause].into_iter().chain(hint), self.lang))?;
                // No later answer could be trusted.
                if is_column || contest.is_some() {
                    return Err(Failure::Reported(1));
                }
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn answer_cases(&mut self, numbers: &[u64], contest: &mut Contest) -> Result<(), Failure> {
        for &number in numbers {
            match contest.push(number) {
                Ok(Some(heaps)) => self.solve(heaps, &[])?,
                Ok(None) => {}
                Err(mismatch) => return self.give_up(&mismatch),
            }
        }
        Ok(())
    }

    fn give_up(&mut self, mismatch: &Mismatch) -> Result<(), Failure> {
        self.refuse("contest", &messages::mismatch(mismatch, self.lang))?;
        Err(Failure::Reported(1))
    }

    #[cold]
    fn warn(&self, key: &str) {
        warn(&tr!(SOLVE, self.lang, key, line = self.line), self.lang);
    }

    #[inline(always)]
    fn solve(&mut self, heaps: &[u64], digits: &[Digits]) -> io::Result<()> {
        progress::prepare(self.position.rules(), heaps, self.lang);
        if let Err(error) = self.position.restart(heaps) {
            let is_beyond = matches!(error, PositionError::BeyondTable { .. });
            let kind = if is_beyond { "beyond-table" } else { "heap-count" };
            return self.refuse(kind, &error.localize(self.lang));
        }
        self.has_position = true;
        match &self.json {
            Some(json) => json.push(&self.position, &mut self.waiting)?,
            None => answer::push_plain(&self.position, digits, &mut self.waiting),
        }
        if self.waiting.len() >= MAX_WAITING { self.send() } else { Ok(()) }
    }

    #[cold]
    fn refuse(&mut self, kind: &str, message: &str) -> io::Result<()> {
        let line = self.line;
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
