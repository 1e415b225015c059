//! The values that have been worked out for one game.

use super::game::Moves;
use super::{Period, TableGame, naive, period};

/// The Grundy values of the heaps from 0 up, and their period once it is proved.
#[derive(Debug)]
pub struct Table {
    game: TableGame,
    values: Vec<u16>,
    period: Option<Period>,
}

impl Table {
    pub(super) fn new(game: TableGame) -> Self {
        Self { game, values: Vec::new(), period: None }
    }

    /// How many heaps, from 0 on, have been worked out.
    pub fn heaps(&self) -> u64 {
        self.values.len() as u64
    }

    /// The period, once it is proved.
    pub fn period(&self) -> Option<Period> {
        self.period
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

    /// How many heaps may be worked out.
    pub(super) fn budget(&self) -> u64 {
        1 << 15
    }

    /// Does one bounded step of the work toward a table of `goal` heaps.
    pub(super) fn grow(&mut self, goal: u64) {
        let moves = Moves::of(&self.game);
        for _ in self.heaps()..goal.min(self.heaps() + 256) {
            self.values.push(naive::next_value(&moves, &self.values) as u16);
        }
        if let TableGame::Octal(code) = &self.game {
            self.period = period::of_octal(&self.values, code.largest_take() as usize);
        }
    }
}
