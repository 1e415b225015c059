//! Tests whether a game is under way, by typing the smallest take again and again.
//!
//! In a game, one prompt keeps coming back and some number keeps falling. A question that refuses
//! the answer comes back too, but nothing falls.

use std::collections::{BTreeMap, BTreeSet};

use crate::evidence::{Layout, Passage};
use crate::play::sitting::{Manners, Sitting};
use crate::program::Input;
use crate::text::{Question, Shape, Topic};

const MOST_STEPS: usize = 16;
const RECURRENCES: usize = 3;

/// How a trial answers the prompts that may not ask for a move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Manner {
    /// Which key of a pair such as "(y/n)" it types.
    pub key: usize,
    /// A prompt at which it only presses Enter.
    pub pause: Option<Shape>,
}

#[derive(Debug, Default)]
pub(super) struct Trial {
    /// Each prompt that was answered, with the answer unless that was the take.
    answered: Vec<(Shape, Option<String>)>,
    /// The last value of each slot, and how often it has fallen.
    falls: BTreeMap<Shape, (f64, usize)>,
    /// Whether any slot fell, for the opening and then for each reply.
    has_fallen: Vec<bool>,
    pub replies: Vec<Passage>,
}

impl Trial {
    pub fn run(sitting: &mut Sitting, take: u64, layout: &Layout, manner: Manner) -> Self {
        let mut trial = Self::default();
        let mut last = sitting.opening.clone();
        trial.watch(&last);
        while last.is_prompt() && trial.answered.len() < MOST_STEPS && !trial.has_seen_enough() {
            let other = match layout.move_prompts.contains(&last.prompt) {
                true => None,
                false if manner.pause == Some(last.prompt) => Some(String::new()),
                false => {
                    layout.pauses.get(&last.prompt).cloned().or_else(|| by_its_words(&last, manner))
                }
            };
            let line = other.clone().unwrap_or_else(|| take.to_string());
            let manners = if layout.move_prompts.contains(&last.prompt) {
                Manners::Proper
            } else {
                Manners::Odd
            };
            trial.answered.push((last.prompt, other));
            last = Passage::default();
            sitting.say(&mut last, Input::Line(line), manners);
            trial.watch(&last);
            trial.replies.push(last.clone());
        }
        trial
    }

    fn watch(&mut self, passage: &Passage) {
        let last: BTreeMap<Shape, f64> =
            passage.numbers.iter().map(|it| (it.slot, it.value)).collect();
        let mut has_fallen = false;
        for (slot, value) in last {
            let (before, falls) = self.falls.entry(slot).or_insert((value, 0));
            // What goes on below 0 is no game: a heap of 0 was given by mistake.
            let is_a_fall = (0.0..*before).contains(&value);
            *falls += usize::from(is_a_fall);
            has_fallen |= is_a_fall;
            *before = value;
        }
        self.has_fallen.push(has_fallen);
    }

    fn has_seen_enough(&self) -> bool {
        let texts: Vec<&str> = self.replies.iter().rev().take(3).map(Passage::last_text).collect();
        let is_stuck = texts.len() == 3 && texts.iter().all(|text| *text == texts[0]);
        is_stuck || self.is_a_game() && self.answered.len() >= 2 * RECURRENCES + 2
    }

    fn recurring(&self) -> impl Iterator<Item = &(Shape, Option<String>)> {
        let times = |prompt: Shape| self.answered.iter().filter(|it| it.0 == prompt).count();
        self.answered.iter().filter(move |it| times(it.0) >= RECURRENCES)
    }

    pub fn is_a_game(&self) -> bool {
        !self.move_prompts().is_empty()
            && self.falls.values().any(|(_, falls)| *falls >= RECURRENCES - 1)
    }

    /// The prompts that kept coming back and were given the take.
    pub fn move_prompts(&self) -> BTreeSet<Shape> {
        // A menu after the end of the game comes back as well, but with the same reply each time.
        let is_stuck = |prompt: Shape| {
            let mut pairs =
                self.replies.windows(2).filter(|it| it.iter().all(|reply| reply.prompt == prompt));
            pairs.any(|it| it[0].last_text() == it[1].last_text()) && !self.ever_falls_at(prompt)
        };
        self.recurring().filter(|it| it.1.is_none() && !is_stuck(it.0)).map(|it| it.0).collect()
    }

    fn ever_falls_at(&self, prompt: Shape) -> bool {
        self.answered
            .iter()
            .zip(&self.has_fallen[1..])
            .any(|(answered, has_fallen)| answered.0 == prompt && *has_fallen)
    }

    /// The numbers of all its replies, by which two trials with one seed can be compared.
    pub fn values(&self) -> impl Iterator<Item = f64> {
        self.replies
            .iter()
            .flat_map(|reply| &reply.numbers)
            .filter(|it| !it.slot.is_drawn())
            .map(|it| it.value)
    }

    /// The prompts that kept coming back between the moves, with the answer that they got.
    pub fn pauses(&self) -> BTreeMap<Shape, String> {
        let repeats = |prompt: Shape| {
            self.answered.windows(2).any(|it| it[0].0 == prompt && it[1].0 == prompt)
        };
        self.recurring()
            .filter(|it| !repeats(it.0))
            .filter_map(|it| Some((it.0, it.1.clone()?)))
            .collect()
    }

    /// Whether anything but the take was typed, so that the other key may do better.
    pub fn made_a_choice(&self) -> bool {
        self.answered.iter().any(|it| it.1.is_some())
    }
}

fn by_its_words(passage: &Passage, manner: Manner) -> Option<String> {
    let question = Question::of(passage.last_text());
    match question.topic {
        Topic::Pause => Some(String::new()),
        Topic::Other => question.letter_pair().map(|keys| keys[manner.key].to_owned()),
        _ => None,
    }
}
