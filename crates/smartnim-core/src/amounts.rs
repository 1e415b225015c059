//! The amounts of a `set` rule.

use std::fmt;
use std::sync::{Arc, RwLockReadGuard};

use crate::endless::Endless;
use crate::theory::Progress;
use crate::values::{Table, TableGame, Values};
use crate::{PositionError, RuleError};

/// The amounts that a `set` rule allows. Clones share the values that have been worked out.
///
/// ```
/// use smartnim_core::Amounts;
///
/// let amounts = Amounts::new([4, 1, 3, 4])?;
/// assert_eq!(amounts.as_slice(), [1, 3, 4]);
/// # Ok::<(), smartnim_core::RuleError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Amounts(Arc<Shared>);

#[derive(PartialEq, Eq, Hash)]
struct Shared {
    rising: Vec<u64>,
    endless: Option<Endless>,
    values: Values,
}

impl Amounts {
    /// The most amounts that a set may list.
    pub const MAX_LEN: usize = 1_000;
    /// The largest amount.
    pub const MAX_AMOUNT: u64 = 1_000_000;

    /// A set of amounts, given in any order.
    pub fn new(amounts: impl IntoIterator<Item = u64>) -> Result<Self, RuleError> {
        let mut rising: Vec<u64> = amounts.into_iter().take(Self::MAX_LEN + 1).collect();
        if rising.len() > Self::MAX_LEN {
            return Err(RuleError::TooManyAmounts);
        }
        rising.sort_unstable();
        rising.dedup();
        match rising[..] {
            [] => Err(RuleError::MissingNumber),
            [0, ..] => Err(RuleError::Zero),
            [.., largest] if largest > Self::MAX_AMOUNT => Err(RuleError::AmountTooLarge),
            _ => {
                let values = Values::new(TableGame::Set(rising.clone()));
                Ok(Self(Arc::new(Shared { rising, endless: None, values })))
            }
        }
    }

    pub(crate) fn endless(set: Endless) -> Self {
        let values = Values::new(set.game());
        Self(Arc::new(Shared { rising: set.amounts(), endless: Some(set), values }))
    }

    /// The name of a set whose amounts go on for ever.
    pub(crate) fn name(&self) -> Option<&'static str> {
        self.0.endless.map(Endless::name)
    }

    /// The amounts in rising order. Those of a set without end, such as `set:squares`, go as far as
    /// any heap that can be solved.
    pub fn as_slice(&self) -> &[u64] {
        &self.0.rising
    }

    /// Works out the values of all heaps up to `heap`, or until a period is proved.
    pub(crate) fn tabulate(&self, heap: u64, progress: Progress) -> Result<(), PositionError> {
        self.0.values.tabulate(heap, progress)
    }

    /// The amounts that a heap is large enough for.
    pub(crate) fn fitting(&self, heap: u64) -> &[u64] {
        &self.0.rising[..self.0.rising.partition_point(|&amount| amount <= heap)]
    }

    pub(crate) fn values(&self) -> &Values {
        &self.0.values
    }

    pub(crate) fn table(&self) -> RwLockReadGuard<'_, Table> {
        self.0.values.table()
    }
}

impl fmt::Debug for Amounts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.name() {
            Some(name) => formatter.write_str(name),
            None => self.as_slice().fmt(formatter),
        }
    }
}

impl fmt::Display for Amounts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(name) = self.name() {
            return formatter.write_str(name);
        }
        for (index, amount) in self.as_slice().iter().enumerate() {
            write!(formatter, "{}{amount}", if index == 0 { "" } else { "," })?;
        }
        Ok(())
    }
}
