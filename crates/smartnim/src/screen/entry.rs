//! A line of text that is being typed.

use ratatui::layout::Rect;
use ratatui::text::Span;
use smartnim_core::fold_width;
use smartnim_game::frontend::{Note, Tone, escape};
use smartnim_game::tr;
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

use super::SCREEN;
use super::canvas::Canvas;
use super::input::Input;
use super::look::{ELLIPSIS, STRONG};

/// Enough for the longest set of amounts.
const MAX_CHARACTERS: usize = 10_000;

/// The text after more text, Backspace or Delete. Too much text is refused whole: a part would mean
/// something else.
pub fn edited(text: &str, input: &Input) -> Result<String, Note> {
    let mut text = text.to_owned();
    match input {
        Input::Text(more) if text.chars().chain(more.chars()).count() > MAX_CHARACTERS => {
            let too_long = |lang| tr!(SCREEN, lang, "too-long", most = MAX_CHARACTERS);
            return Err(Note::new(Tone::Refusal, too_long));
        }
        Input::Text(more) => text.extend(more.chars().map(narrowed)),
        Input::Backspace => drop(text.pop()),
        Input::Delete => text.clear(),
        _ => {}
    }
    Ok(text.trim_start().to_owned())
}

/// Draws the end of the text, with the caret after it if `has_focus`.
pub fn draw(canvas: &mut Canvas, area: Rect, text: &str, has_focus: bool) {
    let room = usize::from(area.width.saturating_sub(1));
    let (text, mark) = (canvas.spell(&escape(text)), canvas.look.glyph(ELLIPSIS));
    let (end, _) = text.unicode_truncate_start(room.saturating_sub(mark.width()));
    let shown = if text.width() > room { [mark, end].concat() } else { text };
    let rest = canvas.put(area, Span::styled(shown, STRONG));
    if has_focus && !rest.is_empty() {
        canvas.caret = Some(rest.as_position());
    }
}

/// A full-width digit is shown as the digit that it is read as, and a line break as a space.
fn narrowed(character: char) -> char {
    match character {
        _ if character.is_whitespace() => ' ',
        _ if character.is_ascii() => character,
        _ => fold_width(&character.to_string()).chars().next().unwrap_or(character),
    }
}
