//! Puzzles that grow harder by idea: each has a twist, and the heaps stay small.

use smartnim_core::{Last, Move, Outcome, Position, PositionError, Rules};

use crate::deal::Deal;
use crate::dice::Dice;

/// The heaps stop growing at this streak, while they can still be worked out in the head.
const LARGEST_HEAPS_AT: u64 = 5;
/// The rating of a position that is everything that its twist asks for.
const IDEAL: u8 = 3;

/// What makes a puzzle hard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// Nothing but that a move can go wrong.
    Plain,
    /// The moves that first come to mind all lose.
    Tempting,
    /// The ending is the opposite of the run's, and the move that usually wins now loses.
    OtherEnding,
    /// The position may be lost, and then the answer is to let the computer start.
    RatherStart,
}

impl Twist {
    /// Two puzzles of each twist in turn, and after that any of the hard ones.
    pub(super) fn at(streak: u64, dice: &mut Dice) -> Self {
        let stage = if streak < 8 { streak / 2 } else { dice.within(&(1..=3)) };
        [Self::Plain, Self::Tempting, Self::OtherEnding, Self::RatherStart][stage as usize]
    }

    /// A puzzle with this twist, or as near to it as the rule allows.
    pub(super) fn pose(
        self,
        rules: &Rules,
        streak: u64,
        previous: Option<&Position>,
        dice: &mut Dice,
    ) -> Result<Position, PositionError> {
        let (rules, size) = match self {
            // With several heaps the ending matters only once they are nearly gone.
            Self::OtherEnding => (with_other_ending(rules), 1),
            _ => (rules.clone(), streak.min(LARGEST_HEAPS_AT)),
        };
        let is_lost = self == Self::RatherStart && dice.coin();
        let make = |heaps: Vec<u64>| puzzle_position(&rules, heaps);
        Deal::puzzle(rules.rule(), size).best(dice, 2 * IDEAL + 1, make, |position, _| {
            let merit = match position.outcome() {
                Outcome::Loss if is_lost => IDEAL,
                _ if is_lost => 0,
                _ => self.merit(position),
            };
            2 * merit + u8::from(previous != Some(position))
        })
    }

    /// The drawn position that suits this twist best.
    pub(super) fn draw(
        self,
        deal: &Deal,
        rules: &Rules,
        dice: &mut Dice,
    ) -> Result<Position, PositionError> {
        let make = |heaps: Vec<u64>| Position::new(rules.clone(), heaps);
        deal.best(dice, IDEAL, make, |position, _| self.merit(position))
    }

    fn merit(self, position: &Position) -> u8 {
        if position.outcome() == Outcome::Loss {
            return 0;
        }
        let loses =
            |chosen: &Move| position.after(chosen).is_ok_and(|left| left.outcome() == Outcome::Win);
        let obvious = obvious_moves(position);
        let can_go_wrong = obvious.iter().any(loses);
        let has_twist = match self {
            Self::Plain | Self::RatherStart => can_go_wrong,
            Self::Tempting => obvious.iter().all(loses) && !has_equal_heaps(position),
            Self::OtherEnding => {
                puzzle_position(&with_other_ending(position.rules()), position.heaps().to_vec())
                    .ok()
                    .and_then(|usual| usual.winning_move())
                    .is_some_and(|habit| loses(&habit))
            }
        };
        if has_twist { IDEAL } else { 1 + u8::from(can_go_wrong) }
    }
}

/// An opening limit would allow ending the game at once, so a puzzle begins in mid-game.
pub(super) fn puzzle_position(rules: &Rules, heaps: Vec<u64>) -> Result<Position, PositionError> {
    let start = Position::new(rules.clone(), heaps)?;
    match start.limit() {
        Some(limit) => start.with_limit(limit.div_ceil(2)),
        None => Ok(start),
    }
}

/// Two equal heaps cancel out, which leaves a smaller puzzle than it seems.
fn has_equal_heaps(position: &Position) -> bool {
    let heaps = position.heaps();
    (1..heaps.len()).any(|heap| heaps[..heap].contains(&heaps[heap]))
}

fn with_other_ending(rules: &Rules) -> Rules {
    rules.clone().with_last(if rules.last() == Last::Wins { Last::Loses } else { Last::Wins })
}

/// What comes to mind first: the least or the most from the largest heap, or levelling it with the
/// next.
fn obvious_moves(position: &Position) -> Vec<Move> {
    let heaps = position.heaps();
    let largest = (0..heaps.len()).max_by_key(|&heap| heaps[heap]).unwrap_or(0);
    let next = (0..heaps.len()).filter(|&heap| heap != largest).map(|heap| heaps[heap]).max();
    let takes = position.takes(largest);
    let counts = [takes.least(), takes.most(), next.map(|next| heaps[largest] - next)];
    let moves = counts.into_iter().flatten().map(|count| Move::single(largest, count));
    moves.filter(|chosen| position.check(chosen).is_ok()).collect()
}
