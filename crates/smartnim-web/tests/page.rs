//! The page's state, without a browser. web/tests plays the page itself.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;
use std::path::Path;

use common::{Memory, Tab};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use smartnim_core::{Outcome, Position};
use smartnim_web::{Browser, Link, Page};

fn open(link: &str) -> Tab {
    Memory::default().open(link)
}

#[test]
fn the_first_known_locale_is_spoken() {
    for (locales, lang) in [(",fr-FR,zh-TW,en", "zh"), ("fr", "en")] {
        assert_eq!(Tab(Page::new(Box::new(Memory::default()), locales, 1)).screen()["lang"], lang);
    }
}

#[test]
fn a_language_alone_or_added_to_the_address_keeps_the_game() {
    for fragment in ["lang=zh", "heaps=10&lang=zh"] {
        let mut page = open("heaps=10");
        page.play(&["1"]);
        let before = page.record();
        page.arrive(fragment);
        assert_eq!((page.screen()["lang"].take(), page.record()), (json!("zh"), before));
        assert_eq!(page.view()["note"], Value::Null);
    }
}

#[test]
fn a_record_that_a_later_version_has_stored_meanwhile_is_not_written_over() {
    let browser = Memory::default();
    let mut page = browser.open("heaps=20");
    page.play(&["1"]);
    let key = browser.keys().into_iter().find(|key| key.starts_with("game/")).unwrap();
    browser.write(&key, r#"{"format":99}"#);
    page.play(&["1"]);
    assert_eq!(browser.read(&key).unwrap(), r#"{"format":99}"#);
    assert_eq!(browser.open("").record(), page.record());
}

#[test]
fn a_language_that_is_not_spoken_is_named_and_costs_no_game() {
    let page = open("heaps=10&lang=fr");
    assert_eq!(page.record().position().heaps(), [10]);
    assert!(page.view()["note"]["text"].as_str().unwrap().contains("“fr”"));
}

#[test]
fn seeing_the_answers_counts_as_a_hint_only_before_the_end() {
    for (moves, assisted) in [(&["1"][..], true), (&["1", "1"], false)] {
        let mut page = open("heaps=4");
        page.play(moves);
        page.act(json!("why"));
        assert_eq!(page.record().is_assisted(), assisted);
    }
}

#[test]
fn an_open_why_view_does_not_follow_into_an_unassisted_game() {
    let mut page = open("heaps=10");
    page.act(json!({"go": "puzzles"}));
    page.play(&["1"]);
    page.act(json!("why"));
    assert_ne!(page.view()["why"], Value::Null);
    page.act(json!({"go": "puzzles"}));
    assert_eq!(page.view()["why"], Value::Null);
    page.act(json!({"go": ""}));
    assert_eq!(page.view()["why"], Value::Null);
    page.act(json!("why"));
    page.act(json!("rematch"));
    assert_eq!(page.view()["why"], Value::Null);
    assert!(!page.record().is_assisted());
}

#[test]
fn the_grid_has_exactly_the_losing_pairs() {
    for last in ["wins", "loses"] {
        let link = format!("rule=wythoff&last={last}&heaps=30,17");
        let rules = Link::read(&link).unwrap().options.rules;
        let mut page = open(&link);
        page.act(json!("why"));
        let mut drawn: Vec<[u64; 2]> =
            serde_json::from_value(page.view()["why"]["figure"]["losing"].take()).unwrap();
        drawn.sort_unstable();
        let losing: Vec<[u64; 2]> = (0..=30)
            .flat_map(|a| (0..=30).map(move |b| [a, b]))
            .filter(|pair| Position::new(rules.clone(), pair).unwrap().outcome() == Outcome::Loss)
            .collect();
        assert_eq!(drawn, losing);
    }
}

#[test]
fn a_long_line_skips_sizes_but_not_the_winning_move() {
    let mut page = open("heaps=18446744073709551614");
    page.act(json!("why"));
    let figure = page.view()["why"]["figure"].take();
    let target = figure["path"][0]["to"].as_u64().unwrap() as usize;
    let rung = json!({"size": "9223372036854775807", "losing": true, "gap": true});
    assert_eq!(figure["stops"][target], rung);
}

#[test]
fn every_text_that_the_page_asks_for_exists() {
    fn source(path: &Path) -> String {
        let Ok(entries) = fs::read_dir(path) else { return fs::read_to_string(path).unwrap() };
        entries.map(|entry| source(&entry.unwrap().path())).collect()
    }
    let source = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src"));
    let is_key = |text: &&str| text.starts_with("page-") || text.starts_with("label-");
    let keys: Vec<&str> = source.split('"').filter(is_key).collect();
    assert!(keys.len() > 50);
    for lang in ["en", "zh"] {
        let page = Page::new(Box::new(Memory::default()), lang, 1);
        let missing: Vec<_> = keys.iter().filter(|key| page.text(key).is_none()).collect();
        assert!(missing.is_empty(), "{lang}: {missing:?}");
    }
}

fn action(kind: u8, number: u64) -> Value {
    let (heap, small) = (number as usize % 4, number % 9);
    let places = ["puzzles", "learn=half", "daily", "statistics"];
    match kind {
        0 => json!({"pick": {"heap": heap, "count": number.to_string()}}),
        1..=3 => json!({"pick": {"heap": heap, "count": small.to_string()}}),
        4 => json!({"more": heap}),
        5 => json!({"fewer": heap}),
        6..=10 => json!("confirm"),
        11 => json!("hint"),
        12 => json!("undo"),
        13 => json!("redo"),
        14 => json!("why"),
        15 => json!({"review": Some(small).filter(|_| heap > 0)}),
        16 => json!("retry"),
        17 => json!({"go": places[heap]}),
        18 | 19 => json!({"go": ""}),
        20 => json!({"write": small.to_string()}),
        21 => json!({"speak": (["en", "zh"][heap % 2])}),
        22 => json!("explore"),
        _ => json!("rematch"),
    }
}

const GAME: &str = "rule=(half|half-strict|max:3|set:2,5|fibonacci)&heaps=([3-9]|18446744073709551615)\
    &last=(wins|loses)&level=dumb|rule=(half|classic|wythoff|moore:2)&heaps=[2-9],[0-9]{1,19}\
    &last=(wins|loses)&(two-players|first=computer)";

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(100)
    })]

    #[test]
    fn after_any_actions_the_board_shows_the_record_and_a_reload_keeps_the_place(
        link in GAME,
        actions in prop::collection::vec((0..24_u8, any::<u64>()), 40),
    ) {
        let browser = Memory::default();
        let mut page = browser.open(&link);
        for (kind, number) in actions {
            page.act(action(kind, number));
            let mut reloaded = Tab(Page::new(Box::new(browser.clone()), "en", 2));
            let mirror = page.screen()["mirror"].take();
            reloaded.act(json!({"arrive": mirror}));
            prop_assert_eq!(&reloaded.screen()["mirror"]["entry"], &mirror["entry"]);
            prop_assert_eq!(&reloaded.screen()["mirror"]["address"], &mirror["address"]);
            let (view, record) = (page.view(), page.record());
            if view["mode"] == "play" {
                for (heap, size) in record.position().heaps().iter().enumerate() {
                    prop_assert_eq!(&view["heaps"][heap]["size"], &size.to_string());
                }
                prop_assert_eq!(view["hand"].is_null(), record.winner().is_some());
                let is_fair = record.is_assisted() || record.winner().is_some();
                prop_assert!(view["why"].is_null() || is_fair);
            }
        }
    }
}

