//! Finds the answers that a question offers, by its layout and in any language.

use std::ops::Range;

use lazy_regex::regex;

use super::Shape;
use super::words::{DUMB, SMART};

const MOST_MENU_LINES: usize = 12;
const MOST_OFFERS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Level {
    Smart,
    Dumb,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub key: String,
    /// Set only where the question labels one key smart and another dumb, beyond doubt.
    pub level: Option<Level>,
}

/// The offers in `lines`, whose last is the prompt, and whether the prompt itself lists them.
pub(super) fn offers(lines: &[&str]) -> (Vec<Offer>, bool) {
    let Some((ask, above)) = lines.split_last() else { return (Vec::new(), false) };
    let mut menu = (*ask).to_owned();
    let is_listed = keys(ask).len() >= 2;
    // In "Take 1, leaving 6? (yes/no)" the digits are no keys.
    let ends_in_words =
        regex!(r"[(\[](?:[A-Za-z]{2,} */ *[A-Za-z]{2,}|\p{Han}+ */ *\p{Han}+)[)\]]\W*$")
            .is_match(ask);
    if let Some(words) = word_offers(ask)
        && (!is_listed || ends_in_words)
    {
        return (words, true);
    }
    // A menu is the nearest run of lines with keys. Keys above its 1, or that come again, are
    // numbered rules.
    for line in above.iter().rev().take(MOST_MENU_LINES) {
        let (known, new) = (keys(&menu[..menu.len() - ask.len()]), keys(line));
        let is_gap = new.is_empty() && known.len() >= 2 && Shape::of(line).is_some();
        let starts_anew = known.first().zip(new.last()).is_some_and(|(below, above)| {
            keys(&menu).len() >= 2 && below.0 == "1" && above.0 > below.0
        });
        if is_gap
            || starts_anew
            || new.iter().any(|(key, _)| known.iter().any(|(other, _)| key == other))
        {
            break;
        }
        menu = format!("{line}\n{menu}");
    }
    let mut found: Vec<String> = Vec::new();
    for (key, _) in keys(if is_listed { ask } else { &menu }) {
        if !found.contains(&key) && found.len() < MOST_OFFERS {
            found.push(key);
        }
    }
    if found.len() < 2
        && let Some(words) = level_words(ask)
    {
        return (words, true);
    }
    if found.len() < 2
        && let Some(words) = above.last().and_then(|line| word_offers(line))
    {
        return (words, false);
    }
    let levels = levels(ask).or_else(|| levels(&menu)).unwrap_or_default();
    let offer =
        |key: String| Offer { level: levels.iter().find(|it| it.0 == key).map(|it| it.1), key };
    (found.into_iter().map(offer).collect(), is_listed)
}

/// Digits that stand alone or span a short range, and letters that are marked as keys.
fn keys(text: &str) -> Vec<(String, Range<usize>)> {
    let (mut digits, mut letters) = (Vec::new(), Vec::new());
    for token in
        regex!(r"[0-9]+(?: *(?:-|~|到|至| to ) *[0-9]+)?|[\p{L}--\p{Han}]+").find_iter(text)
    {
        let (before, after) = (&text[..token.start()], &text[token.end()..]);
        match token.as_str().as_bytes() {
            [digit @ b'0'..=b'9'] => digits.push((char::from(*digit).to_string(), token.range())),
            [first @ b'0'..=b'9', b' ' | b'-' | b'~' | 0x80.., .., middle, last @ b'0'..=b'9']
                if !middle.is_ascii_digit() =>
            {
                digits
                    .extend((*first..=*last).map(|it| (char::from(it).to_string(), token.range())));
            }
            [first @ b'0'..=b'9', b'-' | b'~', last] => {
                digits
                    .extend((*first..=*last).map(|it| (char::from(it).to_string(), token.range())));
            }
            [_] if is_marked(before, after) => {
                letters.push((token.as_str().to_owned(), token.range()))
            }
            _ => {}
        }
    }
    // In "Player 1, go first? (y/n)" the digit is no key.
    if letters.len() >= 2 && (digits.len() < 2 || regex!(r"\b\pL */ *\pL\b\W*$").is_match(text)) {
        return letters;
    }
    digits.extend(letters);
    digits.sort_by_key(|(_, span)| span.start);
    digits
}

