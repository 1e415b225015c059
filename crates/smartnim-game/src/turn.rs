//! One move of a game, in its context.

use smartnim_core::{Move, MoveError, Position};

use crate::Player;

/// A move that was made: by whom, from where and to where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    number: usize,
    player: Player,
    before: Position,
    chosen: Move,
    after: Position,
}

impl Turn {
    pub(crate) fn new(
        number: usize,
        player: Player,
        before: Position,
        chosen: Move,
    ) -> Result<Self, MoveError> {
        Ok(Self { number, player, after: before.after(&chosen)?, before, chosen })
    }

    /// The move's number in the game, counting both sides' moves from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Who moved.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The position that the player faced.
    pub fn before(&self) -> &Position {
        &self.before
    }

    /// The move.
    pub fn chosen(&self) -> &Move {
        &self.chosen
    }

    /// The position that the player left.
    pub fn after(&self) -> &Position {
        &self.after
    }
}
