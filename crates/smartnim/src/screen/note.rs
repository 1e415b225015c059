//! Things that are said to the player, kept so that they can be said in the other language.

use std::sync::Arc;

use ratatui::style::Style;
use ratatui::text::Line;
use smartnim_game::frontend::say;
use smartnim_game::{Hint, Lang, Localize, Player, Turn, tr};

use super::SCREEN;
use super::canvas::Canvas;
use super::input::Shortcut;
use super::look::{BAD, FAINT, PLAIN, RIVAL};

/// With more heaps, saying what a move left would push the board off the screen.
const MAX_HEAPS_RECITED: usize = 5;

#[derive(Clone)]
pub struct Note {
    style: Style,
    words: Arc<dyn Fn(Lang) -> String + Send + Sync>,
}

impl Note {
    pub fn new(style: Style, words: impl Fn(Lang) -> String + Send + Sync + 'static) -> Self {
        Self { style, words: Arc::new(words) }
    }

    pub fn of(style: Style, subject: impl Localize + Send + Sync + 'static) -> Self {
        Self::new(style, move |lang| subject.localize(lang))
    }

    pub fn error(cause: impl Localize + Send + Sync + 'static) -> Self {
        Self::of(BAD, cause)
    }

    pub fn moved(turn: Turn) -> Self {
        let style = if turn.player() == Player::Computer { RIVAL } else { PLAIN };
        if turn.after().heaps().len() <= MAX_HEAPS_RECITED {
            return Self::of(style, turn);
        }
        Self::new(style, move |lang| {
            let taken = say::taken(turn.before(), turn.chosen(), lang);
            tr!(SCREEN, lang, "moved-briefly", player = turn.player(), taken = taken)
        })
    }

    /// A hint, then how to get the answer or the binary columns behind it.
    pub fn hinted(hint: Hint, lettered_heaps: usize) -> Vec<Self> {
        let columns = say::columns(hint.position()).join("\n");
        let more = if hint.stage() == 1 {
            let key = Shortcut::Hint.key(lettered_heaps);
            Some(Self::new(FAINT, move |lang| tr!(SCREEN, lang, "hint-again", key = key)))
        } else {
            (!columns.is_empty()).then(|| Self::new(PLAIN, move |_| columns.clone()))
        };
        std::iter::once(Self::of(PLAIN, hint)).chain(more).collect()
    }

    pub fn text(&self, lang: Lang) -> String {
        (self.words)(lang)
    }

    pub fn lines(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        canvas.paragraph(&self.text(canvas.lang), self.style, width)
    }
}

pub fn lines(notes: &[Note], canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    notes.iter().flat_map(|note| note.lines(canvas, width)).collect()
}
