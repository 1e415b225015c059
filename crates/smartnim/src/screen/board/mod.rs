//! The heaps, with the rule above them and the latest remarks below.

mod heap;
mod plan;
mod rows;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use smartnim_core::{Move, Position, heap_label};
use smartnim_game::frontend::Stretch;
use smartnim_game::{Localize, tr};

use super::SCREEN;
use super::canvas::{Canvas, Chip, Flow, cells, centred, take_bottom, take_left, take_top};
use super::chrome;
use super::input::Input;
use super::look::{ABOVE, BELOW, FAINT, KEY, POINTER, STRONG};
use super::remark::{self, MAX_HEAPS_RECITED, Remark};
use heap::Heap;
pub use heap::Mark;
use plan::Plan;
use rows::Rows;

/// A round of two moves is usually told in these rows.
const USUAL_REMARK_ROWS: u16 = 2;
/// The most that the keys, the prompt and the blank rows around the remarks usually take.
const ROWS_BELOW: u16 = 7;

pub struct Board<'a> {
    pub position: &'a Position,
    /// The heaps when the game began.
    pub start: &'a [u64],
    /// How the heaps lie, under a rule that splits them.
    pub rows: Option<&'a [Vec<Stretch>]>,
    /// How many moves the latest round has.
    pub round: usize,
    pub selected: Option<&'a Move>,
    pub just_taken: Option<&'a Move>,
    /// How far the animation has come, from 0 to 1.
    pub crossed: f32,
    pub cursor: Option<usize>,
    /// The heap that must be seen if they cannot all be.
    pub in_view: usize,
    /// Whether the first remark is left out sooner than the board is moved for it.
    pub has_spare_remark: bool,
    /// Where the legend goes; without such a place, under the heaps.
    pub legend_area: Option<Rect>,
}

/// Where the parts of a board go.
struct Layout {
    rule: Vec<Line<'static>>,
    plan: Plan,
    /// The heaps, with their names or their heading.
    heaps: Rect,
    heading_rows: u16,
    name_width: u16,
    legend: Option<Rect>,
}

