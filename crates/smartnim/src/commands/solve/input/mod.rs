//! A batch file, from its bytes to the heaps of each line, in constant memory.
//!
//! This folder uses nothing else of the program, so tests and fuzz targets can include it by path.

mod cells;
mod decode;
mod header;
mod lines;
mod plain;

use std::io::Read;

pub use cells::Fault;
pub use decode::ReadError;
pub use lines::MAX_LINE_BYTES;
pub use plain::Digits;

use header::Header;
use lines::Lines;

/// What a line holds.
#[derive(Debug, PartialEq, Eq)]
pub enum Entry<'a> {
    Position {
        heaps: &'a [u64],
        /// One for each heap, or none at all.
        digits: &'a [Digits],
    },
    /// A comment, or a row without content.
    Blank,
    /// A title or a header above the positions.
    Title {
        /// With a number in it, it could be a mistyped position.
        has_number: bool,
    },
    Bad {
        fault: Fault,
        /// It has words, and stands where a title may.
        may_be_title: bool,
    },
}

/// Reading and parsing are separate steps, so that answers can go out before a read that may wait.
pub struct Input<R> {
    lines: Lines<R>,
    heaps: Vec<u64>,
    digits: Vec<Digits>,
    header: Header,
    /// How many heaps the rule needs, if it needs one number of them.
    heap_count: Option<usize>,
    is_below_titles: bool,
    /// Whether a position has had a comma that cannot be part of a number.
    commas_separate: bool,
}

impl<R: Read> Input<R> {
    pub fn new(source: R, heap_count: Option<usize>) -> Self {
        Self {
            lines: Lines::new(source),
            heaps: Vec::new(),
            digits: Vec::new(),
            header: Header::default(),
            heap_count,
            is_below_titles: false,
            commas_separate: false,
        }
    }

    /// Reads once from the source. False when nothing is left for [`Self::next_entry`].
    pub fn read_more(&mut self) -> Result<bool, ReadError> {
        self.lines.read_more()
    }

    /// The columns, counted from 0, that the header says hold no heaps.
    pub fn ignored_columns(&self) -> &[usize] {
        self.header.labels()
    }

    /// The next line that has been read whole, with its number.
    #[inline]
    pub fn next_entry(&mut self) -> Option<(u64, Entry<'_>)> {
        if self.is_below_titles
            && self.header.labels().is_empty()
            && let Some(length) = plain::read_line(
                self.lines.unread(),
                self.commas_separate,
                &mut self.heaps,
                &mut self.digits,
            )
        {
            let entry = Entry::Position { heaps: &self.heaps, digits: &self.digits };
            return Some((self.lines.pass_line(length), entry));
        }
        self.next_in_any_form()
    }

    #[inline(never)]
    fn next_in_any_form(&mut self) -> Option<(u64, Entry<'_>)> {
        let (number, bytes) = self.lines.next_line()?;
        let Some(bytes) = bytes else {
            self.is_below_titles = true;
            return Some((number, Entry::Bad { fault: Fault::LineTooLong, may_be_title: false }));
        };
        let text = decode::line(bytes);
        let line = cells::without_comment(&text);
        if cells::is_blank(line) {
            return Some((number, Entry::Blank));
        }
        if !self.is_below_titles {
            self.header.check_against(line);
        }
        let unlabelled = self.header.without_labels(&text);
        let expects = |heaps: usize| {
            self.commas_separate
                || self.heap_count == Some(heaps)
                || heaps <= self.header.comma_columns()
        };
        let read = cells::read(cells::without_comment(&unlabelled), expects, &mut self.heaps);
        let entry = match read {
            Ok(shows_commas) => {
                self.commas_separate |= shows_commas;
                Entry::Position { heaps: &self.heaps, digits: &[] }
            }
            Err(_) if !self.is_below_titles && header::is_title(line) => {
                self.header = Header::read(line);
                return Some((number, Entry::Title { has_number: header::has_number(line) }));
            }
            Err(fault) => {
                let may_be_title = !self.is_below_titles && header::has_word(line);
                Entry::Bad { fault, may_be_title }
            }
        };
        self.is_below_titles = true;
        Some((number, entry))
    }
}
