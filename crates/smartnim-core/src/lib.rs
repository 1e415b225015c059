//! The rules of the Nim family and their exact solutions.
//!
//! Under most rules an answer takes time proportional to the number of heaps times their bits, for heaps of up
//! to 2^64 − 1. The crate has no I/O, clock or entropy of its own.
//!
//! ```
//! use smartnim_core::{Move, Outcome, Position, Rules};
//!
//! let mut position = Position::new(Rules::default(), [10])?;
//! assert_eq!(position.winning_move(), Some(Move::single(0, 3)));
//!
//! position.play(&position.read_move("三个")?)?;
//! assert_eq!(position.heaps(), [7]);
//! assert_eq!(position.outcome(), Outcome::Loss);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod amounts;
mod chance;
mod definition;
mod endless;
mod error;
mod kept;
mod last;
mod moves;
mod notation;
mod octal_code;
mod position;
mod reason;
mod registry;
mod replay;
mod rule;
mod rules;
mod span;
mod splitting;
mod splitting_rule;
mod survey;
mod takes;
mod theory;
mod typed_move;
#[doc(hidden)]
pub mod values;
mod wording;

pub use amounts::Amounts;
pub use error::{MoveError, NumberError, PositionError, RuleError};
pub use last::Last;
pub use moves::Move;
pub use notation::{heap_label, read_heaps, read_number};
pub use octal_code::OctalCode;
pub use position::{Outcome, Position};
pub use reason::Reason;
pub use rule::Rules;
pub use rules::Rule;
pub use takes::Takes;

#[doc(hidden)]
pub use {
    chance::below,
    definition::{RuleKind, UsualHeaps},
    notation::{fold_width, narrow},
    replay::Replay,
    span::Span,
    survey::{Finding, Survey},
    wording::Wording,
};
