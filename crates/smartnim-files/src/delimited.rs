//! Tables in text: CSV and its relatives.

use std::io::{self, Cursor, SeekFrom};

use csv::{Position, QuoteStyle, Reader, ReaderBuilder, StringRecord, Terminator, WriterBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::table::{MOST_CELLS, Row, Sheets, TableError};
use crate::text::{decode, unix_lines};

/// Where several fit a text equally well, the first is taken: it is the rarest inside a cell.
const DELIMITERS: [u8; 4] = *b"\t;,|";
/// So many rows settle the delimiter.
const SAMPLE_ROWS: usize = 200;

/// How a table in text was written, so that it can be written back in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    /// What stands between cells. It is a comma where each row has one cell.
    pub delimiter: u8,
    /// The encoding of the text.
    pub encoding: &'static Encoding,
    /// Whether a byte-order mark comes first.
    pub has_bom: bool,
    /// `"\r\n"`, `"\n"` or `"\r"`.
    pub line_end: &'static str,
    /// Whether every cell is in quotes, and not only those that need them.
    pub quotes_all: bool,
}

impl Dialect {
    /// What every spreadsheet opens rightly.
    pub const SPREADSHEET: Self = Self {
        delimiter: b',',
        encoding: UTF_8,
        has_bom: true,
        line_end: "\r\n",
        quotes_all: false,
    };

    /// The file of these rows. Should the encoding lack one of their characters, the file is in
    /// UTF-8 with a byte-order mark instead. A cell that looks like a formula is left as it is.
    pub fn write<R, C>(&self, rows: impl IntoIterator<Item = R>) -> io::Result<Vec<u8>>
    where
        R: IntoIterator<Item = C>,
        C: AsRef<str>,
    {
        let mut writer = WriterBuilder::new()
            .flexible(true)
            .delimiter(self.delimiter)
            .quote_style(if self.quotes_all { QuoteStyle::Always } else { QuoteStyle::Necessary })
            .terminator(match self.line_end.as_bytes() {
                &[end] => Terminator::Any(end),
                _ => Terminator::CRLF,
            })
            .from_writer(Vec::new());
        for row in rows {
            writer.write_record(row.into_iter().map(|cell| cell.as_ref().to_owned()))?;
        }
        writer.flush()?;
        let text = String::from_utf8_lossy(writer.get_ref());
        let marked = format!("\u{feff}{text}");
        // encoding_rs reads UTF-16 but does not write it.
        Ok(if self.encoding == UTF_16LE {
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.encoding == UTF_16BE {
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            let (bytes, _, lacks_characters) = self.encoding.encode(&text);
            if self.has_bom || lacks_characters { marked.into_bytes() } else { bytes.into_owned() }
        })
    }
}

pub(crate) fn read(bytes: &[u8], sheets: &mut Sheets) -> Result<Dialect, TableError> {
    let (saved, encoding) = decode(bytes);
    let saved = saved.trim_end_matches(['\0', '\u{1a}']);
    // Some registries export a web page under the name `.xls`.
    if saved.contains('\0') || saved.trim_start().starts_with('<') || saved.starts_with("%PDF") {
        return Err(TableError::NotATable);
    }
    let text = unix_lines(saved);
    let delimiter = delimiter(&text).unwrap_or(b',');
    sheets.begin();
    for row in RowReader::new(delimiter).rows(&without_spaces_before_quotes(&text, delimiter)) {
        let Row { line, cells } = row?;
        if cells.iter().any(|cell| !cell.trim().is_empty()) {
            for (column, cell) in cells.into_iter().enumerate() {
                sheets.put(line, column, cell)?;
            }
        }
    }
    let (first_line, rest) = saved.split_at(saved.find(['\r', '\n']).unwrap_or(saved.len()));
    let line_end = ["\r\n", "\r"].into_iter().find(|end| rest.starts_with(end)).unwrap_or("\n");
    let quotes_all = first_line.split(char::from(delimiter)).all(|cell| cell.starts_with('"'));
    let has_bom = Encoding::for_bom(bytes).is_some();
    Ok(Dialect { delimiter, encoding, has_bom, line_end, quotes_all })
}

/// The delimiter that parts the largest share of the first rows, if any parts one.
fn delimiter(text: &str) -> Option<u8> {
    let share = |delimiter: u8| {
        let mut reader = RowReader::new(delimiter);
        let sample = reader.rows(text).take(SAMPLE_ROWS);
        let parted = Vec::from_iter(sample.map(|row| row.is_ok_and(|row| row.cells.len() > 1)));
        1000 * parted.iter().filter(|&&is_parted| is_parted).count() / parted.len().max(1)
    };
    let shares = DELIMITERS.into_iter().rev().map(|delimiter| (share(delimiter), delimiter));
    shares.max_by_key(|&(share, _)| share).filter(|&(share, _)| share > 0).map(|best| best.1)
}

/// People type `1, "A, B"`, where CSV would take the quote for part of the cell. Inside a quoted
/// cell a quote is doubled or ends the cell, so nothing changes there.
fn without_spaces_before_quotes(text: &str, delimiter: u8) -> String {
    let delimiter = char::from(delimiter);
    let mut tight = String::with_capacity(text.len());
    for piece in text.split_inclusive('"') {
        let opens_cell = !piece.starts_with(['"', '\n', delimiter]);
        let before = tight.strip_suffix('"').map(|before| before.trim_end_matches(' '));
        if let Some(before) = before.filter(|before| opens_cell && before.ends_with(delimiter)) {
            tight.truncate(before.len());
            tight.push('"');
        }
        tight.push_str(piece);
    }
    tight
}

/// Parts text into rows of cells. One reader serves many texts, so a stream can be read row by row.
pub struct RowReader(Reader<Cursor<String>>);

impl RowReader {
    /// A reader of cells that stand between this delimiter.
    pub fn new(delimiter: u8) -> Self {
        let mut builder = ReaderBuilder::new();
        let builder = builder.has_headers(false).flexible(true).delimiter(delimiter);
        Self(builder.from_reader(Cursor::default()))
    }

