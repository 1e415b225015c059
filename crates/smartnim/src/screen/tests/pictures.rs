//! A snapshot of each screen: in both languages, at the usual size and the smallest.

use std::time::Instant;

use ratatui::layout::Rect;
use smartnim_game::frontend::Controller;
use smartnim_game::{Lang, Options, Record, Stats};

use super::{ASCII, Scene, UNICODE, scene, screens, text_of};
use crate::screen::canvas::Canvas;
use crate::screen::chrome::page_area;
use crate::screen::pages::{self, Page};

fn gallery(picture: impl Fn(Lang, (u16, u16)) -> String) -> String {
    let mut pictures = Vec::new();
    for lang in [Lang::En, Lang::Zh] {
        for (width, height) in [(80, 24), (40, 12)] {
            pictures
                .push(format!("== {lang} {width}x{height}\n{}", picture(lang, (width, height))));
        }
    }
    pictures.join("\n")
}

#[test]
fn each_screen() {
    for (name, scene, keys) in screens() {
        let picture = |lang, size| Scene { lang, size, ..scene.clone() }.after(keys).text();
        insta::assert_snapshot!(name, gallery(picture));
    }
}

#[test]
fn statistics() {
    let mut stats = Stats::default();
    for (rule, moves) in [("half", r#"["1"],["1"]"#), ("max:3", r#"["1"],["1"]"#), ("half", "")] {
        let last = if rule == "half" { "loses" } else { "wins" };
        let json = format!(
            r#"{{"format":1,"rule":"{rule}","last":"{last}","heaps":["2"],"moves":[{moves}]}}"#
        );
        stats.add(&Record::from_bytes(json.as_bytes()).unwrap());
    }
    let picture = |lang, (width, height)| {
        let mut canvas = Canvas::new(Rect::new(0, 0, width, height), UNICODE, lang);
        let area = page_area(&canvas);
        let controller = Controller::new(Options::default(), None, 0);
        pages::stats(stats.clone(), Default::default(), &[]).draw(
            &mut canvas,
            area,
            &controller,
            Instant::now(),
        );
        text_of(&canvas)
    };
    insta::assert_snapshot!(gallery(picture));
}

#[test]
fn ascii_form() {
    let scene = Scene { look: ASCII, ..scene("half", &[30, 900, 12]) };
    insta::assert_snapshot!(gallery(|lang, size| {
        Scene { lang, size, ..scene.clone() }.after("a4⏎c2").text()
    }));
}
