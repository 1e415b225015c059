//! The games whose values are tabulated.

use super::Octal;

/// A game of one heap whose Grundy values have to be worked out heap by heap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TableGame {
    /// An octal game.
    Octal(Octal),
    /// Grundy's game: a move splits a heap into two unequal heaps.
    Grundy,
}

/// The moves of a game that splits heaps, as the solvers need them. Each list holds takes.
#[derive(Clone, Debug, Default)]
pub(super) struct Moves {
    /// The heaps that may be taken whole.
    pub(super) emptying: Vec<usize>,
    /// The takes that may leave one heap.
    pub(super) shrinking: Vec<usize>,
    /// The takes that may leave two heaps.
    pub(super) splitting: Vec<usize>,
    /// Whether those two heaps must differ in size.
    pub(super) unequal: bool,
}

impl Moves {
    pub(super) fn of(game: &TableGame) -> Self {
        match game {
            TableGame::Grundy => Self { splitting: vec![0], unequal: true, ..Self::default() },
            TableGame::Octal(code) => {
                let takes = |allowed: fn(&Octal, u64) -> bool| {
                    let all = 0..=code.largest_take();
                    all.filter(|&take| allowed(code, take)).map(|take| take as usize).collect()
                };
                Self {
                    emptying: takes(Octal::may_empty),
                    shrinking: takes(Octal::may_shrink),
                    splitting: takes(Octal::may_split),
                    unequal: false,
                }
            }
        }
    }

    /// The largest that the smaller piece may be when `rest` items are split in two.
    pub(super) fn largest_piece(&self, rest: usize) -> usize {
        rest.saturating_sub(usize::from(self.unequal)) / 2
    }
}
