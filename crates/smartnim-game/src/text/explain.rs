//! Why a position is won or lost, in a student's words.

use smartnim_core::{Last, Outcome, Position, Reason, Rule};

use super::{Catalog, Lang, say};
use crate::coach::Columns;
use crate::{Setup, catalog, tr};

static EXPLAIN: Catalog = catalog!("explain");

/// The strategy for a position, without its answer.
pub fn idea(position: &Position, lang: Lang) -> String {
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
        Reason::Grundy { .. } if *position.rules().rule() == Rule::Classic => "idea-xor",
        Reason::Grundy { .. } => "idea-grundy",
        Reason::FibonacciSum { .. } => "idea-fibonacci",
        Reason::WythoffPair { .. } => "idea-wythoff",
        _ => "reason-over",
    };
    tr!(EXPLAIN, lang, key, last = last)
}

/// Why the position is won or lost, and why its winning move wins.
pub fn reason(position: &Position, lang: Lang) -> String {
    let (outcome, winning) = position.solve();
    let outcome = if outcome == Outcome::Win { "win" } else { "loss" };
    let (last, heap) = (position.rules().last(), position.heaps()[0]);
    let take = winning.as_ref().map_or(0, |winning| winning.count(0));
    let is_classic = *position.rules().rule() == Rule::Classic;
    match position.reason() {
        Reason::Over => tr!(EXPLAIN, lang, "reason-over", last = last),
        _ if position.heaps() == [1] && winning.is_none() => {
            tr!(EXPLAIN, lang, "reason-only-last-item")
        }
        _ if position.heaps().len() == 1 && is_classic => {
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
                outcome = outcome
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
                left = heap - take,
                last = last,
                outcome = outcome
            )
        }
        Reason::Grundy { values, xor, .. } => {
            let of = if is_classic { "sizes" } else { "values" };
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
            let after =
                position.after(&winning.unwrap_or_default()).unwrap_or_else(|_| position.clone());
            let left =
                say::list((0..values.len()).filter_map(|heap| after.grundy_value(heap)), lang);
            say::sentences([fact, tr!(EXPLAIN, lang, key, outcome = outcome, left = left)], lang)
        }
        Reason::Columns { modulus, remainders, .. } => {
            let key = if is_misere_ending(position, position.heaps()) {
                "reason-columns-ending"
            } else {
                "reason-columns"
            };
            let remainders = say::list(remainders.iter().rev(), lang);
            tr!(EXPLAIN, lang, key, modulus = modulus, remainders = remainders, outcome = outcome)
        }
        Reason::FibonacciSum { terms, .. } => fibonacci_reason(position, &terms, take, lang),
        Reason::WythoffPair { pair: (smaller, larger), .. } => tr!(
            EXPLAIN,
            lang,
            "reason-wythoff",
            smaller = smaller,
            larger = larger,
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

/// The binary columns as lines for a fixed-width font; none where they explain nothing.
pub fn columns(position: &Position) -> Vec<String> {
    let few = position.heaps().len() <= Setup::MAX_HEAPS;
    let Some(columns) = few.then(|| Columns::of(position)).flatten() else {
        return Vec::new();
    };
    let widest =
        |numbers: &mut dyn Iterator<Item = u64>| numbers.max().unwrap_or(0).to_string().len();
    let heap_width = widest(&mut columns.rows.iter().map(|row| row.heap));
    let value_width = widest(&mut columns.rows.iter().map(|row| row.value));
    let digit_width = widest(&mut columns.totals.iter().copied());
    let shows_values = columns.rows.iter().any(|row| row.value != row.heap);
    let gap = if columns.totals.len() <= 24 || digit_width > 1 { " " } else { "" };
    let spaced = |digits: &[u64]| {
        digits.iter().map(|digit| format!("{digit:digit_width$}")).collect::<Vec<_>>().join(gap)
    };
    let mut lines: Vec<(String, String)> = Vec::new();
    for row in &columns.rows {
        let value =
            if shows_values { format!(" -> {:value_width$}", row.value) } else { String::new() };
        lines.push((
            format!("{} {:heap_width$}{value}", row.label, row.heap),
            spaced(&columns.digits(row)),
        ));
    }
    let totals = spaced(&columns.totals);
    lines.push((String::new(), "-".repeat(totals.len())));
    lines.push((
        if columns.modulus == 2 { "XOR".to_owned() } else { format!("mod {}", columns.modulus) },
        totals,
    ));
    let width = lines.iter().map(|line| line.0.len()).max().unwrap_or(0);
    lines.into_iter().map(|(name, digits)| format!("{name:width$}  {digits}")).collect()
}
