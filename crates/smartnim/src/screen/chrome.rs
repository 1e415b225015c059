//! What surrounds every page: the facts above it and the keys below.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use smartnim_core::Rules;
use smartnim_game::frontend::say;
use smartnim_game::{Lang, tr};

use super::SCREEN;
use super::canvas::{Canvas, Chip, Flow, centred, take_bottom, take_top};
use super::input::{EVERYWHERE, Input, Shortcut};
use super::look::{ACCENT, FAINT, Glyph, KEY, PLAIN, RULE, SEPARATOR, STRONG, filled};

/// On a larger screen the game sits in the middle, where it can be taken in at a glance.
const LARGEST: (u16, u16) = (160, 48);
const MAX_KEY_ROWS: u16 = 2;

/// The part of the screen that pages use.
pub fn page_area(canvas: &Canvas) -> Rect {
    let margin = Margin::new(if canvas.is_roomy() { 2 } else { 1 }, 0);
    centred(canvas.buffer.area.inner(margin), LARGEST.0, LARGEST.1)
}

/// The rule's name, and who loses.
pub fn rule_facts(rules: &Rules, lang: Lang) -> Vec<String> {
    // The usual Chinese words speak of taking, and a split may take nothing.
    let ending = if rules.rule().splits() {
        tr!(SCREEN, lang, "ending-with-splits", last = rules.last())
    } else {
        tr!(SCREEN, lang, "ending", last = rules.last())
    };
    vec![say::rule_name(rules.rule(), lang), ending]
}

/// Draws the facts, with the title if there is room.
pub fn header(canvas: &mut Canvas, area: &mut Rect, title: &str, facts: &[String]) {
    let title = Chip::new(canvas.span(format!(" {title} "), filled(ACCENT)));
    let shows_title = canvas.is_roomy() || facts.is_empty();
    let mut chips: Vec<Chip> = shows_title.then_some(title).into_iter().collect();
    for (index, fact) in facts.iter().enumerate() {
        let fact = canvas.shortened(fact, if index == 0 { STRONG } else { PLAIN }, area.width);
        let joined = Chip::new(vec![canvas.glyph(SEPARATOR, FAINT), Span::raw(" "), fact.clone()]);
        let rows = |last: &[Chip]| Flow::new([&chips, last].concat(), area.width, 1).height();
        let shares_row = index > 0 && rows(std::slice::from_ref(&joined)) == rows(&[]);
        // Without its separator a fact must not slip back onto the row before.
        let alone = Chip::new(vec![fact, Span::raw(if index > 0 { "  " } else { "" })]);
        chips.push(if shares_row { joined } else { alone });
    }
    let flow = Flow::new(chips, area.width, 1);
    canvas.put_flow(take_top(area, flow.height()), flow);
    if canvas.is_roomy() {
        canvas.fill(take_top(area, 1), RULE, FAINT);
    }
}

/// A key and what it does; a click does the same.
pub fn key(canvas: &Canvas, key: &str, label: &str, click: Input) -> Chip {
    let spans = vec![Span::styled(key.to_owned(), KEY), Span::raw(" "), canvas.span(label, PLAIN)];
    Chip::clickable(spans, click)
}

pub fn arrows(canvas: &Canvas, arrows: Glyph, label: &str) -> Chip {
    Chip::new(vec![canvas.glyph(arrows, KEY), Span::raw(" "), canvas.span(label, PLAIN)])
}

pub fn back(canvas: &Canvas) -> Chip {
    key(canvas, "Esc", &tr!(SCREEN, canvas.lang, "key-back"), Input::Escape)
}

fn shortcut_label(canvas: &Canvas, shortcut: Shortcut) -> String {
    match (shortcut, canvas.lang) {
        (Shortcut::Language, Lang::En) if canvas.look.ascii => {
            tr!(SCREEN, Lang::En, "key-other-language")
        }
        _ => shortcut.label(canvas.lang),
    }
}

pub fn shortcut(canvas: &Canvas, shortcut: Shortcut, lettered_heaps: usize) -> Chip {
    let label = shortcut_label(canvas, shortcut);
    key(canvas, &shortcut.key(lettered_heaps), &label, Input::Shortcut(shortcut))
}

/// Draws a page's keys, then language, help and quit. Short of room, the last keys before help
/// give way, since help lists them all.
pub fn footer(canvas: &mut Canvas, area: &mut Rect, mut keys: Vec<Chip>, lettered_heaps: usize) {
    let common = EVERYWHERE.map(|key| shortcut(canvas, key, lettered_heaps));
    let width = area.width;
    let flow = |chips: &[&[Chip]]| Flow::new(chips.concat(), width, 2);
    let flows = if flow(&[&keys, &common]).height() > 1 && flow(&[&keys]).height() == 1 {
        vec![flow(&[&common]), flow(&[&keys])]
    } else {
        let [language, always @ ..] = common;
        keys.push(language);
        while flow(&[&keys, &always]).height() > MAX_KEY_ROWS && keys.pop().is_some() {}
        vec![flow(&[&keys, &always])]
    };
    for flow in flows {
        canvas.put_flow(take_bottom(area, flow.height()), flow);
    }
    if canvas.is_roomy() {
        canvas.fill(take_bottom(area, 1), RULE, FAINT);
    }
}
