//! Judging moves, and finding the one on which a game slipped.

use std::fmt;

use smartnim_core::{Move, Outcome};

use crate::{Player, Record, Turn};

/// What a move did to its player's chances. Displayed as `winning`, `mistake` or `lost`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It kept a win.
    Winning,
    /// It threw a win away.
    Mistake {
        /// A move that would have won.
        better: Move,
    },
    /// No winning move existed.
    Lost,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Winning => "winning",
            Self::Mistake { .. } => "mistake",
            Self::Lost => "lost",
        })
    }
}

impl Turn {
    /// What the move did to its player's chances. Any move that keeps the win is winning.
    pub fn verdict(&self) -> Verdict {
        match self.before().winning_move() {
            None => Verdict::Lost,
            Some(_) if self.after().outcome() == Outcome::Loss => Verdict::Winning,
            Some(better) => Verdict::Mistake { better },
        }
    }
}

/// What a game teaches the person who played the computer, or the one of two people who is behind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lesson {
    /// The player threw a win away and never had another.
    #[non_exhaustive]
    Slipped {
        /// The move that did it.
        turn: Box<Turn>,
        /// Whether the player began in a lost position and was given the win by the other side.
        started_lost: bool,
    },
    /// The player never had a winning move.
    NeverHadAChance(Player),
    /// The player has won, or can still force a win.
    #[non_exhaustive]
    Ahead {
        /// How many wins the player threw away on the way.
        mistakes: usize,
    },
}

impl Lesson {
    /// The [`Turn::number`] of the move on which the game slipped, if it did.
    pub fn slip(&self) -> Option<usize> {
        match self {
            Self::Slipped { turn, .. } => Some(turn.number()),
            _ => None,
        }
    }
}

impl Record {
    /// The one thing to learn from the game so far.
    pub fn lesson(&self) -> Lesson {
        let to_move = self.setup().player_after(self.moves().len());
        let behind =
            if self.position().outcome() == Outcome::Loss { to_move } else { to_move.other() };
        let pupil = if behind == Player::Computer { Player::Human } else { behind };
        let mistakes = self.turns().filter(|turn| {
            turn.player() == pupil && matches!(turn.verdict(), Verdict::Mistake { .. })
        });
        if pupil != behind {
            return Lesson::Ahead { mistakes: mistakes.count() };
        }
        let starter_lost = self.setup().start().outcome() == Outcome::Loss;
        let started_lost = starter_lost == (self.setup().first() == pupil);
        mistakes.last().map_or(Lesson::NeverHadAChance(pupil), |turn| Lesson::Slipped {
            turn: Box::new(turn),
            started_lost,
        })
    }
}
