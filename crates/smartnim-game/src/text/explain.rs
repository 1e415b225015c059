//! Why a position is won or lost, in a student's words.

use smartnim_core::{Last, Outcome, Position, Reason};

use super::{Catalog, Lang, say, splits};
use crate::{catalog, tr};

static EXPLAIN: Catalog = catalog!("explain");

/// The strategy for a position, without its answer.
pub fn idea(position: &Position, lang: Lang) -> String {
    if position.rules().rule().splits() && !position.is_over() {
        return splits::idea(position, lang);
    }
    let last = position.rules().last();
    let key = match position.reason() {
        Reason::Ladder { first, .. } => return tr!(EXPLAIN, lang, "idea-ladder", first = first),
        Reason::Remainder { modulus, .. } => {
            return tr!(EXPLAIN, lang, "idea-remainder", modulus = modulus, last = last);
        }
        Reason::Columns { modulus, .. } => {
            return tr!(EXPLAIN, lang, "idea-columns", modulus = modulus, last = last);
        }
        Reason::Grundy { values, .. } if values.len() == 1 => "idea-one-heap",
        Reason::Grundy { values, .. } if values == position.heaps() => "idea-xor",
        Reason::Grundy { .. } => "idea-grundy",
        Reason::FibonacciSum { .. } => "idea-fibonacci",
        Reason::WythoffPair { .. } => "idea-wythoff",
        Reason::WithinReach => "idea-within-reach",
        _ => "reason-over",
    };
    tr!(EXPLAIN, lang, key, last = last)
}

/// Why the position is won or lost, and why its winning move wins.
pub fn reason(position: &Position, lang: Lang) -> String {
    if position.rules().rule().splits() && !position.is_over() {
        return splits::reason(position, lang);
    }
    let (outcome, winning) = position.solve();
    let outcome = if outcome == Outcome::Win { "win" } else { "loss" };
    let (last, heap) = (position.rules().last(), position.heaps()[0]);
    let take = winning.as_ref().map_or(0, |winning| winning.count(0));
    let after = winning.and_then(|winning| position.after(&winning).ok());
    let left = after.as_ref().unwrap_or(position);
    let has_one_item = position.heaps().iter().filter(|&&size| size > 0).eq(&[1]);
    match position.reason() {
        Reason::Over => tr!(EXPLAIN, lang, "reason-over", last = last),
        _ if has_one_item && last == Last::Loses => {
            tr!(EXPLAIN, lang, "reason-only-last-item")
        }
        Reason::WithinReach => tr!(EXPLAIN, lang, "reason-within-reach", last = last),
        // A heap whose value is its size can become any smaller one.
        Reason::Grundy { values, .. } if values == [heap] => {
            tr!(EXPLAIN, lang, "reason-within-reach", last = last)
        }
        Reason::Ladder { first, rung, .. } => {
            tr!(
                EXPLAIN,
                lang,
                "reason-ladder",
                first = first,
                rung = rung,
                heap = heap,
                last = last,
                outcome = if heap == first { "lowest" } else { outcome },
            )
        }
        Reason::Remainder { modulus, remainder, losing, .. } => tr!(
            EXPLAIN,
            lang,
            "reason-remainder",
            heap = heap,
            quotient = heap / modulus,
            modulus = modulus,
            remainder = remainder,
            losing = losing,
            take = take,
            outcome = outcome,
        ),
        Reason::Grundy { values, xor, .. } if values.len() == 1 => {
            tr!(
                EXPLAIN,
                lang,
                "reason-one-heap",
                heap = heap,
                value = xor,
                left = left.heaps()[0],
                last = last,
                outcome = outcome
            )
        }
        Reason::Grundy { values, xor, .. } => {
            let of = if values == position.heaps() { "sizes" } else { "values" };
            let fact = tr!(
                EXPLAIN,
                lang,
                "reason-xor",
                of = of,
                values = say::list(&values, lang),
                xor = xor
            );
            let key = if is_misere_ending(position, &values) {
                "reason-odd-ones"
            } else {
                "reason-balance"
            };
            let left =
                say::list((0..values.len()).filter_map(|heap| left.grundy_value(heap)), lang);
            let plan = tr!(EXPLAIN, lang, key, left = left, last = last, outcome = outcome);
            say::sentences([fact, plan], lang)
        }
        Reason::Columns { modulus, remainders, .. } => {
            let key = if is_misere_ending(position, position.heaps()) {
                "reason-columns-ending"
            } else {
                "reason-columns"
            };
            let remainders = say::list(remainders.iter().rev(), lang);
            tr!(
                EXPLAIN,
                lang,
                key,
                modulus = modulus,
                remainders = remainders,
                last = last,
                outcome = outcome
            )
        }
        Reason::FibonacciSum { terms, .. } => fibonacci_reason(position, &terms, take, lang),
        Reason::WythoffPair { pair: (smaller, larger), .. } => tr!(
            EXPLAIN,
            lang,
            "reason-wythoff",
            first = left.heaps()[0],
            second = left.heaps()[1],
            difference = larger - smaller,
            last = last,
            outcome = outcome,
        ),
        _ => idea(position, lang),
    }
}

/// Whether one move can leave nothing above 1 in a game whose last move loses.
fn is_misere_ending(position: &Position, values: &[u64]) -> bool {
    let above_one = values.iter().filter(|&&value| value > 1).count();
    position.rules().last() == Last::Loses && above_one <= position.heaps_per_move()
}

fn fibonacci_reason(position: &Position, terms: &[u64], take: u64, lang: Lang) -> String {
    let (last, total) = (position.rules().last(), terms.iter().sum::<u64>());
    if take == total {
        return tr!(EXPLAIN, lang, "reason-within-reach", last = last);
    }
    tr!(
        EXPLAIN,
        lang,
        "reason-fibonacci",
        last = last,
        total = total,
        terms = terms.len(),
        sum = terms.iter().map(u64::to_string).collect::<Vec<_>>().join(" + "),
        smallest = terms.last().unwrap_or(&0),
        limit = position.limit().unwrap_or(0),
        outcome = if take == 0 { "loss" } else { "win" },
    )
}
