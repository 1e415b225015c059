//! A batch file, from its bytes to the heaps of each line, in constant memory.
//!
//! This folder uses nothing else of the program, so tests and fuzz targets can include it by path.

mod cells;
mod columns;
mod lines;
mod plain;
mod titles;

use std::borrow::Cow;
use std::collections::VecDeque;

pub use cells::Fault;
pub use columns::Columns;
pub use lines::{Lines, MAX_LINE_BYTES, Unreadable};
pub use plain::Digits;

/// A quote that is still open after so many lines or bytes is taken for a mistake.
const LONGEST_ROW: (usize, usize) = (100, 64 << 10);

/// What a line holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Entry<'a> {
    /// The heaps, and the digits of each or of none.
    Position(&'a [u64], &'a [Digits]),
    /// A comment, or a row without content.
    Blank,
    /// Only `#####`, which is a comment or a spreadsheet's cell that was too narrow for its number.
    Hashes,
    /// A title or a header above the positions. With a number, it could be a mistyped position.
    Title { has_number: bool },
    /// It may be a title if it has words and stands above the positions.
    Bad { fault: Fault, may_be_title: bool },
}

/// Reading and parsing are separate steps, so that answers can go out before a read that may wait.
pub struct Input<'a> {
    pub lines: Lines<'a>,
    pub columns: Columns,
    heaps: Vec<u64>,
    digits: Vec<Digits>,
    /// How many heaps the rule needs, if it needs one number of them.
    heap_count: Option<usize>,
    is_below_titles: bool,
    /// Whether a position has had a comma that cannot be part of a number.
    commas_separate: bool,
    /// The lines of a row that has a quoted cell still open.
    unfinished: Vec<String>,
    /// Lines that have been read ahead. One that is too long has no text.
    ahead: VecDeque<Option<String>>,
}

impl<'a> Input<'a> {
    pub fn new(lines: Lines<'a>, columns: Columns, heap_count: Option<usize>) -> Self {
        let (heaps, digits, is_below_titles, commas_separate, unfinished, ahead) =
            Default::default();
        Self {
            lines,
            columns,
            heaps,
            digits,
            heap_count,
            is_below_titles,
            commas_separate,
            unfinished,
            ahead,
        }
    }

    /// The next line that has arrived whole. Every line gives one entry.
    #[inline]
    pub fn next_entry(&mut self) -> Option<Entry<'_>> {
        let read = |bytes: &[u8]| {
            plain::read_line(bytes, self.commas_separate, &mut self.heaps, &mut self.digits)
        };
        let is_next = self.unfinished.is_empty() && self.ahead.is_empty();
        let may_be_plain = is_next && self.is_below_titles && self.columns.are_all_read();
        if may_be_plain && self.lines.offer(read).is_some() {
            return Some(Entry::Position(&self.heaps, &self.digits));
        }
        self.next_in_any_form()
    }

    /// The next line, or the lines of a row with a line break in a cell, as a wrapped heading or a
    /// note has. Empty lines then stand for all but the first, so that the numbers stay right.
    fn next_row(&mut self) -> Option<Option<String>> {
        while self.ahead.is_empty() {
            let Some(line) = self.lines.next_line() else {
                let gives_up = self.lines.has_ended() && !self.unfinished.is_empty();
                self.ahead.extend(gives_up.then(|| self.unfinished.drain(..).map(Some))?);
                break;
            };
            // Only a cell with words can go on. A program that sent `"3` is waiting for its answer.
            let goes_on = |line: &str| {
                let data = cells::without_comment(line);
                data.rsplit_once('"').is_some_and(|(_, cell)| titles::has_word(cell))
                    && columns::ends_in_cell(data)
            };
            if self.unfinished.is_empty() && !line.as_deref().is_some_and(goes_on) {
                return Some(line);
            }
            let Some(line) = line else {
                self.ahead.extend(self.unfinished.drain(..).map(Some).chain([None]));
                break;
            };
            self.unfinished.push(line);
            let row = self.unfinished.join("\n");
            if self.unfinished.len() > LONGEST_ROW.0 || row.len() > LONGEST_ROW.1 {
                self.ahead.extend(self.unfinished.drain(..).map(Some));
            } else if self.unfinished.len() > 1 && columns::is_one_row(&row) {
                self.ahead.push_back(Some(row));
                self.ahead.extend(self.unfinished.drain(..).skip(1).map(|_| Some(String::new())));
            }
        }
        self.ahead.pop_front()
    }

    #[inline(never)]
    fn next_in_any_form(&mut self) -> Option<Entry<'_>> {
        let Some(text) = self.next_row()? else {
            return Some(Entry::Bad { fault: Fault::LineTooLong, may_be_title: false });
        };
        let (line, is_on_top) = (cells::without_comment(&text), !self.is_below_titles);
        if is_on_top && columns::is_index_header(&text) {
            self.columns.note_title(&text);
            return Some(Entry::Title { has_number: false });
        }
        if cells::is_blank(line) {
            return Some(if cells::is_hashes(&text) { Entry::Hashes } else { Entry::Blank });
        }
        let fitted = if is_on_top { self.columns.fit(line) } else { Ok(()) };
        let selected = fitted.and_then(|()| self.columns.select(&text));
        let expects = |heaps: usize| {
            self.commas_separate || self.heap_count == Some(heaps) || self.columns.vouch_for(heaps)
        };
        let read =
            |row: Cow<str>| cells::read(cells::without_comment(&row), expects, &mut self.heaps);
        let entry = match selected.and_then(read) {
            Ok(shows_commas) => {
                self.commas_separate |= shows_commas;
                Entry::Position(&self.heaps, &[])
            }
            Err(_) if is_on_top && titles::is_title(line) => {
                self.columns.note_title(line);
                return Some(Entry::Title { has_number: titles::has_number(line) });
            }
            Err(fault) => Entry::Bad { fault, may_be_title: is_on_top && titles::has_word(line) },
        };
        self.is_below_titles = true;
        Some(entry)
    }
}
