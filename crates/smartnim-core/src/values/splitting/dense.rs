//! The solver for a game with no sparse space, and for the first heaps of every game.
//!
//! A heap's value is the least that no move leaves. Most smaller values turn up among its first
//! splits, so only those splits are marked one by one. Each value that is still missing is then
//! searched for among the others, which vector instructions do many times faster.
//!
//! Heaps are taken in blocks. A split whose pieces are both at least a block's length involves no
//! heap of the block, so the cores share those splits, and only the rest is done in order.

use super::machine::{COMPARISONS_PER_MARK, for_each};
use super::search::find_split;
use super::{Moves, ValueTooLarge};

/// Heaps in a block.
pub(super) const BLOCK: usize = 64;
/// How many missing values are confirmed ahead. The splits with a small piece often supply the first.
const CONFIRMED_AHEAD: usize = 2;

#[derive(Debug)]
pub(super) struct Dense {
    /// Splits are marked while their smaller piece is below this, and searched from here on.
    marked_below: usize,
    rows: Vec<Row>,
}

/// What is known about one heap of the block.
#[derive(Debug, Default)]
struct Row {
    heap: usize,
    /// Whether some move leaves each value. The length is a power of two, and so holds every XOR.
    reached: Vec<bool>,
    /// The values below this have been searched for already.
    searched_below: usize,
    /// How many splits were tried by searches that more marking would have saved.
    needless: usize,
}

impl Dense {
    pub(super) fn new() -> Self {
        Self { marked_below: 16 * BLOCK, rows: (0..BLOCK).map(|_| Row::default()).collect() }
    }

    /// Adds one block of values, or fewer to stop at `goal`. `largest` is the largest so far.
    pub(super) fn extend(
        &mut self,
        moves: &Moves,
        values: &mut Vec<u16>,
        largest: u16,
        goal: usize,
    ) -> Result<(), ValueTooLarge> {
        let rows = &mut self.rows[..BLOCK.min(goal - values.len())];
        let marked_below = self.marked_below;
        let mut width = (usize::from(largest) + 1).next_power_of_two();
        for (row, heap) in rows.iter_mut().zip(values.len()..) {
            (row.heap, row.needless) = (heap, 0);
            row.reached.clear();
            row.reached.resize(width, false);
        }
        for_each(rows, &|row| row.look_ahead(moves, values, marked_below));
        for row in rows.iter_mut() {
            row.reached.resize(width, false);
            row.mark(moves, values, 1, BLOCK);
            moves.without_split(values, |value| row.reached[usize::from(value)] = true);
            let value = row.next_missing(moves, values, marked_below, 0);
            values.push(u16::try_from(value).map_err(|_| ValueTooLarge)?);
            width = width.max((value + 1).next_power_of_two());
        }

        // The total is least at about the point where marking and searching cost the same.
        let searching = rows.iter().map(|row| row.needless / COMPARISONS_PER_MARK).sum::<usize>();
        let marking = rows.len() * marked_below * moves.splitting.len();
        self.marked_below = if 2 * searching > marking {
            marked_below + marked_below / 8
        } else {
            (marked_below - marked_below / 32).max(2 * BLOCK)
        };
        Ok(())
    }
}

impl Row {
    /// Does the work that needs no heap of the block.
    fn look_ahead(&mut self, moves: &Moves, values: &[u16], marked_below: usize) {
        self.mark(moves, values, BLOCK, marked_below);
        self.searched_below = 0;
        for _ in 0..CONFIRMED_AHEAD {
            let missing = self.next_missing(moves, values, marked_below, self.searched_below);
            self.searched_below = missing + 1;
        }
    }

    /// Marks the splits whose smaller piece has a size in `from..to`.
    fn mark(&mut self, moves: &Moves, values: &[u16], from: usize, to: usize) {
        let reached = &mut self.reached[..];
        // Masking changes no index, but shows the compiler that none is out of bounds.
        let Some(mask) = reached.len().checked_sub(1) else { return };
        for (smaller, larger) in moves.splits(values, self.heap, from, to) {
            let (smaller_chunks, smaller) = smaller.as_chunks::<16>();
            let (larger, larger_chunks) = larger.as_rchunks::<16>();
            // Chunks of a fixed length are unrolled.
            for (smaller, larger) in smaller_chunks.iter().zip(larger_chunks.iter().rev()) {
                for index in 0..16 {
                    reached[usize::from(smaller[index] ^ larger[15 - index]) & mask] = true;
                }
            }
            for (smaller, larger) in smaller.iter().zip(larger.iter().rev()) {
                reached[usize::from(smaller ^ larger) & mask] = true;
            }
        }
    }

    /// The least value from `least` on that is neither marked nor left by an unmarked split.
    fn next_missing(
        &mut self,
        moves: &Moves,
        values: &[u16],
        marked_below: usize,
        least: usize,
    ) -> usize {
        for value in least..self.reached.len() {
            if self.reached[value] {
                continue;
            }
            if value < self.searched_below {
                return value;
            }
            match find_split(moves, values, self.heap, marked_below, value as u16) {
                Some(tried) => self.needless += tried + 32 * COMPARISONS_PER_MARK,
                None => return value,
            }
            self.reached[value] = true;
        }
        least.max(self.reached.len())
    }
}
