//! The random words that follow from a seed.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use smartnim_core::below;

/// Each purpose has its own words, so giving a heap or a level by hand changes no other draw.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Purpose {
    Reply = 0,
    Heaps = 1,
    Level = 2,
    Starter = 3,
    Puzzle = 4,
    Simulation = 5,
    Seeds = 6,
    Daily = 7,
}

/// A stream of random words that is the same in every release and on every platform.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The stream for one purpose; `round` is the number of the move, puzzle or game.
    pub fn new(seed: u64, purpose: Purpose, round: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = purpose as u8;
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(round);
        Self(rng)
    }

    /// 64 random bits.
    pub fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A fair coin.
    pub fn coin(&mut self) -> bool {
        self.word() & 1 == 1
    }

    /// A uniform number in a range that is not empty.
    pub fn within(&mut self, range: &RangeInclusive<u64>) -> u64 {
        let span = u128::from(range.end() - range.start()) + 1;
        range.start() + below(span, &mut || self.word()) as u64
    }
}
