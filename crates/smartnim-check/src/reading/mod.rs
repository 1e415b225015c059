//! Makes sense of what a program prints: its questions, its heap and its moves.

mod event;
mod follower;
mod fuzz;
mod heap;
mod learn;
mod menu;
mod numbers;
mod question;
mod trust;
mod words;

pub(crate) use event::{Event, Failure, Sighting};
pub(crate) use follower::{Follower, follow};
pub use fuzz::read_untrusted_output;
pub(crate) use heap::HeapReader;
pub(crate) use learn::learn;
pub(crate) use question::{Interlude, Question, classify, interlude};
pub(crate) use trust::doubt;

/// A line without its numbers, pictures and punctuation, which is the same at every heap.
pub(crate) fn line_shape(line: &str) -> String {
    let mut letters: Vec<char> =
        line.chars().filter(|letter| letter.is_alphabetic() && *letter != 's').collect();
    letters.dedup();
    if letters.is_empty() {
        letters.extend(line.trim().chars().last().filter(|last| !last.is_numeric()));
    }
    letters.into_iter().collect()
}

/// The shape of the last line that has anything on it.
pub(crate) fn prompt_shape(text: &str) -> String {
    line_shape(last_line(text))
}

pub(crate) fn last_line(text: &str) -> &str {
    text.trim_end().lines().last().unwrap_or_default()
}

/// Replaces full-width forms, so that "（１）" reads as "(1)".
fn narrow(text: &str) -> String {
    let narrowed = text.chars().map(|character| match character {
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        '\u{3000}' => ' ',
        '【' => '[',
        '】' => ']',
        '−' => '-',
        _ => character,
    });
    narrowed.collect()
}

/// Whether `text` sounds like the refusal of an answer.
pub(crate) fn complains(text: &str) -> bool {
    words::COMPLAINT.occur_in(&text.to_ascii_lowercase())
}
