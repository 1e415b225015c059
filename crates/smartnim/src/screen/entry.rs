//! A line of text that is being typed.

use ratatui::layout::Rect;
use ratatui::text::Span;
use smartnim_core::fold_width;
use smartnim_game::frontend::escape;
use smartnim_game::tr;

use super::SCREEN;
use super::canvas::Canvas;
use super::input::Input;
use super::look::{BAD, ELLIPSIS, STRONG};
use super::note::Note;
use super::wrap::keep_end;

/// Enough for the longest set of amounts.
const MAX_CHARACTERS: usize = 10_000;

#[derive(Clone, Default)]
pub struct Entry(String);

impl Entry {
    pub fn new(text: String) -> Self {
        Self(text)
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Applies text, Backspace or Delete. Too much text is refused whole: a part would mean
    /// something else.
    pub fn edit(&mut self, input: &Input) -> Result<(), Note> {
        match input {
            Input::Text(text) if self.0.chars().chain(text.chars()).count() > MAX_CHARACTERS => {
                return Err(Note::new(BAD, |lang| {
                    tr!(SCREEN, lang, "too-long", most = MAX_CHARACTERS)
                }));
            }
            Input::Text(text) => {
                self.0.extend(text.chars().map(narrowed));
                self.0 = self.0.trim_start().to_owned();
            }
            Input::Backspace => drop(self.0.pop()),
            Input::Delete => self.clear(),
            _ => {}
        }
        Ok(())
    }

    /// Draws the end of the text, with the caret after it if `has_focus`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, has_focus: bool) {
        let room = usize::from(area.width.saturating_sub(1));
        let shown = keep_end(&canvas.spell(&escape(&self.0)), room, canvas.look.glyph(ELLIPSIS));
        let rest = canvas.put(area, Span::styled(shown, STRONG));
        if has_focus && !rest.is_empty() {
            canvas.caret = Some(rest.as_position());
        }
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
