//! Everything that is said to people, in Chinese and English.

mod brief;
mod catalog;
mod coach;
mod columns;
mod errors;
mod escape;
mod explain;
mod lang;
mod moves;
mod play;
mod rules;
mod splits;

pub use catalog::{Catalog, LABELS};
pub use escape::{escape, json_line, quote};
pub use lang::{Lang, Localize};

/// Sentences about a game, for the front ends.
pub mod say {
    pub use super::brief::{nudge, why_it_wins};
    pub use super::coach::{rules_name, stats_heading, stats_line, streak, verdict};
    pub use super::columns::columns;
    pub use super::explain::{idea, reason};
    pub use super::moves::{Verb, deed, has_pins, how_to_type, notation, opening_deed};
    pub use super::play::{
        heaps, legal_range, list, opponent, result, sentences, sizes, to_move, whole_list,
    };
    pub use super::rules::{rule_in_menu, rule_name, rule_patterns, rule_table};
}
