//! The board of a step. Its games are exercises, so they have no record and are in no statistics.

use smartnim_core::{Move, MoveError, Outcome, Position};

use crate::dice::Dice;
use crate::{Level, Player, Turn, Verdict};

#[derive(Debug)]
pub(in crate::controller) struct Table {
    pub start: Position,
    pub position: Position,
    /// Every move since the start, which a board needs to know where the pieces of a row lie.
    pub moves: Vec<Move>,
    /// The learner's latest move and the reply, or the computer's opening.
    pub round: Vec<Turn>,
    /// The move with which the learner threw the win away.
    pub slip: Option<Turn>,
}

impl Table {
    pub(super) fn new(start: &Position) -> Self {
        Self {
            start: start.clone(),
            position: start.clone(),
            moves: Vec::new(),
            round: Vec::new(),
            slip: None,
        }
    }

    /// Makes the learner's move, and says whether it is a winning one.
    pub(super) fn play(&mut self, chosen: Move) -> Result<bool, MoveError> {
        let turn = Turn::new(1, Player::Human, self.position.clone(), chosen)?;
        let verdict = turn.verdict();
        if let Verdict::Mistake { .. } = verdict {
            self.slip = Some(turn.clone());
        }
        self.moves.push(turn.chosen().clone());
        (self.position, self.round) = (turn.after().clone(), vec![turn]);
        Ok(verdict == Verdict::Winning)
    }

    /// Makes Smart's move, unless the game is over.
    pub(super) fn reply(&mut self, dice: &mut Dice) {
        let chosen = Level::Smart.choose(&self.position, || dice.word());
        let turn = chosen.map(|it| Turn::new(2, Player::Computer, self.position.clone(), it));
        if let Some(Ok(turn)) = turn {
            self.position = turn.after().clone();
            self.moves.push(turn.chosen().clone());
            self.round.push(turn);
        }
    }

    pub(super) fn winner(&self) -> Option<Player> {
        let mover = self.round.last().filter(|_| self.position.is_over())?.player();
        Some(if self.position.outcome() == Outcome::Loss { mover } else { mover.other() })
    }
}
