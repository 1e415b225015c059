//! Every key, and the game's rule and seed.

use ratatui::text::{Line, Span};
use smartnim_core::Rules;
use smartnim_game::frontend::LABELS;
use smartnim_game::{Localize, Setup, tr};
use unicode_width::UnicodeWidthStr;

use super::reader::Reader;
use crate::output::replay::replay_command;
use crate::screen::SCREEN;
use crate::screen::board::legend;
use crate::screen::canvas::{Canvas, cells};
use crate::screen::input::Shortcut;
use crate::screen::look::{FAINT, KEY, LEFT_RIGHT, PLAIN, STRONG, UP_DOWN};

pub fn help(rules: Rules, setup: Option<Setup>) -> Reader {
    let title = |lang| tr!(LABELS, lang, "label-help");
    Reader::new(title, move |canvas, width| lines(canvas, width, &rules, setup.as_ref()))
        .into_help()
}

fn lines(canvas: &Canvas, width: u16, rules: &Rules, setup: Option<&Setup>) -> Vec<Line<'static>> {
    let lang = canvas.lang;
    let mut lines = canvas.paragraph(&rules.localize(lang), STRONG, width);
    if let Some(setup) = setup {
        let replay = tr!(SCREEN, lang, "replay", command = replay_command(setup));
        lines.extend(canvas.paragraph(&replay, FAINT, width));
    }
    lines.push(Line::default());
    let keys = keys(canvas, rules);
    let key_width = keys.iter().map(|(key, _)| key.width()).max().unwrap_or(0) + 2;
    for (key, meaning) in keys {
        let mut lead = format!("{key}{}", " ".repeat(key_width - key.width()));
        for mut line in canvas.paragraph(&meaning, PLAIN, width.saturating_sub(cells(key_width))) {
            let lead = std::mem::replace(&mut lead, " ".repeat(key_width));
            line.spans.insert(0, Span::styled(lead, KEY));
            lines.push(line);
        }
    }
    lines.push(Line::default());
    lines.extend(canvas.paragraph(&tr!(SCREEN, lang, "explain-function-keys"), PLAIN, width));
    lines.push(Line::default());
    lines.extend(legend(canvas, false).map(|chip| chip.line));
    lines
}

fn keys(canvas: &Canvas, rules: &Rules) -> Vec<(String, String)> {
    let lang = canvas.lang;
    let both = |shortcut: Shortcut| match shortcut.function_key() {
        Some(number) => format!("{}  F{number}", shortcut.letter()),
        None => shortcut.letter().to_string(),
    };
    let [across, up_down, typing, mouse] = match rules.rule().splits() {
        true => ["explain-place", "explain-size", "explain-type-place", "explain-mouse-place"],
        false => ["explain-amount", "explain-heap", "explain-type", "explain-mouse"],
    };
    let space = if rules.rule().splits() { "explain-size" } else { "explain-space" };
    vec![
        (canvas.look.glyph(LEFT_RIGHT).into(), tr!(SCREEN, lang, across)),
        (canvas.look.glyph(UP_DOWN).into(), tr!(SCREEN, lang, up_down)),
        ("0-9".into(), tr!(SCREEN, lang, typing)),
        (tr!(SCREEN, lang, "space"), tr!(SCREEN, lang, space)),
        ("Enter".into(), tr!(SCREEN, lang, "explain-enter")),
        (tr!(SCREEN, lang, "mouse"), tr!(SCREEN, lang, mouse)),
        (both(Shortcut::Hint), tr!(SCREEN, lang, "explain-hint")),
        (both(Shortcut::Why), tr!(SCREEN, lang, "explain-why")),
        (both(Shortcut::Explore), tr!(SCREEN, lang, "explain-explore")),
        (both(Shortcut::Undo), tr!(SCREEN, lang, "explain-undo")),
        (both(Shortcut::Redo), tr!(SCREEN, lang, "explain-redo")),
        (both(Shortcut::Rematch), tr!(SCREEN, lang, "explain-rematch")),
        (both(Shortcut::Language), tr!(SCREEN, lang, "explain-language")),
        (both(Shortcut::Moves), tr!(SCREEN, lang, "explain-moves")),
        (both(Shortcut::Quit), tr!(SCREEN, lang, "explain-quit")),
        (both(Shortcut::Review), tr!(SCREEN, lang, "explain-review")),
        (both(Shortcut::Retry), tr!(SCREEN, lang, "explain-retry")),
        (both(Shortcut::Challenge), tr!(SCREEN, lang, "explain-challenge")),
        ("Esc".into(), tr!(SCREEN, lang, "explain-escape")),
    ]
}
