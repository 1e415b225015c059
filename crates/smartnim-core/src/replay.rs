//! Solving every position of a game in turn.

use std::collections::BTreeSet;

use crate::splitting::Splitter;
use crate::{Last, Move, MoveError, Outcome, Position};

/// A position that is played on and solved after every move.
///
/// Each move of a splitting game can add a heap, so to solve each position afresh would take time in
/// the square of the game's length. This follows the XOR of the heaps' values instead.
pub struct Replay {
    position: Position,
    xor: u128,
    /// Each binary place with each heap whose value has a one there.
    ones: BTreeSet<(u32, usize)>,
}

/// The game, if heaps split in it and their values decide it.
fn by_values(position: &Position) -> Option<&Splitter> {
    position.rules().rule().splitter().filter(|_| position.rules().last() == Last::Wins)
}

impl Replay {
    /// Begins at a position.
    pub fn new(start: &Position) -> Self {
        let mut replay = Self { position: start.clone(), xor: 0, ones: BTreeSet::new() };
        (0..start.heaps().len()).for_each(|heap| replay.resize(heap, 0));
        replay
    }

    /// The position that has been reached.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Makes a legal move. On an error nothing changes.
    pub fn play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        let heap = chosen.first_heap().unwrap_or(0);
        let (size, count) = (self.position.size(heap), self.position.heaps().len());
        self.position.play(chosen)?;
        self.resize(heap, size);
        // This is the new piece, or no heap at all.
        self.resize(count, 0);
        Ok(())
    }

    /// The same as [`Position::solve`].
    pub fn solve(&self) -> (Outcome, Option<Move>) {
        let Some(game) = by_values(&self.position) else { return self.position.solve() };
        let winning = self.xor.checked_ilog2().and_then(|highest| {
            let &(_, heap) = self.ones.range((highest, 0)..).next()?;
            game.lowering_move_on(heap, self.position.size(heap), self.xor)
        });
        (if winning.is_some() { Outcome::Win } else { Outcome::Loss }, winning)
    }

    /// Takes in that a heap no longer has the size `was`.
    fn resize(&mut self, heap: usize, was: u64) {
        let Some(game) = by_values(&self.position) else { return };
        let mut changed = game.value(was) ^ game.value(self.position.size(heap));
        self.xor ^= changed;
        while let Some(place) = changed.checked_ilog2() {
            changed ^= 1 << place;
            if !self.ones.remove(&(place, heap)) {
                self.ones.insert((place, heap));
            }
        }
    }
}
