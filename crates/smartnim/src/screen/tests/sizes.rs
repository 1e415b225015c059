//! Any size, any input.

use smartnim_game::Lang;
use smartnim_game::frontend::{Dice, Purpose, say};

use super::{ASCII, RULES, Scene, UNICODE, many_heaps, puzzle, scene, screens};
use crate::screen::chrome::rule_facts;

#[test]
fn every_screen_offers_a_way_out_at_every_size() {
    let widths = [1, 2, 27, 28, 33, 40, 55, 56, 79, 80, 131];
    let sizes =
        widths.into_iter().flat_map(|width| [1, 8, 9, 12, 19, 20].map(|rows| (width, rows)));
    for (name, scene, keys) in screens() {
        let mut driver = scene.after(keys);
        for size in sizes.clone().chain([(500, 200)]) {
            driver.size = size;
            let text = driver.text();
            let expected = if size.0 < 28 || size.1 < 9 { "P" } else { "Quit" };
            assert!(text.contains(expected), "{name} at {size:?}:\n{text}");
        }
    }
}

#[test]
fn the_facts_of_a_game_are_visible_on_the_smallest_screen() {
    let huge = [scene("half", &[u64::MAX]), scene("classic", &[u64::MAX; 26])];
    for scene in RULES.map(|rule| scene(rule, &[])).into_iter().chain(huge) {
        for (lang, look) in [(Lang::En, UNICODE), (Lang::En, ASCII), (Lang::Zh, UNICODE)] {
            let (setup, rules) = (scene.options.setup(1).unwrap(), &scene.options.rules);
            let mut driver = Scene { lang, look, size: (40, 12), ..scene.clone() }.after("⏎②");
            for fact in rule_facts(rules, lang) {
                driver.shows(&fact);
            }
            driver.shows(&say::opponent(setup.level(), lang));
            driver.shows(&say::to_move(setup.first(), lang));
            if !rules.rule().splits() {
                driver.shows(&say::legal_range(setup.start(), 0, lang));
            }
            driver.shows(&setup.start().heaps()[0].to_string());
        }
    }
}

#[test]
fn random_keys_clicks_and_resizes_never_lose_the_page() {
    // The first screen's links are left alone, since they read the data folder.
    let keys: Vec<char> = "⏎⏎⏎⏎⏎⎋⌫⇥←→→→↑↓↓⇞⇟⇱⇲ 0123ab:,三hurlmvt?②③".chars().collect();
    let boards =
        [scene("classic", &many_heaps()), scene("wythoff", &[u64::MAX, 3]), puzzle("moore:2")];
    let scenes = RULES.map(|rule| scene(rule, &[])).into_iter().chain(boards);
    for (seed, scene) in (0..).zip(scenes) {
        let mut dice = Dice::new(seed, Purpose::Heaps, 0);
        let mut below = |bound: u16| (dice.word() % u64::from(bound)) as u16;
        let mut driver = scene.after("⏎");
        for _ in 0..300 {
            let key = keys[usize::from(below(keys.len() as u16))].to_string();
            let text = driver.text();
            assert!(text.contains("Quit") || text.contains("退出"), "{text}");
            let is_at_menu = text.contains("Who starts") || text.contains("谁先拿");
            match below(6) {
                0 => driver.size = (28 + below(70), 9 + below(20)),
                1 if !is_at_menu => {
                    driver.click((below(driver.size.0), below(driver.size.1 - 2)));
                }
                _ if is_at_menu && "↑↓⇥".contains(&key) => {}
                _ => _ = driver.press(&key),
            }
        }
    }
}
