//! What the player can do, whether by key or by click.

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use smartnim_core::{Position, Span, fold_width, heap_label};
use smartnim_game::frontend::{LABELS, Word};
use smartnim_game::{Lang, tr};

use super::SCREEN;
use crate::output::exploring::EXPLORE;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Typed or pasted.
    Text(String),
    Shortcut(Shortcut),
    Enter,
    Escape,
    Backspace,
    Delete,
    Tab,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    /// A click on the `count`th item of a heap, or with 0 on its name.
    Item {
        heap: usize,
        count: u64,
    },
    /// The pointer reached that item with its button held.
    DragTo {
        heap: usize,
        count: u64,
    },
    /// A click between two items, where their heap can be cut.
    Gap(Span),
    /// A click on a row of a list or a form.
    Row(usize),
    /// A click on one of a row's choices.
    Choice {
        row: usize,
        choice: usize,
    },
}

impl Input {
    pub fn is_space(&self) -> bool {
        matches!(self, Self::Text(text) if text == " " || text == "\u{3000}")
    }
}

/// A command that has a key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Help,
    Hint,
    Why,
    Undo,
    Redo,
    Rematch,
    Language,
    Moves,
    Review,
    Retry,
    Quit,
    Rules,
    TwoPlayers,
    Puzzles,
    Stats,
    Continue,
    Learn,
    Skip,
    Previous,
    Explore,
    OtherHeaps,
    Challenge,
}

/// The shortcuts of every page.
pub const EVERYWHERE: [Shortcut; 3] = [Shortcut::Language, Shortcut::Help, Shortcut::Quit];

impl Shortcut {
    pub fn letter(self) -> char {
        match self {
            Self::Help => '?',
            Self::Hint => 'h',
            Self::Why => 'w',
            Self::Undo => 'u',
            Self::Redo | Self::Rules => 'r',
            Self::Rematch | Self::OtherHeaps => 'n',
            Self::Language => 'l',
            Self::Moves => 'm',
            Self::Review => 'v',
            Self::Retry | Self::TwoPlayers => 't',
            Self::Quit => 'q',
            Self::Puzzles | Self::Previous => 'p',
            Self::Stats | Self::Skip => 's',
            Self::Learn => 'k',
            Self::Continue | Self::Challenge => 'c',
            Self::Explore => 'x',
        }
    }

    /// For when the letter names a heap, or an input method swallows it.
    pub fn function_key(self) -> Option<u8> {
        Some(match self {
            Self::Help => 1,
            Self::Hint => 2,
            Self::Undo => 3,
            Self::Redo => 4,
            Self::Rematch | Self::OtherHeaps => 5,
            Self::Language => 6,
            Self::Moves => 7,
            Self::Quit => 8,
            Self::Why => 9,
            Self::Explore => 10,
            _ => return None,
        })
    }

    /// Whether the letter is free while so many heaps go by their letters.
    fn has_letter(self, lettered_heaps: usize) -> bool {
        let name = self.letter().to_ascii_uppercase().to_string();
        (0..lettered_heaps).all(|heap| heap_label(heap) != name)
    }

    /// The key to press while so many heaps go by their letters.
    pub fn key(self, lettered_heaps: usize) -> String {
        match self.function_key() {
            Some(number) if !self.has_letter(lettered_heaps) => format!("F{number}"),
            _ => self.letter().to_string(),
        }
    }

