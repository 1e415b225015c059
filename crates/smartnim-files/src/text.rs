//! The encodings in which people save files and programs print, for every reader of the terminal.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, WINDOWS_1252};
use smartnim_game::frontend::Utf16;

/// The text of a whole file, in UTF-16 or in one of the encodings of [`decode_piece`].
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    Utf16::of(bytes).map_or_else(|| decode_piece(bytes).0, |order| order.decode(bytes).into())
}

/// The text of a line, a name or a reply, and which of the encodings that extend ASCII it is in:
/// UTF-8, or what Chinese or Western editions of Windows write.
pub fn decode_piece(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        return (text.into(), UTF_8);
    }
    let chinese = GB18030.decode_without_bom_handling_and_without_replacement(bytes);
    if let Some(text) = chinese.filter(|_| !is_western(bytes)) {
        return (text, GB18030);
    }
    // UTF-8 that was cut short or has a stray byte still holds whole characters.
    let is_damaged_utf8 = bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    let encoding = if is_damaged_utf8 { UTF_8 } else { WINDOWS_1252 };
    (encoding.decode_without_bom_handling(bytes).0, encoding)
}

/// Whether a file starts as `.xlsx` and `.ods` files do, or `.xls` files, and so is no text.
pub fn is_workbook(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The text with every line ended by `\n`, whichever system saved it.
pub fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// An accented letter and the letter after it are often valid GBK too. But accents mostly stand
/// alone among ASCII letters, while nearly all Chinese characters are two bytes above 127.
fn is_western(bytes: &[u8]) -> bool {
    let runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    2 * runs.clone().filter(|run| run.len() == 1).count() > runs.count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_the_encodings_apart() {
        let saved = "2023001,学生甲\n";
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            format!("\u{feff}{saved}").into_bytes(),
            GB18030.encode(saved).0.into_owned(),
            wide(saved, u16::to_le_bytes),
            wide(&format!("\u{feff}{saved}"), u16::to_be_bytes),
        ] {
            assert_eq!(text(&bytes), saved);
        }
        assert_eq!(text(b"\xc9tudiant M\xfcller"), "Étudiant Müller");
        assert_eq!(decode_piece(&GB18030.encode("还剩7个").0), ("还剩7个".into(), GB18030));
    }

    #[test]
    fn a_stray_byte_spoils_only_itself() {
        assert_eq!(text(&["学生甲,".as_bytes(), b"\xff"].concat()), "学生甲,\u{fffd}");
    }
}
