//! Find-the-winning-move puzzles.

use smartnim_core::{Move, MoveError, Position, PositionError, Rules};

use super::twist::{Posed, Twist};
use crate::dice::{Dice, Purpose};
use crate::{Hint, Level, Player, Turn, Verdict};

/// An endless run of positions whose ideas grow harder with the streak.
///
/// A puzzle may have the other ending than the run, or one more heap. It is won, unless
/// [`Self::may_pass`] says that it can be lost.
///
/// ```
/// use smartnim_core::Rules;
/// use smartnim_game::Puzzles;
///
/// let mut puzzles = Puzzles::new(Rules::default(), 42)?;
/// while puzzles.streak() < 10 {
///     let answer = match puzzles.position().winning_move() {
///         Some(winning) => puzzles.answer(winning)?,
///         None => puzzles.pass().ok_or("a lost puzzle can be passed")?,
///     };
///     assert!(answer.is_right());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzles {
    seed: u64,
    answered: u64,
    streak: u64,
    best_streak: u64,
    position: Position,
    hinted: bool,
    twist: Twist,
    /// A twist can pose a puzzle under the other ending.
    rules: Rules,
    posed: Posed,
}

impl Puzzles {
    /// Starts a run. The same seed and answers give the same puzzles.
    pub fn new(rules: Rules, seed: u64) -> Result<Self, PositionError> {
        let (mut posed, mut dice) = (Posed::default(), Dice::new(seed, Purpose::Puzzle, 0));
        let (twist, position) = posed.pose(&rules, 0, &mut dice)?;
        let (answered, streak, best_streak, hinted) = Default::default();
        Ok(Self { seed, answered, streak, best_streak, position, hinted, twist, rules, posed })
    }

    /// The same run, for a player who has reached `best_streak` before.
    pub(crate) fn with_best_streak(self, best_streak: u64) -> Self {
        Self { best_streak, ..self }
    }

    pub(crate) fn twist(&self) -> Twist {
        self.twist
    }

    /// The rules that the run was begun with.
    #[doc(hidden)]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The puzzle to be solved.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The puzzle's number, from 1.
    pub fn number(&self) -> u64 {
        self.answered + 1
    }

    /// Puzzles solved without a hint since the latest wrong answer.
    pub fn streak(&self) -> u64 {
        self.streak
    }

    /// The longest streak of this run.
    pub fn best_streak(&self) -> u64 {
        self.best_streak
    }

    /// The idea, or, asked again, the move. This puzzle then does not extend the streak.
    pub fn hint(&mut self) -> Hint {
        Hint::new(&self.position, std::mem::replace(&mut self.hinted, true))
    }

    /// Judges a legal move and goes on to the next puzzle. An illegal move changes nothing.
    pub fn answer(&mut self, chosen: Move) -> Result<Answer, MoveError> {
        let turn = Turn::new(1, Player::Human, self.position.clone(), chosen)?;
        Ok(self.judge(turn))
    }

    /// Whether this puzzle asks who should start, and so may be lost.
    pub fn may_pass(&self) -> bool {
        self.twist == Twist::RatherStart
    }

    /// Answers that the position is lost, by letting the computer start, and goes on to the next
    /// puzzle. Unless [`Self::may_pass`], nothing changes.
    pub fn pass(&mut self) -> Option<Answer> {
        if !self.may_pass() {
            return None;
        }
        let mut dice = Dice::new(self.seed, Purpose::Reply, self.answered);
        let opening = Level::Smart.choose(&self.position, || dice.word())?;
        Some(self.judge(Turn::new(1, Player::Computer, self.position.clone(), opening).ok()?))
    }

    fn judge(&mut self, turn: Turn) -> Answer {
        let answer = Answer { turn, hinted: std::mem::take(&mut self.hinted) };
        self.streak = if answer.is_right() { self.streak + u64::from(!answer.hinted) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.answered += 1;
        let mut dice = Dice::new(self.seed, Purpose::Puzzle, self.answered);
        if let Ok(next) = self.posed.pose(&self.rules, self.streak, &mut dice) {
            (self.twist, self.position) = next;
        }
        answer
    }
}

/// How a puzzle was answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    turn: Turn,
    hinted: bool,
}

impl Answer {
    /// The puzzle and the move that was given.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// Whether the move wins.
    pub fn is_right(&self) -> bool {
        self.turn.verdict() == if self.has_passed() { Verdict::Lost } else { Verdict::Winning }
    }

    /// Whether the answer was to let the computer start, so that the turn is the computer's.
    pub(crate) fn has_passed(&self) -> bool {
        self.turn.player() == Player::Computer
    }

    /// Whether a hint was used.
    pub fn was_hinted(&self) -> bool {
        self.hinted
    }

    /// The computer's winning reply to a wrong answer, unless the answer itself ended the game.
    pub fn refutation(&self) -> Option<Turn> {
        let left = Some(self.turn.after()).filter(|_| !self.has_passed())?;
        Turn::new(2, Player::Computer, left.clone(), left.winning_move()?).ok()
    }
}
