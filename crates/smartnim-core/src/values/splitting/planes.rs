//! The latest common heaps as one row of bits for each value, so that a few vector instructions can
//! try a piece on a whole block of neighbouring heaps.
//!
//! Values go by their [index](super::classes::Classes::index) here.

use std::cmp::Reverse;

use super::machine::vectorized;

/// Heaps in a block.
pub(in crate::values) const BLOCK: usize = 512;
/// How many of the latest heaps the rows hold at least.
pub(super) const WINDOW: usize = 1 << 16;
/// Heaps by which the rows slide when they are full.
const SLIDE: usize = 1 << 14;
/// Heaps between two rankings of the rows.
const RANKING: usize = SLIDE / 4;
/// Words in a row. The spare ones let a read run past the latest heap, and keep the rows from
/// falling on the same lines of the cache.
const ROW: usize = (WINDOW + SLIDE) / 64 + 72;
/// Words in a set of [`Lanes`].
pub(super) const WORDS: usize = BLOCK / 64;
/// Neighbouring indices that are worked on together.
pub(super) const BAND: usize = 8;

/// One bit for each heap of a block.
pub(super) type Lanes = [u64; WORDS];
/// One bit for each of the latest heaps.
pub(super) type Row = [u64; ROW];

#[derive(Debug)]
pub(super) struct Planes {
    /// For each index, the common heaps that have it. The rows make whole bands.
    rows: Vec<Row>,
    /// The bit that stands for the next heap.
    next: usize,
    /// How often each index has come, with the latest heaps weighing most.
    counts: Vec<u32>,
    /// The indices that have come of late, the most frequent first.
    by_frequency: Vec<usize>,
}

impl Planes {
    /// The rows for at most [`WINDOW`] heaps, given as for [`push`](Self::push).
    pub(super) fn new(latest: impl ExactSizeIterator<Item = Option<usize>>) -> Self {
        let next = WINDOW - latest.len();
        let mut planes =
            Self { rows: Vec::new(), next, counts: Vec::new(), by_frequency: Vec::new() };
        latest.for_each(|index| planes.push(index));
        planes
    }

    /// The rows, band by band.
    #[inline(always)]
    pub(super) fn bands(&self) -> &[[Row; BAND]] {
        self.rows.as_chunks().0
    }

    /// The indices that have come of late, each with its row, the most frequent first.
    #[inline(always)]
    pub(super) fn by_frequency(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.by_frequency.iter().map(|&index| (index, &self.rows[index]))
    }

    /// Adds to `lanes` each heap of the next block that has a heap of `row` at `distance` below it.
    /// The distance is from [`BLOCK`] to [`WINDOW`].
    #[inline(always)]
    pub(super) fn add_to(&self, mut lanes: Lanes, row: &Row, distance: u32) -> Lanes {
        let first = self.next - distance as usize;
        let (words, shift) = (&row[first / 64..first / 64 + WORDS + 1], first % 64);
        for word in 0..WORDS {
            // Two shifts to the left, since one of 64 is not allowed.
            lanes[word] |= words[word] >> shift | words[word + 1] << 1 << (63 - shift);
        }
        lanes
    }

    /// Records the next heap: its index if it is common, and `None` if it is rare.
    #[inline(always)]
    pub(super) fn push(&mut self, index: Option<usize>) {
        if let Some(index) = index {
            if index >= self.rows.len() {
                self.add_rows(index);
            }
            self.rows[index][self.next / 64] |= 1 << (self.next % 64);
            self.counts[index] += 1;
        }
        self.next += 1;
        if self.next.is_multiple_of(RANKING) {
            self.rank_and_slide();
        }
    }

    #[cold]
    fn add_rows(&mut self, index: usize) {
        self.rows.resize((index + 1).next_multiple_of(BAND), [0; ROW]);
        self.counts.resize(self.rows.len(), 0);
    }

    #[cold]
    fn rank_and_slide(&mut self) {
        self.by_frequency = (0..self.rows.len()).filter(|&index| self.counts[index] > 0).collect();
        self.by_frequency.sort_unstable_by_key(|&index| Reverse(self.counts[index]));
        self.counts.iter_mut().for_each(|count| *count /= 2);
        if self.next == WINDOW + SLIDE {
            for row in &mut self.rows {
                row.copy_within(SLIDE / 64.., 0);
                row[WINDOW / 64..].fill(0);
            }
            self.next = WINDOW;
        }
    }
}

vectorized! {
    /// Turns a bit for each heap, for each of 64 values, into a bit for each value, for each heap.
    /// Afterwards `square[heap % 64][heap / 64]` holds the values of the block's heap `heap`.
    pub(super) fn transpose(square: &mut [Lanes; 64]) {
        let mut mask = u64::MAX >> 32;
        for width in [32, 16, 8, 4, 2, 1] {
            for low in (0..64).filter(|low| low & width == 0) {
                let (mut lower, mut upper) = (square[low], square[low + width]);
                for word in 0..WORDS {
                    let swapped = (lower[word] >> width ^ upper[word]) & mask;
                    lower[word] ^= swapped << width;
                    upper[word] ^= swapped;
                }
                (square[low], square[low + width]) = (lower, upper);
            }
            mask ^= mask << (width / 2);
        }
    }
}
