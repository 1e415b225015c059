//! A hint in two stages.

use smartnim_core::{Move, Position};

/// Help with a position: first a nudge or the idea, then the move and why it wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    position: Position,
    reveals: bool,
    /// Whether its first stage only asks a question, as the first hint of a game does.
    is_gentle: bool,
}

impl Hint {
    pub(crate) fn new(position: &Position, reveals: bool) -> Self {
        Self { position: position.clone(), reveals, is_gentle: false }
    }

    pub(crate) fn gentle_if(self, is_gentle: bool) -> Self {
        Self { is_gentle, ..self }
    }

    pub(crate) fn is_gentle(&self) -> bool {
        self.is_gentle
    }

    /// 1 for a nudge or the idea, 2 for the answer.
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
