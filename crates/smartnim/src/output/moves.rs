//! What a JSON event or review adds about a move under a rule that splits.

use serde_json::Value;
use smartnim_core::{Move, Position};
use smartnim_game::frontend::decimal_strings;

/// Adds the size of the new piece, if the move splits.
pub fn add_split(object: &mut Value, name: &str, chosen: &Move) {
    if let Some((_, piece)) = chosen.split() {
        object[name] = piece.to_string().into();
    }
}

/// Adds the heaps that a move would leave, under a rule whose counts do not tell them.
pub fn add_leaves(object: &mut Value, name: &str, position: &Position, chosen: &Move) {
    if let Some(left) = position.after(chosen).ok().filter(|_| position.rules().rule().splits()) {
        object[name] = decimal_strings(left.heaps()).into();
    }
}
