//! The data behind the number line, the binary columns and Wythoff's grid.

use serde::Serialize;
use smartnim_core::{Outcome, Position, Rule};
use smartnim_game::Turn;
use smartnim_game::frontend::Columns;

use super::Scene;

/// Up to this size the line and the grid show every heap; above it, a selection.
const DETAILED: u64 = 200;
/// How many of the latest moves are drawn across a line that shows a selection.
const SPARSE_MOVES: usize = 16;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Figure {
    Line { stops: Vec<Stop>, path: Vec<Hop<usize>>, here: usize },
    Columns { rows: Vec<Row>, modulus: String, totals: Vec<u64> },
    Grid { side: String, span: u64, losing: Vec<Point>, path: Vec<Hop<Point>>, here: Point },
}

/// Two heaps, scaled so that the grid's side is its span.
type Point = [u64; 2];

#[derive(Serialize)]
pub(super) struct Stop {
    size: String,
    losing: bool,
    /// Whether sizes are left out before this one.
    gap: bool,
}

/// A move that was made, or, with the player `best`, the winning move.
#[derive(Serialize)]
pub(super) struct Hop<Place> {
    player: String,
    from: Place,
    to: Place,
}

#[derive(Serialize)]
pub(super) struct Row {
    label: String,
    heap: String,
    value: String,
    digits: Vec<u64>,
}

impl Figure {
    /// The figure that explains `position`, with the scene's moves across it.
    pub(super) fn of(scene: &Scene, position: &Position) -> Option<Self> {
        if position.heaps().len() == 1 {
            Some(line(scene, position))
        } else if *position.rules().rule() == Rule::Wythoff {
            Some(grid(scene, position))
        } else {
            columns(position)
        }
    }
}

/// The moves that were made, and the winning move if the game stands at `position`.
fn hops(turns: &[Turn], scene: &Scene, position: &Position) -> Vec<Hop<Position>> {
    let made = turns.iter().map(|turn| Hop {
        player: turn.player().to_string(),
        from: turn.before().clone(),
        to: turn.after().clone(),
    });
    let best = position.winning_move().filter(|_| !scene.position.is_over()).and_then(|winning| {
        let to = position.after(&winning).ok()?;
        Some(Hop { player: "best".to_owned(), from: position.clone(), to })
    });
    made.chain(best).collect()
}

fn placed<Place>(hops: Vec<Hop<Position>>, place: impl Fn(&Position) -> Place) -> Vec<Hop<Place>> {
    let hop = |hop: Hop<_>| Hop { player: hop.player, from: place(&hop.from), to: place(&hop.to) };
    hops.into_iter().map(hop).collect()
}

fn line(scene: &Scene, position: &Position) -> Figure {
    let start = scene.start.heaps()[0];
    let (hidden_moves, all_up_to) = match start {
        ..=DETAILED => (0, start),
        _ => (scene.turns.len().saturating_sub(SPARSE_MOVES), 16),
    };
    let hops = hops(&scene.turns[hidden_moves..], scene, position);
    let visited: Vec<&Position> =
        hops.iter().flat_map(|hop| [&hop.from, &hop.to]).chain([&scene.position]).collect();
    let now = scene.position.heaps()[0];
    let mut sizes: Vec<u64> = (0..=all_up_to)
        .chain(now.saturating_sub(2)..=now.saturating_add(2).min(start))
        .chain(visited.iter().map(|visited| visited.heaps()[0]))
        .collect();
    sizes.sort();
    sizes.dedup();
    // Under a rule with a limit, a size that was visited is judged with the limit that it had.
    let outcome = |size: u64| match visited.iter().rfind(|visited| visited.heaps() == [size]) {
        Some(visited) => Ok(visited.outcome()),
        None => Position::new(position.rules().clone(), [size]).map(|fresh| fresh.outcome()),
    };
    let stop = |(index, &size): (usize, &u64)| Stop {
        size: size.to_string(),
        losing: outcome(size) == Ok(Outcome::Loss),
        gap: index > 0 && sizes[index - 1] + 1 != size,
    };
    let stops = sizes.iter().enumerate().map(stop).collect();
    let place = |at: &Position| sizes.partition_point(|&size| size < at.heaps()[0]);
    Figure::Line { stops, here: place(&scene.position), path: placed(hops, place) }
}

fn grid(scene: &Scene, position: &Position) -> Figure {
    let side = scene.start.heaps().iter().fold(5, |side, &heap| heap.max(side));
    let span = side.min(DETAILED);
    let rescale = |value: u64, from: u64, to: u64| {
        (u128::from(value) * u128::from(to) / u128::from(from)) as u64
    };
    let place = |at: &Position| [0, 1].map(|heap| rescale(at.heaps()[heap], side, span));
    // Beside a heap that is far larger, the winning move finds a size's losing partner.
    let losing_pair = |size: u64| {
        let lopsided = Position::new(position.rules().clone(), [size, u64::MAX]).ok()?;
        lopsided.after(&lopsided.winning_move()?).ok()
    };
    let losing = (0..=span)
        .filter_map(|step| losing_pair(rescale(step, span, side)))
        .filter(|pair| pair.heaps().iter().all(|&heap| heap <= side))
        .map(|pair| place(&pair))
        .flat_map(|[a, b]| [[a, b], [b, a]]);
    let mut points: Vec<Point> = Vec::new();
    for point in losing {
        if !points.contains(&point) {
            points.push(point);
        }
    }
    let latest = &scene.turns[scene.turns.len().saturating_sub(2 * DETAILED as usize)..];
    Figure::Grid {
        side: side.to_string(),
        span,
        losing: points,
        path: placed(hops(latest, scene, position), place),
        here: place(&scene.position),
    }
}

fn columns(position: &Position) -> Option<Figure> {
    let columns = Columns::of(position)?;
    let rows = columns.rows.iter().map(|row| Row {
        label: row.label.clone(),
        heap: row.heap.to_string(),
        value: row.value.to_string(),
        digits: columns.digits(row),
    });
    let rows = rows.collect();
    Some(Figure::Columns { rows, modulus: columns.modulus.to_string(), totals: columns.totals })
}
