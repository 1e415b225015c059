//! The picture beside a step. It shows what the learner has found so far, and no more.

use smartnim_core::{Move, Outcome, Position};

use super::super::figure::{Figure, Grid, Scene};
use super::COURSE;
use super::chapter::{Aid, Task};
use super::question::label;
use super::study::{Phase, Study};
use crate::{Lang, tr};

/// The side of the grid that every step on Wythoff's game fits in.
const GRID_SIDE: u64 = 10;

/// A picture on a card.
#[derive(Debug)]
pub enum Picture {
    /// Positions in a row, each with its outcome or its value.
    Strip(Vec<Cell>),
    /// The binary columns of this position.
    Columns(Position),
    /// Wythoff's grid.
    Grid(Grid),
}

/// One position of a strip.
#[derive(Debug)]
pub struct Cell {
    /// Its heaps.
    pub label: String,
    /// "won", "lost" or a Grundy value; empty while it is not known.
    pub mark: String,
    /// Whether it is known to be lost.
    pub is_lost: bool,
    /// Whether it is the one that is asked about.
    pub is_asked: bool,
}

fn cell(position: &Position, by_value: bool, lang: Lang) -> Cell {
    let is_lost = position.outcome() == Outcome::Loss;
    let mark = match position.grundy_value(0).filter(|_| by_value) {
        Some(value) => value.to_string(),
        None => tr!(COURSE, lang, if is_lost { "cell-lost" } else { "cell-won" }),
    };
    Cell { label: label(position), mark, is_lost, is_asked: false }
}

impl Study {
    /// `marked` is the move in hand.
    pub(super) fn picture(&self, marked: Option<&Move>, lang: Lang) -> Option<Picture> {
        let (question, position) = (&self.question, &self.table.position);
        let heaps = |least: u64, most: u64, by_value: bool| {
            let heaps =
                (least..=most).filter_map(|it| Position::new(position.rules().clone(), [it]).ok());
            Picture::Strip(heaps.map(|heap| cell(&heap, by_value, lang)).collect())
        };
        Some(match self.step().aid {
            _ if self.phase == Phase::Summary => return None,
            Aid::Answers if question.is_series() => Picture::Strip(self.answers(lang)),
            Aid::Answers if self.phase == Phase::Done && matches!(question.task, Task::Predict) => {
                Picture::Columns(question.positions[question.right_choice()?].clone())
            }
            Aid::Answers => return None,
            // A heap that was predicted joins the picture, with the heaps on the way to it.
            Aid::Outcomes(least, most) => heaps(least, self.largest_found().max(most), false),
            Aid::Values(most) if question.is_series() => heaps(0, most, true),
            Aid::Values(most) => heaps(0, self.largest_found().max(most), true),
            Aid::Columns => {
                let after = marked.and_then(|chosen| position.after(chosen).ok());
                Picture::Columns(after.unwrap_or_else(|| position.clone()))
            }
            Aid::Grid(below) => Picture::Grid(self.grid(below.max(self.largest_found() + 1))?),
        })
    }

    /// How many of a series' positions have been answered.
    fn answered(&self) -> usize {
        self.question.item + usize::from(self.phase == Phase::Done)
    }

    fn answers(&self, lang: Lang) -> Vec<Cell> {
        let by_value = matches!(self.question.task, Task::Value);
        let cell = |(index, position): (usize, &Position)| {
            let known = cell(position, by_value, lang);
            let is_asked = index == self.answered();
            match index < self.answered() {
                true => known,
                false => Cell { mark: String::new(), is_lost: false, is_asked, ..known },
            }
        };
        self.question.positions.iter().enumerate().map(cell).collect()
    }

    /// The largest heap in a position that this step has shown to be lost.
    fn largest_found(&self) -> u64 {
        let positions = &self.question.positions[..];
        let settled = match self.question.task {
            Task::Predict if self.phase == Phase::Done => positions,
            Task::Mark => &positions[..self.answered()],
            _ => &[],
        };
        let lost = settled.iter().filter(|position| position.outcome() == Outcome::Loss);
        lost.flat_map(|position| position.heaps()).copied().max().unwrap_or(0)
    }

    fn grid(&self, below: u64) -> Option<Grid> {
        let start = Position::new(self.table.start.rules().clone(), [GRID_SIDE; 2]).ok()?;
        let (here, turns) = (&self.table.position, &self.table.round[..]);
        let Figure::Grid(mut grid) =
            Figure::of(&Scene { start: &start, turns, here, explained: here })?
        else {
            return None;
        };
        grid.path.retain(|hop| hop.player.is_some());
        grid.losing.retain(|pair| pair.iter().all(|&size| size < below));
        grid.here = grid.here.filter(|_| self.shows_board());
        Some(grid)
    }

    /// Whether the card is about the position on the board.
    pub(super) fn shows_board(&self) -> bool {
        match (self.phase, self.question.task) {
            (Phase::Moving | Phase::Failed, _) => true,
            // What is said then is about the whole series, and not about its last position.
            (Phase::Done, Task::Mark | Task::Value) => false,
            (Phase::Summary, _) | (_, Task::Predict | Task::RightTest(_) | Task::Refute(_)) => {
                false
            }
            _ => true,
        }
    }
}
