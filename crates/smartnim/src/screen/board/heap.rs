//! One heap, as items or as a bar.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use smartnim_core::Takes;

use super::plan::{Extent, Plan};
use crate::screen::canvas::Canvas;
use crate::screen::input::Input;
use crate::screen::look::{ACCENT, ELLIPSIS, FAINT, GOOD, Glyph, PLAIN, RIVAL, bold, filled};

/// What has become of an item. Each has a shape of its own, so colour is never needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Selected,
    Takeable,
    OutOfReach,
    /// Taken, and about to be crossed out by the animation.
    Leaving,
    JustTaken,
    /// Stands for more just-taken items than there is room for.
    MoreTaken,
    Gone,
}

impl Mark {
    pub fn look(self, in_bar: bool) -> (Glyph, Style) {
        let solid = if in_bar { Glyph("▰", "=") } else { Glyph("●", "@") };
        let hollow = if in_bar { Glyph("▱", "-") } else { Glyph("○", "o") };
        match self {
            Self::Selected => (Glyph("◉", "#"), filled(GOOD)),
            Self::Takeable => (solid, ACCENT),
            Self::OutOfReach => (hollow, PLAIN),
            Self::Leaving => (Glyph("◉", "*"), bold(RIVAL)),
            Self::JustTaken => (Glyph("✕", "x"), bold(RIVAL)),
            Self::MoreTaken => (ELLIPSIS, RIVAL),
            Self::Gone => (Glyph("∙", "."), FAINT),
        }
    }
}

pub struct Heap<'a> {
    pub index: usize,
    pub extent: Extent,
    pub takes: Takes<'a>,
    pub selected: u64,
    /// How far the crossing out of the just-taken items has come, from 0 to 1.
    pub crossed: f32,
}

impl Heap<'_> {
    /// Items are counted from the left, so the `n`th item stands for taking `n`.
    pub fn draw_items(&self, canvas: &mut Canvas, area: Rect, plan: &Plan, places: u16) {
        let Extent { size, just_taken, .. } = self.extent;
        let taken_places = just_taken.min(u64::from(places) - size);
        for place in 0..places {
            let count = u64::from(place) + 1;
            let mark = match count.checked_sub(size + 1) {
                None if count <= self.selected => Mark::Selected,
                None if self.takes.contains(count) => Mark::Takeable,
                None => Mark::OutOfReach,
                Some(_) if place + 1 == places && taken_places < just_taken => Mark::MoreTaken,
                Some(nth) if nth < taken_places => self.taken_mark(nth, taken_places),
                Some(_) => Mark::Gone,
            };
            let (row, column) = (place / plan.per_row, place % plan.per_row);
            let (x, y) = (plan.offset(column), row * (1 + plan.spacing.row_gap));
            let joins_next = count < self.selected && column + 1 < plan.per_row;
            let width = if joins_next { plan.offset(column + 1) - x } else { 2 };
            let (glyph, style) = mark.look(false);
            let text = format!("{:1$}", canvas.look.glyph(glyph), usize::from(width));
            let cell = Rect::new(area.x + x, area.y + y, width.max(plan.spacing.pitch), 1);
            canvas.put(cell.intersection(area), Span::styled(text, style));
            if mark == Mark::Selected && column == 0 {
                // The band of a selection begins with a blank, as it ends with one.
                let before = Rect::new(area.x.saturating_sub(1), cell.y, 1, 1);
                canvas.put(before, Span::styled(" ", style));
            }
            if count <= size {
                let click = Input::Item { heap: self.index, count };
                canvas.targets.push((cell.intersection(area), click));
            }
        }
    }

    /// A bar across `area` would hold `scale` items. Whatever is there gets at least one cell.
    pub fn draw_bar(&self, canvas: &mut Canvas, area: Rect, scale: u64) {
        let Extent { size, just_taken, .. } = self.extent;
        let most = self.takes.most().unwrap_or(0).max(self.selected);
        let parts = [
            (Mark::Selected, self.selected),
            (Mark::Takeable, most - self.selected),
            (Mark::OutOfReach, size - most),
            (Mark::JustTaken, just_taken),
        ];
        let width = u128::from(area.width.saturating_sub(parts.len() as u16).max(1));
        let cells_for = |items: u64| (u128::from(items) * width).div_ceil(scale.max(1).into());
        // What a click selects must not depend on what is selected.
        let count_at = |x: u16| {
            let share = u128::from(x + 1) * u128::from(most) / cells_for(most).max(1);
            u64::try_from(share).unwrap_or(size).clamp(1, size.max(1))
        };
        let mut columns = area.columns();
        let (mut items_so_far, mut cells_so_far) = (0, 0);
        for (mark, items) in parts.into_iter().filter(|part| part.1 > 0) {
            items_so_far += items;
            let cells = cells_for(items_so_far).saturating_sub(cells_so_far).max(1);
            cells_so_far += cells;
            for (nth, cell) in (0..cells as u64).zip(&mut columns) {
                let mut mark = mark;
                if mark == Mark::JustTaken {
                    mark = self.taken_mark(nth, cells as u64);
                } else {
                    let click = Input::Item { heap: self.index, count: count_at(cell.x - area.x) };
                    canvas.targets.push((cell, click));
                }
                let (glyph, style) = mark.look(true);
                canvas.put(cell, canvas.glyph(glyph, style));
            }
        }
    }

    /// Items are crossed out from the far end.
    fn taken_mark(&self, nth: u64, of: u64) -> Mark {
        if (of - nth) as f32 <= self.crossed * of as f32 { Mark::JustTaken } else { Mark::Leaving }
    }
}
