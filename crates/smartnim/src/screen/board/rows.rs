//! The board of a game that splits heaps: rows of items that stay where they are, with each heap
//! underlined and named below its items.

use ratatui::layout::Rect;
use ratatui::style::Style;
use smartnim_core::{Position, Span, heap_label};
use smartnim_game::frontend::Stretch;

use super::heap::Mark;
use crate::screen::canvas::{Canvas, cells, centred};
use crate::screen::input::Input;
use crate::screen::look::{
    ABOVE, BELOW, FAINT, GOOD, Glyph, KEY, RIVAL, RULE, STRONG, WALL, bold, filled,
};

/// Two columns for an item, and one for the gap in which a cut is shown.
const PITCH: u16 = 3;
const PICKED_CUT: Glyph = Glyph("╏", "#");

/// One place on a line.
#[derive(Clone, Copy)]
struct Place {
    /// The items here: one, or a share of a heap that is too long to draw. None where they are gone.
    items: Option<Span>,
    mark: Mark,
    is_bar: bool,
    /// The style of the cut that was made just after this place, if one was.
    cut: Option<Style>,
}

pub struct Rows<'a> {
    pub position: &'a Position,
    pub rows: &'a [Vec<Stretch>],
    pub selected: Option<Span>,
    /// The latest move's index in the round.
    pub latest: Option<usize>,
    /// Whether the latest move's items are still on their way out.
    pub is_leaving: bool,
    pub cursor: Option<usize>,
    /// The heap that must be seen if they cannot all be.
    pub in_view: usize,
}

