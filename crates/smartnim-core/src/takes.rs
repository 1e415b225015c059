//! The counts that may be taken from one heap.

/// The counts that may be taken from one heap, in rising order, without listing them.
///
/// ```
/// use smartnim_core::{Position, Rules};
///
/// let position = Position::new(Rules::new("set:1,3,4,9".parse()?), [8])?;
/// let takes = position.takes(0);
/// assert_eq!((takes.least(), takes.most()), (Some(1), Some(4)));
/// assert_eq!(takes.above(1), Some(3));
/// assert!(!takes.contains(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Takes<'a>(Counts<'a>);

#[derive(Clone, Copy, Debug)]
enum Counts<'a> {
    UpTo(u64),
    Listed(&'a [u64]),
    /// A bit for each count below 64.
    Among(u64),
}

impl<'a> Takes<'a> {
    pub(crate) fn up_to(most: u64) -> Self {
        Self(Counts::UpTo(most))
    }

    pub(crate) fn listed(rising: &'a [u64]) -> Self {
        Self(Counts::Listed(rising))
    }

    /// Some counts below 64.
    pub(crate) fn among(counts: impl Iterator<Item = u64>) -> Self {
        Self(Counts::Among(counts.fold(0, |bits, count| bits | 1 << count)))
    }

    /// Only the counts that do not exceed a limit, if there is one.
    #[inline]
    pub(crate) fn capped(self, limit: Option<u64>) -> Self {
        let Some(limit) = limit else { return self };
        match self.0 {
            Counts::UpTo(most) => Self::up_to(most.min(limit)),
            Counts::Listed(counts) => Self::listed(&counts[..self.rank(limit) as usize]),
            Counts::Among(bits) => Self(Counts::Among(bits_up_to(bits, limit))),
        }
    }

    /// How many different counts there are.
    pub fn len(&self) -> u64 {
        self.rank(u64::MAX)
    }

    /// Whether nothing may be taken.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The count at `index`, the smallest being at 0.
    pub fn get(&self, index: u64) -> Option<u64> {
        match self.0 {
            Counts::UpTo(most) => (index < most).then(|| index + 1),
            Counts::Listed(counts) => counts.get(usize::try_from(index).ok()?).copied(),
            Counts::Among(bits) => {
                let rest = (0..index.min(64)).fold(bits, |rest, _| rest & rest.wrapping_sub(1));
                (rest != 0).then(|| rest.trailing_zeros().into())
            }
        }
    }

    /// The smallest count.
    pub fn least(&self) -> Option<u64> {
        self.get(0)
    }

    /// The largest count.
    pub fn most(&self) -> Option<u64> {
        self.at_most(u64::MAX)
    }

    /// Whether `count` may be taken.
    pub fn contains(&self, count: u64) -> bool {
        self.at_most(count) == Some(count)
    }

    /// The smallest count above `count`.
    pub fn above(&self, count: u64) -> Option<u64> {
        self.get(self.rank(count))
    }

    /// The largest count that does not exceed `count`.
    pub fn at_most(&self, count: u64) -> Option<u64> {
        self.get(self.rank(count).checked_sub(1)?)
    }

    /// How many counts do not exceed `count`.
    fn rank(&self, count: u64) -> u64 {
        match self.0 {
            Counts::UpTo(most) => most.min(count),
            Counts::Listed(counts) => counts.partition_point(|&listed| listed <= count) as u64,
            Counts::Among(bits) => bits_up_to(bits, count).count_ones().into(),
        }
    }
}

fn bits_up_to(bits: u64, place: u64) -> u64 {
    bits & u64::MAX >> 63_u64.saturating_sub(place)
}
