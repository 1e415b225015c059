//! The encodings in which students save programs and teachers save lists.

use std::borrow::Cow;

use encoding_rs::{GB18030, WINDOWS_1252};
use smartnim_game::frontend::Utf16;

/// The text of a file in UTF-8, UTF-16, GBK or the Western code page of Windows.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(order) = Utf16::of(bytes) {
        return order.decode(bytes).into();
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let chinese = GB18030.decode_without_bom_handling_and_without_replacement(bytes);
    chinese
        .filter(|_| !is_western(bytes))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// Whether a file starts as `.xlsx` and `.ods` files do, or `.xls` files, and so is no text.
pub fn is_workbook(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xd0\xcf\x11\xe0")
}

/// The text with every line ended by `\n`, whichever system saved it.
pub(crate) fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// An accented letter and the letter after it are often valid GBK too. But accents mostly stand
/// alone among ASCII letters, while nearly all Chinese characters are two bytes above 127.
fn is_western(bytes: &[u8]) -> bool {
    let runs = bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let (alone, together): (Vec<&[u8]>, Vec<&[u8]>) = runs.partition(|run| run.len() == 1);
    alone.len() > together.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_the_encodings_apart() {
        let text = "2023001,学生甲\n";
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            format!("\u{feff}{text}").into_bytes(),
            GB18030.encode(text).0.into_owned(),
            wide(text, u16::to_le_bytes),
            wide(&format!("\u{feff}{text}"), u16::to_be_bytes),
        ] {
            assert_eq!(decode(&bytes), text);
        }
        assert_eq!(decode(b"\xc9tudiant M\xfcller"), "Étudiant Müller");
    }
}
