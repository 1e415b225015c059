//! Commands that are spelled out, as in line mode, although their first letter has already acted.

use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::input::{Input, Shortcut};

/// Each word, with what it does once it is whole, where its first letter did something else.
const WORDS: [(&str, Option<Shortcut>); 8] = [
    ("hint", None),
    ("help", Some(Shortcut::Help)),
    ("undo", None),
    ("redo", None),
    ("retry", Some(Shortcut::Retry)),
    ("review", Some(Shortcut::Review)),
    ("why", None),
    ("skip", None),
];

/// Keeps the rest of such a word from acting too: the `n` of `undo` would start a rematch.
#[derive(Default)]
pub struct Spelling(String);

impl Spelling {
    /// What is left of the input that a key gave, while so many heaps go by their letters.
    pub fn filter(&mut self, key: KeyEvent, input: Input, lettered_heaps: usize) -> Option<Input> {
        let mut spelled = std::mem::take(&mut self.0);
        let letter = match key.code {
            KeyCode::Enter if WORDS.iter().any(|word| word.0 == spelled) => return None,
            KeyCode::Char(letter) => letter.to_ascii_lowercase(),
            _ => return Some(input),
        };
        spelled.push(letter);
        let names_heap = ('a'..='z').take(lettered_heaps).any(|name| name == letter);
        if spelled.len() > 1 && !names_heap && WORDS.iter().any(|word| word.0.starts_with(&spelled))
        {
            self.0 = spelled;
            return WORDS.iter().find(|word| word.0 == self.0)?.1.map(Input::Shortcut);
        }
        if matches!(
            input,
            Input::Shortcut(
                Shortcut::Hint | Shortcut::Undo | Shortcut::Redo | Shortcut::Why | Shortcut::Skip
            )
        ) {
            self.0 = letter.into();
        }
        Some(input)
    }
}
