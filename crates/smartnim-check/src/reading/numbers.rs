//! Finds the numbers in a text, and for each the wording that tells it from the others.

use std::ops::Range;

use lazy_regex::{Regex, regex};

use super::narrow;
use super::words::{COMPUTER, TAKE};

/// Only the end of a long reply can matter, and this bounds the work of learning.
const MOST_NUMBERS: usize = 48;
const CONTEXT: usize = 80;

/// A number's part in stating a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Limit {
    Lower,
    Upper,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Number {
    pub value: f64,
    /// The words around it: the same for every number that one `print` puts in one place.
    pub slot: String,
    pub limit: Option<Limit>,
    /// The words before it say that the computer takes this many.
    pub sounds_like_a_take: bool,
}

/// The slot of the numbers that the user's pattern picks out.
pub(super) const PATTERN_SLOT: &str = "pattern";

pub(super) fn numbers(original: &str, pattern: Option<&Regex>) -> Vec<Number> {
    let text = join_thousands(narrow(original).to_ascii_lowercase(), original);
    let picked = pattern.map(|pattern| picked_characters(original, pattern)).unwrap_or_default();
    let mut spans: Vec<Range<usize>> = regex!(r"[0-9]+(?:_[0-9]{3})*(?:\.[0-9]+)?")
        .find_iter(&text)
        .map(|found| found.start() - usize::from(is_negated(&text[..found.start()]))..found.end())
        .collect();
    spans.drain(..spans.len().saturating_sub(MOST_NUMBERS));
    let value = |span: &Range<usize>| {
        text[span.clone()].replace('_', "").parse::<f64>().unwrap_or(f64::MAX)
    };
    let mut found: Vec<Number> = Vec::new();
    for (index, span) in spans.iter().enumerate() {
        let start = index.checked_sub(1).map_or(0, |previous| spans[previous].end);
        let end = spans.get(index + 1).map_or(text.len(), |next| next.start);
        let (before, after) = (tail(&text[start..span.start]), &text[span.end..end]);
        let mut limit = stated_limit(before, after);
        if let Some(previous) = found.last_mut()
            && (previous.value == 1.0 || previous.value < value(span))
            && joins_a_range(&text[..spans[index - 1].start], before, after)
        {
            previous.limit = Some(Limit::Lower);
            limit = Some(Limit::Upper);
        }
        let is_picked = !picked.is_empty() && {
            let last = text[..span.end].chars().count() - 1;
            picked.iter().any(|range| range.contains(&last))
        };
        let clause = before.rsplit(ends_clause).next().unwrap_or_default();
        found.push(Number {
            value: value(span),
            slot: if is_picked { PATTERN_SLOT.to_owned() } else { slot(before, after) },
            // In "at most 20/2" and "1到20的一半" the number is the heap.
            limit: limit.filter(|_| !is_picked && !regex!(r"^\s*(?:/|个?的一半)").is_match(after)),
            sounds_like_a_take: COMPUTER.occur_in(clause)
                && TAKE.occur_in(clause)
                && !regex!(r"剩|后|回合|轮到|前|left|remain|leav|after|before|from")
                    .is_match(clause),
        });
    }
    found
}

/// Turns "12,500" into "12_500", but leaves the range "[1,500]" and lists as they are.
fn join_thousands(mut text: String, original: &str) -> String {
    for found in regex!(r"[(\[]?[0-9]+(?:,[0-9]+)+").find_iter(original).take(MOST_NUMBERS) {
        if regex!(r"^[1-9][0-9]{0,2}(?:,[0-9]{3})+$").is_match(found.as_str()) {
            text = text.replace(found.as_str(), &found.as_str().replace(',', "_"));
        }
    }
    text
}

/// Counted in characters, which narrowing keeps.
fn picked_characters(text: &str, pattern: &Regex) -> Vec<Range<usize>> {
    let position = |offset: usize| text[..offset].chars().count();
    let groups = pattern.captures_iter(text).filter_map(|it| it.iter().flatten().take(2).last());
    let mut groups: Vec<Range<usize>> = groups.map(|group| group.range()).collect();
    groups.drain(..groups.len().saturating_sub(MOST_NUMBERS));
    groups.into_iter().map(|group| position(group.start)..position(group.end)).collect()
}

/// A dash is a minus sign unless it joins a range or a name, or draws a line.
fn is_negated(before: &str) -> bool {
    before.strip_suffix('-').is_some_and(|rest| {
        !rest.ends_with(|last: char| last.is_ascii_alphabetic() || last == '-')
            && !rest.trim_end_matches(' ').ends_with(|last: char| last.is_ascii_digit())
    })
}

