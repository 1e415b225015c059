//! The words and numbers of a name, compared without regard to case, accents or width.

use std::ops::Range;

use lazy_regex::regex;
use smartnim_game::Lang;
use smartnim_game::frontend::{escape, say};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Script {
    Chinese,
    Letters,
    Digits,
}

/// An unbroken stretch of one script.
#[derive(Clone, Debug)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    pub script: Script,
    /// Its bytes in the whole text.
    pub place: Range<usize>,
}

pub(crate) fn words(text: &str) -> Vec<Word<'_>> {
    let word = regex!(r"\p{Han}+(?:·\p{Han}+)*|[0-9]+|[\p{L}--\p{Han}]+(?:'[a-zA-Z]+)?");
    let found = word.find_iter(text).map(|found| {
        let script = match found.as_str() {
            text if text.starts_with(|it: char| it.is_ascii_digit()) => Script::Digits,
            text if has_chinese(text) => Script::Chinese,
            _ => Script::Letters,
        };
        Word { text: found.as_str(), script, place: found.range() }
    });
    found.collect()
}

pub(crate) fn has_chinese(text: &str) -> bool {
    regex!(r"\p{Han}").is_match(text)
}

/// A name in Unicode's NFKC, which joins the accents that macOS parts from their letters, and makes
/// the look-alikes of Chinese characters plain. It is not for numbers: `10²` becomes `102`.
pub(crate) fn tidy(text: &str) -> String {
    text.nfkc().collect()
}

/// Only the letters and digits of a text, in lower case and without accents.
pub(crate) fn fold(text: &str) -> String {
    let kept = text.nfkd().filter(|it| it.is_alphanumeric() && !is_combining_mark(*it));
    kept.flat_map(char::to_lowercase).collect()
}

/// What stays of an ID when a spreadsheet has dropped its leading zeros.
pub(crate) fn id_key(id: &str) -> String {
    fold(id).trim_start_matches('0').to_owned()
}

/// Whether a spreadsheet has made a long ID into something like `2.02301E+11`.
pub(crate) fn is_rounded(id: &str) -> bool {
    regex!(r"^\d(?:[.,]\d+[eE]\+?|[eE]\+)\d+$").is_match(id)
}

/// The first few of other people's names or paths, safe to print, and a count of the rest.
pub(crate) fn some_of(names: &[String], lang: Lang) -> String {
    const MOST: usize = 4;
    let first = say::list(names.iter().take(MOST).map(|name| escape(name)), lang);
    match names.len().saturating_sub(MOST) {
        0 => first,
        more => say!(lang, "and-more", first = first, more = more),
    }
}
