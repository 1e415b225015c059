//! Recognising UTF-16, in which Windows programs save records, programs and lists.

use std::borrow::Cow;

/// The order of the bytes in UTF-16 text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Utf16 {
    /// The low byte comes first.
    Little,
    /// The high byte comes first.
    Big,
}

impl Utf16 {
    /// The order of a file that starts with these bytes, if it is UTF-16. Without a byte-order
    /// mark, that shows in the zero byte beside each ASCII character.
    pub fn of(start: &[u8]) -> Option<Self> {
        match start {
            [0xff, 0xfe, ..] => return Some(Self::Little),
            [0xfe, 0xff, ..] => return Some(Self::Big),
            _ => {}
        }
        let (mut little, mut big, mut narrow) = (0_usize, 0, 0);
        for pair in start.chunks_exact(2) {
            match pair {
                [1..=127, 0] => little += 1,
                [0, 1..=127] => big += 1,
                // A stray zero byte among ordinary digits and separators proves nothing.
                [1..=b'9', 1..=b'9'] => narrow += 1,
                _ => {}
            }
        }
        (little.max(big) > narrow).then_some(if little >= big { Self::Little } else { Self::Big })
    }

    /// The encoding's standard name.
    pub fn label(self) -> &'static [u8] {
        match self {
            Self::Little => b"utf-16le",
            Self::Big => b"utf-16be",
        }
    }

    /// The text of a whole file, without its byte-order mark.
    pub fn decode(self, bytes: &[u8]) -> String {
        let unit = if self == Self::Little { u16::from_le_bytes } else { u16::from_be_bytes };
        let mut units = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).peekable();
        units.next_if_eq(&0xfeff);
        char::decode_utf16(units).map(|read| read.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    }
}

/// The text of UTF-8 or UTF-16 bytes.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match Utf16::of(bytes) {
        Some(order) => order.decode(bytes).into(),
        None => String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)),
    }
}
