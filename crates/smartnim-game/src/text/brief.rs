//! One-sentence help: a nudge that gives nothing away, and why a move wins.

use smartnim_core::{Last, Move, Outcome, Position, Reason};

use super::{Catalog, Lang, say};
use crate::{catalog, tr};

static BRIEF: Catalog = catalog!("brief");

/// A question that leads towards a position's strategy without naming it.
pub fn nudge(position: &Position, lang: Lang) -> String {
    let key = match position.heaps().iter().filter(|&&size| size > 0).count() {
        _ if position.outcome() == Outcome::Loss => "nudge-lost",
        // A heap that can be split soon becomes two.
        ..=1 if !position.rules().rule().splits() => "nudge-one-heap",
        ..=2 => "nudge-two-heaps",
        _ => "nudge-heaps",
    };
    tr!(BRIEF, lang, key)
}

/// Why a winning move wins: what it leaves, and what is so bad about that for the other player.
pub fn why_it_wins(position: &Position, winning: &Move, lang: Lang) -> String {
    let Ok(after) = position.after(winning) else { return String::new() };
    let (left, last) = (say::heaps(&after, lang), after.rules().last());
    let has_one_item = after.heaps().iter().filter(|&&size| size > 0).eq(&[1]);
    let key = match after.reason() {
        Reason::Over => "wins-at-once",
        _ if has_one_item && last == Last::Loses => "wins-by-last-item",
        Reason::Ladder { first, .. } => {
            return tr!(BRIEF, lang, "wins-by-ladder", left = left, first = first);
        }
        Reason::Remainder { modulus, .. } => {
            return tr!(BRIEF, lang, "wins-by-remainder", left = left, modulus = modulus);
        }
        Reason::Grundy { values, .. } if values.len() == 1 => "wins-plainly",
        Reason::Grundy { values, xor: 0, .. } if values == after.heaps() => "wins-by-xor",
        Reason::Grundy { xor: 0, .. } => "wins-by-values",
        Reason::Grundy { values, .. } if values == after.heaps() => "wins-by-odd-ones",
        Reason::FibonacciSum { terms, .. } if last == Last::Wins => {
            let smallest = terms.last().copied().unwrap_or(0);
            return tr!(BRIEF, lang, "wins-by-fibonacci", left = left, smallest = smallest);
        }
        Reason::WythoffPair { .. } => "wins-by-pair",
        _ => "wins-plainly",
    };
    tr!(BRIEF, lang, key, left = left)
}
