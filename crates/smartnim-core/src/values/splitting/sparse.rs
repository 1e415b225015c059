//! The solver for a game in which few heaps have a rare value; `classes` says what that means.
//!
//! Only a split with a rare piece leaves a common value, so trying the rare pieces settles every
//! common value. A rare value is nearly always left by some split, and it is enough to find one.
//! Each block of heaps is done in two passes:
//!
//! 1. For each value, on all cores, `probe` tries pieces on the whole block at once: every rare
//!    piece if the value is common, and a limited number of any pieces if it is rare.
//! 2. For each heap in order, the rare pieces that `probe` cannot handle are tried. The least value
//!    that is still missing is the heap's if it is common. If it is rare, all splits are searched.

use super::classes::Classes;
use super::machine::{COMPARISONS_PER_MARK, for_each};
use super::planes::{BLOCK, Lanes, Planes, WINDOW, WORDS, probe, transpose};
use super::search::find_split;
use super::{Moves, ValueTooLarge};

/// The bounds on how many pieces are probed for a rare value.
const LEAST_EFFORT: usize = 32;
const MOST_EFFORT: usize = 1 << 15;
/// The fewest probes in a block that repay waking another core.
const WORTH_SHARING: usize = 20_000;

#[derive(Debug)]
pub(super) struct Sparse {
    classes: Classes,
    planes: Planes,
    /// For each value, the distances of the pieces that can be probed, and of the rare ones alone.
    pieces: Vec<Vec<u32>>,
    rare_pieces: Vec<Vec<u32>>,
    /// The rare pieces that are tried heap by heap: those so small that the other piece may lie in
    /// the block, those beyond the window, and those of the block itself.
    loose_pieces: Vec<Piece>,
    targets: Vec<Target>,
    /// The targets' findings by heap, a square for every 64 values.
    squares: Vec<[Lanes; 64]>,
    /// For each value, the latest heap that was seen to leave it, so it never needs clearing.
    reached_by: Vec<u32>,
}

/// A piece and a take: a heap splits into this piece and the heap `distance` below itself.
#[derive(Clone, Copy, Debug)]
struct Piece {
    distance: u32,
    value: u16,
}

/// The first pass's work for one value.
#[derive(Debug)]
struct Target {
    value: u16,
    /// The heaps of the block that were found to leave it.
    found: Lanes,
    /// How many pieces may be probed where it is rare.
    effort: usize,
    /// How many pieces were probed for the latest block.
    probed: usize,
    /// What the second pass spent on splits that the probes missed, counted in probes.
    missed: usize,
}

impl Sparse {
    pub(super) fn new(moves: &Moves, values: &[u16], classes: Classes) -> Self {
        let mut sparse = Self {
            classes,
            planes: Planes::new(values),
            pieces: Vec::new(),
            rare_pieces: Vec::new(),
            loose_pieces: Vec::new(),
            targets: Vec::new(),
            squares: Vec::new(),
            reached_by: Vec::new(),
        };
        sparse.make_room(values.iter().copied().max().unwrap_or(0));
        sparse.file_pieces(moves, values, 1);
        sparse
    }

    pub(super) fn classes(&self) -> Classes {
        self.classes
    }

    /// Whether a block is enough work for several cores.
    pub(super) fn is_worth_sharing(&self) -> bool {
        self.targets.iter().map(|target| target.probed).sum::<usize>() >= WORTH_SHARING
    }

    /// Adds one block of values, or fewer to stop at `goal`.
    pub(super) fn extend(
        &mut self,
        moves: &Moves,
        values: &mut Vec<u16>,
        goal: usize,
    ) -> Result<(), ValueTooLarge> {
        let first = values.len();
        self.probe_block(first);
        let (probed, settled) = (self.targets.len(), self.loose_pieces.len());
        let mut largest = 0;
        for lane in 0..BLOCK.min(goal - first) {
            let value = self.next_value(moves, values, lane, probed)?;
            if self.classes.is_rare(value, values.len()) {
                self.loose_pieces.extend(pieces_of(moves, values.len(), value));
            }
            if value > largest {
                largest = value;
                self.make_room(value);
            }
            self.planes.push(value);
            values.push(value);
        }
        // Beyond the window, the block's rare pieces are already where they belong.
        if first <= WINDOW {
            self.loose_pieces.truncate(settled);
            self.file_pieces(moves, values, first);
        }
        Ok(())
    }

