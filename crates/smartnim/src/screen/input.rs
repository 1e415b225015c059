//! What the player can do, whether by key or by click.

use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use smartnim_core::{fold_width, heap_label};
use smartnim_game::frontend::{LABELS, Word};
use smartnim_game::{Lang, tr};

use super::SCREEN;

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
    /// A click on a row of a list or a form.
    Row(usize),
    /// A click on one of a row's choices.
    Choice {
        row: usize,
        choice: usize,
    },
}

/// A command that has a key of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Help,
    Hint,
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
}

/// The shortcuts of every page.
pub const EVERYWHERE: [Shortcut; 3] = [Shortcut::Language, Shortcut::Help, Shortcut::Quit];

impl Shortcut {
    pub fn letter(self) -> char {
        match self {
            Self::Help => '?',
            Self::Hint => 'h',
            Self::Undo => 'u',
            Self::Redo | Self::Rules => 'r',
            Self::Rematch => 'n',
            Self::Language => 'l',
            Self::Moves => 'm',
            Self::Review => 'v',
            Self::Retry | Self::TwoPlayers => 't',
            Self::Quit => 'q',
            Self::Puzzles => 'p',
            Self::Stats => 's',
            Self::Continue => 'c',
        }
    }

    /// For when the letter names a heap, or an input method swallows it.
    pub fn function_key(self) -> Option<u8> {
        Some(match self {
            Self::Help => 1,
            Self::Hint => 2,
            Self::Undo => 3,
            Self::Redo => 4,
            Self::Rematch => 5,
            Self::Language => 6,
            Self::Moves => 7,
            Self::Quit => 8,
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
        }
    }

    /// The command that a word of line mode, such as 提示, stands for.
    pub fn of_word(text: &str) -> Option<Self> {
        Some(match Word::read(text)? {
            Word::Help => Self::Help,
            Word::Hint => Self::Hint,
            Word::Undo => Self::Undo,
            Word::Redo => Self::Redo,
            Word::Quit => Self::Quit,
            _ => return None,
        })
    }
}

/// The letter of a key that was pressed with Ctrl. With Alt too it is AltGr, and only a character.
pub fn control_key(event: &Event) -> Option<char> {
    let key = event.as_key_press_event().filter(|key| key.modifiers == KeyModifiers::CONTROL)?;
    key.code.as_char()
}

/// What a key means on a page with these shortcuts, where so many heaps go by their letters.
pub fn read_key(key: KeyEvent, shortcuts: &[Shortcut], lettered_heaps: usize) -> Option<Input> {
    let shortcut = |is_meant: &dyn Fn(Shortcut) -> bool| {
        shortcuts.iter().chain(&EVERYWHERE).copied().find(|&each| is_meant(each))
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
            shortcut(&|each| folded.starts_with(each.letter()) && each.has_letter(lettered_heaps))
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
