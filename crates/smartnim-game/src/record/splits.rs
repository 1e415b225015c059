//! The moves of record format 2, which is written for the rules that split a heap.

use serde::{Deserialize, Serialize};
use smartnim_core::Move;

/// Every move can add a heap, and a replay copies the heaps at each move.
pub(super) const MAX_MOVES: usize = 20_000;

/// The checksum covers these fields in this order, so neither may change.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlacedMove {
    heap: usize,
    take: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    split: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    front: bool,
}

impl PlacedMove {
    pub(super) fn of(made: &Move) -> Self {
        let heap = made.first_heap().unwrap_or(0);
        Self {
            heap,
            take: made.count(heap).to_string(),
            split: made.split().map(|(_, piece)| piece.to_string()),
            front: made.is_at_front(),
        }
    }

    /// None if a count is not a number.
    pub(super) fn read(&self) -> Option<Move> {
        let piece = self.split.as_deref().map_or(Ok(0), str::parse).ok()?;
        let made = Move::splitting(self.heap, self.take.parse().ok()?, piece);
        Some(if self.front { made.at_front() } else { made })
    }
}