#[test]
fn the_empty_field_shows_a_range_and_so_advises_no_move() {
    assert_eq!(open("heaps=3,5,7&rule=classic").view()["hand"]["placeholder"], "A1 to C7");
}

#[test]
fn confirming_nothing_plays_only_a_forced_move() {
    for (link, moves) in [("heaps=3", 2), ("heaps=4", 0), ("heaps=1,1", 0)] {
        let mut page = open(link);
        page.act(json!("confirm"));
        assert_eq!(page.record().moves().len(), moves, "{link}");
    }
}

#[test]
fn the_set_up_is_refused_in_its_own_words_and_leaves_the_board_alone() {
    let mut page = open("heaps=10");
    let before = page.view();
    let mut start = |changes: Value| {
        let mut fields = page.screen()["fields"].take();
        fields.as_object_mut().unwrap().extend(changes.as_object().cloned().unwrap());
        page.act(json!({"start": fields}));
        (page.screen()["formError"].as_str().map(str::to_owned), page.view())
    };
    for (changes, field) in [
        (json!({"rule": "max", "numbers": "x"}), "Rule: "),
        (json!({"heaps": "x"}), "Heaps: "),
        (json!({"seed": "x"}), "Seed: "),
    ] {
        let (refusal, view) = start(changes);
        assert!(refusal.as_ref().is_some_and(|it| it.starts_with(field) && !it.contains('=')));
        assert_eq!(view, before);
    }
    assert_eq!(start(json!({"rule": "max", "numbers": "max:3", "heaps": "9"})).0, None);
}
