//! Puzzles that grow harder by idea: each has a twist, and the heaps stay small.

use std::collections::BTreeSet;

use smartnim_core::{Last, Move, Outcome, Position, PositionError, Rules};

use crate::deal::Deal;
use crate::dice::Dice;

/// The heaps stop growing at this streak, while they can still be worked out in the head. They grow
/// further only where every position of their size has been posed.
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
    /// There is one more heap than usual, so a rule for a lone heap no longer does.
    ExtraHeap,
    /// The position may be lost, and then the answer is to let the computer start.
    RatherStart,
}

/// The twist at each streak. After these, any but the first may come.
const COURSE: [Twist; 8] = {
    use Twist::{ExtraHeap, OtherEnding, Plain, RatherStart, Tempting};
    [Plain, Tempting, OtherEnding, OtherEnding, ExtraHeap, ExtraHeap, RatherStart, RatherStart]
};

/// The puzzles that a run has had.
#[derive(Clone, Debug, Default)]
pub(super) struct Posed(BTreeSet<(bool, Vec<u64>)>);

impl Posed {
    /// The puzzle for a streak, which is a new one for as long as the rule has any.
    pub(super) fn pose(
        &mut self,
        rules: &Rules,
        streak: u64,
        dice: &mut Dice,
    ) -> Result<(Twist, Position), PositionError> {
        let stage = if streak < COURSE.len() as u64 { streak } else { dice.within(&(1..=7)) };
        let twists = [COURSE[stage as usize], Twist::Tempting, Twist::ExtraHeap];
        let fresh = |twist: Twist| Some((twist, twist.pose(rules, streak, self, dice)?));
        let (twist, position) = match twists.into_iter().find_map(fresh) {
            Some(fresh) => fresh,
            None => {
                self.0.clear();
                (Twist::Plain, Twist::Plain.draw(&Deal::puzzle(rules.rule(), 0), rules, dice)?)
            }
        };
        self.0.insert(Self::key(&position));
        Ok((twist, position))
    }

    /// The same heaps in another order are the same puzzle.
    fn key(position: &Position) -> (bool, Vec<u64>) {
        let mut heaps = position.heaps().to_vec();
        heaps.sort_unstable();
        (position.rules().last() == Last::Wins, heaps)
    }
}

impl Twist {
    /// A new puzzle with this twist, or as near to it as the rule allows.
    fn pose(self, rules: &Rules, streak: u64, posed: &Posed, dice: &mut Dice) -> Option<Position> {
        let rules = if self == Self::OtherEnding { &with_other_ending(rules) } else { rules };
        let wants_lost = self == Self::RatherStart && dice.coin();
        let merit = |position: &Position| match position.outcome() {
            _ if position.is_over() || posed.0.contains(&Posed::key(position)) => 0,
            Outcome::Loss if wants_lost => IDEAL,
            Outcome::Win if wants_lost => 1,
            _ => self.merit(position),
        };
        let make = |heaps: Vec<u64>| puzzle_position(rules, heaps);
        let deals = self.deals(rules, streak, dice);
        let best = |deal: &Deal| deal.best(dice, IDEAL, make, |position, _| merit(position)).ok();
        deals.iter().map_while(best).find(|position| merit(position) > 0)
    }

    /// The heaps to draw from, the smallest first.
    fn deals(self, rules: &Rules, streak: u64, dice: &mut Dice) -> Vec<Deal> {
        let (rule, is_late) = (rules.rule(), streak >= COURSE.len() as u64);
        let may_add_heap = rule.heap_count().is_none();
        let (deal, smallest): (fn(_, u64) -> Deal, u64) = match self {
            Self::ExtraHeap if !may_add_heap => return Vec::new(),
            Self::ExtraHeap => (Deal::puzzle_with_extra_heap, 0),
            // A lone heap has few lost sizes, which a long run would soon use up.
            Self::RatherStart if is_late && may_add_heap => (Deal::puzzle_with_extra_heap, 2),
            Self::RatherStart => (Deal::puzzle, dice.within(&(2..=LARGEST_HEAPS_AT))),
            // With several heaps the ending matters only once they are nearly gone.
            Self::OtherEnding => (Deal::puzzle, 1),
            Self::Plain | Self::Tempting => (Deal::puzzle, streak.min(LARGEST_HEAPS_AT)),
        };
        let mut deals = Vec::from_iter((smallest..=Deal::LAST_STEP).map(|step| deal(rule, step)));
        deals.dedup();
        deals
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
            Self::ExtraHeap => {
                let all_count = (0..position.heaps().len()).all(|heap| position.has_move(heap));
                can_go_wrong && all_count && !has_equal_heaps(position)
            }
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
fn puzzle_position(rules: &Rules, heaps: Vec<u64>) -> Result<Position, PositionError> {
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
