//! Some answers and then a few small takes, from which is told where the answers have led.

use std::collections::BTreeSet;
use std::io;

use super::session::{Host, Session};
use crate::evidence::{Answer, Choice, Passage};
use crate::reading::Screen;
use crate::text::{Number, Question, Shape, Topic};

const TAKES: usize = 4;
/// A heap that is easy to recognise in the output, and from which the player can force a win.
pub(super) const START: i64 = 57;

#[derive(Clone)]
pub(super) struct Trial {
    pub seed: u64,
    pub passages: Vec<Passage>,
    screens: Vec<Screen>,
    /// The prompts that it came to before any end was announced.
    pub prompts: BTreeSet<Shape>,
}

impl Trial {
    pub fn run(host: &Host, path: &[Choice], seed: u64, take: i64) -> io::Result<Self> {
        let unknown = BTreeSet::new();
        let mut session = Session::open(host, path, &unknown, seed, START)?;
        let mut prompts = BTreeSet::new();
        while session.last().is_prompt()
            && session.passages.len() <= TAKES
            && !session.is_announced()
        {
            prompts.insert(crate::text::prompt_shape(session.last().last_text()));
            session.take(take);
        }
        let screens = session.passages.iter().map(|passage| Screen::of(passage, None)).collect();
        Ok(Self { seed, passages: session.passages, screens, prompts })
    }

    pub fn opening(&self) -> &Passage {
        &self.passages[0]
    }

    /// Whether the prompt that the answers have led to is the one for a move.
    pub fn asks_for_move(&self, path: &[Choice], question: &Question) -> bool {
        let first = Screen::of_last_reply(self.opening());
        let has_heap = path.iter().any(|choice| matches!(choice.answer, Answer::Heap { .. }))
            || self.screens[0].numbers.iter().any(|number| number.value >= 4.0);
        let bare = |screen: &Screen| screen.lines.last().map(|(line, _)| Shape::of(line));
        let recurs = |turn: usize| {
            let later = self.screens.get(turn).filter(|screen| screen.is_prompt());
            later.filter(|screen| screen.prompt == first.prompt || bare(screen) == bare(&first))
        };
        let falls = |before: f64, now: f64| before >= 4.0 && now < before;
        match (recurs(1), recurs(2)) {
            _ if question.topic == Topic::Move && has_heap => true,
            (Some(next), _) if any_slot(&first, next, falls) => true,
            (Some(next), Some(third)) => {
                has_heap
                    && question.offers.len() < 2
                    && any_slot(next, third, |before, now| before != now)
            }
            _ => false,
        }
    }

    /// Whether the takes led on to other prompts, and never back to the first.
    pub fn leaves_its_first_prompt(&self) -> bool {
        let later = self.screens[1..].iter().filter(|screen| screen.is_prompt());
        later.clone().count() >= 2
            && later.into_iter().all(|it| it.prompt != self.screens[0].prompt)
    }

    /// Whether `heap` shows in the output after the first `answers`: as it is, less our first take, or
    /// as the sum of the computer's take and what it left.
    pub fn shows(&self, heap: i64, answers: usize) -> bool {
        let later = Passage(self.opening().0.iter().skip(answers).cloned().collect());
        let later = Screen::of(&later, None).numbers;
        let numbers = later
            .iter()
            .chain(self.screens.iter().skip(1).take(1).flat_map(|screen| &screen.numbers));
        let values: Vec<f64> = numbers.map(|number| number.value).chain([0.0]).collect();
        let is_heap = |value: f64| (0.0..=1.0).contains(&(heap as f64 - value));
        values.iter().any(|one| values.iter().any(|other| is_heap(one + other)))
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.passages.iter().any(|passage| passage.text().contains(word))
    }

    /// Two trials with the same seed and the same signature are the same game.
    pub fn signature(&self) -> Vec<f64> {
        let first = Screen::of_last_reply(self.opening());
        let screens = [&first].into_iter().chain(&self.screens[1..]);
        screens.flat_map(|screen| &screen.numbers).map(|number| number.value).collect()
    }

    /// Whether the games differ in more than an echo of what was `typed`, as in "Level 57".
    pub fn differs_from(&self, other: &Self, typed: &[i64]) -> bool {
        let is_own = |number: &f64| typed.iter().all(|typed| *typed as f64 != *number);
        self.signature().into_iter().filter(is_own).ne(other.signature().into_iter().filter(is_own))
    }
}

/// Whether `test` holds of the last numbers in some slot that both screens have.
fn any_slot(before: &Screen, now: &Screen, test: impl Fn(f64, f64) -> bool) -> bool {
    let last = |screen: &Screen, of: &Number| {
        screen.numbers.iter().rfind(|number| number.slot == of.slot).map(|number| number.value)
    };
    let pairs =
        before.numbers.iter().filter_map(|number| last(before, number).zip(last(now, number)));
    pairs.into_iter().any(|(before, now)| test(before, now))
}
