//! The moves of a game that splits heaps, in the form that the solvers need.

use crate::values::Octal;

/// What a move may leave of a heap. Each list holds the numbers of items that such a move takes.
#[derive(Clone, Debug, Default)]
pub(in crate::values) struct Moves {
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
    pub(in crate::values) fn of_grundy() -> Self {
        Self { splitting: vec![0], unequal: true, ..Self::default() }
    }

    pub(in crate::values) fn of_octal(code: &Octal) -> Self {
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

    /// Passes on the value left by each move that does not split the heap after those in `values`.
    #[inline(always)]
    pub(super) fn without_split(&self, values: &[u16], mut reach: impl FnMut(u16)) {
        let heap = values.len();
        if self.emptying.contains(&heap) {
            reach(0);
        }
        for &take in &self.shrinking {
            if take < heap {
                reach(values[heap - take]);
            }
        }
    }

    /// The ways to split `heap` whose smaller piece has a size in `from..to`, as two runs of values
    /// for each take. The first value of one run pairs with the last of the other, and so on.
    #[inline(always)]
    pub(super) fn splits<'a>(
        &'a self,
        values: &'a [u16],
        heap: usize,
        from: usize,
        to: usize,
    ) -> impl Iterator<Item = (&'a [u16], &'a [u16])> {
        self.splitting.iter().filter_map(move |&take| {
            let rest = heap.checked_sub(take)?;
            let to = to.min(rest.saturating_sub(usize::from(self.unequal)) / 2 + 1);
            (from < to).then(|| (&values[from..to], &values[rest + 1 - to..=rest - from]))
        })
    }
}
