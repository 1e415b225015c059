//! The data behind the number line, the binary columns and Wythoff's grid.

use smartnim_core::{Outcome, Position, Rule};

use crate::coach::Columns;
use crate::{Player, Turn};

/// Up to this size the line and the grid show every heap; above it, a selection.
const DETAILED: u64 = 200;
/// How many of the latest moves are drawn across a line that shows a selection.
const SPARSE_MOVES: usize = 16;

/// A picture of why a position is won or lost.
#[derive(Debug)]
pub enum Figure {
    /// For one heap.
    Line(NumberLine),
    /// For several heaps.
    Columns(Columns),
    /// For Wythoff's game.
    Grid(Grid),
}

/// The sizes of one heap, with the game's path across them. Places are indexes of stops.
#[derive(Debug)]
pub struct NumberLine {
    /// The sizes, the smallest first.
    pub stops: Vec<Stop>,
    /// The moves that were made, then the winning move.
    pub path: Vec<Hop<usize>>,
    /// The position on the board.
    pub here: usize,
}

/// A size on the number line.
#[derive(Debug)]
pub struct Stop {
    /// The size.
    pub size: u64,
    /// Whether it is lost for whoever must move.
    pub losing: bool,
    /// Whether sizes are left out before this one.
    pub gap: bool,
}

/// The pairs of sizes of two heaps, with the game's path across them.
#[derive(Debug)]
pub struct Grid {
    /// The largest size that the grid reaches.
    pub side: u64,
    /// The largest coordinate: the side itself, or less where the grid is drawn to scale.
    pub span: u64,
    /// The pairs that are lost for whoever must move.
    pub losing: Vec<Point>,
    /// The moves that were made, then the winning move.
    pub path: Vec<Hop<Point>>,
    /// The position on the board, if one is shown.
    pub here: Option<Point>,
}

/// Two heaps, scaled so that the grid's side is its span.
pub type Point = [u64; 2];

/// A move across a figure.
#[derive(Debug)]
pub struct Hop<Place> {
    /// Who made it; nobody for the winning move.
    pub player: Option<Player>,
    /// Where it begins.
    pub from: Place,
    /// Where it ends.
    pub to: Place,
}

/// A game as far as it is drawn.
pub(super) struct Scene<'a> {
    pub(super) start: &'a Position,
    pub(super) turns: &'a [Turn],
    /// The position on the board.
    pub(super) here: &'a Position,
    pub(super) explained: &'a Position,
}

impl Figure {
    pub(super) fn of(scene: &Scene) -> Option<Self> {
        // A game that splits soon leaves the line of one heap's sizes.
        if scene.start.heaps().len() == 1 && !scene.start.rules().rule().splits() {
            Some(Self::Line(line(scene)))
        } else if *scene.start.rules().rule() == Rule::Wythoff {
            Some(Self::Grid(grid(scene)))
        } else {
            Columns::of(scene.explained).map(Self::Columns)
        }
    }
}

/// The latest moves that were made, and the winning move unless the game is over.
fn hops(scene: &Scene, latest: usize) -> Vec<Hop<Position>> {
    let made = scene.turns[scene.turns.len().saturating_sub(latest)..].iter().map(|turn| Hop {
        player: Some(turn.player()),
        from: turn.before().clone(),
        to: turn.after().clone(),
    });
    let from = scene.explained;
    let best = from.winning_move().filter(|_| !scene.here.is_over()).and_then(|winning| {
        Some(Hop { player: None, from: from.clone(), to: from.after(&winning).ok()? })
    });
    made.chain(best).collect()
}

fn placed<Place>(hops: Vec<Hop<Position>>, place: impl Fn(&Position) -> Place) -> Vec<Hop<Place>> {
    let hop = |hop: Hop<_>| Hop { player: hop.player, from: place(&hop.from), to: place(&hop.to) };
    hops.into_iter().map(hop).collect()
}

fn line(scene: &Scene) -> NumberLine {
    let start = scene.start.heaps()[0];
    let (latest, all_up_to) = match start {
        ..=DETAILED => (usize::MAX, start),
        _ => (SPARSE_MOVES, 16),
    };
    let hops = hops(scene, latest);
    let visited: Vec<&Position> =
        hops.iter().flat_map(|hop| [&hop.from, &hop.to]).chain([scene.here]).collect();
    let now = scene.here.heaps()[0];
    let mut sizes: Vec<u64> = (0..=all_up_to)
        .chain(now.saturating_sub(2)..=now.saturating_add(2).min(start))
        .chain(visited.iter().map(|visited| visited.heaps()[0]))
        .collect();
    sizes.sort_unstable();
    sizes.dedup();
    // Under a rule with a limit, a size that was visited is judged with the limit that it had.
    let outcome = |size: u64| match visited.iter().rfind(|visited| visited.heaps() == [size]) {
        Some(visited) => Some(visited.outcome()),
        None => unvisited(scene.start, size).map(|position| position.outcome()),
    };
    let stop = |(index, &size): (usize, &u64)| Stop {
        size,
        losing: outcome(size) == Some(Outcome::Loss),
        gap: index > 0 && sizes[index - 1] + 1 != size,
    };
    let stops = sizes.iter().enumerate().map(stop).collect();
    let place = |at: &Position| sizes.partition_point(|&size| size < at.heaps()[0]);
    NumberLine { stops, here: place(scene.here), path: placed(hops, place) }
}

/// A size off the game's path, as at the start of a game. An opening limit forbids taking the whole
/// heap, which would leave a lone item no move; in play that item can always be taken.
fn unvisited(start: &Position, size: u64) -> Option<Position> {
    let opening = Position::new(start.rules().clone(), [size]).ok()?;
    if opening.limit() == Some(0) { opening.with_limit(1).ok() } else { Some(opening) }
}

fn grid(scene: &Scene) -> Grid {
    let side = scene.start.heaps().iter().fold(5, |side, &heap| heap.max(side));
    let span = side.min(DETAILED);
    let rescale = |value: u64, from: u64, to: u64| {
        (u128::from(value) * u128::from(to) / u128::from(from)) as u64
    };
    let place = |at: &Position| [0, 1].map(|heap| rescale(at.heaps()[heap], side, span));
    // Beside a heap that is far larger, the winning move finds a size's losing partner.
    let losing_pair = |size: u64| {
        let lopsided = Position::new(scene.start.rules().clone(), [size, u64::MAX]).ok()?;
        lopsided.after(&lopsided.winning_move()?).ok()
    };
    let points = (0..=span)
        .filter_map(|step| losing_pair(rescale(step, span, side)))
        .filter(|pair| pair.heaps().iter().all(|&heap| heap <= side))
        .map(|pair| place(&pair))
        .flat_map(|[a, b]| [[a, b], [b, a]]);
    let mut losing: Vec<Point> = Vec::new();
    for point in points {
        if !losing.contains(&point) {
            losing.push(point);
        }
    }
    let path = placed(hops(scene, 2 * DETAILED as usize), place);
    Grid { side, span, losing, path, here: Some(place(scene.here)) }
}
