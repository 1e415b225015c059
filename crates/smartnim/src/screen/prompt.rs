//! The lines under the board: whose turn it is, what may be taken and what Enter will do.

use ratatui::layout::Rect;
use ratatui::style::Style;
use smartnim_core::{Position, Rule, heap_label};
use smartnim_game::frontend::{View, examples, say};
use smartnim_game::{Localize, tr};
use unicode_width::UnicodeWidthStr;

use super::SCREEN;
use super::canvas::{Canvas, Chip, Flow, cells, take_bottom, take_top};
use super::chrome;
use super::entry;
use super::input::Input;
use super::look::{BAD, FAINT, LEFT_RIGHT, PLAIN, POINTER, UP_DOWN, filled};

/// With less room than this beside the range, the typed text gets a row of its own.
const MIN_ENTRY_WIDTH: u16 = 5;

pub fn badge(canvas: &Canvas, text: &str, style: Style) -> Chip {
    Chip::new(canvas.span(format!(" {text} "), filled(style)))
}

/// Draws a badge and the keys that lead on, where no move is asked for, and a word being typed.
pub fn offer(canvas: &mut Canvas, area: &mut Rect, chips: Vec<Chip>, typed: &str) {
    draw_field(canvas, take_bottom(area, u16::from(!typed.is_empty())), typed, true);
    let flow = Flow::new(chips, area.width, 2);
    canvas.put_flow(take_bottom(area, flow.height()), flow);
}

/// Asks for a move, after the chips that say whose it is.
pub fn ask(canvas: &mut Canvas, area: &mut Rect, chips: Vec<Chip>, view: &View) {
    let advice = advice(canvas, area.width, view);
    let row = take_bottom(area, 1);
    canvas.put_chip(row, advice);

    let (lang, position, heap) = (canvas.lang, view.position, view.selection.cursor());
    let range = tr!(
        SCREEN,
        lang,
        if position.rules().rule().splits() { "choose-place" } else { "may-take" },
        heaps = position.heaps().len(),
        choices = position.takes(heap).len(),
        heap = heap_label(heap),
        range = say::legal_range(position, heap, lang),
    );
    let range = Chip::new(canvas.shortened(&range, PLAIN, area.width));
    let beside_badge = chips.iter().map(|chip| chip.width() + 1).sum::<u16>() + range.width();
    let last_row = if beside_badge <= area.width { beside_badge } else { range.width() };
    let digits = cells(position.takes(heap).most().unwrap_or(0).to_string().len());
    let text = view.selection.text(position);
    let entry_width = cells(text.width() + 1).max(digits + 1).max(MIN_ENTRY_WIDTH);
    let entry_rows = u16::from(entry_width > area.width.saturating_sub(last_row + 3));
    let flow = Flow::new(chips.into_iter().chain([range]), area.width, 1);
    let mut rows = take_bottom(area, flow.height() + entry_rows);
    let beside = canvas.put_flow(take_top(&mut rows, flow.height()), flow);
    let field = if entry_rows == 0 { beside } else { rows };
    draw_field(canvas, field, &text, text == view.selection.typed());
}

fn draw_field(canvas: &mut Canvas, area: Rect, text: &str, has_focus: bool) {
    let area = canvas.put(area, vec![canvas.glyph(POINTER, FAINT), " ".into()]);
    entry::draw(canvas, area, text, has_focus);
}

/// What Enter would do, what is wrong, or how to begin.
fn advice(canvas: &Canvas, width: u16, view: &View) -> Chip {
    let (lang, position) = (canvas.lang, view.position);
    if let Some(cause) = view.selection.complaint(position) {
        return Chip::new(canvas.shortened(&cause.localize(lang), BAD, width));
    }
    if let Some(chosen) = &view.marked
        && let Ok(after) = position.after(chosen)
    {
        let deed = say::opening_deed(position, chosen, say::Verb::Do, lang);
        let left = say::heaps(&after, lang);
        let button = |label: &str| chrome::key(canvas, "Enter", label, Input::Enter);
        let whole = button(&tr!(SCREEN, lang, "take-leaving", deed = deed, left = left));
        if whole.width() <= width {
            return whole;
        }
        return button(&canvas.shortened(&deed, PLAIN, width.saturating_sub(6)).content);
    }
    let how = match (position.heaps().len(), position.heaps_per_move()) {
        _ if position.rules().rule().splits() => {
            let example = examples(position).first().map(|it| say::notation(position, it));
            tr!(SCREEN, lang, "how-place", example = example.unwrap_or_default().to_lowercase())
        }
        (1, _) => tr!(SCREEN, lang, "how-one-heap"),
        (_, 1) => tr!(SCREEN, lang, "how-heaps"),
        _ => tr!(SCREEN, lang, "how-together"),
    };
    Chip::new(canvas.shortened(&how, FAINT, width))
}

/// The arrow keys that choose a move. A small screen spends its room on the other keys.
pub fn arrow_keys(canvas: &Canvas, position: &Position) -> Vec<Chip> {
    let lang = canvas.lang;
    let heap = chrome::arrows(canvas, UP_DOWN, &tr!(SCREEN, lang, "key-heap"));
    let amount = chrome::arrows(canvas, LEFT_RIGHT, &tr!(SCREEN, lang, "key-amount"));
    match position.heaps().len() {
        _ if !canvas.is_roomy() => Vec::new(),
        _ if position.rules().rule().splits() => {
            let keys = [(LEFT_RIGHT, "key-place"), (UP_DOWN, "key-amount")];
            // Grundy's game has no amounts.
            let count = 1 + usize::from(*position.rules().rule() != Rule::Grundy);
            let chip = |&(arrows, key)| chrome::arrows(canvas, arrows, &tr!(SCREEN, lang, key));
            keys[..count].iter().map(chip).collect()
        }
        1 => vec![amount],
        _ => vec![heap, amount],
    }
}
