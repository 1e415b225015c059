//! A move, legal or not.

use std::num::NonZeroU64;

use smallvec::{SmallVec, smallvec};

/// How many items to take from which heaps, and what to split off. Heaps are counted from 0.
///
/// A move knows nothing of legality; [`Position::check`](crate::Position::check) judges it.
///
/// ```
/// use smartnim_core::Move;
///
/// let both = Move::from_counts([2, 0, 2]);
/// assert_eq!(both.takes().collect::<Vec<_>>(), [(0, 2), (2, 2)]);
/// assert_eq!(Move::single(1, 3).counts(3), [0, 3, 0]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move {
    /// In heap order, without zero counts.
    takes: SmallVec<[(usize, u64); 1]>,
    /// The heap that is split, and the size of the new piece.
    split: Option<(usize, NonZeroU64)>,
    /// Whether a take is from the front of a row, not its end. It matters only to the picture.
    is_at_front: bool,
}

impl Move {
    /// Takes `count` items from one heap.
    #[inline]
    pub fn single(heap: usize, count: u64) -> Self {
        if count == 0 {
            return Self::default();
        }
        Self { takes: smallvec![(heap, count)], ..Self::default() }
    }

    /// Takes `count` items from one heap, which may be none, and splits `piece` more off it. The
    /// heap keeps the rest, and the piece becomes a new heap after all the others.
    ///
    /// ```
    /// use smartnim_core::{Move, Position, Rule, Rules};
    ///
    /// let rows = Position::new(Rules::new(Rule::Kayles), [7, 5])?;
    /// assert_eq!(rows.after(&Move::splitting(0, 1, 4))?.heaps(), [2, 5, 4]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn splitting(heap: usize, count: u64, piece: u64) -> Self {
        let split = NonZeroU64::new(piece).map(|piece| (heap, piece));
        Self { split, ..Self::single(heap, count) }
    }

    /// The heap that is split and the size of the new piece, if the move splits.
    #[inline]
    pub fn split(&self) -> Option<(usize, u64)> {
        self.split.map(|(heap, piece)| (heap, piece.get()))
    }

    /// The first heap that the move changes.
    #[doc(hidden)]
    pub fn first_heap(&self) -> Option<usize> {
        self.split().or(self.takes.first().copied()).map(|(heap, _)| heap)
    }

    /// The same take, from the front of its row.
    #[doc(hidden)]
    #[must_use]
    pub fn at_front(self) -> Self {
        Self { is_at_front: self.split.is_none(), ..self }
    }

    /// Whether the take is from the front of its row.
    #[doc(hidden)]
    pub fn is_at_front(&self) -> bool {
        self.is_at_front
    }

    /// Takes the first count from the first heap, the second from the second, and so on.
    pub fn from_counts(counts: impl IntoIterator<Item = u64>) -> Self {
        let takes = counts.into_iter().enumerate();
        Self { takes: takes.filter(|&(_, count)| count > 0).collect(), ..Self::default() }
    }

    /// Takes a count above 0 from each of some different heaps, which may come in any order.
    pub(crate) fn from_takes(takes: impl IntoIterator<Item = (usize, u64)>) -> Self {
        let mut made = Self::default();
        made.takes.extend(takes);
        made.takes.sort_unstable();
        made
    }

    /// Each heap that is taken from, in order, with its count.
    #[inline]
    pub fn takes(&self) -> impl ExactSizeIterator<Item = (usize, u64)> + '_ {
        self.takes.iter().copied()
    }

    /// The count taken from one heap.
    #[inline]
    pub fn count(&self, heap: usize) -> u64 {
        let found = self.takes.binary_search_by_key(&heap, |&(index, _)| index);
        found.map_or(0, |at| self.takes[at].1)
    }

    /// One count for each of the first `heaps` heaps.
    pub fn counts(&self, heaps: usize) -> Vec<u64> {
        (0..heaps).map(|heap| self.count(heap)).collect()
    }
}
