//! The answers that are worth trying at a question, best first.

use std::ops::RangeInclusive;

use crate::evidence::Answer;
use crate::rule::LARGEST_USUAL_HEAP;
use crate::text::{Question, Topic};

/// Smaller heaps are reached by playing, and a program need not be able to start from them.
const SMALLEST_START: u64 = 10;
/// A heap that is easy to recognise in the output, and for which the player can force a win.
const TELLING_START: u64 = 43;
/// The words of a winner's announcement then still tell who is meant.
const NAME: &str = "Player";

const MOST_WORDS: usize = 10;

pub(super) fn text(answer: &str) -> Answer {
    Answer::Text(answer.to_owned())
}

/// The starting heaps that `question` should accept.
pub(super) fn heap(question: &Question, more: u64) -> Answer {
    let least = question.least.unwrap_or(0).max(SMALLEST_START);
    let most = question.most.unwrap_or(u64::MAX).min(LARGEST_USUAL_HEAP.max(least + 20));
    Answer::Heap { range: least.min(most)..=most, more }
}

/// The heap with which scouting tries a range.
pub(super) fn trial_start(range: &RangeInclusive<u64>) -> u64 {
    match range.contains(&TELLING_START) {
        true => TELLING_START,
        false => range.start().midpoint(*range.end()),
    }
}

/// What the question's words ask for, where they are known.
pub(super) fn by_topic(question: &Question) -> Option<Answer> {
    match question.topic {
        Topic::Name => Some(text(NAME)),
        Topic::Pause => Some(text("")),
        Topic::Heap => Some(heap(question, 0)),
        Topic::Move | Topic::YesOrNo | Topic::Other => None,
    }
}

/// For a question that offers nothing that works. `one_works` says that typing 1 from here on has
/// already led to a game, which shows that this is no question for the heap.
pub(super) fn in_the_dark(question: &Question, one_works: bool) -> Vec<Answer> {
    let first = match question.topic {
        Topic::YesOrNo => Some(text("y")),
        _ => one_works.then(|| text("1")),
    };
    let heaps = [heap(question, 0), heap(question, 1)];
    let texts = ["1", "y", "2", "0", "", NAME, "yes", "100"].map(text);
    let other_heaps = [10..=20, 60..=100, 101..=200].map(|range| Answer::Heap { range, more: 0 });
    let later =
        heaps.into_iter().chain(texts).chain(other_heaps).filter(|it| Some(it) != first.as_ref());
    first.clone().into_iter().chain(later).collect()
}

/// The question's own words, last first. One of them may be the answer that it wants.
pub(super) fn own_words(question: &Question) -> Vec<Answer> {
    let words = question.asked.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
    let mut answers = Vec::new();
    for answer in words.rev().map(|word| text(&word.to_lowercase())) {
        if !answers.contains(&answer) && answers.len() < MOST_WORDS {
            answers.push(answer);
        }
    }
    answers
}

/// Once a guess has led to a game, these may lead to another level or starter.
pub(super) fn alternatives(guess: &Answer) -> Vec<Answer> {
    let others = match guess {
        Answer::Text(guess) if guess == "y" || guess == "yes" => &["n", "1", "0"][..],
        Answer::Text(guess) if ["0", "1", "2"].contains(&guess.as_str()) => &["1", "2", "0", "y"],
        _ => &[],
    };
    others.iter().map(|it| text(it)).filter(|it| it != guess).collect()
}
