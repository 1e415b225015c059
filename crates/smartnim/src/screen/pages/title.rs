//! The head of the first screen.

use ratatui::layout::Rect;
use ratatui::text::Span;
use smartnim_core::Rules;
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Localize, tr};

use crate::screen::board::Mark;
use crate::screen::canvas::{Canvas, take_left, take_top};
use crate::screen::chrome;
use crate::screen::look::{ACCENT, PLAIN, STRONG, filled};

/// The title beside a small game of Nim, and the rule.
pub fn draw_title(canvas: &mut Canvas, area: &mut Rect, rules: &Rules) {
    let lang = canvas.lang;
    let title = tr!(LABELS, lang, "label-title");
    if !canvas.is_roomy() {
        let facts = [vec![title.clone()], chrome::rule_facts(rules, lang)].concat();
        return chrome::header(canvas, area, &title, &facts);
    }
    let mut text = take_top(area, 4);
    let logo = take_left(&mut text, 19);
    for (row, size) in logo.rows().zip([1, 3, 5, 7]) {
        let item = |place: usize| {
            let mark = if size == 7 && place >= 5 { Mark::JustTaken } else { Mark::Takeable };
            let (glyph, style) = mark.look(false);
            [canvas.glyph(glyph, style), Span::raw(" ")]
        };
        let indent = Span::raw(" ".repeat(9 - size));
        let spans: Vec<_> = std::iter::once(indent).chain((0..size).flat_map(item)).collect();
        canvas.put(row, spans);
    }
    let name = say::rule_name(rules.rule(), lang);
    let rest =
        canvas.put(take_top(&mut text, 1), canvas.span(format!(" {title} "), filled(ACCENT)));
    canvas.put(rest, canvas.shortened(&format!(" {name}"), STRONG, rest.width));
    let rule = canvas.paragraph(&rules.localize(lang), PLAIN, text.width);
    let spare_rows = u16::from(rule.len() < 3);
    take_top(&mut text, spare_rows);
    canvas.put_lines(text, rule);
    take_top(area, 1);
}
