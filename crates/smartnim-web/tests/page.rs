//! The page's state, without a browser. web/tests plays the page itself.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use smartnim_core::{Outcome, Position};
use smartnim_game::Record;
use smartnim_web::{Link, Page};

fn open(link: &str) -> Page {
    let mut page = Page::new("en", 1);
    assert!(page.follow_link(link), "{link}");
    page
}

fn view(page: &Page) -> Value {
    serde_json::from_str(&page.view()).unwrap()
}

fn record(page: &Page) -> Record {
    Record::from_bytes(page.record().as_bytes()).unwrap()
}

fn play(page: &mut Page, moves: &[&str]) {
    for typed in moves {
        page.type_move(typed);
        page.confirm();
    }
}

#[test]
fn the_first_known_locale_is_spoken() {
    assert_eq!(Page::new(",fr-FR,zh-TW,en", 1).lang(), "zh");
    assert_eq!(Page::new("fr", 1).lang(), "en");
}

#[test]
fn a_link_with_only_a_language_keeps_the_game() {
    let mut page = open("heaps=10");
    let before = page.record();
    assert!(!page.follow_link("#lang=zh"));
    assert_eq!((page.lang().as_str(), page.record()), ("zh", before));
    assert_eq!(view(&page)["note"], Value::Null);
}

#[test]
fn seeing_the_answers_counts_as_a_hint_only_before_the_end() {
    for (moves, assisted) in [(&["1"][..], true), (&["1", "1"], false)] {
        let mut page = open("heaps=4");
        play(&mut page, moves);
        page.toggle_why();
        assert_eq!(record(&page).is_assisted(), assisted);
    }
}

#[test]
fn an_open_why_view_does_not_follow_into_an_unassisted_game() {
    let mut page = open("heaps=10");
    page.show_puzzle();
    play(&mut page, &["1"]);
    page.toggle_why();
    assert_ne!(view(&page)["why"], Value::Null);
    page.show_puzzle();
    assert_eq!(view(&page)["why"], Value::Null);
    page.show_game();
    assert_eq!(view(&page)["why"], Value::Null);
    page.toggle_why();
    page.rematch();
    assert_eq!(view(&page)["why"], Value::Null);
    assert!(!record(&page).is_assisted());
}

#[test]
fn the_grid_has_exactly_the_losing_pairs() {
    for last in ["wins", "loses"] {
        let link = format!("rule=wythoff&last={last}&heaps=30,17");
        let rules = Link::read(&link).unwrap().options.rules;
        let mut page = open(&link);
        page.toggle_why();
        let mut drawn: Vec<[u64; 2]> =
            serde_json::from_value(view(&page)["why"]["figure"]["losing"].take()).unwrap();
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
    page.toggle_why();
    let figure = view(&page)["why"]["figure"].take();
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
        let page = Page::new(lang, 1);
        let missing: Vec<_> = keys.iter().filter(|key| page.text(key).is_none()).collect();
        assert!(missing.is_empty(), "{lang}: {missing:?}");
    }
}

fn act(page: &mut Page, action: u8, number: u64) {
    let (heap, small) = (number as usize % 4, number % 9);
    match action {
        0..=3 => page.pick(heap, if action == 0 { number } else { small }),
        4 => page.more(heap),
        5 => page.fewer(heap),
        6..=10 => page.confirm(),
        11 => page.hint(),
        12 => page.undo(),
        13 => page.redo(),
        14 => page.toggle_why(),
        15 => page.review(Some(small as usize).filter(|_| heap > 0)),
        16 => page.retry(),
        17 => page.show_puzzle(),
        18 | 19 => page.show_game(),
        20 => page.type_move(&small.to_string()),
        21 => page.speak(["en", "zh"][heap % 2]),
        _ => page.rematch(),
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
    fn after_any_actions_the_board_shows_the_record(
        link in GAME,
        actions in prop::collection::vec((0..23_u8, any::<u64>()), 40),
    ) {
        let mut page = open(&link);
        for (action, number) in actions {
            act(&mut page, action, number);
            let (view, record) = (view(&page), record(&page));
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
fn confirming_nothing_plays_only_a_forced_move() {
    for (link, moves) in [("heaps=3", 2), ("heaps=4", 0), ("heaps=1,1", 0)] {
        let mut page = open(link);
        page.confirm();
        assert_eq!(record(&page).moves().len(), moves, "{link}");
    }
}

#[test]
fn the_set_up_is_refused_in_its_own_words_and_leaves_the_board_alone() {
    let mut page = open("heaps=10");
    let before = page.view();
    for (fields, field) in [("rule=max:x", "Rule: "), ("heaps=x", "Heaps: "), ("seed=x", "Seed: ")]
    {
        let refusal = page.new_game(fields).unwrap();
        assert!(refusal.starts_with(field) && !refusal.contains('='), "{refusal}");
        assert_eq!(page.view(), before);
    }
    assert_eq!(page.new_game("rule=max:max:3&heaps=9"), None);
}
