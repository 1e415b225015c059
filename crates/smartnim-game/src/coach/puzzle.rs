//! Find-the-winning-move puzzles.

use smartnim_core::{Move, MoveError, Outcome, Position, PositionError, Rules};

use crate::deal::Deal;
use crate::dice::{Dice, Purpose};
use crate::{Hint, Player, Turn, Verdict};

/// An endless run of won positions that grow harder with the streak.
///
/// ```
/// use smartnim_core::Rules;
/// use smartnim_game::Puzzles;
///
/// let mut puzzles = Puzzles::new(Rules::default(), 42)?;
/// let winning = puzzles.position().winning_move().ok_or("every puzzle has one")?;
/// assert!(puzzles.answer(winning)?.is_right());
/// assert_eq!(puzzles.streak(), 1);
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
}

impl Puzzles {
    /// Starts a run. The same seed and answers give the same puzzles.
    pub fn new(rules: Rules, seed: u64) -> Result<Self, PositionError> {
        let position = pose(&rules, 0, None, &mut Dice::new(seed, Purpose::Puzzle, 0))?;
        Ok(Self { seed, answered: 0, streak: 0, best_streak: 0, position, hinted: false })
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
        let answer = Answer { turn, hinted: std::mem::take(&mut self.hinted) };
        self.streak = if answer.is_right() { self.streak + u64::from(!answer.hinted) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        self.answered += 1;
        let mut dice = Dice::new(self.seed, Purpose::Puzzle, self.answered);
        // Heaps are dealt within what every rule can solve.
        if let Ok(next) = pose(self.position.rules(), self.streak, Some(&self.position), &mut dice)
        {
            self.position = next;
        }
        Ok(answer)
    }
}

/// A won position, if possible a new one in which a move can also go wrong.
fn pose(
    rules: &Rules,
    streak: u64,
    previous: Option<&Position>,
    dice: &mut Dice,
) -> Result<Position, PositionError> {
    let make = |heaps: Vec<u64>| {
        let start = Position::new(rules.clone(), heaps)?;
        // An opening limit would allow ending the game at once, so the puzzle begins in mid-game.
        match start.limit() {
            Some(limit) => start.with_limit(limit.div_ceil(2)),
            None => Ok(start),
        }
    };
    Deal::puzzle(rules.rule(), streak).best(dice, 3, make, |position, dice| {
        if position.outcome() == Outcome::Loss {
            return 0;
        }
        let guessed =
            position.random_move(|| dice.word()).and_then(|guess| position.after(&guess).ok());
        let can_go_wrong = guessed.is_some_and(|next| next.outcome() == Outcome::Win);
        1 + u8::from(can_go_wrong) + u8::from(previous != Some(position))
    })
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
        self.turn.verdict() == Verdict::Winning
    }

    /// Whether a hint was used.
    pub fn was_hinted(&self) -> bool {
        self.hinted
    }

    /// The computer's winning reply to a wrong answer, unless the answer itself ended the game.
    pub fn refutation(&self) -> Option<Turn> {
        let left = self.turn.after();
        Turn::new(2, Player::Computer, left.clone(), left.winning_move()?).ok()
    }
}
