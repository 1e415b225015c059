//! The values that have been worked out for one game.

use super::splitting::{BLOCK, Moves, Splitting};
use super::{Period, TableGame, period, subtracting};

/// The largest budget. Two bytes a heap make 64 MiB.
const MOST_HEAPS: u64 = 1 << 25;
/// The budget of a set, as heaps times amounts.
const SET_WORK: u64 = 3_000_000_000;
/// The budget of an octal game, as heaps times the splits of a heap that have a rare piece.
const OCTAL_WORK: u64 = 10_000_000_000;
/// The budget of Grundy's game, in heaps.
const GRUNDY_HEAPS: u64 = 1 << 22;
/// The length of the table at the first search for a period.
const FIRST_SEARCH: u64 = 256;

/// The Grundy values of the heaps from 0 up, and their period once it is proved.
#[derive(Debug)]
pub struct Table {
    game: TableGame,
    values: Vec<u16>,
    period: Option<Period>,
    /// The working state for a game that splits heaps, until the table can grow no more.
    splitting: Option<Splitting>,
    /// The length of the table at the latest search for a period.
    searched_at: u64,
}

impl Table {
    /// The largest heap that [`work_out`](Self::work_out) accepts.
    pub const MAX_HEAP: u64 = 250_000_000;

    pub(super) fn new(game: TableGame) -> Self {
        let moves = match &game {
            TableGame::Set(_) | TableGame::Endless { .. } => None,
            TableGame::Octal(code) => Some(Moves::of_octal(code)),
            TableGame::Grundy => Some(Moves::of_grundy()),
        };
        let splitting = moves.map(Splitting::new);
        Self { game, values: Vec::new(), period: None, splitting, searched_at: 0 }
    }

    /// Works out the heaps from 0 to `last`, or as many as the budget allows if that is `None`, but
    /// stops once a period is proved. `progress` hears how many are done, and how many are planned.
    pub fn work_out(
        game: TableGame,
        last: Option<u64>,
        progress: &mut dyn FnMut(u64, u64),
    ) -> Self {
        let mut table = Self::new(game);
        loop {
            let goal = last.map_or(table.budget(), |last| last.min(Self::MAX_HEAP) + 1);
            if table.heaps() >= goal || !table.can_grow() {
                table.search_for_period();
                return table;
            }
            progress(table.heaps(), goal);
            table.grow(goal);
        }
    }

    /// How many heaps, from 0 on, have been worked out.
    pub fn heaps(&self) -> u64 {
        self.values.len() as u64
    }

    /// The period, once it is proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The largest value so far. Once the period is proved, no heap has a larger one.
    pub fn largest(&self) -> u64 {
        self.values.iter().copied().max().map_or(0, u64::from)
    }

    /// Whether the value of `heap`, and so of every smaller heap, is known.
    pub fn covers(&self, heap: u64) -> bool {
        self.period.is_some() || heap < self.heaps()
    }

    /// The value of a heap.
    ///
    /// # Panics
    ///
    /// If the table does not [cover](Self::covers) the heap.
    #[inline]
    pub fn value(&self, heap: u64) -> u64 {
        let index = match self.period {
            Some(Period { start, length }) if heap >= self.heaps() => {
                start + (heap - start) % length
            }
            _ => heap,
        };
        u64::from(self.values[index as usize])
    }

    /// How many heaps may be worked out for play.
    ///
    /// An octal game's budget is a power of two, and is revised only when the table's length is one.
    /// Where the table ends therefore does not depend on the steps by which it grew.
    pub(super) fn budget(&self) -> u64 {
        let budget = match (&self.game, &self.splitting) {
            (TableGame::Set(amounts), _) => SET_WORK / amounts.len().max(1) as u64,
            (TableGame::Endless { budget, .. }, _) => *budget,
            (_, None) => 0,
            (TableGame::Grundy, _) => GRUNDY_HEAPS,
            (TableGame::Octal(_), Some(splitting)) => {
                let heaps = OCTAL_WORK / splitting.rare_pieces().max(1) as u64;
                1 << heaps.max(1).ilog2()
            }
        };
        budget.min(MOST_HEAPS).max(self.heaps())
    }

    /// How many heaps to work out, within the budget, so as to cover `heap`.
    pub(super) fn goal_for(&self, heap: u64) -> u64 {
        // Part of a block costs as much as the whole, and the next heap is likely to be asked for.
        let block = if self.splitting.is_some() { BLOCK as u64 } else { 1 };
        (heap.min(MOST_HEAPS) + 1).next_multiple_of(block).min(self.budget())
    }

    fn can_grow(&self) -> bool {
        let has_solver = matches!(self.game, TableGame::Set(_) | TableGame::Endless { .. })
            || self.splitting.is_some();
        has_solver && self.period.is_none()
    }

    /// Does one bounded step of the work toward a table of `goal` heaps.
    pub(super) fn grow(&mut self, goal: u64) {
        // Searching each time the table has grown by a quarter keeps all searches together linear.
        let next_search = (self.searched_at + self.searched_at / 4).max(FIRST_SEARCH);
        let goal = goal.min(next_search) as usize;
        if let TableGame::Set(amounts) | TableGame::Endless { amounts, .. } = &self.game {
            subtracting::extend(amounts, &mut self.values, goal);
        } else if let Some(splitting) = &mut self.splitting
            && splitting.extend(&mut self.values, goal).is_err()
        {
            self.splitting = None;
        }
        if self.heaps() == next_search || self.heaps() == self.budget() {
            self.search_for_period();
        }
    }

    fn search_for_period(&mut self) {
        if self.period.is_none() && self.searched_at < self.heaps() {
            self.searched_at = self.heaps();
            self.period = period::prove(&self.game, &self.values);
        }
        if self.period.is_some() {
            self.splitting = None;
        }
    }
}
