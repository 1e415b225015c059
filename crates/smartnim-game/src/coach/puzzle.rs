//! Find-the-winning-move puzzles.

use smartnim_core::{Move, MoveError, Outcome, Position, PositionError, Rules};

use super::twist::{Twist, puzzle_position};
use crate::deal::Deal;
use crate::dice::{Dice, Purpose};
use crate::{Hint, Level, Player, Turn, Verdict};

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
    /// None in a run that follows a given seed, whose puzzles grow harder by size alone.
    twist: Option<Twist>,
    /// A twist can pose a puzzle under the other ending.
    rules: Rules,
}

impl Puzzles {
    /// Starts a run. The same seed and answers give the same puzzles.
    pub fn new(rules: Rules, seed: u64) -> Result<Self, PositionError> {
        let position = pose(&rules, 0, None, &mut Dice::new(seed, Purpose::Puzzle, 0))?;
        let (answered, streak, best_streak) = (0, 0, 0);
        Ok(Self {
            seed,
            answered,
            streak,
            best_streak,
            position,
            hinted: false,
            twist: None,
            rules,
        })
    }

    /// Starts a run that grows harder by idea, for a player who has reached `best_streak` before.
    pub(crate) fn with_twists(
        rules: Rules,
        seed: u64,
        best_streak: u64,
    ) -> Result<Self, PositionError> {
        Ok(Self { best_streak, twist: Some(Twist::Plain), ..Self::new(rules, seed)? })
    }

    pub(crate) fn twist(&self) -> Option<Twist> {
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

    /// Answers that the position is lost, by letting the computer start. Only a puzzle that asks
    /// who should start takes this answer.
    pub(crate) fn pass(&mut self) -> Option<Answer> {
        self.twist.filter(|&twist| twist == Twist::RatherStart)?;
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
        let (rules, streak, previous) = (&self.rules, self.streak, Some(&self.position));
        let wanted = self.twist.map(|_| Twist::at(streak, &mut dice));
        // Heaps are dealt within what every rule can solve, but not under every ending.
        let posed = [wanted, wanted.and(Some(Twist::Tempting))].into_iter().find_map(|twist| {
            let next = match twist {
                Some(twist) => twist.pose(rules, streak, previous, &mut dice),
                None => pose(rules, streak, previous, &mut dice),
            };
            Some((next.ok()?, twist))
        });
        if let Some(posed) = posed {
            (self.position, self.twist) = posed;
        }
        answer
    }
}

/// A won position, if possible a new one in which a move can also go wrong.
fn pose(
    rules: &Rules,
    streak: u64,
    previous: Option<&Position>,
    dice: &mut Dice,
) -> Result<Position, PositionError> {
    let make = |heaps: Vec<u64>| puzzle_position(rules, heaps);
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
