//! A message that is put into words only when a report's language is known.

use std::collections::BTreeSet;
use std::fmt::Display;

use smartnim_game::frontend::{Catalog, escape, say};
use smartnim_game::{Lang, Localize, catalog};

static CHECK: Catalog = catalog!("check");

/// A key of `check.ftl` and its variables.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sentence {
    pub key: &'static str,
    pub parts: Vec<(&'static str, Part)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Part {
    /// Already safe to print.
    Text(String),
    Numbers(BTreeSet<u64>),
    Sentence(Sentence),
}

/// `sentence!("key", name = a number, a text, a set of numbers or another sentence)`.
macro_rules! sentence {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::outcome::Sentence { key: $key, parts: vec![$((stringify!($name), $value.into())),*] }
    };
}
pub(crate) use sentence;

impl Localize for Sentence {
    fn localize(&self, lang: Lang) -> String {
        let texts = self.parts.iter().map(|(_, part)| match part {
            Part::Text(text) => text.clone(),
            Part::Numbers(numbers) => ranges(numbers, lang),
            Part::Sentence(sentence) => sentence.localize(lang),
        });
        let texts: Vec<String> = texts.collect();
        let named =
            self.parts.iter().zip(&texts).map(|((name, _), text)| (*name, text as &dyn Display));
        CHECK.format(lang, self.key, &named.collect::<Vec<_>>())
    }
}

impl From<Sentence> for super::Text {
    fn from(sentence: Sentence) -> Self {
        Self::new(|lang| sentence.localize(lang))
    }
}

impl From<&str> for Part {
    fn from(text: &str) -> Self {
        let shown: String = text.chars().take(200).collect();
        Self::Text(escape(&shown))
    }
}

impl From<u64> for Part {
    fn from(number: u64) -> Self {
        Self::Text(number.to_string())
    }
}

impl From<i64> for Part {
    fn from(number: i64) -> Self {
        Self::Text(number.to_string())
    }
}

/// A fraction is the difference of two printed numbers, whose rounding errors are left out.
impl From<f64> for Part {
    fn from(number: f64) -> Self {
        Self::Text(((number * 1e6).round() / 1e6 + 0.0).to_string())
    }
}

impl From<BTreeSet<u64>> for Part {
    fn from(numbers: BTreeSet<u64>) -> Self {
        Self::Numbers(numbers)
    }
}

impl From<Sentence> for Part {
    fn from(sentence: Sentence) -> Self {
        Self::Sentence(sentence)
    }
}

/// Such as "1–63, 65, 70–99".
pub fn ranges(heaps: &BTreeSet<u64>, lang: Lang) -> String {
    let heaps: Vec<u64> = heaps.iter().copied().collect();
    let runs = heaps.chunk_by(|one, next| one + 1 == *next).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        _ => run.iter().map(u64::to_string).collect(),
    });
    say::whole_list(runs, lang)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fraction_is_shown_as_it_was_printed() {
        assert_eq!(Part::from(7.0 - 4.78), Part::Text("2.22".into()));
        assert_eq!(Part::from(-0.0), Part::Text("0".into()));
    }
}
