//! A file's bytes as lines of text, which end in LF, CR LF or CR and have a bounded length.
//!
//! UTF-16 is turned into UTF-8 as it arrives. The other encodings have the same digits and line
//! ends, so they pass as they are, and only a line that needs it is decoded. A workbook is read
//! whole, and becomes the lines that it would be saved as.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use memchr::memchr2;
use smartnim_files::{Dialect, LARGEST_MIB, Table, TableError, is_workbook};

/// Room for the most heaps of the largest size, each with quotes and a separator.
pub const MAX_LINE_BYTES: usize = 32 << 20;
/// One read is small enough to stay in the processor's cache.
const CHUNK: usize = 64 << 10;
/// No spreadsheet has a row below this one.
const LAST_ROW: usize = 1 << 20;

/// Why a file has no lines to read.
#[derive(Debug)]
pub enum Unreadable {
    Io(io::Error),
    Table(TableError),
    /// A workbook has content in several sheets, each of which may have its own columns.
    SeveralSheets,
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    /// The line that is arriving. It stops growing once it is over the limit.
    partial: Vec<u8>,
    /// A CR ends its line at once, since waiting for an LF could block.
    is_after_cr: bool,
    has_ended: bool,
}

impl<'a> Lines<'a> {
    /// Tells the kind of file from the first line, and waits for no more, since someone may be
    /// waiting for that line's answer.
    pub fn open(source: impl Read + 'a) -> Result<Self, Unreadable> {
        let (mut source, mut start, mut room) = (source.take(u64::MAX), Vec::new(), [0; 4096]);
        while start.len() < 2 || start.len() < CHUNK && memchr2(b'\n', b'\r', &start).is_none() {
            let length = source.read(&mut room)?;
            if length == 0 {
                // A terminal would wait for a second end of input.
                source.set_limit(0);
                break;
            }
            start.extend_from_slice(&room[..length]);
        }
        let first_line = &start[..memchr2(b'\n', b'\r', &start).unwrap_or(start.len())];
        let bytes: Box<dyn Read> = if is_workbook(&start) {
            source.take((LARGEST_MIB << 20) + 1).read_to_end(&mut start)?;
            Box::new(Cursor::new(workbook_as_text(&start)?))
        } else if smartnim_files::text(first_line).contains('\0') {
            return Err(Unreadable::Table(TableError::NotATable));
        } else if start.is_ascii() {
            // The decoder would wait for three bytes, and a whole line may have only two.
            Box::new(Cursor::new(start).chain(source))
        } else {
            let bytes = Cursor::new(start).chain(source);
            Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes))
        };
        let reader = BufReader::with_capacity(CHUNK, bytes);
        Ok(Self { reader, partial: Vec::new(), is_after_cr: false, has_ended: false })
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Reads once. False if the source had already ended.
    pub fn read_more(&mut self) -> io::Result<bool> {
        let had_ended = self.has_ended;
        self.has_ended = had_ended || self.reader.fill_buf()?.is_empty();
        self.pass_lf_after_cr();
        Ok(!had_ended)
    }

    /// Lets `read` take a whole line straight from the bytes that have arrived, if it gives a length.
    #[inline]
    pub fn offer(&mut self, read: impl FnOnce(&[u8]) -> Option<usize>) -> Option<()> {
        let length = self.partial.is_empty().then(|| read(self.reader.buffer()))??;
        self.reader.consume(length);
        Some(())
    }

    /// The next line that has arrived. One that is too long has no text, and is reported as soon as
    /// it passes the limit.
    pub fn next_line(&mut self) -> Option<Option<String>> {
        loop {
            let bytes = self.reader.buffer();
            let end = memchr2(b'\n', b'\r', bytes);
            let was_reported = self.partial.len() > MAX_LINE_BYTES;
            if !was_reported {
                self.partial.extend_from_slice(&bytes[..end.unwrap_or(bytes.len())]);
            }
            self.is_after_cr |= end.is_some_and(|at| bytes[at] == b'\r');
            self.reader.consume(end.map_or(bytes.len(), |at| at + 1));
            self.pass_lf_after_cr();
            let fits = self.partial.len() <= MAX_LINE_BYTES;
            let is_whole = end.is_some() || self.has_ended && !self.partial.is_empty();
            let is_due = !was_reported && (is_whole || !fits);
            let line = is_due.then(|| fits.then(|| decode(&self.partial)));
            if is_whole {
                self.partial.clear();
            }
            if is_due || end.is_none() {
                return line;
            }
        }
    }

    fn pass_lf_after_cr(&mut self) {
        if let Some(&next) = self.reader.buffer().first() {
            self.reader.consume(usize::from(self.is_after_cr && next == b'\n'));
            self.is_after_cr = false;
        }
    }
}

/// The only sheet with content, with each row on the line of its number.
fn workbook_as_text(workbook: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let sheets = Table::read(workbook).map_err(Unreadable::Table)?.sheets;
    let mut filled = sheets.into_iter().filter(|rows| !rows.is_empty());
    let rows = filled.next().unwrap_or_default();
    if filled.next().is_some() {
        return Err(Unreadable::SeveralSheets);
    }
    if rows.last().is_some_and(|row| row.line > LAST_ROW) {
        return Err(Unreadable::Table(TableError::TooLarge));
    }
    let mut lines: Vec<Vec<String>> = Vec::new();
    for row in rows {
        lines.resize(row.line - 1, Vec::new());
        lines.push(row.cells.iter().map(|cell| cell.replace(['\r', '\n'], " ")).collect());
    }
    Ok(Dialect { delimiter: b'\t', has_bom: false, ..Dialect::SPREADSHEET }.write(lines)?)
}

/// The text of one line, with full-width digits made ASCII. Full-width commas stay, since they
/// never separate thousands.
fn decode(bytes: &[u8]) -> String {
    let text = smartnim_files::text(bytes);
    if text.is_ascii() {
        return text.into_owned();
    }
    let narrow = |wide: char| Some(smartnim_core::narrow(wide)).filter(char::is_ascii_digit);
    text.chars().map(|character| narrow(character).unwrap_or(character)).collect()
}
