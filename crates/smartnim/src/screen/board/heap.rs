//! One heap, as items or as a bar.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use smartnim_core::Takes;

use super::plan::Plan;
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

    /// The two rows of a large item. Braille dots have the same width on every terminal.
    fn large(self) -> [Glyph; 2] {
        match self {
            Self::Selected | Self::Leaving => [Glyph("⣴⣿⣿⣦", "/##\\"), Glyph("⠻⣿⣿⠟", "\\##/")],
            Self::Takeable => [Glyph("⣴⣿⣿⣦", "/@@\\"), Glyph("⠻⣿⣿⠟", "\\@@/")],
            Self::OutOfReach => [Glyph("⡔⠉⠉⢢", "/  \\"), Glyph("⠣⣀⣀⠜", "\\__/")],
            Self::JustTaken => [Glyph("⠐⢄⡠⠂", " \\/ "), Glyph("⠠⠊⠑⠄", " /\\ ")],
            Self::MoreTaken => [Glyph("    ", "    "), Glyph("⠈⠈⠈ ", "... ")],
            Self::Gone => [Glyph(" ⢀⡀ ", "    "), Glyph(" ⠈⠁ ", " '' ")],
        }
    }
}

pub struct Heap<'a> {
    pub index: usize,
    pub size: u64,
    pub just_taken: u64,
    pub takes: Takes<'a>,
    pub selected: u64,
    /// How far the crossing out of the just-taken items has come, from 0 to 1.
    pub crossed: f32,
}

impl Heap<'_> {
    /// Items leave from the left, so the `n`th that is still there stands for taking `n`, and the
    /// items that are lit are the ones that go.
    pub fn draw_items(&self, canvas: &mut Canvas, area: Rect, plan: &Plan) {
        let (places, spacing) = (plan.places[self.index], plan.spacing);
        let empty_places = u64::from(places) - self.size;
        let taken_places = self.just_taken.min(empty_places);
        for place in 0..places {
            let count = (u64::from(place) + 1).saturating_sub(empty_places);
            let mark = match (count, (u64::from(place) + taken_places).checked_sub(empty_places)) {
                (0, None) => Mark::Gone,
                (0, Some(0)) if taken_places < self.just_taken => Mark::MoreTaken,
                (0, Some(nth)) => self.taken_mark(nth, taken_places),
                _ if count <= self.selected => Mark::Selected,
                _ if self.takes.contains(count) => Mark::Takeable,
                _ => Mark::OutOfReach,
            };
            let (row, column) = (place / plan.per_row, place % plan.per_row);
            let x = area.x + plan.offset(column);
            let y = area.y + row * (spacing.item_rows + spacing.row_gap);
            let cell = Rect::new(x, y, spacing.pitch, spacing.item_rows).intersection(area);
            let (glyph, style) = mark.look(false);
            if spacing.item_rows > 1 {
                let rows = mark.large().map(|row| canvas.glyph(row, style).into());
                canvas.put_lines(cell, rows);
            } else {
                // A selection is one band, across the gaps between its items.
                let joins_next = (1..self.selected).contains(&count) && column + 1 < plan.per_row;
                let width = if joins_next { area.x + plan.offset(column + 1) - x } else { 2 };
                let text = format!("{:1$}", canvas.look.glyph(glyph), usize::from(width));
                canvas.put(Rect { width, ..cell }.intersection(area), Span::styled(text, style));
                // It begins with a blank, as it ends with one, where no other item needs that cell.
                if mark == Mark::Selected && (column == 0 || count == 1 && spacing.pitch > 2) {
                    canvas.put(Rect::new(x.saturating_sub(1), y, 1, 1), Span::styled(" ", style));
                }
            }
            if count > 0 {
                canvas.targets.push((cell, Input::Item { heap: self.index, count }));
            }
        }
    }

    /// A bar across `area` would hold `scale` items. Whatever is there gets at least one cell.
    pub fn draw_bar(&self, canvas: &mut Canvas, area: Rect, rows: u16, scale: u64) {
        let Self { size, just_taken, .. } = *self;
        let most = self.takes.most().unwrap_or(0).max(self.selected);
        let parts = [
            (Mark::JustTaken, just_taken),
            (Mark::Selected, self.selected),
            (Mark::Takeable, most - self.selected),
            (Mark::OutOfReach, size - most),
        ];
        let width = u128::from(area.width.saturating_sub(parts.len() as u16).max(1));
        let cells_for = |items: u64| (u128::from(items) * width).div_ceil(scale.max(1).into());
        // What a click selects must not depend on what is selected.
        let taken_cells = cells_for(just_taken);
        let count_at = |x: u16| {
            let reach = cells_for(just_taken + most).saturating_sub(taken_cells).max(1);
            let share = u128::from(x + 1).saturating_sub(taken_cells) * u128::from(most) / reach;
            u64::try_from(share).unwrap_or(size).clamp(1, size.max(1))
        };
        let mut columns = Rect { height: area.height.min(rows), ..area }.columns();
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
                canvas.fill(cell, glyph, style);
            }
        }
    }

    /// The `nth` of the items that were just taken, which are crossed out in turn.
    fn taken_mark(&self, nth: u64, of: u64) -> Mark {
        if (nth + 1) as f32 <= self.crossed * of as f32 { Mark::JustTaken } else { Mark::Leaving }
    }
}
