//! From bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// The text of a file, a name or a program's output, without a byte-order mark, and its encoding.
/// UTF-16 is known only by its mark.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    // The detector would say the same of valid UTF-8, far more slowly.
    let likely = if str::from_utf8(bytes).is_ok() { UTF_8 } else { detect(bytes) };
    let (text, encoding, _) = likely.decode(bytes);
    (text, encoding)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The bytes may be the start of more, and end inside a character.
    detector.feed(bytes, false);
    // A Chinese name or prompt is so short that the detector needs a hint of where it is from, or
    // takes it for Korean or Arabic. With that hint, though, it takes "Müller" for Chinese too.
    let is_western = detector.guess(None, Utf8Detection::Allow) == WINDOWS_1252;
    detector.guess((!is_western).then_some(b"cn"), Utf8Detection::Allow)
}

/// The text alone of [`decode`].
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    decode(bytes).0
}

/// The text with every line ended by `\n`, whichever system saved it.
pub fn unix_lines(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
