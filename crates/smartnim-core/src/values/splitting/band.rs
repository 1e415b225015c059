//! The first pass of the sparse solver, for one band of values: which heaps of the next block can
//! split to leave each of them. Bands are independent, so the cores share them.
//!
//! Values go by their [index](super::classes::Classes::index) here, and the other piece of every
//! split is common. A rare piece therefore leaves a common value, and a common piece a rare one.

use super::machine::{COMPARISONS_PER_MARK, vectorized};
use super::planes::{BAND, Lanes, Planes, WORDS};

/// The bounds on how many pieces are tried for a rare value.
const LEAST_EFFORT: usize = 32;
const MOST_EFFORT: usize = 1 << 15;

/// The pieces that can be tried on a whole block, each as its distance from the heap that is split
/// down to the other piece.
#[derive(Debug, Default)]
pub(super) struct BlockPieces {
    /// The common ones, by index.
    common: Vec<Vec<u32>>,
    /// The rare ones by band, each with its place in the band.
    rare: Vec<Vec<(u32, u8)>>,
}

impl BlockPieces {
    pub(super) fn add(&mut self, distance: u32, index: usize, is_rare: bool) {
        if index >= self.common.len() {
            self.common.resize(index + 1, Vec::new());
            self.rare.resize(index / BAND + 1, Vec::new());
        }
        if is_rare {
            self.rare[index / BAND].push((distance, (index % BAND) as u8));
        } else {
            self.common[index].push(distance);
        }
    }
}

#[derive(Debug)]
pub(super) struct Band {
    /// For each common value, the heaps of the block that were found to leave it.
    pub(super) common: [Lanes; BAND],
    /// The same for each rare value.
    pub(super) rare: [Lanes; BAND],
    /// The band holds the indices from `BAND` times this.
    number: usize,
    /// For each rare value, how many pieces may be tried.
    effort: [usize; BAND],
    /// For each rare value, what the second pass spent on splits that were missed, in pieces tried.
    missed: [usize; BAND],
    /// How many pieces were tried for the latest block.
    pub(super) tried: usize,
}

impl Band {
    pub(super) fn new(number: usize) -> Self {
        let (nothing, effort) = ([[0; WORDS]; BAND], [8 * LEAST_EFFORT; BAND]);
        Self { common: nothing, rare: nothing, number, effort, missed: [0; BAND], tried: 0 }
    }

    /// Notes that a search through so many `splits` was needed to find a rare value.
    pub(super) fn note_miss(&mut self, index: usize, splits: usize) {
        self.missed[index % BAND] += 10 + splits / (4 * COMPARISONS_PER_MARK);
    }

    /// Tries every rare piece for all the band's common values.
    #[inline(always)]
    fn try_rare_pieces(&mut self, planes: &Planes, pieces: &BlockPieces) {
        let mut found = [[0; WORDS]; BAND];
        for (band, rows) in planes.bands().iter().enumerate() {
            let Some(pieces) = pieces.rare.get(band ^ self.number) else { continue };
            for &(distance, own_place) in pieces {
                // Written out, since a loop is vectorized across the rows, which is far slower.
                macro_rules! for_places {
                    ($($place:literal)*) => {
                        [$({
                            let row = &rows[($place ^ usize::from(own_place)) % BAND];
                            planes.add_to(found[$place], row, distance)
                        }),*]
                    };
                }
                found = for_places!(0 1 2 3 4 5 6 7);
            }
            self.tried += BAND * pieces.len();
        }
        self.common = found;
    }

    /// Tries common pieces until the rare value at `place` is found for every heap, or its effort is
    /// spent. The likeliest pieces are those that need a frequent value beside them.
    #[inline(always)]
    fn try_common_pieces(&mut self, planes: &Planes, pieces: &BlockPieces, place: usize) {
        let (wanted, effort) = (self.number * BAND + place, self.adjust_effort(place));
        let mut found = [0; WORDS];
        let mut tried = 0;
        'search: for (other, row) in planes.by_frequency() {
            let Some(distances) = pieces.common.get(wanted ^ other) else { continue };
            // The pieces of one value may all fit the same heaps, so no value gets all the effort.
            for chunk in distances[..distances.len().min(effort / 4)].chunks(32) {
                for &distance in chunk {
                    found = planes.add_to(found, row, distance);
                }
                tried += chunk.len();
                if tried >= effort || found == [u64::MAX; WORDS] {
                    break 'search;
                }
            }
        }
        self.rare[place] = found;
        self.tried += tried;
    }

    /// Spends more on a value that was costly to miss, and less on one that was not.
    #[inline(always)]
    fn adjust_effort(&mut self, place: usize) -> usize {
        let effort = &mut self.effort[place];
        *effort = if 2 * std::mem::take(&mut self.missed[place]) > *effort {
            (*effort + *effort / 4).min(MOST_EFFORT)
        } else {
            (*effort - *effort / 16).max(LEAST_EFFORT)
        };
        *effort
    }
}

vectorized! {
    /// Fills in what `band` finds for the next block.
    pub(super) fn probe(band: &mut Band, planes: &Planes, pieces: &BlockPieces) {
        band.tried = 0;
        band.try_rare_pieces(planes, pieces);
        for place in 0..BAND {
            band.try_common_pieces(planes, pieces, place);
        }
    }
}
