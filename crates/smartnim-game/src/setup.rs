//! What is settled before the first move.

use smartnim_core::{Outcome, Position, PositionError, Rules};

use crate::Level;
use crate::deal::Deal;
use crate::dice::{Dice, Purpose};
use crate::names::named;

/// A side. Read from and displayed as `human`, `computer`, `player1` or `player2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// The person who plays the computer.
    Human,
    /// The computer.
    Computer,
    /// The first of two people.
    Player1,
    /// The second of two people.
    Player2,
}

named!(Player { Human => "human", Computer => "computer", Player1 => "player1", Player2 => "player2" });

impl Player {
    /// The other side.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Human => Self::Computer,
            Self::Computer => Self::Human,
            Self::Player1 => Self::Player2,
            Self::Player2 => Self::Player1,
        }
    }
}

/// Who starts. Read from and displayed as `human`, `computer` or `random`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum First {
    /// The person.
    Human,
    /// The computer.
    Computer,
    /// Drawn from the seed.
    Random,
}

named!(First { Human => "human", Computer => "computer", Random => "random" });

/// What a player asked for. With a seed it becomes a [`Setup`]; with another seed, a rematch.
///
/// ```
/// use smartnim_core::Outcome;
/// use smartnim_game::{Level, Options};
///
/// let setup = Options::default().setup(7)?;
/// assert_eq!(setup.level(), Some(Level::Smart));
/// assert_eq!(setup.start().outcome(), Outcome::Win);
/// # Ok::<(), smartnim_game::SetupError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The rule and the ending.
    pub rules: Rules,
    /// The heaps. Without them, heaps are drawn that the person can win.
    pub heaps: Option<Vec<u64>>,
    /// The computer's level; smart without one.
    pub level: Option<Level>,
    /// Who starts; the person without one.
    pub first: Option<First>,
    /// Draws whatever is not given: any heaps, dumb or smart, and the starter.
    pub random: bool,
    /// Two people play each other. Player 1 starts, and `level` and `first` do not apply.
    pub two_players: bool,
}

impl Options {
    /// Settles everything that was left open.
    pub fn setup(&self, seed: u64) -> Result<Setup, SetupError> {
        let dice = |purpose: Purpose| Dice::new(seed, purpose, 0);
        let level = match self.level {
            _ if self.two_players => None,
            None if self.random && dice(Purpose::Level).coin() => Some(Level::Dumb),
            given => Some(given.unwrap_or_default()),
        };
        let first =
            match self.first.unwrap_or(if self.random { First::Random } else { First::Human }) {
                _ if self.two_players => Player::Player1,
                First::Random if dice(Purpose::Starter).coin() => Player::Computer,
                First::Computer => Player::Computer,
                First::Human | First::Random => Player::Human,
            };
        let start = match &self.heaps {
            Some(heaps) if heaps.len() > Setup::MAX_HEAPS => {
                Err(PositionError::TooManyHeaps { most: Setup::MAX_HEAPS })
            }
            Some(heaps) => Position::new(self.rules.clone(), heaps),
            None => {
                let winnable = if first == Player::Computer { Outcome::Loss } else { Outcome::Win };
                let wanted = (!self.random).then_some(winnable);
                Deal::game(self.rules.rule()).start(&self.rules, wanted, &mut dice(Purpose::Heaps))
            }
        }?;
        if start.is_over() {
            return Err(SetupError::NoMove);
        }
        Ok(Setup { start, level, first, seed })
    }
}

/// Everything that a game follows from, besides the people's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    start: Position,
    level: Option<Level>,
    first: Player,
    seed: u64,
}

impl Setup {
    /// The most heaps that a game may have: one for each letter.
    pub const MAX_HEAPS: usize = 26;

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The computer's level; none in a game of two people.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// Who makes the first move.
    pub fn first(&self) -> Player {
        self.first
    }

    /// The seed of the computer's random choices.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Options that leave nothing open and give this set-up again.
    pub fn options(&self) -> Options {
        let first = if self.first == Player::Computer { First::Computer } else { First::Human };
        Options {
            rules: self.start.rules().clone(),
            heaps: Some(self.start.heaps().to_vec()),
            level: self.level,
            first: self.level.map(|_| first),
            random: false,
            two_players: self.level.is_none(),
        }
    }

    /// Whose turn it is after so many moves.
    pub(crate) fn player_after(&self, moves: usize) -> Player {
        if moves.is_multiple_of(2) { self.first } else { self.first.other() }
    }
}

/// Why a game cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The heaps do not suit the rule.
    Position(PositionError),
    /// The game would be over before it began.
    NoMove,
}

impl From<PositionError> for SetupError {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}
