//! The explanation: its words, and the number line, the binary columns or Wythoff's grid.

use serde::Serialize;
use smartnim_core::Position;
use smartnim_game::Lang;
use smartnim_game::frontend::{self, ColumnRow, Columns, Grid, NumberLine};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Why {
    /// Whether the position is won, and with which move.
    outcome: String,
    reason: String,
    caption: String,
    figure: Option<Figure>,
    /// The columns after the winning move.
    after: Option<ColumnsFigure>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Figure {
    Line(LineFigure),
    Columns(ColumnsFigure),
    Grid(GridFigure),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LineFigure {
    stops: Vec<Stop>,
    path: Vec<Hop<usize>>,
    here: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Stop {
    size: String,
    losing: bool,
    /// Whether sizes are left out before this one.
    gap: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ColumnsFigure {
    rows: Vec<Row>,
    modulus: String,
    totals: Vec<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Row {
    label: String,
    heap: String,
    value: String,
    digits: Vec<u64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GridFigure {
    side: String,
    span: u64,
    losing: Vec<Point>,
    path: Vec<Hop<Point>>,
    here: Option<Point>,
}

/// Two heaps, scaled so that the grid's side is its span.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Point([u64; 2]);

/// A move that was made, or, with the player `best`, the winning move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Hop<Place> {
    #[cfg_attr(test, ts(type = r#"Player | "best""#))]
    player: String,
    from: Place,
    to: Place,
}

impl Why {
    pub(super) fn new(why: frontend::Why, lang: Lang) -> Self {
        let (outcome, reason, caption) = (why.outcome(lang), why.reason(lang), why.caption(lang));
        let before = why.position().clone();
        let after = why.after.as_ref().and_then(Columns::of).map(|it| columns(it, &before));
        let figure = why.figure.map(|figure| match figure {
            frontend::Figure::Line(it) => Figure::Line(line(it)),
            frontend::Figure::Columns(it) => Figure::Columns(columns(it, &before)),
            frontend::Figure::Grid(it) => Figure::Grid(grid(it)),
        });
        Self { outcome, reason, caption, figure, after }
    }
}

fn path<From, To>(hops: Vec<frontend::Hop<From>>, place: impl Fn(From) -> To) -> Vec<Hop<To>> {
    let hop = |hop: frontend::Hop<From>| Hop {
        player: hop.player.map_or_else(|| "best".to_owned(), |player| player.to_string()),
        from: place(hop.from),
        to: place(hop.to),
    };
    hops.into_iter().map(hop).collect()
}

fn line(line: NumberLine) -> LineFigure {
    let stop =
        |it: &frontend::Stop| Stop { size: it.size.to_string(), losing: it.losing, gap: it.gap };
    let stops = line.stops.iter().map(stop).collect();
    LineFigure { stops, path: path(line.path, |index| index), here: line.here }
}

/// It has as many columns as the position `before` it, so that each keeps its place.
pub(super) fn columns(mut columns: Columns, before: &Position) -> ColumnsFigure {
    let width = Columns::of(before).map_or(0, |before| before.totals.len());
    columns.totals.splice(..0, vec![0; width.saturating_sub(columns.totals.len())]);
    let row = |row: &ColumnRow| Row {
        label: row.label.clone(),
        heap: row.heap.to_string(),
        value: row.value.to_string(),
        digits: columns.digits(row),
    };
    let rows = columns.rows.iter().map(row).collect();
    ColumnsFigure { rows, modulus: columns.modulus.to_string(), totals: columns.totals }
}

pub(super) fn grid(grid: Grid) -> GridFigure {
    GridFigure {
        side: grid.side.to_string(),
        span: grid.span,
        losing: grid.losing.into_iter().map(Point).collect(),
        path: path(grid.path, Point),
        here: grid.here.map(Point),
    }
}
