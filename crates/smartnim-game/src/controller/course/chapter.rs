//! What a chapter is made of.

use smartnim_core::{Position, read_heaps};

use super::CHAPTERS;
use super::code::Test;
use crate::progress::read_rules_key;
use crate::{Lang, tr};

/// About five minutes of the course.
#[derive(Debug)]
pub struct Chapter {
    /// The name by which commands, links and stored progress know it.
    pub id: &'static str,
    pub(super) title: &'static str,
    /// The rule and the ending, unless a step has its own.
    pub(super) rules: &'static str,
    /// The last one is a duel.
    pub(super) steps: &'static [Step],
    /// The summary, a paragraph to a line.
    pub(super) proof: &'static str,
}

/// One thing for the learner to do.
#[derive(Debug)]
pub(super) struct Step {
    pub(super) task: Task,
    /// Positions, with a `;` between them and spaces between their heaps.
    heaps: &'static str,
    /// The key of what it asks. With `-nudge` it is that of its hint, and with `-done` of its close.
    pub(super) name: &'static str,
    pub(super) aid: Aid,
    rules: Option<&'static str>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Task {
    /// Play the position to the end and win. The computer starts if it is lost.
    Win,
    /// Find a winning move.
    Move,
    /// Say of each position in turn whether it is won or lost.
    Mark,
    /// Say which one of the positions is lost.
    Predict,
    /// Give the Grundy value of each heap in turn.
    Value,
    /// Say which test agrees with the solver on every heap.
    RightTest(&'static [Test]),
    /// Say which one of the heaps a test misjudges.
    Refute(&'static Test),
    /// Choose who starts and win without help. Each new try has the next position.
    Duel,
}

/// The picture that goes with a step.
#[derive(Clone, Copy, Debug)]
pub(super) enum Aid {
    /// Only the answers: those so far in a series, or the columns of a predicted position.
    Answers,
    /// The outcomes of the heaps from the first size to the second.
    Outcomes(u64, u64),
    /// The Grundy values of the heaps up to this size.
    Values(u64),
    /// The binary columns, which follow the move in hand.
    Columns,
    /// Wythoff's grid, with the losing pairs below this size and those that the step has found.
    Grid(u64),
}

impl Step {
    pub(super) const fn new(task: Task, heaps: &'static str, name: &'static str) -> Self {
        Self { task, heaps, name, aid: Aid::Answers, rules: None }
    }

    pub(super) const fn duel(heaps: &'static str) -> Self {
        Self::new(Task::Duel, heaps, "duel")
    }

    pub(super) const fn with(self, aid: Aid) -> Self {
        Self { aid, ..self }
    }

    pub(super) const fn under(self, rules: &'static str) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// None if the data are wrong, which the test that walks every chapter rules out.
    pub(super) fn positions(&self, chapter: &Chapter) -> Option<Vec<Position>> {
        let rules = read_rules_key(self.rules.unwrap_or(chapter.rules))?;
        let position = |heaps: &str| Position::new(rules.clone(), read_heaps(heaps).ok()?).ok();
        self.heaps.split(';').map(position).collect()
    }
}

impl Chapter {
    /// What it is called.
    pub fn title(&self, lang: Lang) -> String {
        tr!(CHAPTERS, lang, self.title)
    }
}

impl PartialEq for Chapter {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
