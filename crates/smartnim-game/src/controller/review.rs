//! Stepping through a finished game.

use crate::{Player, Record, Turn, Verdict};

/// Where a review goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// To the move that teaches most: the one that lost the game, a person's last mistake, or else
    /// the first move.
    Lesson,
    /// To the move with this number, or the nearest that exists.
    To(usize),
    /// So many moves on, or back.
    By(isize),
    /// To a person's next mistake, going round.
    NextMistake,
}

/// A verdict on every move, and the move that is being looked at.
#[derive(Debug)]
pub struct Review {
    turn: Turn,
    verdicts: Vec<Verdict>,
    /// The numbers of the people's mistakes.
    mistakes: Vec<usize>,
}

impl Review {
    /// The move that is being looked at.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// One for each move of the game.
    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    /// The verdict on [`Self::turn`].
    pub fn verdict(&self) -> &Verdict {
        &self.verdicts[self.turn.number() - 1]
    }

    /// Whether a person made a mistake.
    pub fn has_mistakes(&self) -> bool {
        !self.mistakes.is_empty()
    }

    /// Trying again makes sense where a person had a win to find.
    pub(super) fn can_retry(&self) -> bool {
        self.turn.player() != Player::Computer && *self.verdict() != Verdict::Lost
    }

    pub(super) fn open(record: &Record, step: Step) -> Option<Self> {
        let mut review =
            Self { turn: record.turns().next()?, verdicts: Vec::new(), mistakes: Vec::new() };
        for ((player, verdict), number) in record.verdicts().zip(1..) {
            if player != Player::Computer && matches!(verdict, Verdict::Mistake { .. }) {
                review.mistakes.push(number);
            }
            review.verdicts.push(verdict);
        }
        review.go(record, step);
        Some(review)
    }

    pub(super) fn go(&mut self, record: &Record, step: Step) {
        let (now, mistakes) = (self.turn.number(), &self.mistakes);
        let number = match step {
            Step::Lesson => record.lesson().slip().or(mistakes.last().copied()).unwrap_or(1),
            Step::To(number) => number,
            Step::By(moves) => now.saturating_add_signed(moves),
            Step::NextMistake => {
                *mistakes.iter().find(|&&next| next > now).or(mistakes.first()).unwrap_or(&now)
            }
        };
        if let Some(turn) = record.turns_from(number.clamp(1, self.verdicts.len())).next() {
            self.turn = turn;
        }
    }
}
