//! The exercise's rule, in the terms that the checker uses. The core crate is the authority.

use smartnim_core::{Move, Position, Rules};

fn position(heap: u64) -> Option<Position> {
    Position::new(Rules::default(), [heap]).ok()
}

/// The largest legal take, or 0 from an empty heap.
pub(crate) fn most(heap: u64) -> u64 {
    position(heap).and_then(|position| position.takes(0).most()).unwrap_or(0)
}

pub(crate) fn winning_take(heap: u64) -> Option<u64> {
    Some(position(heap)?.winning_move()?.count(0))
}

/// Takes a float because programs take −1 and 2.5.
pub(crate) fn is_legal(heap: u64, take: f64) -> bool {
    let chosen = count(take).map(|take| Move::single(0, take));
    position(heap).zip(chosen).is_some_and(|(position, chosen)| position.check(&chosen).is_ok())
}

/// `value` as a number of items, if it is whole, positive and small enough to be exact.
pub(crate) fn count(value: f64) -> Option<u64> {
    ((1.0..1e15).contains(&value) && value.fract() == 0.0).then_some(value as u64)
}
