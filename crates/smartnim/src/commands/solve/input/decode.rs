//! The encodings in which people save a batch file.
//!
//! UTF-16 is turned into UTF-8 as it arrives. UTF-8 and GB18030 have the same digits and line ends,
//! so they pass as they are, and are told apart line by line.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, Encoding, GB18030, UTF_16BE, UTF_16LE};

/// The room that one read needs. It is small enough to stay in the processor's cache.
pub const CHUNK: usize = 64 << 10;
/// This much UTF-16 always fits a chunk as UTF-8.
const UTF16_CHUNK: usize = CHUNK / 2;

/// How `.xlsx` and `.ods` files start, and `.xls` files.
const WORKBOOK_MARKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];

/// Why no more of a file can be read.
#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    /// The file is a spreadsheet's own, not text.
    Workbook,
}

enum Form {
    Unknown,
    Bytes,
    Utf16(Decoder),
}

pub struct Source<R> {
    reader: R,
    form: Form,
    undecoded: Vec<u8>,
    has_ended: bool,
}

impl<R: Read> Source<R> {
    pub fn new(reader: R) -> Self {
        Self { reader, form: Form::Unknown, undecoded: vec![0; UTF16_CHUNK], has_ended: false }
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Puts what has arrived into `room`, which holds a [`CHUNK`], and gives its length.
    pub fn read(&mut self, room: &mut [u8]) -> Result<usize, ReadError> {
        let length = match self.form {
            Form::Unknown => self.read_start()?,
            Form::Bytes => read_once(&mut self.reader, room, &mut self.has_ended)?,
            Form::Utf16(_) => {
                read_once(&mut self.reader, &mut self.undecoded, &mut self.has_ended)?
            }
        };
        match &mut self.form {
            Form::Utf16(decoder) => {
                Ok(decoder.decode_to_utf8(&self.undecoded[..length], room, self.has_ended).2)
            }
            Form::Unknown => {
                room[..length].copy_from_slice(&self.undecoded[..length]);
                self.form = Form::Bytes;
                Ok(length)
            }
            Form::Bytes => Ok(length),
        }
    }

    /// Waits for the first line and no longer, since someone may be waiting for its answer.
    fn read_start(&mut self) -> Result<usize, ReadError> {
        let (mut length, mut has_line) = (0, false);
        while !(has_line && length >= 2 || length == UTF16_CHUNK || self.has_ended) {
            let room = &mut self.undecoded[length..];
            let arrived = read_once(&mut self.reader, room, &mut self.has_ended)?;
            has_line |= memchr::memchr2(b'\n', b'\r', &room[..arrived]).is_some();
            length += arrived;
        }
        let start = &self.undecoded[..length];
        if WORKBOOK_MARKS.iter().any(|mark| start.starts_with(mark)) {
            return Err(ReadError::Workbook);
        }
        if let Some(encoding) = utf16(start) {
            self.form = Form::Utf16(encoding.new_decoder_with_bom_removal());
        }
        Ok(length)
    }
}

fn read_once(
    reader: &mut impl Read,
    room: &mut [u8],
    has_ended: &mut bool,
) -> Result<usize, ReadError> {
    loop {
        match reader.read(room) {
            Ok(length) => {
                *has_ended = length == 0;
                return Ok(length);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(ReadError::Io(error)),
        }
    }
}

/// Without a byte-order mark, UTF-16 shows in the zero byte beside each ASCII character.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] => return Some(UTF_16LE),
        [0xfe, 0xff, ..] => return Some(UTF_16BE),
        _ => {}
    }
    let (mut little, mut big, mut narrow) = (0, 0, 0);
    for pair in start.chunks_exact(2) {
        match pair {
            [1..=127, 0] => little += 1,
            [0, 1..=127] => big += 1,
            // A stray zero byte among ordinary digits and separators proves nothing.
            [1..=b'9', 1..=b'9'] => narrow += 1,
            _ => {}
        }
    }
    (little.max(big) > narrow).then_some(if little >= big { UTF_16LE } else { UTF_16BE })
}

/// The text of one line, with full-width digits made ASCII.
pub fn line(bytes: &[u8]) -> Cow<'_, str> {
    let text = str::from_utf8(bytes)
        .map_or_else(|_| GB18030.decode_without_bom_handling(bytes).0, Cow::Borrowed);
    if text.is_ascii() {
        return text;
    }
    let narrow = |character: char| match character {
        '０'..='９' => char::from(b'0' + (u32::from(character) - u32::from('０')) as u8),
        _ => character,
    };
    text.chars().map(narrow).collect()
}
