//! Where the player is, as one value. A page's address, history and storage only mirror it.

use serde::{Deserialize, Serialize};
use smartnim_core::Rules;

use super::course::{Study, Topic};
use super::{Controller, Mode};
use crate::Record;
use crate::progress::{read_rules_key, rules_key};

/// Everything that is needed to come back.
#[derive(Clone, Copy, Debug)]
pub struct Place<'a> {
    /// What is shown.
    pub section: Section<'a>,
    /// The latest game, whatever is shown.
    pub game: Option<&'a Record>,
    /// Where the other sections were left.
    pub bookmarks: &'a Bookmarks,
}

/// What is shown.
#[derive(Clone, Copy, Debug)]
pub enum Section<'a> {
    /// The game, or its set-up.
    Game,
    /// The review, at the move with this number.
    Review(usize),
    /// The exploring board, with the moves that were made on it.
    Explore(&'a Record),
    /// A run of puzzles under these rules.
    Puzzles(&'a Rules),
    /// A chapter or a daily puzzle, at a step counted from 0.
    Study(Topic, usize),
    /// A list in place of the board.
    List(List),
}

/// What can be shown in place of the board, which stays as it is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    /// The course's chapters.
    Contents,
    /// The results, and the latest games.
    Statistics,
}

/// Where the chapters and the puzzles were left. Unlike progress, it can also go backward.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmarks {
    /// Each chapter that is under way, with its step counted from 0.
    steps: Vec<(String, usize)>,
    /// The rule and the ending that were chosen for puzzles.
    puzzles: Option<String>,
}

impl Bookmarks {
    /// The step at which a chapter was left.
    pub fn step(&self, topic: Topic) -> Option<usize> {
        let Topic::Chapter(chapter) = topic else { return None };
        self.steps.iter().find(|(id, _)| id == chapter.id).map(|&(_, step)| step)
    }

    /// The rules that were chosen for puzzles.
    pub fn puzzle_rules(&self) -> Option<Rules> {
        read_rules_key(self.puzzles.as_ref()?)
    }

    pub(super) fn mark_puzzles(&mut self, rules: &Rules) {
        self.puzzles = Some(rules_key(rules));
    }

    /// A chapter that was read to its end begins afresh next time.
    pub(super) fn mark_step(&mut self, study: &Study) {
        let Topic::Chapter(chapter) = study.topic() else { return };
        self.steps.retain(|(id, _)| id != chapter.id);
        self.steps.extend((!study.is_at_summary()).then(|| (chapter.id.to_owned(), study.at())));
    }
}

impl Controller {
    /// Where the player is.
    pub fn place(&self) -> Place<'_> {
        let section = match (self.list, &self.mode, &self.run, &self.study) {
            (Some(list), ..) => Section::List(list),
            (_, Mode::Review(review), ..) => Section::Review(review.turn().number()),
            (_, Mode::Explore(explored), ..) => Section::Explore(explored.game.record()),
            (_, Mode::Puzzle | Mode::Answered(..), Some(run), _) => {
                Section::Puzzles(run.puzzles.rules())
            }
            (_, Mode::Course, _, Some(study)) => Section::Study(study.topic(), study.at()),
            _ => Section::Game,
        };
        Place { section, game: self.record(), bookmarks: &self.bookmarks }
    }

    /// The rules of the puzzles that [`Action::ShowPuzzle`](super::Action::ShowPuzzle) shows.
    pub fn puzzle_rules(&self) -> Rules {
        let running = self.run.as_ref().map(|run| run.puzzles.rules().clone());
        running
            .or_else(|| self.bookmarks.puzzle_rules())
            .unwrap_or_else(|| self.options().rules.clone())
    }
}
