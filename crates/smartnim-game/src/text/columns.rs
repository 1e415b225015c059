//! The binary columns, laid out as text.

use smartnim_core::Position;

use crate::Setup;
use crate::coach::Columns;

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
