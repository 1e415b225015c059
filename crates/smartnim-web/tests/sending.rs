//! Links that carry moves, sent between two people who each have a browser.
#![allow(clippy::unwrap_used)]

mod common;

use common::{Memory, Tab};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::json;
use smartnim_core::Rule;
use smartnim_game::frontend::say;
use smartnim_web::{Browser, Page};

fn link(tab: &Tab) -> String {
    tab.screen()["links"]["moves"].as_str().unwrap().split_once('#').unwrap().1.to_owned()
}

fn games(browser: &Memory) -> usize {
    browser.keys().iter().filter(|key| key.starts_with("game/")).count()
}

#[test]
fn a_game_sent_back_and_forth_is_one_whole_game_for_each_player_under_every_rule() {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for rule in Rule::EXAMPLES {
        let browsers = [Memory::default(), Memory::default()];
        let mut links = vec![format!("rule={rule}&two-players&seed=3")];
        let finished = loop {
            let mut tab = browsers[links.len() % 2].open(links.last().unwrap());
            let record = tab.record();
            assert_eq!(record.moves().len() + 1, links.len(), "{links:?}");
            let Some(chosen) = record.position().random_move(|| rng.next_u64()) else {
                break record;
            };
            tab.play(&[&say::notation(record.position(), &chosen)]);
            links.push(link(&tab));
        };
        for browser in &browsers {
            for old in &links[1..] {
                assert_eq!(browser.open(old).record(), finished, "{old}");
            }
            assert_eq!(games(browser), 1, "{rule}");
        }
    }
}

#[test]
fn a_link_that_departs_from_the_stored_game_is_another_and_both_are_kept() {
    let browser = Memory::default();
    for (moves, left) in [("1,2", 17), ("1,3", 16), ("1,2", 17)] {
        let tab = browser.open(&format!("heaps=20&two-players&moves={moves}"));
        assert_eq!(tab.record().position().heaps(), [left]);
    }
    assert_eq!(games(&browser), 2);
}

#[test]
fn moves_without_heaps_join_no_game_that_began_elsewhere() {
    let browser = Memory::default();
    let other = browser.open("two-players&seed=3&moves=1,2").record();
    let sent = browser.open("two-players&moves=1").record();
    assert_ne!(sent.setup().start(), other.setup().start());
    assert_eq!(sent.moves().len(), 1);
}

#[test]
fn a_game_sent_for_review_is_no_result_of_the_receivers() {
    let browser = Memory::default();
    for sent in ["heaps=2&moves=1,1", "heaps=2&two-players&moves=1,1"] {
        let mut tab = browser.open(sent);
        tab.act(json!({"review": null}));
        assert_eq!(tab.view()["review"]["last"], 2);
    }
    assert_eq!(games(&browser), 0);
}

#[test]
fn a_link_cannot_make_the_computer_blunder_into_an_achievement() {
    let browser = Memory::default();
    let mut tab = browser.open("heaps=7&moves=1,1");
    tab.play(&["2", "1"]);
    assert_eq!(tab.view()["ending"]["winner"], "human");
    assert!(tab.record().is_assisted());
    assert_eq!(browser.read("progress"), None);
}

#[test]
fn too_many_moves_are_refused_by_name() {
    let tab = Memory::default().open(&format!("heaps=9999&moves={}", "1,".repeat(2001)));
    assert!(tab.view()["note"]["text"].as_str().unwrap().contains("at most 2000 moves"));
}

#[test]
fn a_link_to_ones_own_unfinished_game_opens_that_game() {
    let browser = Memory::default();
    let mut tab = browser.open("heaps=20&seed=5");
    tab.play(&["5"]);
    let earlier = link(&tab);
    tab.play(&["1"]);
    let mut other = browser.open(&earlier);
    assert_eq!(other.record(), tab.record());
    other.play(&["1"]);
    assert_eq!(games(&browser), 1);
}

#[test]
fn a_move_can_still_be_sent_after_a_reload() {
    let browser = Memory::default();
    let can_send_after_reload = |tab: &Tab| {
        let mut reloaded = Tab(Page::new(Box::new(browser.clone()), "en", 2));
        reloaded.act(json!({"arrive": tab.screen()["mirror"]}));
        reloaded.view()["canSend"] == true
    };
    let mut tab = browser.open("heaps=20&two-players&moves=3");
    assert!(!can_send_after_reload(&tab));
    tab.play(&["2"]);
    assert!(can_send_after_reload(&tab));
}