impl<'a> Board<'a> {
    /// Shares `area` with the remarks. `top` is the first heap shown, kept from frame to frame.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, remarks: &[Remark], top: &mut usize) {
        if let Some(rows) = self.rows {
            return self.draw_rows(canvas, area, rows, remarks, top);
        }
        let heaps = cells(self.start.len());
        let spacer = u16::from(canvas.is_roomy());
        let least_rows = if heaps == 1 { 2 } else { heaps.min(4) } + 2 * spacer;
        take_bottom(&mut area, spacer);
        // The board is laid out as if the rows below it were always the same, and gives way only
        // to remarks that would cover it.
        let floor = chrome::page_area(canvas).bottom().saturating_sub(ROWS_BELOW);
        let height = floor.saturating_sub(area.y + self.round_rows(area.width));
        let steady = (canvas.is_roomy() && height >= least_rows)
            .then(|| self.layout(canvas, Rect { height, ..area }));
        let free_rows =
            steady.as_ref().map_or(0, |it| area.bottom().saturating_sub(it.heaps.bottom()));
        let is_crowded = cells(remark::lines(remarks, canvas, area.width).len()) > free_rows;
        let remarks = &remarks[usize::from(self.has_spare_remark && is_crowded)..];
        draw_remarks(canvas, &mut area, remarks, least_rows);
        let steady = steady.filter(|steady| steady.heaps.bottom() <= area.bottom());
        let layout = steady.unwrap_or_else(|| {
            self.layout(canvas, Rect { height: area.height.saturating_sub(spacer), ..area })
        });
        canvas.put_lines(area, layout.rule.clone());
        let has_items = self.draw_heaps(canvas, &layout, top);
        let chips = legend(canvas, !has_items);
        if let Some(column) = self.legend_area {
            canvas.put_lines(column, chips.map(|chip| chip.line));
        } else if let Some(row) = layout.legend.filter(|row| row.bottom() < area.bottom()) {
            let width = chips.iter().map(|chip| chip.width() + 2).sum::<u16>() - 2;
            canvas.put_flow(centred(row, width, 1), Flow::new(chips, row.width, 2));
        }
    }

    /// The rows hang from the top, so that remarks of any length leave them where they are.
    fn draw_rows(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        rows: &[Vec<Stretch>],
        remarks: &[Remark],
        top: &mut usize,
    ) {
        if canvas.is_roomy() {
            let rule =
                canvas.paragraph(&self.position.rules().localize(canvas.lang), FAINT, area.width);
            let air = 1 + canvas.buffer.area.height.saturating_sub(22) / 4;
            canvas.put_lines(take_top(&mut area, cells(rule.len()) + air), rule);
            take_bottom(&mut area, 1);
        }
        draw_remarks(canvas, &mut area, remarks, 2 * cells(rows.len()).min(3));
        if let Some(column) = self.legend_area {
            canvas.put_lines(column, legend(canvas, false).map(|chip| chip.line));
        }
        let rows = Rows {
            position: self.position,
            rows,
            selected: self.selected.map(|chosen| self.position.span_of(chosen)),
            latest: self.round.checked_sub(1),
            is_leaving: self.crossed < 1.0,
            cursor: self.cursor,
            in_view: self.in_view,
        };
        rows.draw(canvas, area, top);
    }

    /// How many digits the largest heap had at the start.
    fn digits(&self) -> usize {
        self.start.iter().max().map_or(0, |largest| largest.to_string().len())
    }

    /// The rows that the longest round of this game takes to tell, by the lengths of its parts.
    fn round_rows(&self, width: u16) -> u16 {
        let recited = Some(self.start.len()).filter(|&heaps| heaps <= MAX_HEAPS_RECITED);
        let taken = self.position.heaps_per_move() * (self.digits() + " from A, ".len());
        let left = recited.unwrap_or(0) * (self.digits() + ", ".len());
        let sentence = cells("The computer takes leaving ".len() + taken + left);
        2 * sentence.div_ceil(width.max(1)).min(2)
    }

    fn layout(&self, canvas: &Canvas, mut area: Rect) -> Layout {
        let wanted_rows = cells(self.start.len()).clamp(5, 8);
        let rule = self.position.rules().localize(canvas.lang);
        let mut rule = canvas.paragraph(&rule, FAINT, area.width);
        if canvas.is_roomy() && area.height > cells(rule.len()) + wanted_rows {
            take_top(&mut area, cells(rule.len()) + 1);
        } else {
            rule.clear();
        }
        let has_spare_rows = canvas.is_roomy() && area.height >= wanted_rows + 2;
        let legend = (self.legend_area.is_none() && has_spare_rows)
            .then(|| take_bottom(&mut take_bottom(&mut area, 2), 1));
        // One heap has its number above it; several have theirs at the side.
        let (heading, name_width) = match self.start.len() {
            1 => (1, 0),
            _ => (0, cells(self.digits().max(2)) + 6),
        };
        let plan = Plan::fitting(
            self.start,
            area.width.saturating_sub(name_width),
            area.height.saturating_sub(heading * (1 + u16::from(canvas.is_roomy()))),
        );
        let heading_rows = heading * (1 + u16::from(plan.height() + 2 <= area.height));
        let width = plan.width().map_or(area.width, |width| (width + name_width).max(20));
        let heaps = centred(area, width, plan.height() + heading_rows);
        Layout { rule, plan, heaps, heading_rows, name_width, legend }
    }

    fn heap(&self, index: usize) -> Heap<'a> {
        let count = |chosen: Option<&Move>| chosen.map_or(0, |chosen| chosen.count(index));
        Heap {
            index,
            size: self.position.heaps()[index],
            just_taken: count(self.just_taken),
            takes: self.position.takes(index),
            selected: count(self.selected),
            crossed: self.crossed,
        }
    }

    /// Tells whether any heap is drawn as items.
    fn draw_heaps(&self, canvas: &mut Canvas, layout: &Layout, top: &mut usize) -> bool {
        let (plan, mut area) = (&layout.plan, layout.heaps);
        let heaps: Vec<Heap> = (0..self.start.len()).map(|index| self.heap(index)).collect();
        let scale = heaps.iter().map(|heap| heap.size + heap.just_taken).max().unwrap_or(0);
        if let [only] = &heaps[..] {
            let left = tr!(SCREEN, canvas.lang, "left", size = only.size);
            canvas.put(take_top(&mut area, layout.heading_rows), canvas.span(left, STRONG));
        }
        let mut shown = 0..heaps.len();
        if plan.height() > area.height {
            let row = take_bottom(&mut area, u16::from(heaps.len() > 1));
            shown = plan.window(*top, self.in_view, area.height);
            *top = shown.start;
            draw_hidden(canvas, row, shown.start, shown.end, heaps.len());
        }
        // Two places are enough to show that something was just taken.
        let fits =
            |heap: &Heap| heap.size + heap.just_taken.min(2) <= plan.places[heap.index].into();
        for heap in &heaps[shown] {
            let mut rows = take_top(&mut area, plan.heap_height(heap.index));
            take_top(&mut area, plan.spacing.heap_gap);
            self.draw_name(canvas, take_left(&mut rows, layout.name_width), heap);
            match fits(heap) {
                true => heap.draw_items(canvas, rows, plan),
                false => heap.draw_bar(canvas, rows, plan.spacing.item_rows, scale),
            }
        }
        heaps.iter().any(fits)
    }

    fn draw_name(&self, canvas: &mut Canvas, area: Rect, heap: &Heap) {
        let digits = self.digits().max(2);
        let has_cursor = self.cursor == Some(heap.index);
        let (pointer, style) = match has_cursor {
            true => (canvas.glyph(POINTER, KEY), KEY),
            false => (Span::raw(" "), if heap.takes.is_empty() { FAINT } else { STRONG }),
        };
        let name = format!(" {} {:digits$}", heap_label(heap.index), heap.size);
        let click = Input::Item { heap: heap.index, count: 0 };
        canvas.put_chip(area, Chip::clickable(vec![pointer, Span::styled(name, style)], click));
    }
}

/// Remarks that would leave the board less than `board_rows` are cut, and Tab shows them whole.
pub fn draw_remarks(canvas: &mut Canvas, area: &mut Rect, remarks: &[Remark], board_rows: u16) {
    let mut lines = remark::lines(remarks, canvas, area.width);
    let room = area.height.saturating_sub(board_rows).max(USUAL_REMARK_ROWS);
    let usual = if canvas.is_roomy() { USUAL_REMARK_ROWS } else { 1 };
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