    /// The first pass, for the block that begins at heap `first`.
    fn probe_block(&mut self, first: usize) {
        let Self { classes, planes, pieces, rare_pieces, .. } = self;
        for_each(&mut self.targets, &|target| {
            let rare_at = |lane: usize| u64::from(classes.is_rare(target.value, first + lane));
            let rare_lanes = (rare_at(0) | rare_at(1) << 1) * 0x5555_5555_5555_5555;
            target.adjust_effort();
            (target.found, target.probed) = ([0; WORDS], 0);
            target.probe(planes, pieces, rare_lanes, target.effort);
            target.probe(planes, rare_pieces, !rare_lanes, usize::MAX);
        });
        self.squares.resize(self.targets.len().div_ceil(64), [[0; WORDS]; 64]);
        for (square, targets) in self.squares.iter_mut().zip(self.targets.chunks(64)) {
            square[targets.len()..].fill([0; WORDS]);
            square.iter_mut().zip(targets).for_each(|(lanes, target)| *lanes = target.found);
            transpose(square);
        }
    }

    /// The second pass, for the next heap. The first pass covered the values below `probed`.
    #[inline(always)]
    fn next_value(
        &mut self,
        moves: &Moves,
        values: &[u16],
        lane: usize,
        probed: usize,
    ) -> Result<u16, ValueTooLarge> {
        let heap = values.len();
        let stamp = heap as u32;
        let reached_by = &mut self.reached_by[..];
        let mask = reached_by.len() - 1;
        let others = &values[1..];
        for piece in &self.loose_pieces {
            if let Some(other) = others.get(others.len().wrapping_sub(piece.distance as usize)) {
                reached_by[usize::from(other ^ piece.value) & mask] = stamp;
            }
        }
        // Pieces were paired without asking whether they are equal, which would leave the value 0.
        let doubt_zero = moves.unequal && heap.is_multiple_of(2);
        if doubt_zero {
            reached_by[0] = 0;
        }
        moves.without_split(values, |value| reached_by[usize::from(value)] = stamp);

        for base in (0..=mask).step_by(64) {
            let found =
                self.squares.get(base / 64).map_or(0, |square| square[lane % 64][lane / 64]);
            let mut missing = !found | u64::from(doubt_zero && base == 0);
            while missing != 0 {
                let value = base + missing.trailing_zeros() as usize;
                missing &= missing - 1;
                if reached_by[value] == stamp {
                    continue;
                }
                if value < probed && !self.classes.is_rare(value as u16, heap) {
                    return Ok(value as u16);
                }
                let Some(tried) = find_split(moves, values, heap, 1, value as u16) else {
                    return Ok(value as u16);
                };
                if let Some(target) = self.targets.get_mut(value) {
                    target.missed += 10 + tried / (4 * COMPARISONS_PER_MARK);
                }
            }
        }
        u16::try_from(mask + 1).map_err(|_| ValueTooLarge)
    }

    /// Lengthens the lists that have an entry for each value, to hold `value`.
    fn make_room(&mut self, value: u16) {
        let length = self.targets.len().max(usize::from(value) + 1);
        self.targets.extend((self.targets.len()..length).map(|value| Target::new(value as u16)));
        self.pieces.resize(length, Vec::new());
        self.rare_pieces.resize(length, Vec::new());
        self.reached_by.resize(length.next_power_of_two().max(64), 0);
    }

    /// Adds the heaps from `first` on to the lists of pieces.
    fn file_pieces(&mut self, moves: &Moves, values: &[u16], first: usize) {
        for (heap, &value) in values.iter().enumerate().skip(first) {
            let is_rare = self.classes.is_rare(value, heap);
            for piece in pieces_of(moves, heap, value) {
                if (BLOCK..=WINDOW).contains(&(piece.distance as usize)) {
                    self.pieces[usize::from(value)].push(piece.distance);
                    if is_rare {
                        self.rare_pieces[usize::from(value)].push(piece.distance);
                    }
                } else if is_rare {
                    self.loose_pieces.push(piece);
                }
            }
        }
    }
}

fn pieces_of(moves: &Moves, size: usize, value: u16) -> impl Iterator<Item = Piece> {
    moves.splitting.iter().map(move |take| Piece { distance: (size + take) as u32, value })
}

impl Target {
    fn new(value: u16) -> Self {
        Self { value, found: [0; WORDS], effort: 8 * LEAST_EFFORT, probed: 0, missed: 0 }
    }

    /// Probes for the heaps that `pattern` picks from every 64.
    fn probe(&mut self, planes: &Planes, pieces: &[Vec<u32>], pattern: u64, effort: usize) {
        if pattern != 0 {
            let mut lanes = [!pattern; WORDS];
            self.probed += probe(planes, pieces, self.value, effort, &mut lanes);
            self.found.iter_mut().zip(lanes).for_each(|(found, new)| *found |= new & pattern);
        }
    }

    /// Probes more for a value that was costly to miss, and less for one that was not.
    fn adjust_effort(&mut self) {
        self.effort = if 2 * std::mem::take(&mut self.missed) > self.effort {
            (self.effort + self.effort / 4).min(MOST_EFFORT)
        } else {
            (self.effort - self.effort / 16).max(LEAST_EFFORT)
        };
    }
}
