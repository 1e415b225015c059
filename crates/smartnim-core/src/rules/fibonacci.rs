//! At first take anything but all, then up to twice the previous take.

use super::{Family, zeckendorf};
use crate::{Last, Move, Position, Reason};

pub(crate) struct Fibonacci;

/// Where the last item loses, the players race for the one before it.
fn contested(position: &Position) -> u64 {
    position.heaps()[0].saturating_sub(u64::from(position.rules().last() == Last::Loses))
}

impl Family for Fibonacci {
    fn winning_move(&self, position: &Position) -> Option<Move> {
        let contested = contested(position);
        let smallest_term = zeckendorf::terms(contested).last()?;
        let mut winning = [contested, smallest_term].into_iter();
        let take = winning.find(|&take| position.takes(0).contains(take))?;
        Some(Move::single(0, take))
    }

    fn reason(&self, position: &Position) -> Reason {
        Reason::FibonacciSum { terms: zeckendorf::terms(contested(position)).collect() }
    }

    fn heap_count(&self) -> Option<usize> {
        Some(1)
    }

    fn limit(&self, heaps: &[u64], previous: Option<&Move>) -> Option<u64> {
        Some(match previous {
            Some(previous) => previous.count(0).saturating_mul(2).min(heaps[0]),
            None => heaps[0].saturating_sub(1),
        })
    }
}
