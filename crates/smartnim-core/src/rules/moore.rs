//! Take any numbers from 1 to K heaps.

use std::num::NonZeroU64;
use std::ops::ControlFlow;

use crate::chance::{Bits, below};
use crate::definition::{Definition, read_positive};
use crate::theory::{Solver, State, Visit, balancing};
use crate::{Last, Move, Reason, RuleError, RuleKind, UsualHeaps};

pub(super) const KIND: RuleKind = RuleKind {
    name: "moore",
    pattern: "moore:K",
    example: "moore:2",
    usual_last: Last::Wins,
    can_leave_items: false,
};

pub(super) fn read(text: &str) -> Result<NonZeroU64, RuleError> {
    read_positive(text)
}

pub(super) struct Moore<'a>(pub(super) &'a NonZeroU64);

impl Moore<'_> {
    /// How many of these heaps a move may take from.
    fn reach(&self, heaps: &[u64]) -> usize {
        self.heaps_per_move().min(heaps.len())
    }
}

impl Definition<'_> for Moore<'_> {
    /// With no more heaps than K, the first move would end the game.
    fn usual_heaps(&self) -> UsualHeaps {
        UsualHeaps::ordinary(self.heaps_per_move().min(10) + 2)
    }

    fn numbers(&self) -> Vec<String> {
        vec![self.0.to_string()]
    }

    fn heaps_per_move(&self) -> usize {
        usize::try_from(self.0.get()).unwrap_or(usize::MAX)
    }

    /// Each heap joins the move with odds of `λ·size` to 1, and a draw that is `m` heaps short of
    /// K is kept with chance `λ^m`. Every move then has weight `λ^K`, whatever λ is.
    fn random_move(&self, state: State, bits: Bits) -> Option<Move> {
        let (heaps, reach) = (state.heaps, self.reach(state.heaps));
        let against = odds_against(heaps, reach);
        loop {
            let counts = heaps.iter().map(|&heap| {
                let drawn = below(u128::from(heap) * ODDS_UNIT + against, bits);
                drawn.checked_sub(against).map_or(0, |place| (place / ODDS_UNIT) as u64 + 1)
            });
            let drawn = Move::from_counts(counts);
            let joined = drawn.takes().len();
            if (1..=reach).contains(&joined)
                && (joined..reach).all(|_| below(against, bits) < ODDS_UNIT)
            {
                return Some(drawn);
            }
        }
    }
}

impl Solver for Moore<'_> {
    fn winning_move(&self, state: State) -> Option<Move> {
        let (heaps, reach) = (state.heaps, self.reach(state.heaps));
        let above_one = heaps.iter().filter(|&&heap| heap > 1).count();
        let left = if state.last == Last::Loses && above_one <= reach {
            leave_one_over(heaps, reach)?
        } else {
            balance_columns(heaps, reach)
        };
        (left != heaps)
            .then(|| Move::from_counts(heaps.iter().zip(left).map(|(heap, left)| heap - left)))
    }

    fn each_winning_move(&self, state: State, visit: Visit) -> ControlFlow<()> {
        balancing::each_move(state, self.reach(state.heaps), visit)
    }

    fn reason(&self, state: State) -> Reason {
        let heaps = state.heaps;
        // A K too large to add 1 to is also more than the number of heaps.
        let Some(modulus) = self.0.get().checked_add(1) else { return Reason::WithinReach };
        let width = u64::BITS - heaps.iter().fold(0, |all, heap| all | heap).leading_zeros();
        let ones = |bit: u32| heaps.iter().map(|heap| heap >> bit & 1).sum::<u64>();
        Reason::Columns { modulus, remainders: (0..width).map(|bit| ones(bit) % modulus).collect() }
    }
}

/// λ is this divided by [`odds_against`].
const ODDS_UNIT: u128 = 1 << 16;

/// Picks λ ≤ 1 so that about `reach` heaps join a random move, which makes retries rare.
fn odds_against(heaps: &[u64], reach: usize) -> u128 {
    const PRECISION: u32 = 32;
    let weights = || heaps.iter().map(|&heap| u128::from(heap) * ODDS_UNIT);
    let expected = |against: u128| {
        weights().map(|weight| (weight << PRECISION) / (weight + against)).sum::<u128>()
    };
    let (mut low, mut high) = (ODDS_UNIT, weights().sum::<u128>() / reach as u128);
    while low < high {
        let middle = low.midpoint(high);
        if expected(middle) > (reach as u128) << PRECISION {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}

/// Lowers at most `reach` heaps so that every binary column has a multiple of `reach + 1` ones.
fn balance_columns(heaps: &[u64], reach: usize) -> Vec<u64> {
    let mut left = heaps.to_vec();
    // A heap that has lost a high bit is already smaller, so its lower bits can be set freely.
    let mut lowered: Vec<usize> = Vec::new();
    for bit in (0..u64::BITS).rev().map(|place| 1 << place) {
        let surplus = left.iter().filter(|&&heap| heap & bit != 0).count() % (reach + 1);
        let missing = (reach + 1 - surplus) % (reach + 1);
        if missing <= lowered.len() {
            lowered[..missing].iter().for_each(|&index| left[index] |= bit);
        } else {
            let holders = left.iter_mut().enumerate().filter(|(_, heap)| **heap & bit != 0);
            for (index, heap) in holders.take(surplus) {
                *heap &= !(bit | (bit - 1));
                lowered.push(index);
            }
        }
    }
    left
}

/// Leaves only heaps of 0 and 1, with one more 1 than a multiple of `reach + 1`.
fn leave_one_over(heaps: &[u64], reach: usize) -> Option<Vec<u64>> {
    let nonempty = heaps.iter().filter(|&&heap| heap > 0).count();
    let to_empty = nonempty.checked_sub(1)? % (reach + 1);
    let mut left: Vec<u64> = heaps.iter().map(|&heap| heap.min(1)).collect();
    // The large heaps are touched anyway, so emptying those first costs no further heap.
    let large = (0..heaps.len()).filter(|&index| heaps[index] > 1);
    let single = (0..heaps.len()).filter(|&index| heaps[index] == 1);
    for index in large.chain(single).take(to_empty) {
        left[index] = 0;
    }
    Some(left)
}
