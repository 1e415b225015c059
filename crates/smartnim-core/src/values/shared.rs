//! A table that a rule and all its clones share.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use super::{Table, TableGame};
use crate::PositionError;

/// A game and its table of values. Clones share the table; equality looks only at the game.
///
/// ```
/// use smartnim_core::values::{Octal, Period, TableGame, Values};
///
/// let kayles = Values::new(TableGame::Octal(Octal::kayles()));
/// kayles.tabulate(u64::MAX, &mut |_, _| {})?;
/// assert_eq!(kayles.table().period(), Some(Period { start: 71, length: 12 }));
/// assert_eq!(kayles.table().value(u64::MAX), 8);
/// # Ok::<(), smartnim_core::PositionError>(())
/// ```
#[derive(Clone)]
pub struct Values(Arc<Shared>);

struct Shared {
    game: TableGame,
    table: RwLock<Table>,
}

/// Where a table stands after one step toward some heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The table covers the heap.
    Covered,
    /// More steps are needed.
    Unfinished {
        /// How many heaps have been worked out.
        done: u64,
        /// How many may be needed.
        goal: u64,
    },
}

impl Values {
    /// A table with nothing worked out yet.
    pub fn new(game: TableGame) -> Self {
        Self(Arc::new(Shared { table: RwLock::new(Table::new(game.clone())), game }))
    }

    /// The game.
    pub fn game(&self) -> &TableGame {
        &self.0.game
    }

    /// The values so far. The table cannot grow while this guard is held.
    pub fn table(&self) -> RwLockReadGuard<'_, Table> {
        self.0.table.read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Does a few hundredths of a second of the work toward the value of `heap`, if any is left.
    ///
    /// # Errors
    ///
    /// [`PositionError::BeyondTable`] once the budget is spent and the heap is not covered.
    pub fn step(&self, heap: u64) -> Result<Step, PositionError> {
        if self.table().covers(heap) {
            return Ok(Step::Covered);
        }
        let mut table = self.0.table.write().unwrap_or_else(PoisonError::into_inner);
        if matches!(self.game(), TableGame::Grundy | TableGame::Endless { .. })
            && heap >= table.budget()
        {
            // No period can be proved, so the work would be in vain.
            return Err(PositionError::BeyondTable { largest: table.budget() - 1 });
        }
        let goal = table.goal_for(heap);
        if !table.covers(heap) && table.heaps() < goal {
            table.grow(goal);
        }
        if table.covers(heap) {
            Ok(Step::Covered)
        } else if table.heaps() >= table.budget() {
            Err(PositionError::BeyondTable { largest: table.budget() - 1 })
        } else {
            Ok(Step::Unfinished { done: table.heaps(), goal })
        }
    }

    /// Takes [steps](Self::step) until the table covers `heap`. After each, `progress` hears how
    /// many heaps are done and how many may be needed.
    ///
    /// # Errors
    ///
    /// As for [`step`](Self::step).
    pub fn tabulate(
        &self,
        heap: u64,
        progress: &mut dyn FnMut(u64, u64),
    ) -> Result<(), PositionError> {
        while !self.table().covers(heap) {
            let (done, goal) = match self.step(heap)? {
                Step::Unfinished { done, goal } => (done, goal),
                Step::Covered => {
                    let done = self.table().heaps();
                    (done, done)
                }
            };
            progress(done, goal);
        }
        Ok(())
    }
}

impl PartialEq for Values {
    fn eq(&self, other: &Self) -> bool {
        self.game() == other.game()
    }
}

impl Eq for Values {}

impl Hash for Values {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.game().hash(state);
    }
}

impl fmt::Debug for Values {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.game().fmt(formatter)
    }
}
