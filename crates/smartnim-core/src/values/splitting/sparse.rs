//! The solver for a game in which few heaps have a rare value; `classes` says what that means.
//!
//! Only a split with a rare piece leaves a common value, so trying the rare pieces settles every
//! common value. A rare value is nearly always left by some split, and it is enough to find one.
//! Each block of heaps is done in two passes:
//!
//! 1. Pieces are tried on the whole block at once, on all cores (`band`): every rare piece, and for
//!    each rare value a limited number of others.
//! 2. For each heap in order, the remaining rare pieces are tried (`loose`). The least value that is
//!    still missing is the heap's if it is common. If it is rare, all splits are searched for it.

use super::band::{Band, BlockPieces, probe};
use super::classes::Classes;
use super::loose::{LoosePieces, Piece, STRETCH};
use super::machine::{for_each, vectorized};
use super::planes::{BAND, BLOCK, Lanes, Planes, WINDOW, WORDS, transpose};
use super::search::find_split;
use super::{Moves, ValueTooLarge};

/// The fewest pieces tried on a block that repay waking another core.
const WORTH_SHARING: usize = 20_000;

#[derive(Debug)]
pub(super) struct Sparse {
    classes: Classes,
    planes: Planes,
    block_pieces: BlockPieces,
    loose_pieces: LoosePieces,
    bands: Vec<Band>,
    /// What the bands found, turned to be read by heap: a square for every 64 values.
    squares: Vec<[Lanes; 64]>,
    largest: u16,
    /// The largest value that the first pass covered.
    probed: u16,
}

impl Sparse {
    /// The table must be longer than the largest take, as no move may be left that empties a heap.
    pub(super) fn new(moves: &Moves, values: &[u16], classes: Classes) -> Self {
        // Heap 0 is no piece.
        let latest = values.len().saturating_sub(WINDOW).max(1)..values.len();
        let mut sparse = Self {
            classes,
            planes: Planes::new(latest.map(|heap| classes.common_index(values[heap], heap))),
            block_pieces: BlockPieces::default(),
            loose_pieces: LoosePieces::default(),
            bands: Vec::new(),
            squares: Vec::new(),
            largest: values.iter().copied().max().unwrap_or(0),
            probed: 0,
        };
        // A move that leaves one heap is like a split whose other piece has the value 0.
        for &take in &moves.shrinking {
            sparse.loose_pieces.add(Piece { distance: take as u32, value: 0 }, values.len());
        }
        sparse.add_pieces(moves, values, 1);
        sparse
    }

    pub(super) fn classes(&self) -> Classes {
        self.classes
    }

    /// Whether a block is enough work for several cores.
    pub(super) fn is_worth_sharing(&self) -> bool {
        self.bands.iter().map(|band| band.tried).sum::<usize>() >= WORTH_SHARING
    }

    /// Adds one block of values, or fewer to stop at `goal`.
    pub(super) fn extend(
        &mut self,
        moves: &Moves,
        values: &mut Vec<u16>,
        goal: usize,
    ) -> Result<(), ValueTooLarge> {
        let first = values.len();
        self.first_pass(first);
        let has_rare_heap = second_pass(self, moves, values, BLOCK.min(goal - first))?;
        if has_rare_heap || first <= WINDOW {
            self.loose_pieces.drop_provisional();
            self.add_pieces(moves, values, first);
        }
        Ok(())
    }

    fn first_pass(&mut self, first: usize) {
        self.probed = self.largest;
        let Self { classes, planes, block_pieces, bands, .. } = self;
        let last_index = (0..=self.probed).map(|value| classes.index(value)).max().unwrap_or(0);
        bands.extend((bands.len()..=last_index / BAND).map(Band::new));
        for_each(bands, &|band| probe(band, planes, block_pieces));

        self.squares.clear();
        self.squares.resize(usize::from(self.probed) / 64 + 1, [[0; WORDS]; 64]);
        for (value, found) in (0..=self.probed).zip(self.squares.as_flattened_mut()) {
            // A value may be rare for the even heaps and common for the odd ones, or the reverse.
            let is_rare = |heap: usize| u64::from(classes.is_rare(value, heap));
            let rare_lanes = (is_rare(first) | is_rare(first + 1) << 1) * 0x5555_5555_5555_5555;
            let (band, place) = (&bands[classes.index(value) / BAND], classes.index(value) % BAND);
            let (rare, common) = (band.rare[place], band.common[place]);
            *found =
                std::array::from_fn(|word| rare[word] & rare_lanes | common[word] & !rare_lanes);
        }
        self.squares.iter_mut().for_each(transpose);
    }

    /// The value of the next heap, which is at `lane` in its block.
    #[inline(always)]
    fn next_value(&mut self, moves: &Moves, values: &[u16], lane: usize) -> Option<u16> {
        let heap = values.len();
        for word in 0..=usize::from(u16::MAX) / 64 {
            let found = self.squares.get(word).map_or(0, |square| square[lane % 64][lane / 64]);
            let mut missing = !(found | self.loose_pieces.reach(values, lane % STRETCH, word));
            // Pieces were paired without asking whether they are equal, which leaves the value 0.
            missing |= u64::from(moves.unequal && word == 0 && heap.is_multiple_of(2));
            while missing != 0 {
                let value = 64 * word as u16 + missing.trailing_zeros() as u16;
                missing &= missing - 1;
                if value <= self.probed && !self.classes.is_rare(value, heap) {
                    return Some(value);
                }
                let Some(splits) = find_split(moves, values, heap, 1, value) else {
                    return Some(value);
                };
                let index = self.classes.index(value);
                if let Some(band) = self.bands.get_mut(index / BAND) {
                    band.note_miss(index, splits);
                }
            }
        }
        None
    }

    /// Adds the heaps from `first` on to the lists of pieces.
    fn add_pieces(&mut self, moves: &Moves, values: &[u16], first: usize) {
        for (heap, &value) in values.iter().enumerate().skip(first) {
            let is_rare = self.classes.is_rare(value, heap);
            for piece in pieces_of(moves, heap, value) {
                if (BLOCK..=WINDOW).contains(&(piece.distance as usize)) {
                    self.block_pieces.add(piece.distance, self.classes.index(value), is_rare);
                } else if is_rare {
                    self.loose_pieces.add(piece, values.len());
                }
            }
        }
    }
}

vectorized! {
    /// Adds the values of so many `heaps` of the block, and tells whether any of them is rare.
    fn second_pass(
        sparse: &mut Sparse,
        moves: &Moves,
        values: &mut Vec<u16>,
        heaps: usize,
    ) -> Result<bool, ValueTooLarge> {
        let mut has_rare_heap = false;
        for lane in 0..heaps {
            let value = sparse.next_value(moves, values, lane).ok_or(ValueTooLarge)?;
            let index = sparse.classes.common_index(value, values.len());
            if index.is_none() {
                has_rare_heap = true;
                for piece in pieces_of(moves, values.len(), value) {
                    sparse.loose_pieces.add_provisional(piece);
                }
            }
            sparse.largest = sparse.largest.max(value);
            sparse.planes.push(index);
            values.push(value);
        }
        Ok(has_rare_heap)
    }
}

fn pieces_of(moves: &Moves, size: usize, value: u16) -> impl Iterator<Item = Piece> {
    moves.splitting.iter().map(move |take| Piece { distance: (size + take) as u32, value })
}
