//! All that was seen of a program. It is plain data, and the verdict depends on nothing else.

use lazy_regex::Regex;
use serde::{Deserialize, Serialize};
use smartnim_core::Rules;

use crate::program::{Input, Reply, Stop};
use crate::text::Level;

/// The games that were played against one program.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// As `--rule` and `--last` spell them.
    pub(crate) rules: [String; 2],
    pub(crate) heap_pattern: Option<String>,
    pub(crate) routes: Vec<Route>,
    pub(crate) games: Vec<Game>,
    /// Time ran out before all the games were played.
    pub(crate) is_cut_short: bool,
}

impl Evidence {
    pub(crate) fn new(rules: &Rules, heap_pattern: Option<&Regex>) -> Self {
        Self {
            rules: [rules.rule().to_string(), rules.last().to_string()],
            heap_pattern: heap_pattern.map(|pattern| pattern.as_str().to_owned()),
            ..Self::default()
        }
    }

    pub(crate) fn parsed_rules(&self) -> Option<Rules> {
        Some(Rules::new(self.rules[0].parse().ok()?).with_last(self.rules[1].parse().ok()?))
    }
}

/// One way of answering the questions that come before the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Route {
    pub choices: Vec<Choice>,
    /// It leads to a prompt for a move, and is not the same game as another route.
    pub is_played: bool,
}

impl Route {
    /// What its questions call the computer's mode.
    pub fn level(&self) -> Option<Level> {
        self.choices.iter().rev().find_map(|choice| choice.level)
    }

    /// The heaps that it says may be typed.
    pub fn heaps(&self) -> Option<(i64, i64)> {
        self.choices.iter().rev().find_map(|choice| match choice.answer {
            Answer::Heap { least, most } => Some((least, most)),
            Answer::Text(_) => None,
        })
    }

    /// The heap that is typed for a game that is meant to begin at `start`.
    pub fn typed_heap(&self, start: i64) -> Option<i64> {
        self.heaps().map(|(least, most)| start.min(most).max(least))
    }

    pub fn has(&self, basis: Basis) -> bool {
        self.choices.iter().any(|choice| choice.basis == basis)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub asked: String,
    pub answer: Answer,
    pub level: Option<Level>,
    pub basis: Basis,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Answer {
    Text(String),
    /// The game's starting heap, held to this range.
    Heap {
        least: i64,
        most: i64,
    },
}

impl Answer {
    pub fn typed(&self, start: i64) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Heap { least, most } => start.min(*most).max(*least).to_string(),
        }
    }
}

/// How far the program answers for what follows from a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Basis {
    /// The program offered it, asked for it, or took it while refusing others.
    Sure,
    /// The program may have no case for it.
    Guess,
    /// It may have chosen other rules.
    Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    /// To see where a route leads. What it types may be neither an answer nor a move.
    Scouting,
    /// Legal moves only, as far as the heap is known.
    Honest,
    Cheating,
    /// An honest game from a heap above the exercise's range.
    Large,
    /// A word, or the end of input, in place of a move.
    Garbage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    pub route: usize,
    pub purpose: Purpose,
    pub seed: u64,
    /// Games with the same draw may have had the same random numbers.
    pub draw: u64,
    /// What is typed where the route gives a heap.
    pub start: i64,
    /// The opening, up to the first prompt for a move, and then one for each move that was typed.
    pub passages: Vec<Passage>,
}

impl Game {
    pub fn stop(&self) -> &Stop {
        self.passages.last().map_or(&Stop::Abandoned, Passage::stop)
    }
}

/// What passes between two prompts for a move, pauses and confirmations included.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Passage(pub Vec<Exchange>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Exchange {
    /// `None` for what the program prints when it starts.
    pub input: Option<Input>,
    pub reply: Reply,
}

impl Passage {
    /// The number that was typed as a move.
    pub fn take(&self) -> Option<i64> {
        match &self.0.first()?.input {
            Some(Input::Line(line)) => line.parse().ok(),
            _ => None,
        }
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|exchange| &*exchange.reply.text).collect::<Vec<_>>().join("\n\n")
    }

    pub fn last_text(&self) -> &str {
        self.0.last().map_or("", |exchange| &exchange.reply.text)
    }

    pub fn stop(&self) -> &Stop {
        self.0.last().map_or(&Stop::Abandoned, |exchange| &exchange.reply.stop)
    }

    pub fn is_prompt(&self) -> bool {
        *self.stop() == Stop::Prompt
    }
}
