//! Lines that end in LF, CR LF or CR, of a bounded length.

use std::io::Read;

use memchr::memchr2;

use super::decode::{CHUNK, ReadError, Source};

pub const MAX_LINE_BYTES: usize = 4 << 20;

pub struct Lines<R> {
    source: Source<R>,
    buffer: Vec<u8>,
    /// `buffer[start..end]` has been read and not yet handed out.
    start: usize,
    end: usize,
    /// How much of that is known to hold no line end.
    searched: usize,
    /// A CR ends its line at once, since waiting for an LF could block.
    is_after_cr: bool,
    /// The rest of a line that was refused for its length is still to come.
    is_discarding: bool,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self {
            source: Source::new(reader),
            buffer: Vec::new(),
            start: 0,
            end: 0,
            searched: 0,
            is_after_cr: false,
            is_discarding: false,
            number: 0,
        }
    }

    /// Reads once. False if the source had already ended.
    pub fn read_more(&mut self) -> Result<bool, ReadError> {
        if self.source.has_ended() {
            return Ok(false);
        }
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        self.buffer.resize(self.buffer.len().max(self.end + CHUNK), 0);
        self.end += self.source.read(&mut self.buffer[self.end..self.end + CHUNK])?;
        Ok(true)
    }

    /// What has been read from the start of a line on; nothing while a line is half dealt with.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        if self.searched > 0 || self.is_after_cr || self.is_discarding {
            return &[];
        }
        &self.buffer[self.start..self.end]
    }

    /// Passes a line of [`Self::unread`] with its whole line end, and gives its number.
    #[inline]
    pub fn pass_line(&mut self, length: usize) -> u64 {
        self.start += length;
        self.number += 1;
        self.number
    }

    /// The next line's number and bytes. A line that is too long has no bytes, and is reported as
    /// soon as it passes the limit.
    pub fn next_line(&mut self) -> Option<(u64, Option<&[u8]>)> {
        loop {
            self.pass_lf_after_cr();
            let from = self.start + self.searched;
            let found = memchr2(b'\n', b'\r', &self.buffer[from..self.end]).map(|at| from + at);
            let line = self.start..found.unwrap_or(self.end);
            let is_whole = found.is_some() || (self.source.has_ended() && !line.is_empty());
            if !is_whole && !self.is_discarding && line.len() <= MAX_LINE_BYTES {
                self.searched = line.len();
                return None;
            }
            (self.start, self.searched) = (found.map_or(self.end, |at| at + 1), 0);
            if let Some(at) = found {
                self.is_after_cr = self.buffer[at] == b'\r';
                self.pass_lf_after_cr();
            }
            if !std::mem::replace(&mut self.is_discarding, !is_whole) {
                self.number += 1;
                let bytes = (line.len() <= MAX_LINE_BYTES).then(|| &self.buffer[line]);
                return Some((self.number, bytes));
            }
            found?;
        }
    }

    fn pass_lf_after_cr(&mut self) {
        if self.is_after_cr && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.is_after_cr = false;
        }
    }
}
