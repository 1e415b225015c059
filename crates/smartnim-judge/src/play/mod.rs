//! Chooses the experiments on a program and records them as evidence.
//!
//! | Module | Job |
//! |---|---|
//! | `sitting` | Types answers in one game, and records the replies |
//! | `scout` | Finds the ways through the questions, and the prompts for a move |
//! | `player` | Chooses the moves and cheats of one game |
//! | `campaign` | Chooses the games, until the judge has what it needs |

mod campaign;

mod player;
mod scout;
mod sitting;
#[cfg(test)]
mod tests;

pub(crate) use campaign::gather;
pub(crate) use sitting::{Hints, Venue};
