//! The rare pieces that cannot be tried on a whole block at once, because the other piece may lie
//! in the block or below the window of the planes.
//!
//! They are tried on a stretch of a few heaps at a time, and the very smallest heap by heap. The
//! values that they leave are kept as the bits of words, 64 values to a word.

/// Heaps in a stretch.
pub(super) const STRETCH: usize = 16;

/// A piece and a take: a heap splits into this piece and the heap `distance` below itself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub(super) distance: u32,
    pub(super) value: u16,
}

#[derive(Debug, Default)]
pub(super) struct LoosePieces {
    /// Those that fit every heap of a stretch, with the other piece below the stretch.
    by_stretch: Vec<Piece>,
    /// The others.
    by_heap: Vec<Piece>,
    /// How many of `by_heap` are there to stay.
    lasting: usize,
    /// What `by_stretch` leaves of each heap in the current stretch, for each word asked for so far.
    reached: Vec<[u64; STRETCH]>,
}

impl LoosePieces {
    /// Adds a piece, when the table has `heaps` values. This drops the provisional pieces.
    pub(super) fn add(&mut self, piece: Piece, heaps: usize) {
        self.drop_provisional();
        if (STRETCH..heaps).contains(&(piece.distance as usize)) {
            self.by_stretch.push(piece);
        } else {
            self.by_heap.push(piece);
            self.lasting += 1;
        }
    }

    /// Adds a piece for the rest of the current block.
    pub(super) fn add_provisional(&mut self, piece: Piece) {
        self.by_heap.push(piece);
    }

    pub(super) fn drop_provisional(&mut self) {
        self.by_heap.truncate(self.lasting);
    }

    /// Which of the values in `word` the pieces leave of the next heap, which is at `place` in its
    /// stretch. Each heap asks for word 0 first, and then for the following ones.
    #[inline(always)]
    pub(super) fn reach(&mut self, values: &[u16], place: usize, word: usize) -> u64 {
        let base = word as u16 * 64;
        if place == 0 && word == 0 {
            self.reached.clear();
        }
        if word == self.reached.len() {
            let mut reached = [0; STRETCH];
            for piece in &self.by_stretch {
                let others = &values[values.len() - place - piece.distance as usize..][..STRETCH];
                for place in 0..STRETCH {
                    reached[place] |= bit(others[place] ^ piece.value ^ base);
                }
            }
            self.reached.push(reached);
        }
        let mut reached = self.reached[word][place];
        // Heap 0 is no piece.
        let others = &values[1..];
        for piece in &self.by_heap {
            if let Some(other) = others.get(others.len().wrapping_sub(piece.distance as usize)) {
                reached |= bit(other ^ piece.value ^ base);
            }
        }
        reached
    }
}

/// The bit for a value below 64, and none for a larger one.
#[inline(always)]
fn bit(value: u16) -> u64 {
    let value = u64::from(value);
    if value < 64 { 1 << value } else { 0 }
}
