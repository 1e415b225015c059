//! A hint in two stages.

use smartnim_core::{Move, Position};

/// Help with a position: first the idea, then the move and why it wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    position: Position,
    reveals: bool,
}

impl Hint {
    pub(crate) fn new(position: &Position, reveals: bool) -> Self {
        Self { position: position.clone(), reveals }
    }

    /// 1 for the idea, 2 for the answer.
    pub fn stage(&self) -> u8 {
        1 + u8::from(self.reveals)
    }

    /// The position that the hint is about.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The winning move; none at stage 1 or in a lost position.
    pub fn suggestion(&self) -> Option<Move> {
        self.position.winning_move().filter(|_| self.reveals)
    }
}