impl Rows<'_> {
    /// `top` is the first line shown, kept from frame to frame.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, top: &mut usize) {
        let fitting = usize::from(area.width.saturating_sub(1) / PITCH).max(1);
        let places: Vec<Vec<Place>> =
            self.rows.iter().map(|row| self.places(row, fitting)).collect();
        let lines: Vec<&[Place]> = places.iter().flat_map(|row| row.chunks(fitting)).collect();
        let line_height = if 3 * lines.len() <= usize::from(area.height) + 1 { 3 } else { 2 };
        let shown = usize::from((area.height + line_height - 2) / line_height).max(1);
        let wanted = self.line_in_view(&lines);
        *top = (*top).clamp((wanted + 1).saturating_sub(shown), wanted);
        *top = (*top).min(lines.len().saturating_sub(shown));
        let longest = lines.iter().map(|line| line.len()).max().unwrap_or(0);
        let left = centred(area, cells(longest) * PITCH + 1, 1).x;
        for (nth, line) in (0..).zip(lines.iter().skip(*top).take(shown)) {
            self.draw_line(canvas, area, (left, area.y + nth * line_height), line);
        }
        let ends = [
            (ABOVE, area.y, *top > 0),
            (BELOW, area.bottom().saturating_sub(1), *top + shown < lines.len()),
        ];
        for (arrow, y, _) in ends.into_iter().filter(|end| end.2) {
            let corner = Rect::new(area.right().saturating_sub(1), y, 1, 1);
            canvas.put(corner.intersection(area), canvas.glyph(arrow, KEY));
        }
    }

    fn line_in_view(&self, lines: &[&[Place]]) -> usize {
        let line_with = |is_wanted: &dyn Fn(Span) -> bool| {
            lines.iter().position(|line| line.iter().filter_map(|it| it.items).any(is_wanted))
        };
        let selected = self.selected.and_then(|selected| {
            line_with(&|items| items.heap == selected.heap && items.end() > selected.before)
        });
        selected.or_else(|| line_with(&|items| items.heap == self.in_view)).unwrap_or(0)
    }

    fn places(&self, row: &[Stretch], per_line: usize) -> Vec<Place> {
        let mut places: Vec<Place> = Vec::new();
        for &stretch in row {
            match stretch {
                Stretch::Piece { heap, size } => {
                    let is_bar = size > Stretch::MAX_DRAWN;
                    let shares = if is_bar { size.min(per_line as u64) } else { size };
                    let edge =
                        |nth: u64| (u128::from(size) * u128::from(nth) / u128::from(shares)) as u64;
                    places.extend((0..shares).map(|nth| {
                        let items =
                            Span { heap, before: edge(nth), count: edge(nth + 1) - edge(nth) };
                        Place { items: Some(items), mark: self.mark(items), is_bar, cut: None }
                    }));
                }
                Stretch::Gone { count, step } => {
                    let is_latest = step.is_some() && step == self.latest;
                    if let (0, Some(last)) = (count, places.last_mut()) {
                        last.cut = Some(if is_latest { bold(RIVAL) } else { FAINT });
                    }
                    let (mark, drawn) = match is_latest {
                        _ if count > Stretch::MAX_DRAWN => (Mark::MoreTaken, 1),
                        true if self.is_leaving => (Mark::Leaving, count),
                        true => (Mark::JustTaken, count),
                        false => (Mark::Gone, count),
                    };
                    let gone = Place { items: None, mark, is_bar: false, cut: None };
                    places.extend((0..drawn).map(|_| gone));
                }
            }
        }
        places
    }

    fn mark(&self, items: Span) -> Mark {
        let overlaps = |it: Span| it.before < items.end() && items.before < it.end();
        match self.selected {
            Some(selected) if selected.heap == items.heap && overlaps(selected) => Mark::Selected,
            _ if self.position.has_move(items.heap) => Mark::Takeable,
            _ => Mark::OutOfReach,
        }
    }

    fn draw_line(&self, canvas: &mut Canvas, area: Rect, (mut x, y): (u16, u16), line: &[Place]) {
        let at = |x: u16, y: u16, width: u16| Rect::new(x, y, width, 1).intersection(area);
        let heap_of = |place: &Place| place.items.map(|items| items.heap);
        for run in line.chunk_by(|one, next| heap_of(one) == heap_of(next)) {
            if let Some(heap) = heap_of(&run[0]) {
                self.draw_name(canvas, at(x, y + 1, cells(run.len()) * PITCH - 1), heap);
            }
            for place in run {
                self.draw_place(canvas, at(x, y, PITCH - 1), at(x + PITCH - 1, y, 1), place);
                x += PITCH;
            }
        }
    }

    fn draw_place(&self, canvas: &mut Canvas, item: Rect, gap: Rect, place: &Place) {
        let (glyph, style) = place.mark.look(place.is_bar);
        if place.is_bar {
            canvas.fill(item.union(gap), glyph, style);
        } else {
            canvas.put(item, vec![canvas.glyph(glyph, style), canvas.span(" ", style)]);
        }
        if let Some(style) = place.cut {
            canvas.put(gap, canvas.glyph(WALL, style));
        }
        let Some(items) = place.items else { return };
        let (heap, behind) = (items.heap, Span { before: items.end(), count: 0, ..items });
        if self.selected == Some(behind) {
            canvas.put(gap, canvas.glyph(PICKED_CUT, filled(GOOD)));
        }
        canvas.targets.push((item.union(gap), Input::Item { heap, count: items.end() }));
        if self.position.allows(behind) {
            canvas.targets.push((gap, Input::Gap(behind)));
        }
    }

    /// The heap's letter, and its size if there is room, on a line under its items.
    fn draw_name(&self, canvas: &mut Canvas, area: Rect, heap: usize) {
        let style = match self.position.has_move(heap) {
            true if self.cursor == Some(heap) => KEY,
            true => STRONG,
            false => FAINT,
        };
        canvas.fill(area, RULE, FAINT);
        let (label, size) = (heap_label(heap), self.position.heaps()[heap]);
        let name = Some(format!("{label} {size} ")).filter(|name| cells(name.len()) <= area.width);
        canvas.put(area, canvas.span(name.unwrap_or(format!("{label} ")), style));
    }
}
