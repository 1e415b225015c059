//! What a rule's solver has to answer, and the mathematics that the rules draw on.

pub(crate) mod balancing;
mod grundy;
mod solver;
pub(crate) mod zeckendorf;

pub(crate) use grundy::HeapGame;
pub(crate) use solver::{Progress, Solver, State, Visit};
