//! The games in which a move can leave two heaps in the place of one.
//!
//! Where the last move wins, the XOR of the heaps' Grundy values decides. Where it loses, those
//! values decide nothing (two Kayles rows of 5 are the classic example), so small positions are
//! searched and larger ones refused.

mod lasker_values;
mod misere;
mod normal;
mod ways;

use std::ops::ControlFlow;

use crate::theory::{Progress, State, Visit};
use crate::values::Values;
use crate::{Last, Move, PositionError, Reason};
pub(crate) use misere::MAX_ITEMS as MAX_SEARCHED_ITEMS;
use misere::Search;

/// One such game, with what has been worked out about it.
pub(crate) struct Splitter {
    /// The table of values, which also says what the moves are. Lasker's Nim has none.
    values: Option<Values>,
    search: Search,
}

impl Splitter {
    pub(crate) fn tabulated(values: Values) -> Self {
        Self { values: Some(values), search: Search::default() }
    }

    pub(crate) fn lasker() -> Self {
        Self { values: None, search: Search::default() }
    }

    pub(crate) fn values(&self) -> Option<&Values> {
        self.values.as_ref()
    }

    /// Refuses a position that is too large to search.
    pub(crate) fn admit(&self, heaps: &[u64], last: Last) -> Result<(), PositionError> {
        let items = || heaps.iter().copied().fold(0, u64::saturating_add);
        if last == Last::Loses && items() > MAX_SEARCHED_ITEMS {
            return Err(PositionError::BeyondSearch { most: MAX_SEARCHED_ITEMS });
        }
        Ok(())
    }

    pub(crate) fn prepare(&self, heaps: &[u64], progress: Progress) -> Result<(), PositionError> {
        let largest = heaps.iter().copied().max().unwrap_or(0);
        self.values().map_or(Ok(()), |values| values.tabulate(largest, progress))
    }

    pub(crate) fn winning_move(&self, state: State) -> Option<Move> {
        match state.last {
            Last::Wins => self.lowering_move(state.heaps),
            Last::Loses => first(|visit| self.each_winning_move(state, visit)),
        }
    }

    pub(crate) fn each_winning_move(&self, state: State, visit: Visit) -> ControlFlow<()> {
        match state.last {
            Last::Wins => self.each_move_to_zero(state.heaps, visit),
            Last::Loses => self.search.each_winning_move(self, state.heaps, visit),
        }
    }

    pub(crate) fn reason(&self, state: State) -> Reason {
        if state.last == Last::Loses {
            return Reason::Searched;
        }
        let values: Vec<u128> = state.heaps.iter().map(|&heap| self.value(heap)).collect();
        let xor = values.iter().fold(0, |xor, value| xor ^ value);
        match values.iter().map(|&value| u64::try_from(value)).collect() {
            Ok(values) => Reason::Grundy { values, xor: xor as u64 },
            Err(_) => Reason::WideGrundy { values, xor },
        }
    }
}

/// The first move that `walk` comes to.
fn first(walk: impl FnOnce(Visit) -> ControlFlow<()>) -> Option<Move> {
    let mut found = None;
    let _ = walk(&mut |reached| {
        found = Some(reached);
        ControlFlow::Break(())
    });
    found
}
