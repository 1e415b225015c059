//! The answers that are worth trying at a question.

use std::collections::BTreeSet;

use lazy_regex::regex;

use super::trial::Trial;
use crate::evidence::{Answer, Choice};
use crate::rule::{LARGEST_START, SMALLEST_START};
use crate::study::NAMES;
use crate::text::Question;

const HIGHEST_TYPED_HEAP: i64 = 1000;

pub(super) fn text(answer: &str) -> Answer {
    Answer::Text(answer.to_owned())
}

/// With one name for both sides, nobody could tell whom the program calls the winner.
pub(super) fn unused_name(path: &[Choice]) -> &'static str {
    let is_unused = |name: &&str| path.iter().all(|choice| choice.answer != text(name));
    NAMES.into_iter().find(is_unused).unwrap_or(NAMES[2])
}

/// The range that the question states or allows, and then narrower ones.
pub(super) fn heaps(question: &Question) -> Vec<Answer> {
    let most = question.most.unwrap_or(HIGHEST_TYPED_HEAP);
    let least = question.least.unwrap_or(0).max(SMALLEST_START).min(most);
    let others = [(SMALLEST_START, 30), (SMALLEST_START, 15), (60, LARGEST_START), (101, 200)];
    [(least, most)]
        .into_iter()
        .chain(others)
        .map(|(least, most)| Answer::Heap { least, most })
        .collect()
}

pub(super) fn first_heap(question: &Question) -> Answer {
    heaps(question).swap_remove(0)
}

/// The answers to try in the dark, each with whether it is only for when nothing else has worked.
pub(super) fn guesses(name: &str, question: &Question, trial: &Trial) -> Vec<(String, bool)> {
    let said = trial.opening().text();
    let lower = trial.opening().last_text().to_ascii_lowercase();
    let keys = || question.offers.iter().map(|offer| offer.key.as_str());
    let offered = keys().chain(keys().filter_map(|key| key.get(..1)));
    let codes = regex!(r"\b[A-Z]{1,3}\b").find_iter(&said).map(|code| code.as_str()).take(6);
    let letters = regex!(r"\b[b-hj-zB-HJ-Z]\b").find_iter(&question.asked).map(|it| it.as_str());
    let likely = [name]
        .into_iter()
        .chain(offered)
        .chain(letters)
        .chain(["1", "2", "0", "y", "n"])
        .chain(codes);
    let words =
        lower.split(|letter: char| !letter.is_alphabetic()).rev().filter(|word| !word.is_empty());
    let unlikely = ["", "yes"].into_iter().chain(words.take(10));
    let mut seen = BTreeSet::new();
    let all = likely.map(|guess| (guess, false)).chain(unlikely.map(|guess| (guess, true)));
    all.filter(|(guess, _)| seen.insert(*guess))
        .map(|(guess, is_unlikely)| (guess.to_owned(), is_unlikely))
        .collect()
}
