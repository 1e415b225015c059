//! The rows of a form: a label, then choices or a text.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, Chip, Flow, take_left};
use super::input::Input;
use super::look::{ACCENT, FAINT, KEY, LEFT_RIGHT, PLAIN, POINTER, STRONG, filled};

/// A row of a form on the screen.
pub struct Field {
    pub area: Rect,
    pub row: usize,
    pub has_focus: bool,
}

impl Field {
    /// Draws the label in a column `width` wide, and keeps the room beside it.
    pub fn labelled(mut self, canvas: &mut Canvas, label: &str, width: u16) -> Self {
        canvas.targets.push((self.area, Input::Row(self.row)));
        let (pointer, style) = match self.has_focus {
            true => (canvas.glyph(POINTER, KEY), KEY),
            false => (Span::raw(" "), PLAIN),
        };
        let line = vec![pointer, Span::raw(" "), canvas.span(label, style)];
        canvas.put(take_left(&mut self.area, width + 2), line);
        self
    }

    /// Draws the choices, or short of room only the chosen one, on which a click picks the next.
    pub fn choices(self, canvas: &mut Canvas, names: &[String], chosen: usize) {
        let chip = |shown: usize, choice: usize| {
            let name = &names[shown];
            let span = match (shown == chosen, self.has_focus) {
                (true, true) => canvas.span(format!("[{name}]"), filled(ACCENT)),
                (true, false) => canvas.span(format!("[{name}]"), STRONG),
                (false, _) => canvas.span(format!(" {name} "), PLAIN),
            };
            Chip::clickable(span, Input::Choice { row: self.row, choice })
        };
        let (width, gap) = (self.area.width, u16::from(canvas.is_roomy()));
        let all = Flow::new((0..names.len()).map(|index| chip(index, index)), width, gap);
        let flow = match all.height() {
            1 => all,
            _ => {
                let mut only = chip(chosen, stepped(chosen, names.len(), true));
                only.line.spans.extend([Span::raw(" "), canvas.glyph(LEFT_RIGHT, FAINT)]);
                Flow::new([only], width, gap)
            }
        };
        canvas.put_flow(self.area, flow);
    }
}

/// The index after `index` among `count`, or with `forward` unset the one before, going round.
pub fn stepped(index: usize, count: usize, forward: bool) -> usize {
    (index + if forward { 1 } else { count - 1 }) % count
}
