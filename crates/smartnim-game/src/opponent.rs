//! How the computer chooses its move.

use smartnim_core::{Move, Position};

use crate::names::named;

/// How well the computer plays. Read from and displayed as `dumb`, `medium` or `smart`.
///
/// ```
/// use smartnim_core::{Move, Position, Rules};
/// use smartnim_game::Level;
///
/// let position = Position::new(Rules::default(), [8])?;
/// assert_eq!(Level::Smart.choose(&position, || 0), Some(Move::single(0, 1)));
/// # Ok::<(), smartnim_core::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// A uniformly random legal move.
    Dumb,
    /// Smart or dumb, by the toss of a coin at each move.
    Medium,
    /// A winning move where there is one, else a uniformly random legal move.
    #[default]
    Smart,
}

named!(Level { Dumb => "dumb", Medium => "medium", Smart => "smart" });

impl Level {
    /// Every level, the weakest first.
    pub const ALL: &[Self] = &[Self::Dumb, Self::Medium, Self::Smart];

    /// This level's move, given a source of uniformly random words; none where the game is over.
    pub fn choose(self, position: &Position, mut bits: impl FnMut() -> u64) -> Option<Move> {
        let looks_for_win = match self {
            Self::Dumb => false,
            Self::Medium => bits() & 1 == 1,
            Self::Smart => true,
        };
        let winning = if looks_for_win { position.winning_move() } else { None };
        winning.or_else(|| position.random_move(bits))
    }
}
