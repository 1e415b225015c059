//! The latest heaps as one row of bits for each value, so that one vector instruction can try a
//! piece on a whole block of neighbouring heaps.

use super::machine::vectorized;

/// Heaps in a block.
pub(in crate::values) const BLOCK: usize = 512;
/// How many of the latest heaps the rows hold at least.
pub(super) const WINDOW: usize = 1 << 16;
/// Heaps by which the rows slide when they are full.
const SLIDE: usize = 1 << 14;
/// Words in a row. The spare ones let a read run past the latest heap, and keep the rows from
/// falling on the same lines of the cache.
const ROW: usize = (WINDOW + SLIDE) / 64 + 24;
/// Words in a set of [`Lanes`].
pub(super) const WORDS: usize = BLOCK / 64;

/// One bit for each heap of a block.
pub(super) type Lanes = [u64; WORDS];

#[derive(Debug)]
pub(super) struct Planes {
    /// A row for each value, with a bit set for each heap of that value.
    rows: Vec<Vec<u64>>,
    /// The bit that stands for the next heap.
    next: usize,
    /// The values that have a row, the most frequent first, as they are the likeliest to be met.
    by_frequency: Vec<u16>,
}

impl Planes {
    /// The rows for the latest of `values`. Heap 0 gets no bit, since it is never a piece.
    pub(super) fn new(values: &[u16]) -> Self {
        let latest = &values[values.len().saturating_sub(WINDOW).max(1)..];
        let mut planes =
            Self { rows: Vec::new(), next: WINDOW - latest.len(), by_frequency: Vec::new() };
        latest.iter().for_each(|&value| planes.push(value));
        planes.sort();
        planes
    }

    /// Records the value of the next heap.
    #[inline(always)]
    pub(super) fn push(&mut self, value: u16) {
        if self.rows.get(usize::from(value)).is_none_or(Vec::is_empty) {
            self.add_row(value);
        }
        self.rows[usize::from(value)][self.next / 64] |= 1 << (self.next % 64);
        self.next += 1;
        if self.next == WINDOW + SLIDE {
            self.slide();
        }
    }

    #[cold]
    fn add_row(&mut self, value: u16) {
        self.rows.resize(self.rows.len().max(usize::from(value) + 1), Vec::new());
        self.rows[usize::from(value)] = vec![0; ROW];
        self.by_frequency.push(value);
    }

    #[cold]
    fn slide(&mut self) {
        for row in self.rows.iter_mut().filter(|row| !row.is_empty()) {
            row.copy_within(SLIDE / 64.., 0);
            row[WINDOW / 64..].fill(0);
            if row.iter().all(|&word| word == 0) {
                *row = Vec::new();
            }
        }
        self.by_frequency.retain(|&value| !self.rows[usize::from(value)].is_empty());
        self.next = WINDOW;
        self.sort();
    }

    fn sort(&mut self) {
        self.by_frequency.sort_by_cached_key(|&value| {
            let latest = &self.rows[usize::from(value)][(WINDOW - SLIDE / 2) / 64..];
            latest.iter().map(|word| word.count_zeros()).sum::<u32>()
        });
    }
}

vectorized! {
    /// Finds heaps of the next block that can split to leave `wanted`, and adds them to `found`.
    ///
    /// `distances[v]` lists pieces of value v, each as the distance from a heap down to the other
    /// piece, which is from [`BLOCK`] to [`WINDOW`]. The search ends once every heap is found, or
    /// after about `effort` pieces. It returns how many it tried.
    pub(super) fn probe(
        planes: &Planes,
        distances: &[Vec<u32>],
        wanted: u16,
        effort: usize,
        found: &mut Lanes,
    ) -> usize {
        let mut lanes = *found;
        let mut tried = 0;
        'search: for &other in &planes.by_frequency {
            let Some(distances) = distances.get(usize::from(wanted ^ other)) else { continue };
            let row = &planes.rows[usize::from(other)][..];
            // The pieces of one value may all fit the same heaps, so no value gets all the effort.
            for chunk in distances[..distances.len().min(effort / 4)].chunks(32) {
                for &distance in chunk {
                    let first = planes.next - distance as usize;
                    let (words, shift) = (&row[first / 64..][..=WORDS], first % 64);
                    for word in 0..WORDS {
                        lanes[word] |= words[word] >> shift | words[word + 1] << 1 << (63 - shift);
                    }
                }
                tried += chunk.len();
                if tried >= effort || lanes == [u64::MAX; WORDS] {
                    break 'search;
                }
            }
        }
        *found = lanes;
        tried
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
