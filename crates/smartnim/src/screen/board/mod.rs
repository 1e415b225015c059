//! The heaps, with the rule above them and the latest notes below.

mod heap;
mod plan;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Span;
use smartnim_core::{Move, Position, heap_label};
use smartnim_game::{Localize, tr};

use super::SCREEN;
use super::canvas::{Canvas, Chip, Flow, cells, centred, take_bottom, take_left, take_top};
use super::chrome;
use super::input::Input;
use super::look::{ABOVE, BELOW, FAINT, KEY, POINTER, STRONG};
use super::note::{self, Note};
use heap::Heap;
pub use heap::Mark;
use plan::{Extent, Plan};

/// A round of two moves is told in these rows without moving the board.
const USUAL_NOTE_ROWS: u16 = 2;

pub struct Board<'a> {
    pub position: &'a Position,
    /// The heaps when the game began.
    pub start: &'a [u64],
    pub selected: Option<&'a Move>,
    pub just_taken: Option<&'a Move>,
    /// How far the animation has come, from 0 to 1.
    pub crossed: f32,
    pub cursor: Option<usize>,
    /// The heap that must be seen if they cannot all be.
    pub in_view: usize,
    /// Where the legend goes; without such a place, under the heaps.
    pub legend_area: Option<Rect>,
}

impl<'a> Board<'a> {
    /// A position with nothing marked.
    pub fn of(position: &'a Position) -> Self {
        let start = position.heaps();
        let (selected, just_taken, cursor, legend_area) = (None, None, None, None);
        Self {
            position,
            start,
            selected,
            just_taken,
            crossed: 1.0,
            cursor,
            in_view: 0,
            legend_area,
        }
    }

    /// Shares `area` with the notes. `top` is the first heap shown, kept from frame to frame.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, notes: &[Note], top: &mut usize) {
        let heaps = cells(self.position.heaps().len());
        let spacer = u16::from(canvas.is_roomy());
        let least_rows = if heaps == 1 { 2 } else { heaps.min(4) } + 2 * spacer;
        take_bottom(&mut area, spacer);
        draw_notes(canvas, &mut area, notes, least_rows);
        take_bottom(&mut area, spacer);
        let wanted_rows = heaps.clamp(5, 8);
        let rule = self.position.rules().localize(canvas.lang);
        let rule = canvas.paragraph(&rule, FAINT, area.width);
        if canvas.is_roomy() && area.height > cells(rule.len()) + wanted_rows {
            canvas.put_lines(take_top(&mut area, cells(rule.len()) + 1), rule);
        }
        let has_spare_rows = canvas.is_roomy() && area.height >= wanted_rows + 2;
        let under_heaps = (self.legend_area.is_none() && has_spare_rows)
            .then(|| take_bottom(&mut take_bottom(&mut area, 2), 1));
        let has_items = self.draw_heaps(canvas, area, top);
        let chips = legend(canvas, !has_items);
        if let Some(column) = self.legend_area {
            canvas.put_lines(column, chips.map(|chip| chip.line));
        } else if let Some(row) = under_heaps {
            let width = chips.iter().map(|chip| chip.width() + 2).sum::<u16>() - 2;
            canvas.put_flow(centred(row, width, 1), Flow::new(chips, row.width, 2));
        }
    }

    fn heap(&self, index: usize) -> Heap<'a> {
        let count = |chosen: Option<&Move>| chosen.map_or(0, |chosen| chosen.count(index));
        let extent = Extent {
            size: self.position.heaps()[index],
            just_taken: count(self.just_taken),
            at_start: self.start[index],
        };
        let (takes, selected) = (self.position.takes(index), count(self.selected));
        Heap { index, extent, takes, selected, crossed: self.crossed }
    }

    /// Tells whether any heap is drawn as items.
    fn draw_heaps(&self, canvas: &mut Canvas, area: Rect, top: &mut usize) -> bool {
        let heaps: Vec<Heap> = (0..self.start.len()).map(|index| self.heap(index)).collect();
        let extents: Vec<Extent> = heaps.iter().map(|heap| heap.extent).collect();
        let before = extents.iter().map(|heap| heap.size + heap.just_taken);
        let scale = before.max().unwrap_or(0);
        let digits = scale.to_string().len().max(2);
        // One heap has its number above it; several have theirs at the side.
        let (heading_rows, name_width) = match heaps.len() {
            1 => (1, 0),
            _ => (0, cells(digits) + 6),
        };
        let plan = Plan::fitting(
            &extents,
            area.width.saturating_sub(name_width),
            area.height.saturating_sub(heading_rows * (1 + u16::from(canvas.is_roomy()))),
        );
        let heading_gap = heading_rows * u16::from(plan.height() + 2 <= area.height);
        let width = plan.width().map_or(area.width, |width| (width + name_width).max(20));
        let mut area = centred(area, width, plan.height() + heading_rows + heading_gap);
        if let [only] = &heaps[..] {
            let left = tr!(SCREEN, canvas.lang, "left", size = only.extent.size);
            canvas.put(take_top(&mut area, heading_rows + heading_gap), canvas.span(left, STRONG));
        }
        let mut shown = 0..heaps.len();
        if plan.height() > area.height {
            let row = take_bottom(&mut area, u16::from(heaps.len() > 1));
            shown = plan.window(*top, self.in_view, area.height);
            *top = shown.start;
            draw_hidden(canvas, row, shown.start, shown.end, heaps.len());
        }
        for heap in &heaps[shown] {
            let mut rows = take_top(&mut area, plan.heap_height(heap.index));
            take_top(&mut area, plan.spacing.heap_gap);
            self.draw_name(canvas, take_left(&mut rows, name_width), heap, digits);
            match plan.places[heap.index] {
                Some(places) => heap.draw_items(canvas, rows, &plan, places),
                None => heap.draw_bar(canvas, rows, scale),
            }
        }
        plan.places.iter().any(Option::is_some)
    }

    fn draw_name(&self, canvas: &mut Canvas, area: Rect, heap: &Heap, digits: usize) {
        let has_cursor = self.cursor == Some(heap.index);
        let (pointer, style) = match has_cursor {
            true => (canvas.glyph(POINTER, KEY), KEY),
            false => (Span::raw(" "), if heap.takes.is_empty() { FAINT } else { STRONG }),
        };
        let name = format!(" {} {:digits$}", heap_label(heap.index), heap.extent.size);
        let click = Input::Item { heap: heap.index, count: 0 };
        canvas.put_chip(area, Chip::clickable(vec![pointer, Span::styled(name, style)], click));
    }
}

