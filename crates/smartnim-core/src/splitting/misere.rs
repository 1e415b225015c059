//! Exact search, for small positions in which the last move loses.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};

use super::Splitter;
use crate::Move;
use crate::theory::Visit;

/// The most items in all. There are 215,308 ways to make heaps of at most so many.
pub(crate) const MAX_ITEMS: u64 = 40;

/// Heaps in any order, as bits. From the lowest bit up there is, for each size from 1, a one for each
/// heap of that size and then a zero. So n items take at most n bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Heaps(u64);

impl Heaps {
    fn with(self, size: u64) -> Self {
        let Some(smaller_sizes) = size.checked_sub(1) else { return self };
        // The new one goes in just below the zero that ends this size.
        let zeros = (0..smaller_sizes).fold(!self.0, |zeros, _| zeros & (zeros - 1));
        let bit = 1 << zeros.trailing_zeros();
        Self((self.0 & !(bit - 1)) << 1 | bit | self.0 & (bit - 1))
    }

    /// Each different size, with the other heaps.
    fn picks(self) -> impl Iterator<Item = (u64, Self)> {
        let last_of_size = self.0 & !(self.0 >> 1);
        (0..MAX_ITEMS).filter(move |place| last_of_size >> place & 1 == 1).map(move |place| {
            let below = (1 << place) - 1;
            let size = u64::from((!self.0 & below).count_ones()) + 1;
            (size, Self(self.0 >> 1 & !below | self.0 & below))
        })
    }
}

/// The positions that have been solved, each with whether the player to move wins.
#[derive(Default)]
pub(super) struct Search(Mutex<Known>);

type Known = HashMap<Heaps, bool, BuildHasherDefault<DefaultHasher>>;

impl Search {
    pub(super) fn each_winning_move(
        &self,
        game: &Splitter,
        heaps: &[u64],
        visit: Visit,
    ) -> ControlFlow<()> {
        let all = heaps.iter().fold(Heaps::default(), |all, &size| all.with(size));
        for (heap, &size) in heaps.iter().enumerate().filter(|&(_, &size)| size > 0) {
            let others = all.picks().find(|pick| pick.0 == size).unwrap_or_default().1;
            for (take, piece) in game.moves(size) {
                let left = others.with(size - take - piece).with(piece);
                if !wins(game, left, &mut self.0.lock().unwrap_or_else(PoisonError::into_inner)) {
                    visit(Move::splitting(heap, take, piece))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

fn wins(game: &Splitter, heaps: Heaps, known: &mut Known) -> bool {
    if let Some(&wins) = known.get(&heaps) {
        return wins;
    }
    let options = heaps.picks().flat_map(|(size, others)| {
        // A cut and its mirror image leave the same heaps.
        let moves = game.moves(size).filter(move |&(take, piece)| 2 * piece <= size - take);
        moves.map(move |(take, piece)| others.with(size - take - piece).with(piece))
    });
    let mut options = options.peekable();
    let is_won = options.peek().is_none() || options.any(|left| !wins(game, left, known));
    known.insert(heaps, is_won);
    is_won
}
