//! Glyphs, colours and line breaks.

use ratatui::style::{Color, Style};
use smartnim_game::Lang;
use unicode_width::UnicodeWidthStr;

use super::{ASCII, RULES, Scene, UNICODE, scene, screens};
use crate::screen::canvas::Canvas;
use crate::screen::look::{Look, may_be_wide};

/// Every screen, and every rule's longest explanation.
fn all_texts() -> Vec<(Scene, &'static str)> {
    let explained = RULES.map(|rule| (scene(rule, &[]), "⏎hh⇥"));
    let long_set =
        format!("set:{}", Vec::from_iter((1..40).map(|n| (2 * n).to_string())).join(","));
    let screens = screens().into_iter().map(|(_, scene, keys)| (scene, keys));
    screens.chain(explained).chain([(scene(&long_set, &[99]), "")]).collect()
}

#[test]
fn the_ascii_form_in_english_is_pure_ascii_without_colour() {
    for (scene, keys) in all_texts() {
        let mut driver = Scene { look: ASCII, ..scene }.after(keys);
        let text = driver.text();
        assert!(text.is_ascii() && !text.contains("\\u{"), "{text}");
        assert!(driver.frame().buffer.content.iter().all(|cell| cell.fg == Color::Reset));
    }
    Scene { look: ASCII, ..scene("half", &[10]) }.after("三").shows(r"\u{4e09}");
}

#[test]
fn a_glyph_of_doubtful_width_has_a_blank_after_it_and_no_background_is_set() {
    for (scene, keys) in all_texts() {
        for lang in [Lang::En, Lang::Zh] {
            let mut driver = Scene { lang, ..scene.clone() }.after(keys);
            for pair in driver.frame().buffer.content.windows(2) {
                let has_room = !may_be_wide(pair[0].symbol()) || pair[1].symbol() == " ";
                assert!(has_room, "{} in:\n{}", pair[0].symbol(), driver.text());
                assert_eq!(pair[0].bg, Color::Reset);
            }
        }
    }
}

fn look_with(variables: &str, may_be_old_console: bool) -> Look {
    let read = |name: &str| {
        let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
        pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
    };
    Look::from_variables(read, may_be_old_console)
}

#[test]
fn the_environment_decides_the_look() {
    let cases = [
        ("TERM=xterm LANG=zh_CN.UTF-8", false, true),
        ("TERM=xterm LANG=C.utf8 NO_COLOR=", false, true),
        ("TERM=xterm", false, true),
        ("TERM=xterm NO_COLOR=1", false, false),
        ("TERM=xterm LANG=en_US.UTF-8 LC_ALL=C", true, true),
        ("TERM=xterm SMARTNIM_ASCII=1", true, true),
        ("TERM=linux LANG=en_US.UTF-8", true, true),
        ("TERM=linux SMARTNIM_ASCII=0", false, true),
        ("TERM=vt220", true, false),
    ];
    for (variables, ascii, colour) in cases {
        assert_eq!(look_with(variables, false), Look { ascii, colour }, "{variables}");
    }
}

#[test]
fn on_windows_only_the_old_console_gets_the_ascii_form() {
    assert!(look_with("", true).ascii);
    // A double-click under Windows 11 sets no variable.
    assert!(!look_with("", false).ascii);
    for variables in ["WT_SESSION=1", "TERM_PROGRAM=vscode", "TERM=xterm", "SMARTNIM_ASCII=0"] {
        assert!(!look_with(variables, true).ascii, "{variables}");
    }
}

#[test]
fn lines_break_between_words_and_never_before_punctuation() {
    let canvas = Canvas::new(Default::default(), UNICODE, Lang::En);
    let wrap = |text: &str, width: u16| {
        Vec::from_iter(canvas.paragraph(text, Style::new(), width).iter().map(ToString::to_string))
    };
    assert_eq!(wrap("take 3, leaving 7", 9), ["take 3,", "leaving 7"]);
    assert_eq!(wrap("拿走三个，剩下 17 个。", 8), ["拿走三", "个，剩下", "17 个。"]);
    assert_eq!(wrap("1234567\n  --", 4), ["1234", "567", "  --"]);
    assert_eq!(canvas.shortened("至多拿一半", Style::new(), 6).content, "至多⋯");
    for width in 2..30 {
        let text = "必败数对是 (0, 0)、(1, 2)，where φ is the golden ratio。";
        let lines = wrap(text, width);
        assert!(lines.iter().all(|line| line.width() <= width.into()), "{lines:?}");
        assert_eq!(lines.concat().replace(' ', ""), canvas.spell(text).replace(' ', ""));
    }
}