    pub fn label(self, lang: Lang) -> String {
        match self {
            Self::Help => tr!(LABELS, lang, "label-help"),
            Self::Hint => tr!(LABELS, lang, "label-hint"),
            Self::Why => tr!(SCREEN, lang, "key-why"),
            Self::Undo => tr!(LABELS, lang, "label-undo"),
            Self::Redo => tr!(LABELS, lang, "label-redo"),
            Self::Rematch => tr!(LABELS, lang, "label-rematch"),
            Self::Language => tr!(LABELS, lang, "label-other-language"),
            Self::Moves => tr!(LABELS, lang, "label-moves"),
            Self::Review => tr!(LABELS, lang, "label-review"),
            Self::Retry => tr!(LABELS, lang, "label-retry"),
            Self::Quit => tr!(SCREEN, lang, "key-quit"),
            Self::Rules => tr!(SCREEN, lang, "key-rules"),
            Self::TwoPlayers => tr!(LABELS, lang, "label-two-players"),
            Self::Puzzles => tr!(LABELS, lang, "label-puzzles"),
            Self::Stats => tr!(LABELS, lang, "label-stats"),
            Self::Continue => tr!(LABELS, lang, "label-continue"),
            Self::Learn => tr!(LABELS, lang, "label-learn"),
            Self::Skip => tr!(LABELS, lang, "label-skip"),
            Self::Previous => tr!(LABELS, lang, "label-previous-step"),
            Self::Explore => tr!(EXPLORE, lang, "explore-title"),
            Self::OtherHeaps => tr!(EXPLORE, lang, "explore-other-heaps"),
            Self::Challenge => tr!(SCREEN, lang, "key-challenge"),
        }
    }
}

/// The letter of a key that was pressed with Ctrl. With Alt too it is AltGr, and only a character.
pub fn control_key(event: &Event) -> Option<char> {
    let key = event.as_key_press_event().filter(|key| key.modifiers == KeyModifiers::CONTROL)?;
    key.code.as_char()
}

/// How many heaps are named by a letter when a move is typed.
pub fn lettered_heaps(position: &Position) -> usize {
    Some(position.heaps().len()).filter(|&heaps| heaps > 1).unwrap_or(0)
}

/// What letters mean on a page.
#[derive(Default)]
pub struct Keys {
    /// The page's own shortcuts, besides those of every page.
    pub shortcuts: &'static [Shortcut],
    /// How many letters, from A on, name heaps and so cannot be shortcuts.
    pub lettered_heaps: usize,
    /// What has been typed. A letter that carries it on towards a word is no shortcut either.
    pub typed: String,
}

impl Keys {
    pub fn read(&self, key: KeyEvent) -> Option<Input> {
        let shortcut = |is_meant: &dyn Fn(Shortcut) -> bool| {
            self.shortcuts.iter().chain(&EVERYWHERE).copied().find(|&each| is_meant(each))
        };
        Some(match key.code {
            _ if key.kind == KeyEventKind::Release => return None,
            KeyCode::Char(letter) if key.modifiers == KeyModifiers::CONTROL => match letter {
                'c' | 'd' => Input::Shortcut(Shortcut::Quit),
                'j' => Input::Enter,
                'h' => Input::Backspace,
                'u' => Input::Delete,
                _ => return None,
            },
            KeyCode::Char(character) => {
                let folded = fold_width(&character.to_string());
                shortcut(&|each| {
                    folded.starts_with(each.letter()) && each.has_letter(self.lettered_heaps)
                })
                .filter(|_| {
                    self.typed.is_empty()
                        || !Word::begins_with(&format!("{}{character}", self.typed))
                })
                .map_or_else(|| Input::Text(character.into()), Input::Shortcut)
            }
            KeyCode::F(number) => {
                Input::Shortcut(shortcut(&|each| each.function_key() == Some(number))?)
            }
            KeyCode::Enter => Input::Enter,
            KeyCode::Esc => Input::Escape,
            KeyCode::Backspace => Input::Backspace,
            KeyCode::Delete => Input::Delete,
            KeyCode::Tab => Input::Tab,
            KeyCode::Up | KeyCode::BackTab => Input::Up,
            KeyCode::Down => Input::Down,
            KeyCode::Left => Input::Left,
            KeyCode::Right => Input::Right,
            KeyCode::PageUp => Input::PageUp,
            KeyCode::PageDown => Input::PageDown,
            KeyCode::Home => Input::Home,
            KeyCode::End => Input::End,
            _ => return None,
        })
    }
}