/// Notes that would leave the board less than `board_rows` are cut, and Tab shows them whole.
pub fn draw_notes(canvas: &mut Canvas, area: &mut Rect, notes: &[Note], board_rows: u16) {
    let mut lines = note::lines(notes, canvas, area.width);
    let room = area.height.saturating_sub(board_rows).max(USUAL_NOTE_ROWS);
    let usual = if canvas.is_roomy() { USUAL_NOTE_ROWS } else { 1 };
    let mut rows = take_bottom(area, cells(lines.len()).clamp(usual, room));
    if lines.len() > usize::from(rows.height) {
        let more = chrome::key(canvas, "Tab", &tr!(SCREEN, canvas.lang, "key-more"), Input::Tab);
        canvas.put_chip(take_bottom(&mut rows, 1), more);
        lines.truncate(rows.height.into());
    }
    canvas.put_lines(take_bottom(&mut rows, cells(lines.len())), lines);
}

/// Says how many heaps lie before `first` and from `end` on; a click goes to the nearest.
fn draw_hidden(canvas: &mut Canvas, row: Rect, first: usize, end: usize, heaps: usize) {
    let sides = [(ABOVE, first, first.saturating_sub(1)), (BELOW, heaps - end, end)];
    let chips = sides.into_iter().filter(|side| side.1 > 0).map(|(arrow, count, heap)| {
        let text = tr!(SCREEN, canvas.lang, "more-heaps", count = count);
        let spans = vec![canvas.glyph(arrow, KEY), Span::raw(" "), canvas.span(text, FAINT)];
        Chip::clickable(spans, Input::Item { heap, count: 0 })
    });
    canvas.put_flow(row, Flow::new(chips, row.width, 3));
}

/// Each mark with its meaning.
pub fn legend(canvas: &Canvas, of_bars: bool) -> [Chip; 4] {
    let lang = canvas.lang;
    let entries = [
        (Mark::Takeable, tr!(SCREEN, lang, "legend-takeable")),
        (Mark::OutOfReach, tr!(SCREEN, lang, "legend-out-of-reach")),
        (Mark::Selected, tr!(SCREEN, lang, "legend-selected")),
        (Mark::JustTaken, tr!(SCREEN, lang, "legend-just-taken")),
    ];
    entries.map(|(mark, meaning)| {
        let (glyph, style) = mark.look(of_bars);
        let style = style.remove_modifier(Modifier::REVERSED);
        Chip::new(vec![canvas.glyph(glyph, style), Span::raw(" "), canvas.span(meaning, FAINT)])
    })
}
