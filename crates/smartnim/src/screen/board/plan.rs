//! Fitting heaps into the room that there is: items if they can be, else bars.

use std::ops::Range;

/// More items than this say nothing that a bar does not.
const MAX_ITEMS: u64 = 200;
const GROUP: u16 = 5;
const MAX_GROUPS: u16 = 6;

/// The counts that decide how a heap is drawn.
#[derive(Clone, Copy)]
pub struct Extent {
    pub size: u64,
    pub just_taken: u64,
    pub at_start: u64,
}

#[derive(Clone, Copy)]
pub struct Spacing {
    /// From one item to the next. At least 2, since some terminals draw an item that wide.
    pub pitch: u16,
    group_gap: u16,
    pub row_gap: u16,
    pub heap_gap: u16,
}

const TIGHT: Spacing = Spacing { pitch: 2, group_gap: 1, row_gap: 0, heap_gap: 0 };
const AIRIEST_FIRST: [Spacing; 4] = [
    Spacing { pitch: 3, group_gap: 2, row_gap: 1, heap_gap: 1 },
    Spacing { row_gap: 1, heap_gap: 1, ..TIGHT },
    Spacing { heap_gap: 1, ..TIGHT },
    TIGHT,
];

pub struct Plan {
    pub spacing: Spacing,
    pub per_row: u16,
    /// How many places each heap has for its items, present and taken; none for a bar.
    pub places: Vec<Option<u16>>,
}

impl Plan {
    /// The most legible plan that fits, or else a tight one, which has to scroll.
    pub fn fitting(heaps: &[Extent], width: u16, height: u16) -> Self {
        // Keeping the places of items long gone keeps the board still from move to move.
        let whole = [true, false].into_iter().flat_map(|keeps_gone| {
            AIRIEST_FIRST.map(|spacing| Self::new(heaps, width, spacing, u16::MAX, keeps_gone))
        });
        let cut = (1..=height).rev().map(|rows| Self::new(heaps, width, TIGHT, rows, false));
        whole
            .chain(cut)
            .find(|plan| plan.height() <= height && plan.keeps_heaps_apart())
            .unwrap_or_else(|| Self::new(heaps, width, TIGHT, (height / 4).clamp(1, 2), false))
    }

    fn new(heaps: &[Extent], width: u16, spacing: Spacing, rows: u16, keeps_gone: bool) -> Self {
        let groups = (width + spacing.group_gap) / (GROUP * spacing.pitch + spacing.group_gap);
        let per_row = match groups {
            0 => (width / spacing.pitch).max(1),
            _ => groups.min(MAX_GROUPS) * GROUP,
        };
        let room = MAX_ITEMS.min(u64::from(rows) * u64::from(per_row));
        let places = |heap: &Extent| {
            let with_taken = |most: u64| heap.size.saturating_add(heap.just_taken.min(most));
            let at_start = keeps_gone.then_some(heap.at_start);
            let wishes = at_start.into_iter().chain([u64::MAX, 4, 2].map(with_taken));
            wishes.filter(|&places| places <= room).find_map(|places| u16::try_from(places).ok())
        };
        Self { spacing, per_row, places: heaps.iter().map(places).collect() }
    }

    /// Whether a heap's second row cannot be mistaken for another heap.
    fn keeps_heaps_apart(&self) -> bool {
        self.places.len() == 1
            || self.spacing.row_gap == 0
            || (0..self.places.len()).all(|heap| self.heap_height(heap) == 1)
    }

    pub fn heap_height(&self, heap: usize) -> u16 {
        let rows = self.places[heap].map_or(1, |places| places.div_ceil(self.per_row).max(1));
        rows + (rows - 1) * self.spacing.row_gap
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
        let most = self.places.iter().try_fold(1, |most, &places| Some(places?.max(most)))?;
        Some(self.offset(most.min(self.per_row) - 1) + self.spacing.pitch)
    }
}