fn tail(text: &str) -> &str {
    text.char_indices().rev().nth(CONTEXT).map_or(text, |(start, _)| &text[start..])
}

fn ends_clause(character: char) -> bool {
    matches!(character, '\n' | ',' | '.' | '。' | ';' | '!' | '?')
}

fn slot(before: &str, after: &str) -> String {
    let before_in_clause = before.rsplit(ends_clause).next().unwrap_or_default();
    let after_in_clause = after.split(ends_clause).next().unwrap_or_default();
    let (left, right) = (wording(before_in_clause), wording(after_in_clause));
    if left.is_empty() && right.is_empty() {
        // A number on its own is known by the last words before it.
        return format!("{}/#", wording(super::last_line(before)));
    }
    format!("{left}#{right}")
}

/// Without plurals and pictures of the heap, which change with the number.
fn wording(text: &str) -> String {
    let mut kept = String::new();
    for word in text.split_whitespace().filter(|word| !matches!(*word, "is" | "are")).take(CONTEXT)
    {
        let telling = |it: &char| it.is_alphabetic() && *it != 's' || "()[]:=>".contains(*it);
        for character in word.chars().filter(telling).take(CONTEXT) {
            if !kept.ends_with(character) {
                kept.push(character);
            }
        }
    }
    kept
}

fn stated_limit(before: &str, after: &str) -> Option<Limit> {
    let upper = regex!(
        r"(?:at most|up to|max(?:imum)?|more than|less than|(?:may|can) (?:take|remove)|可以?[拿取]|最多|至多|最大|超过|不大于|上限|小于|<=|≤)(?:[ :=]|take|is|of|[可以能只拿取走为是等于])*$"
    );
    let lower = regex!(
        r"(?:at least|min(?:imum)?|greater than|最少|至少|最小|不少于|不小于|大于|>=|≥)(?:[ :=]|take|is|of|[要需拿取走为是等于])*$"
    );
    match (upper.find(before), lower.find(before)) {
        (Some(upper), Some(lower)) if lower.start() < upper.start() => Some(Limit::Lower),
        (Some(_), _) => Some(Limit::Upper),
        (None, Some(_)) => Some(Limit::Lower),
        (None, None) => regex!(r"^ *(?:<=|≤)").is_match(after).then_some(Limit::Lower),
    }
}

fn joins_a_range(before_both: &str, between: &str, after: &str) -> bool {
    match between.trim_matches([' ', '个']) {
        "-" | "--" | "~" | "–" | "—" | ".." | "..." | "…" | "to" | "到" | "至" => {
            !after.trim_start().starts_with('=')
        }
        "and" => before_both.trim_end().ends_with("between"),
        "和" | "与" => after.trim_start().starts_with("之间"),
        "," => before_both.ends_with(['[', '(']) && after.starts_with([']', ')']),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn free(text: &str) -> Vec<f64> {
        numbers(text, None).iter().filter(|it| it.limit.is_none()).map(|it| it.value).collect()
    }

    #[test]
    fn sets_ranges_aside() {
        for text in [
            "30.0 left (1-15): ",
            "还剩３０个，可拿［1,15］个：",
            "Heap 30. Between 1 and 15?",
            "Of 30, you may remove 15.",
            "至少为1，最多可以拿15个，现有30个",
            "1 <= x <= 15 of 30",
            "请输入1到30的一半",
        ] {
            assert_eq!(free(text), [30.0], "{text}");
        }
    }

    #[test]
    fn tells_minus_signs_from_dashes() {
        assert_eq!(free("电脑拿了-1个"), [-1.0]);
        assert_eq!(free("-----3 left"), [3.0]);
    }

    #[test]
    fn tells_thousands_from_lists() {
        assert_eq!(free("12,500 left [1,625]"), [12500.0]);
        assert_eq!(free("1,3,7,127；剩5，100分"), [1.0, 3.0, 7.0, 127.0, 5.0, 100.0]);
        assert_eq!(free("from 20 to 15; 9-2=7"), [20.0, 15.0, 9.0, 2.0, 7.0]);
    }

    #[test]
    fn a_slot_survives_plurals_and_pictures() {
        let slot = |text: &str| numbers(text, None).pop().unwrap().slot;
        assert_eq!(slot("ooo There are 3 stones left."), slot("o There is 1 stone left."));
        assert_ne!(slot("I take 3."), slot("You take 3."));
    }
}
