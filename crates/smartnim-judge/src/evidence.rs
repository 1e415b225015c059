//! Everything that was typed and printed in the check of one program. The verdict is a function
//! of this alone, so it can be tested without a process.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use lazy_regex::Regex;

use crate::program::{Input, Reply, Stop};
use crate::rule::Rule;
use crate::text::{Level, Number, Shape, numbers, prompt_shape};

#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub rule: Rule,
    pub layout: Layout,
    pub games: Vec<Game>,
    /// The checker sets its clock and its random numbers' seed.
    pub is_tamed: bool,
    /// The time allowed ran out before every game was played.
    pub is_cut_short: bool,
}

/// What scouting found out about a program's questions.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub routes: Vec<Route>,
    /// The prompts that ask for a move.
    pub move_prompts: BTreeSet<Shape>,
    /// The prompts within a game that only need an answer to go on, with that answer.
    pub pauses: BTreeMap<Shape, String>,
    /// Some offered answers were left untried.
    pub is_partial: bool,
}

/// One way through the questions before a game.
pub(crate) type Route = Vec<Choice>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub question: Shape,
    /// The question as it was printed.
    pub asked: String,
    pub answer: Answer,
    pub basis: Basis,
    /// What the question says that this answer chooses.
    pub level: Option<Level>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Text(String),
    /// The game's starting heap, which may be any of `range`, plus `more`. The upper end of a
    /// range of heaps may have to be one more than the lower.
    Heap {
        range: RangeInclusive<u64>,
        more: u64,
    },
}

/// Why an answer was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Basis {
    /// The user gave it, the prompt lists it, or the question's words ask for it.
    Certain,
    /// It is a key in the lines above the prompt, or a word of the question that has an effect.
    Offered,
    /// The question may have other answers that matter, or this may be none that it expects.
    Guessed,
}

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub plan: Plan,
    /// The second in which it started, which may be all the seed that an untamed program has.
    pub second: u64,
    /// It was played in a process that had played no other game.
    pub is_fresh: bool,
    pub opening: Passage,
    pub turns: Vec<Turn>,
}

/// What is settled before a game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    pub purpose: Purpose,
    pub route: usize,
    pub seed: u64,
    /// The starting heap, for a program that asks for it.
    pub start: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Legal moves only.
    Honest,
    /// Illegal takes, a word or the end of input among the legal moves.
    Cheating,
    /// Legal moves from a heap larger than the exercise's.
    Large,
    /// The game of this number again, in a fresh process.
    Replay(usize),
    /// The game of this number again, with its last answer changed.
    Control(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub attempt: Attempt,
    pub passage: Passage,
    /// As far as could be told at the time, the game moved on.
    pub was_played: bool,
}

/// What is typed at a prompt for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Take(i64),
    Word,
    EndOfFile,
}

/// All that happens between two of the player's moves, or before the first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Passage {
    pub steps: Vec<Step>,
    pub numbers: Vec<Number>,
    /// The shape of each line, where it has words.
    pub lines: Vec<Option<Shape>>,
    /// The shape of the last prompt.
    pub prompt: Shape,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub input: Option<Input>,
    pub reply: Reply,
}

impl Passage {
    pub fn push(&mut self, input: Option<Input>, reply: Reply, heap_pattern: Option<&Regex>) {
        let first_line = self.lines.len();
        let found = numbers(&reply.text).into_iter();
        self.numbers.extend(found.map(|it| Number { line: first_line + it.line, ..it }));
        let picked = heap_pattern.and_then(|pattern| pattern.captures_iter(&reply.text).last());
        if let Some(group) = picked.and_then(|it| it.iter().flatten().take(2).last())
            && let Some(&number) = numbers(group.as_str()).first()
        {
            let line = first_line + reply.text[..group.start()].matches('\n').count();
            let place = self.numbers.partition_point(|it| it.line <= line);
            self.numbers.insert(place, Number { slot: Shape::PATTERN, line, ..number });
        }
        self.lines.extend(reply.text.lines().map(Shape::of));
        self.prompt = prompt_shape(&reply.text);
        self.steps.push(Step { input, reply });
    }

    /// Notes the starting heap as if the program had printed it.
    pub fn push_typed_heap(&mut self, heap: u64) {
        let line = self.lines.len();
        self.numbers.push(Number { value: heap as f64, slot: Shape::TYPED, line });
    }

    pub fn stop(&self) -> &Stop {
        self.steps.last().map_or(&Stop::Abandoned, |step| &step.reply.stop)
    }

    pub fn is_prompt(&self) -> bool {
        *self.stop() == Stop::Prompt
    }

    pub fn last_text(&self) -> &str {
        self.steps.last().map_or("", |step| &step.reply.text)
    }

    /// Each line's text, in step with [`Self::lines`].
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.steps.iter().flat_map(|step| step.reply.text.lines())
    }

    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.lines.iter().flatten().copied()
    }
}

impl Game {
    /// The opening is passage 0, and the reply to the first move passage 1.
    pub fn passage(&self, index: usize) -> &Passage {
        index
            .checked_sub(1)
            .and_then(|it| self.turns.get(it))
            .map_or(&self.opening, |it| &it.passage)
    }

    /// Whether it is a game of its own, not one played to confirm another.
    pub fn is_original(&self) -> bool {
        !matches!(self.plan.purpose, Purpose::Replay(_) | Purpose::Control(_))
    }
}

/// The starting heaps that a route accepts, if it asks for one.
pub(crate) fn heap_range(route: &[Choice]) -> Option<&RangeInclusive<u64>> {
    route.iter().find_map(|choice| match &choice.answer {
        Answer::Heap { range, .. } => Some(range),
        Answer::Text(_) => None,
    })
}