    /// The rows of a text whose line ends are `\n`.
    pub fn rows(&mut self, text: &str) -> impl Iterator<Item = Result<Row, TableError>> {
        // With a last line end, a cell that is never closed always has several lines.
        *self.0.get_mut() = Cursor::new([text, "\n"].concat());
        // Text in memory is valid UTF-8, and cannot fail to be sought in or read.
        let is_ready = self.0.seek_raw(SeekFrom::Start(0), Position::new()).is_ok();
        std::iter::from_fn(move || if is_ready { self.next_row() } else { None })
    }

    fn next_row(&mut self) -> Option<Result<Row, TableError>> {
        let (start, mut cells) = (self.0.position().clone(), StringRecord::new());
        self.0.read_record(&mut cells).ok().filter(|&is_read| is_read)?;
        let span = start.byte() as usize..self.0.position().byte() as usize;
        let mut source = self.0.get_ref().get_ref().get(span)?;
        let empty_lines = source.bytes().take_while(|&byte| byte == b'\n').count();
        let line = start.line() as usize + empty_lines;
        // The csv crate lets an open quote run on to the next quote or the end of the text. A cell
        // that really has several lines stands in the source just as CSV would write it.
        for cell in cells.iter().filter(|cell| cell.contains('\n')) {
            match source.split_once(&format!("\"{}\"", cell.replace('"', "\"\""))) {
                Some((_, after)) => source = after,
                None => return Some(Err(TableError::UnclosedQuote { line })),
            }
        }
        if cells.len() > MOST_CELLS {
            return Some(Err(TableError::TooLarge));
        }
        Some(Ok(Row { line, cells: cells.iter().map(str::to_owned).collect() }))
    }
}
