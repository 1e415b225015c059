//! The values of games that split a heap.
//!
//! A split leaves the XOR of its pieces' values, and a heap of n has about n/2 splits for each take,
//! so trying them all takes quadratic time. Two solvers do better: `sparse` where few heaps have
//! rare values, and `dense` otherwise. Each time the table doubles, the better one is chosen anew.

mod band;
mod classes;
mod dense;
mod loose;
mod machine;
mod moves;
#[cfg(test)]
mod naive;
mod planes;
mod search;
mod sparse;
#[cfg(test)]
mod tests;

use classes::Classes;
use dense::Dense;
pub(super) use moves::Moves;
pub(super) use planes::BLOCK;
use sparse::Sparse;

/// The length of the table at which the solver is first chosen.
const FIRST_CHOICE: usize = 2048;
/// About how many splits one step stands for, before the solvers' savings.
const WORK_PER_STEP: usize = if cfg!(target_family = "wasm") { 4_000_000 } else { 60_000_000 };
/// The fewest splits of a heap for which the dense solver repays waking another core.
const WORTH_SHARING: usize = 2_000;

/// A heap's value does not fit the table's two bytes.
#[derive(Debug)]
pub(super) struct ValueTooLarge;

#[derive(Debug)]
pub(super) struct Splitting {
    moves: Moves,
    method: Method,
    largest: u16,
    /// How many heaps were rare at the latest choice of solver, times the takes that split.
    rare_pieces: usize,
}

#[derive(Debug)]
enum Method {
    Dense(Dense),
    Sparse(Box<Sparse>),
}

impl Splitting {
    pub(super) fn new(moves: Moves) -> Self {
        Self { moves, method: Method::Dense(Dense::new()), largest: 0, rare_pieces: 0 }
    }

    /// How many splits of a heap have a rare piece, as counted when the table's length was last a
    /// power of two. It measures the work for a heap, and depends on nothing but the values.
    pub(super) fn rare_pieces(&self) -> usize {
        self.rare_pieces
    }

    /// Adds values for a bounded time, up to `goal` or the next power of two at most.
    pub(super) fn extend(
        &mut self,
        values: &mut Vec<u16>,
        goal: usize,
    ) -> Result<(), ValueTooLarge> {
        let next_choice = (values.len() + 1).next_power_of_two().max(FIRST_CHOICE);
        let (work_per_heap, is_worth_sharing) = match &self.method {
            Method::Dense(_) => (self.splits(values), self.splits(values) >= WORTH_SHARING),
            Method::Sparse(sparse) => (self.sparse_work(), sparse.is_worth_sharing()),
        };
        let heaps = (WORK_PER_STEP / (work_per_heap + 200) + 1).next_multiple_of(self.block());
        let goal = goal.min(next_choice).min(values.len() + heaps);
        let mut outcome = Ok(());
        let mut work = || outcome = self.fill(values, goal);
        if is_worth_sharing {
            machine::on_all_cores(work)
        } else {
            work()
        }
        if values.len() == next_choice {
            self.choose_method(values);
        }
        outcome
    }

    fn block(&self) -> usize {
        match self.method {
            Method::Dense(_) => dense::BLOCK,
            Method::Sparse(_) => planes::BLOCK,
        }
    }

    fn splits(&self, values: &[u16]) -> usize {
        values.len() / 2 * self.moves.splitting.len()
    }

    /// The sparse solver's work for a heap, in the time that the dense one spends on a split.
    fn sparse_work(&self) -> usize {
        (self.rare_pieces as u64 * (64 + u64::from(self.largest)) / 128).min(1 << 30) as usize
    }

    fn fill(&mut self, values: &mut Vec<u16>, goal: usize) -> Result<(), ValueTooLarge> {
        while values.len() < goal {
            let first = values.len();
            match &mut self.method {
                Method::Dense(dense) => dense.extend(&self.moves, values, self.largest, goal)?,
                Method::Sparse(sparse) => sparse.extend(&self.moves, values, goal)?,
            }
            self.largest = values[first..].iter().copied().fold(self.largest, u16::max);
        }
        Ok(())
    }

    fn choose_method(&mut self, values: &[u16]) {
        let (classes, rare_heaps) = Classes::best(&self.moves, values, self.largest);
        self.rare_pieces = rare_heaps.saturating_mul(self.moves.splitting.len());
        let is_sparse = 4 * rare_heaps < values.len() && self.sparse_work() < self.splits(values);
        match &self.method {
            Method::Sparse(sparse) if is_sparse && sparse.classes() == classes => {}
            _ if is_sparse => {
                self.method = Method::Sparse(Box::new(Sparse::new(&self.moves, values, classes)));
            }
            Method::Sparse(_) => self.method = Method::Dense(Dense::new()),
            Method::Dense(_) => {}
        }
    }
}
