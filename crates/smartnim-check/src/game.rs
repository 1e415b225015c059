//! The record of one game: what was typed and printed, with nothing yet read into it.

use crate::dialogue::{Input, Reply, Stop};

/// How the program was told to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    /// It did not ask, so it may have drawn its mode.
    #[default]
    Unknown,
    Smart,
    Dumb,
    /// It offered levels without saying which is smart, and got the last.
    Guessed,
}

/// What the checker meant by its answer to a move prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Legal(u64),
    Illegal(i64),
    Text,
    EndOfFile,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// `None` for the start of the program.
    pub input: Option<Input>,
    pub reply: Reply,
}

/// Everything from one move prompt, or the start, to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Passage {
    pub steps: Vec<Step>,
}

impl Passage {
    pub fn text(&self) -> String {
        self.steps.iter().map(|step| step.reply.text.as_str()).collect::<Vec<_>>().join("\n")
    }

    /// The output since the last input.
    pub fn last_text(&self) -> &str {
        self.steps.last().map_or("", |step| &step.reply.text)
    }

    pub fn stop(&self) -> Stop {
        self.steps.last().map_or(Stop::Abandoned, |step| step.reply.stop)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub attempt: Attempt,
    pub passage: Passage,
    /// The passage ends in the offer of another game rather than in a move prompt.
    pub closes: bool,
}

/// How the set-up questions went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub mode: Mode,
    /// The starting heap, where the program asked for one.
    pub heap: Option<u64>,
    pub computer_first: bool,
    /// The program asked for the heap again, or ended on getting it.
    pub heap_refused: bool,
    /// The least and greatest heap that the question allows.
    pub heap_range: (Option<u64>, Option<u64>),
    /// A question that the checker could not answer, or whose answer it had to guess.
    pub puzzling: Option<String>,
    /// The set-up did not lead to a move prompt although the program waits.
    pub stuck: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Game {
    pub setup: Setup,
    pub opening: Passage,
    pub turns: Vec<Turn>,
}

impl Game {
    pub fn passages(&self) -> impl Iterator<Item = &Passage> {
        [&self.opening].into_iter().chain(self.turns.iter().map(|turn| &turn.passage))
    }

    /// The turns before the first that tries something illegal, each with its take.
    pub fn plain_turns(&self) -> impl Iterator<Item = (u64, &Turn)> {
        self.turns.iter().map_while(|turn| match turn.attempt {
            Attempt::Legal(take) => Some((take, turn)),
            _ => None,
        })
    }
}
