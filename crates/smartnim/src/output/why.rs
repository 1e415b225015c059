//! The explanation of a position as text, with its figure in plain characters.

use smartnim_game::frontend::{Catalog, Figure, Grid, NumberLine, Point, Why, say};
use smartnim_game::{Lang, catalog, tr};

static FIGURE: Catalog = catalog!("figure");

/// A larger grid is drawn to scale, to fit 80 columns.
const MAX_GRID_SPAN: u64 = 30;

/// The idea and what follows from it here, then the figure's rows, and last the working.
pub fn lines(why: &Why, lang: Lang) -> Vec<String> {
    let figure = match &why.figure {
        Some(Figure::Line(line)) => lost_sizes(line, why.position().limit().is_some(), lang),
        Some(Figure::Grid(grid)) => {
            let key = [why.caption(lang), tr!(FIGURE, lang, "figure-grid-key")];
            [grid_rows(grid), vec![say::sentences(key, lang)]].concat()
        }
        Some(Figure::Columns(_)) | None => {
            let after = why.after.iter().flat_map(|after| {
                [vec![tr!(FIGURE, lang, "figure-after")], say::columns(after)].concat()
            });
            say::columns(why.position()).into_iter().chain(after).collect()
        }
    };
    let lead = vec![say::idea(why.position(), lang), why.outcome(lang)];
    let mut parts = vec![lead, figure, vec![why.reason(lang)]];
    parts.retain(|part| !part.is_empty());
    parts.join(&String::new())
}

/// Of a number line, only what matters: its lost sizes and the game's path.
fn lost_sizes(line: &NumberLine, has_limit: bool, lang: Lang) -> Vec<String> {
    let marks = line.stops.iter().flat_map(|stop| {
        [stop.gap.then(|| "…".to_owned()), stop.losing.then(|| stop.size.to_string())]
    });
    let mut lost: Vec<String> = marks.flatten().collect();
    lost.dedup();
    let key = if has_limit { "figure-lost-with-limit" } else { "figure-lost" };
    let lost = (!lost.is_empty()).then(|| tr!(FIGURE, lang, key, sizes = say::list(lost, lang)));
    let made = || line.path.iter().filter(|hop| hop.player.is_some());
    let places = made().take(1).map(|hop| hop.from).chain(made().map(|hop| hop.to));
    let sizes: Vec<String> = places.map(|place| line.stops[place].size.to_string()).collect();
    let path =
        (!sizes.is_empty()).then(|| tr!(FIGURE, lang, "figure-path", sizes = sizes.join(" -> ")));
    lost.into_iter().chain(path).collect()
}

/// The grid from its top row down, with each losing pair named beside its row.
pub fn grid_rows(grid: &Grid) -> Vec<String> {
    let span = grid.span.min(MAX_GRID_SPAN);
    let mut cells = vec![vec!["."; span as usize + 1]; span as usize + 1];
    let mut mark = |point: Point, sign: &'static str| {
        let [a, b] = point.map(|size| (size * span / grid.span) as usize);
        cells[b][a] = sign;
    };
    for hop in &grid.path {
        mark(hop.from, "o");
    }
    grid.losing.iter().for_each(|&point| mark(point, "#"));
    grid.path.iter().filter(|hop| hop.player.is_none()).for_each(|best| mark(best.to, "*"));
    grid.here.into_iter().for_each(|here| mark(here, "@"));
    let size_at = |cell: usize| u128::from(grid.side) * cell as u128 / u128::from(span);
    let width = grid.side.to_string().len();
    let row = |(b, row): (usize, &Vec<&str>)| {
        let pair = grid.losing.iter().find(|pair| pair[1] == b as u64 && span == grid.side);
        let name = pair.map(|[a, b]| format!("  ({a}, {b})")).unwrap_or_default();
        format!("{:width$} {}{name}", size_at(b), row.join(" "))
    };
    let foot = format!("{:width$} 0{:>rest$}", "", grid.side, rest = 2 * span as usize);
    cells.iter().enumerate().rev().map(row).chain([foot]).collect()
}
