//! Turns the bytes that a program prints into plain text.

use std::borrow::Cow;
use std::iter::Peekable;
use std::str::Chars;

use encoding_rs::GB18030;

/// Reads UTF-8, or failing that GB18030, which is what Chinese editions of Windows write.
/// Also tells whether it was GB18030.
pub(crate) fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    match std::str::from_utf8(bytes) {
        Ok(text) => (text.trim_start_matches('\u{feff}').into(), false),
        Err(_) => match GB18030.decode_without_bom_handling(bytes) {
            (text, false) => (text, true),
            (_, true) => (String::from_utf8_lossy(bytes), false),
        },
    }
}

/// Drops colours and cursor movement, and ends every line with `\n`.
pub(crate) fn plain_text(printed: &str) -> String {
    let mut text = String::with_capacity(printed.len());
    let mut rest = printed.chars().peekable();
    while let Some(character) = rest.next() {
        match character {
            '\x1b' => skip_escape_sequence(&mut rest),
            '\r' if rest.peek().is_none_or(|next| matches!(next, '\r' | '\n')) => {}
            '\r' => text.push('\n'),
            '\x08' if !text.ends_with('\n') => drop(text.pop()),
            '\x07' | '\x08' => {}
            _ => text.push(character),
        }
    }
    text.split_inclusive('\n').filter(|line| !is_shell_complaint(line)).collect()
}

fn skip_escape_sequence(rest: &mut Peekable<Chars<'_>>) {
    match rest.next() {
        Some('[') => drop(rest.find(|character| ('@'..='~').contains(character))),
        Some(']') => {
            let end = rest.find(|character| matches!(character, '\x07' | '\x1b' | '\n'));
            rest.next_if(|_| end == Some('\x1b'));
        }
        Some('(' | ')') => drop(rest.next()),
        _ => {}
    }
}

/// What `system("cls")` and `system("pause")` print away from Windows; it has a number in it.
fn is_shell_complaint(line: &str) -> bool {
    (line.starts_with("sh: ") || line.starts_with("/bin/sh: ")) && line.contains("not found")
}

/// Removes the terminal's echo of `typed` from the start of `text`.
pub(super) fn without_echo<'a>(text: &'a str, typed: &str) -> &'a str {
    match text.split_once('\n') {
        Some((first, rest)) if first.trim() == typed.trim() => rest,
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_both_chinese_encodings() {
        assert_eq!(decode("还剩7个".as_bytes()), ("还剩7个".into(), false));
        assert_eq!(decode(&GB18030.encode("还剩7个").0), ("还剩7个".into(), true));
    }

    #[test]
    fn colours_and_titles_leave_no_digits_behind() {
        assert_eq!(plain_text("\x1b]0;Nim 2\x07\x1b[1;32m15\x1b[0m left\r\n> "), "15 left\n> ");
        assert_eq!(plain_text("sh: 1: cls: not found\r\n9 left"), "9 left");
    }

    #[test]
    fn only_the_echo_is_removed() {
        assert_eq!(without_echo("3\n3\n", "3"), "3\n");
        assert_eq!(without_echo("31\n", "3"), "31\n");
    }
}
