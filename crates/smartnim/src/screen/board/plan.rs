//! Fitting heaps into the room that there is.
//!
//! A plan follows from the heaps with which the game began and never from the position, so that
//! nothing on the board moves between one move and the next.

use std::ops::Range;

/// More items than this say nothing that a bar does not.
const MAX_ITEMS: u64 = 200;
/// The places that a larger lone heap keeps for when it has shrunk.
const PLACES_BEHIND_BAR: u64 = 100;
const GROUP: u16 = 5;
const MAX_GROUPS: u16 = 6;
/// With fewer rows than this, large items would crowd the board.
const LEAST_ROWS_FOR_LARGE: u16 = 16;

#[derive(Clone, Copy)]
pub struct Spacing {
    /// From one item to the next. At least 2, since some terminals draw an item that wide.
    pub pitch: u16,
    /// How many rows an item has: 1 for a glyph, 2 for a large item.
    pub item_rows: u16,
    group_gap: u16,
    pub row_gap: u16,
    pub heap_gap: u16,
}

const TIGHT: Spacing = Spacing { pitch: 2, item_rows: 1, group_gap: 1, row_gap: 0, heap_gap: 0 };
const LARGEST_FIRST: [Spacing; 6] = [
    Spacing { pitch: 6, item_rows: 2, group_gap: 3, row_gap: 1, heap_gap: 1 },
    Spacing { pitch: 5, item_rows: 2, group_gap: 2, row_gap: 1, heap_gap: 1 },
    Spacing { pitch: 3, item_rows: 1, group_gap: 2, row_gap: 1, heap_gap: 1 },
    Spacing { row_gap: 1, heap_gap: 1, ..TIGHT },
    Spacing { heap_gap: 1, ..TIGHT },
    TIGHT,
];

pub struct Plan {
    pub spacing: Spacing,
    pub per_row: u16,
    /// How many places each heap has for its items, present and taken. A heap that began with more
    /// is a bar until it fits.
    pub places: Vec<u16>,
    has_bars: bool,
}

impl Plan {
    /// The most legible plan that fits, or else a tight one, which has to scroll.
    pub fn fitting(starts: &[u64], width: u16, height: u16) -> Self {
        let whole = LARGEST_FIRST
            .into_iter()
            .filter(|spacing| spacing.item_rows == 1 || height >= LEAST_ROWS_FOR_LARGE)
            .map(|spacing| Self::new(starts, width, spacing, u16::MAX));
        let cut = (1..=height).rev().map(|rows| Self::new(starts, width, TIGHT, rows));
        whole
            .chain(cut)
            .find(|plan| plan.height() <= height && plan.keeps_heaps_apart())
            .unwrap_or_else(|| Self::new(starts, width, TIGHT, (height / 4).clamp(1, 2)))
    }

    /// A plan in which no heap has more than `rows` rows of items.
    fn new(starts: &[u64], width: u16, spacing: Spacing, rows: u16) -> Self {
        let groups = (width + spacing.group_gap) / (GROUP * spacing.pitch + spacing.group_gap);
        let per_row = match groups {
            0 => (width / spacing.pitch).max(1),
            _ => groups.min(MAX_GROUPS) * GROUP,
        };
        let room = MAX_ITEMS.min(u64::from(rows) * u64::from(per_row));
        let behind_bar = match starts.len() {
            1 => room.min(PLACES_BEHIND_BAR).min(4 * u64::from(per_row)),
            _ => per_row.into(),
        };
        let places = starts.iter().map(|&start| if start <= room { start } else { behind_bar });
        let places = places.map(|places| places as u16).collect();
        Self { spacing, per_row, places, has_bars: starts.iter().any(|&start| start > room) }
    }

    /// Whether a heap's second row cannot be mistaken for another heap.
    fn keeps_heaps_apart(&self) -> bool {
        self.places.len() == 1
            || self.spacing.row_gap == 0
            || self.places.iter().all(|&places| places <= self.per_row)
    }

    pub fn heap_height(&self, heap: usize) -> u16 {
        let rows = self.places[heap].div_ceil(self.per_row).max(1);
        rows * self.spacing.item_rows + (rows - 1) * self.spacing.row_gap
    }

    pub fn height(&self) -> u16 {
        let gap = self.spacing.heap_gap;
        (0..self.places.len()).map(|heap| self.heap_height(heap) + gap).sum::<u16>() - gap
    }

    /// The heaps that fit in `height` rows, moved from `top` only as far as `wanted` needs.
    pub fn window(&self, top: usize, wanted: usize, height: u16) -> Range<usize> {
        let count = self.places.len();
        let fits =
            |heaps: Range<usize>| heaps.map(|heap| self.heap_height(heap)).sum::<u16>() <= height;
        let highest_top = |end: usize| (0..end).find(|&top| fits(top..end)).unwrap_or(end - 1);
        let top = top.clamp(highest_top(wanted + 1), wanted).min(highest_top(count));
        top..(top + 1..=count).rfind(|&end| fits(top..end)).unwrap_or(top + 1)
    }

    /// How far from the left the item in a column stands.
    pub fn offset(&self, column: u16) -> u16 {
        column * self.spacing.pitch + column / GROUP * self.spacing.group_gap
    }

    /// The width of the longest row of items; none if there is a bar, which takes all there is.
    pub fn width(&self) -> Option<u16> {
        let most = self.places.iter().fold(1, |most, &places| places.max(most));
        (!self.has_bars).then(|| self.offset(most.min(self.per_row) - 1) + self.spacing.pitch)
    }
}
