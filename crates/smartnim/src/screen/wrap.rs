//! Breaking text into lines. Ratatui breaks only at spaces, and Chinese has none.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

const NEVER_FIRST: &str = "，。、；：！？）,.;:!?)";
const NEVER_LAST: &str = "（(";

/// Lines of at most `width` cells. A line that fits is kept as it is, with its spacing.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.split('\n') {
        loop {
            let (line, after) = rest.split_at(first_break(rest, width));
            lines.push(line.trim_end().to_owned());
            rest = after.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// Where the first line ends, which is after at least one character.
fn first_break(text: &str, width: usize) -> usize {
    let (mut used, mut best, mut previous) = (0, None, None);
    for (at, character) in text.char_indices() {
        if previous.is_some_and(|previous| may_break(previous, character)) {
            best = Some(at);
        }
        used += character.width().unwrap_or(0);
        if used > width && at > 0 {
            return best.unwrap_or(at);
        }
        previous = Some(character);
    }
    text.len()
}

fn may_break(before: char, after: char) -> bool {
    let is_gap = |character: char| character == ' ' || character.width() == Some(2);
    (is_gap(before) || is_gap(after))
        && !NEVER_FIRST.contains(after)
        && !NEVER_LAST.contains(before)
}

/// As much of the start of a text as fits, with `mark` where the rest was.
pub fn keep_start(text: &str, width: usize, mark: &str) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    fitting(text.chars(), width.saturating_sub(mark.width())).chain(mark.chars()).collect()
}

/// As much of the end of a text as fits, with `mark` where the rest was.
pub fn keep_end(text: &str, width: usize, mark: &str) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let kept: Vec<char> = fitting(text.chars().rev(), width.saturating_sub(mark.width())).collect();
    mark.chars().chain(kept.into_iter().rev()).collect()
}

fn fitting(characters: impl Iterator<Item = char>, width: usize) -> impl Iterator<Item = char> {
    characters.scan(width, |room, character| {
        *room = room.checked_sub(character.width().unwrap_or(0))?;
        Some(character)
    })
}
