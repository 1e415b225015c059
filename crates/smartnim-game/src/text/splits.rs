//! Words for the games that split a heap: why a position is won, and what an octal code allows.

use smartnim_core::{Last, OctalCode, Position, Reason};

use super::play::{list, sentences};
use super::{Catalog, Lang};
use crate::{catalog, tr};

static SPLITS: Catalog = catalog!("splits");

/// The idea lists the values of the heaps from 1 to at least the first and at most the second.
const LISTED_VALUES: (u64, u64) = (8, 20);

/// The strategy for a position that has a move, without its answer.
pub(super) fn idea(position: &Position, lang: Lang) -> String {
    if position.rules().last() == Last::Loses {
        return tr!(SPLITS, lang, "idea-searched");
    }
    let largest = position.heaps().iter().copied().max().unwrap_or(0);
    let value = |size: u64| Position::new(position.rules().clone(), [size]).ok()?.grundy_value(0);
    let values = (1..=largest.clamp(LISTED_VALUES.0, LISTED_VALUES.1)).filter_map(value);
    let table = tr!(SPLITS, lang, "first-values", values = list(values, lang));
    sentences([tr!(SPLITS, lang, "idea-pieces"), table], lang)
}

/// Why a position that has a move is won or lost.
pub(super) fn reason(position: &Position, lang: Lang) -> String {
    let after = position.winning_move().and_then(|winning| position.after(&winning).ok());
    if position.rules().last() == Last::Loses {
        let outcome = if after.is_some() { "win" } else { "loss" };
        return tr!(SPLITS, lang, "reason-searched", outcome = outcome);
    }
    let told = |key: &str, position: &Position| {
        let values = values(position);
        let xor = values.iter().fold(0, |xor, value| xor ^ value);
        tr!(SPLITS, lang, key, count = values.len(), values = list(&values, lang), xor = xor)
    };
    let plan = match after {
        Some(after) => told("values-after", &after),
        None => tr!(SPLITS, lang, "values-lost"),
    };
    sentences([told("values-now", position), plan], lang)
}

/// The values of the heaps that are not empty.
fn values(position: &Position) -> Vec<u128> {
    let values = match position.reason() {
        Reason::Grundy { values, .. } => values.into_iter().map(u128::from).collect(),
        Reason::WideGrundy { values, .. } => values,
        _ => vec![0; position.heaps().len()],
    };
    values.into_iter().zip(position.heaps()).filter(|&(_, &size)| size > 0).map(|it| it.0).collect()
}

/// Each digit of a code in words. Takes that have the same digit are told together.
pub(super) fn octal_moves(code: &OctalCode, lang: Lang) -> String {
    let code = code.digits();
    let digit = |take: u64| {
        u8::from(code.may_empty(take))
            + 2 * u8::from(code.may_shrink(take))
            + 4 * u8::from(code.may_split(take))
    };
    let mut groups: Vec<Vec<u64>> = Vec::new();
    for take in (0..=code.largest_take()).filter(|&take| digit(take) > 0) {
        match groups.iter_mut().find(|group| group[0] > 0 && digit(group[0]) == digit(take)) {
            Some(group) => group.push(take),
            None => groups.push(vec![take]),
        }
    }
    let told = groups.into_iter().map(|takes| {
        let counts = takes.iter().map(u64::to_string).reduce(|earlier, next| {
            tr!(SPLITS, lang, "octal-counts", earlier = earlier, next = next)
        });
        let digit = format!("digit{}", digit(takes[0]));
        tr!(SPLITS, lang, "octal-take", counts = counts.unwrap_or_default(), digit = digit)
    });
    told.reduce(|earlier, next| tr!(SPLITS, lang, "octal-or", earlier = earlier, next = next))
        .unwrap_or_default()
}
