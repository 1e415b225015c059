//! Glyphs and styles, and what a console can show of them.

use std::env;

use ratatui::style::{Color, Modifier, Style};
use smartnim_game::Lang;
use unicode_width::UnicodeWidthStr;

// No background is ever set, and these four colours read on light and dark alike.
pub const PLAIN: Style = Style::new();
pub const STRONG: Style = PLAIN.add_modifier(Modifier::BOLD);
pub const FAINT: Style = PLAIN.add_modifier(Modifier::DIM);
pub const ACCENT: Style = PLAIN.fg(Color::Cyan);
pub const GOOD: Style = PLAIN.fg(Color::Green);
pub const BAD: Style = PLAIN.fg(Color::Red);
pub const RIVAL: Style = PLAIN.fg(Color::Magenta);
pub const KEY: Style = bold(ACCENT);

pub const fn bold(style: Style) -> Style {
    style.add_modifier(Modifier::BOLD)
}

pub const fn filled(style: Style) -> Style {
    bold(style).add_modifier(Modifier::REVERSED)
}

/// The same glyph for a Unicode terminal and for the ASCII form.
///
/// One that [`may_be_wide`] must be drawn with a blank after it.
#[derive(Clone, Copy)]
pub struct Glyph(pub &'static str, pub &'static str);

pub const POINTER: Glyph = Glyph("▸", ">");
pub const SEPARATOR: Glyph = Glyph("∙", "|");
pub const RULE: Glyph = Glyph("╌", "-");
pub const WALL: Glyph = Glyph("╎", "|");
pub const ELLIPSIS: Glyph = Glyph("⋯", "~");
pub const ABOVE: Glyph = Glyph("▴", "^");
pub const BELOW: Glyph = Glyph("▾", "v");
pub const LEAVES: Glyph = Glyph("→", "->");
pub const LEFT_RIGHT: Glyph = Glyph("← →", "Left/Right");
pub const UP_DOWN: Glyph = Glyph("↑ ↓", "Up/Down");

/// Whether some CJK terminals draw this wider than others do.
pub fn may_be_wide(symbol: &str) -> bool {
    symbol.width_cjk() != symbol.width()
}

/// What the console can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub ascii: bool,
    pub colour: bool,
}

impl Look {
    pub fn detect() -> Self {
        #[cfg(windows)]
        let may_be_old_console = !crate::windows_console::is_drawn_by_a_terminal();
        #[cfg(not(windows))]
        let may_be_old_console = false;
        let read = |name: &str| env::var_os(name).map(|value| value.to_string_lossy().into());
        Self::from_variables(read, may_be_old_console)
    }

    /// `may_be_old_console` is Windows' own word, which a terminal that names itself overrules.
    pub fn from_variables(read: impl Fn(&str) -> Option<String>, may_be_old_console: bool) -> Self {
        let variable = |name: &str| read(name).filter(|value| !value.is_empty());
        let term = variable("TERM");
        let is_one_of = |families: &[&str]| {
            term.iter().any(|term| families.iter().any(|family| term.starts_with(family)))
        };
        let is_hardware = is_one_of(&["vt1", "vt2", "vt3", "vt4", "vt5"]);
        let has_few_glyphs = is_hardware || is_one_of(&["linux", "cons", "ansi", "sun", "wsvt"]);
        // Without any locale, as in a container, the terminal is all but certain to speak UTF-8.
        let is_not_utf8 = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(variable)
            .is_some_and(|locale| !locale.to_lowercase().replace('-', "").contains("utf8"));
        let is_old_windows_console = may_be_old_console
            && ["TERM", "WT_SESSION", "TERM_PROGRAM"].into_iter().find_map(variable).is_none();
        let needs_ascii = has_few_glyphs || is_not_utf8 || is_old_windows_console;
        Self {
            ascii: variable("SMARTNIM_ASCII").map_or(needs_ascii, |value| value != "0"),
            colour: variable("NO_COLOR").is_none() && !is_hardware,
        }
    }

    pub fn glyph(self, glyph: Glyph) -> &'static str {
        if self.ascii { glyph.1 } else { glyph.0 }
    }

    /// A text in characters that this console has, and whose width is beyond doubt.
    pub fn spell(self, text: &str, lang: Lang) -> String {
        let mut spelled = String::with_capacity(text.len());
        for character in text.chars() {
            let glyph = match character {
                '…' => Glyph("⋯", "..."),
                '“' | '”' => Glyph("\"", "\""),
                '·' => Glyph("∙", "*"),
                '×' => Glyph("×", "x"),
                '≤' => Glyph("<=", "<="),
                '≥' => Glyph(">=", ">="),
                '≠' => Glyph("!=", "!="),
                'k' if !self.ascii && spelled.ends_with("2^") => {
                    spelled.pop();
                    Glyph("ᵏ", "^k")
                }
                '−' => Glyph("−", "-"),
                '⌊' => Glyph("⌊", "floor("),
                '⌋' => Glyph("⌋", ")"),
                'φ' if spelled.ends_with('k') => Glyph("ϕ", "*phi"),
                'φ' => Glyph("ϕ", "phi"),
                _ if self.ascii && lang == Lang::En && !character.is_ascii() => {
                    spelled.extend(character.escape_unicode());
                    continue;
                }
                _ => {
                    spelled.push(character);
                    continue;
                }
            };
            spelled.push_str(self.glyph(glyph));
        }
        spelled
    }
}
