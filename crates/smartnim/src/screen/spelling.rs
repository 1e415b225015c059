//! Commands that are spelled out, as in line mode, although their first letter has already acted.

use ratatui::crossterm::event::{KeyCode, KeyEvent};

use super::input::{Input, Shortcut};

const WORDS: [&str; 4] = ["hint", "help", "undo", "redo"];

/// Keeps the rest of such a word from acting too: the `n` of `undo` would start a rematch.
#[derive(Default)]
pub struct Spelling(String);

impl Spelling {
    /// What is left of the input that a key gave, while so many heaps go by their letters.
    pub fn filter(&mut self, key: KeyEvent, input: Input, lettered_heaps: usize) -> Option<Input> {
        let mut spelled = std::mem::take(&mut self.0);
        let letter = match key.code {
            KeyCode::Enter if WORDS.contains(&spelled.as_str()) => return None,
            KeyCode::Char(letter) => letter.to_ascii_lowercase(),
            _ => return Some(input),
        };
        spelled.push(letter);
        let names_heap = ('a'..='z').take(lettered_heaps).any(|name| name == letter);
        if spelled.len() > 1 && !names_heap && WORDS.iter().any(|word| word.starts_with(&spelled)) {
            self.0 = spelled;
            return (self.0 == "help").then_some(Input::Shortcut(Shortcut::Help));
        }
        if matches!(input, Input::Shortcut(Shortcut::Hint | Shortcut::Undo | Shortcut::Redo)) {
            self.0 = letter.into();
        }
        Some(input)
    }
}