fn is_marked(before: &str, after: &str) -> bool {
    let is_possessive = regex!(r"\w['’]$").is_match(before) && before.is_ascii();
    let follows =
        regex!(r#"^(?:['"”’]? *[)\]>/:=、\p{Han}]|\.(?: |\p{Han}|$)|['"”’]| *- | for | or )"#);
    !is_possessive
        && !regex!(r"^['’][a-z]").is_match(after)
        && (follows.is_match(after)
            || regex!(r"(?:/ *|\b\w or |(?:输入|按|填) *)$").is_match(before))
}

/// Whole words, as in "(easy/hard)", "'player' or 'computer'" or "(是/否)".
fn word_offers(line: &str) -> Option<Vec<Offer>> {
    let quoted = regex!(r#"(?:^|[^A-Za-z])['"“‘(\[](\w+)['"”’)\]]"#).captures_iter(line);
    let mut words: Vec<&str> = quoted.filter_map(|it| Some(it.get(1)?.as_str())).collect();
    if words.len() < 2 {
        let lists = regex!(
            r"\w+(?: *[/|] *\w+)+|[(\[]\w+(?:(?:, *|,? or |、|或者?)\w+)+[)\]]|[A-Za-z]+(?: or (?:the )?| *或者? *)[A-Za-z]+\W*$"
        );
        let list = lists.find_iter(line).last()?.as_str();
        words =
            regex!(r"\b(?:or|the)\b|或者?|\W").split(list).filter(|it| !it.is_empty()).collect();
    }
    // Chinese has no spaces, so a remark in brackets looks like a list of long words.
    let is_no_word = |word: &&str| regex!(r"^\d|\p{Han}\d|\p{Han}{5}").is_match(word);
    if words.len() < 2 || words.iter().any(is_no_word) {
        return None;
    }
    let labelled: Vec<Option<Level>> = words.iter().map(|word| level_of(word, false)).collect();
    // In "Rex (dumb) or Max (smart)" the levels only explain the keys.
    let is_gloss = |word: &&str| line.contains(&format!("({word})"));
    let is_firm = has_both(labelled.iter().flatten()) && !words.iter().any(is_gloss);
    let offers = words.iter().zip(labelled).take(MOST_OFFERS);
    Some(
        offers
            .map(|(word, level)| Offer {
                key: (*word).to_owned(),
                level: level.filter(|_| is_firm),
            })
            .collect(),
    )
}

/// The names of both levels, as in "Type smart or dumb to choose".
fn level_words(line: &str) -> Option<Vec<Offer>> {
    let words = regex!("[A-Za-z]+").find_iter(line).map(|word| word.as_str());
    let offer =
        |word: &str| Some(Offer { level: Some(level_of(word, false)?), key: word.to_owned() });
    let offers: Vec<Offer> = words.filter_map(offer).collect();
    (offers.len() == 2 && offers[0].level != offers[1].level).then_some(offers)
}

/// The keys' levels, from "1 dumb, 2 smart" or "dumb 1, smart 2", unless both orders make sense.
fn levels(text: &str) -> Option<Vec<(String, Level)>> {
    let keys = keys(text);
    let (mut key_first, mut key_last) = (Vec::new(), Vec::new());
    for (index, (key, span)) in keys.iter().enumerate() {
        let end = keys.get(index + 1).map_or(text.len(), |next| next.1.start.max(span.end));
        let start = index.checked_sub(1).map_or(0, |it| keys[it].1.end.min(span.start));
        let after = text[span.end..end].lines().next().unwrap_or_default();
        let before = text[start..span.start].rsplit('\n').next().unwrap_or_default();
        key_first.extend(level_of(after, false).map(|level| (key.clone(), level)));
        key_last.extend(level_of(before, true).map(|level| (key.clone(), level)));
    }
    let is_firm = |labelled: &Vec<(String, Level)>| has_both(labelled.iter().map(|it| &it.1));
    match (is_firm(&key_first), is_firm(&key_last)) {
        (true, false) => Some(key_first),
        (false, true) => Some(key_last),
        _ => None,
    }
}

fn has_both<'a>(mut levels: impl Iterator<Item = &'a Level>) -> bool {
    levels.next().is_some_and(|first| levels.any(|other| other != first))
}

/// The first or the last level that `label` names. "不聪明" hides the "聪明" in it.
fn level_of(label: &str, last: bool) -> Option<Level> {
    let label = label.to_ascii_lowercase();
    let dumb = DUMB.find(&label).map(|at| (at, Level::Dumb));
    let mut found: Vec<_> = dumb.chain(SMART.find(&label).map(|at| (at, Level::Smart))).collect();
    found.sort_by_key(|(at, _)| at.start);
    found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
    (if last { found.last() } else { found.first() }).map(|(_, level)| *level)
}
