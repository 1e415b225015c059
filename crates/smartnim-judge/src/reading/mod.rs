//! Works out from a program's games which of its numbers are the heap and the computer's move,
//! and then what happened in each turn.
//!
//! | Module | Job |
//! |---|---|
//! | `counter`, `fit` | Finds the numbers by which the heap can be followed |
//! | `lexicon` | Adds what the other numbers and the lines stand for |
//! | `follower`, `ending`, `probe` | Turns a game into events |
//! | `tally`, `mastery` | Counts what the events have covered |

mod counter;
mod ending;
mod event;
mod fit;
mod follower;
mod lexicon;
mod mastery;
mod probe;
mod tally;

pub(crate) use event::{Course, Event, Failure, Leniency, Side, Sighting, Treatment};
pub(crate) use follower::{Follower, follow};
pub(crate) use lexicon::{Lexicon, Role};
pub(crate) use tally::{Band, Cell, Results, Tally};
