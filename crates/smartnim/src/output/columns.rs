//! Cells lined up in columns, Chinese ones included.

use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// A line for each row, with two spaces between the columns.
pub fn line_up<const N: usize>(rows: &[[String; N]], aligns: [Align; N]) -> Vec<String> {
    let widths = widths(rows);
    rows.iter().map(|row| line(row, widths, aligns)).collect()
}

/// The width of each column's widest cell.
pub fn widths<const N: usize>(rows: impl IntoIterator<Item = impl AsRef<[String]>>) -> [usize; N] {
    let mut widths = [0; N];
    for row in rows {
        widths
            .iter_mut()
            .zip(row.as_ref())
            .for_each(|(width, cell)| *width = cell.width().max(*width));
    }
    widths
}

/// One row, for output that is too long to be held at once.
pub fn line<const N: usize>(row: &[String; N], widths: [usize; N], aligns: [Align; N]) -> String {
    let padded = (0..N).map(|column| {
        let cell = &row[column];
        let padding = " ".repeat(widths[column].saturating_sub(cell.width()));
        match aligns[column] {
            Align::Left => format!("{cell}{padding}"),
            Align::Right => format!("{padding}{cell}"),
        }
    });
    padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
}
