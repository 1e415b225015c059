//! What a rule's solver has to answer, and the mathematics that the rules draw on.

pub(crate) mod balancing;
mod grundy;
mod set_table;
mod solver;
pub(crate) mod zeckendorf;

pub(crate) use grundy::HeapGame;
pub(crate) use set_table::SetTable;
pub(crate) use solver::{Progress, Solver, State, Visit};
