//! Where the items of a board stand, from move to move and from size to size.

use std::collections::BTreeSet;

use super::{Driver, scene};

/// The cells of the board that show one of these glyphs. The legend has a word after its glyph.
fn cells(driver: &mut Driver, glyphs: &str) -> BTreeSet<(u16, u16)> {
    let mut found = BTreeSet::new();
    for glyph in glyphs.chars() {
        let in_legend: Vec<_> =
            ('a'..='z').flat_map(|it| driver.find(&format!("{glyph} {it}"))).collect();
        found.extend(
            driver.find(&glyph.to_string()).into_iter().filter(|it| !in_legend.contains(it)),
        );
    }
    found
}

#[test]
fn the_items_that_are_lit_are_the_ones_that_go() {
    for (rule, heaps, keys) in [("half", &[60][..], "23"), ("wythoff", &[7, 12], "a4 b4")] {
        let mut two = scene(rule, heaps);
        two.options.two_players = true;
        let mut driver = two.after("");
        for _ in 0..2 {
            let lit = cells(driver.press(keys), "◉");
            assert!(!lit.is_empty());
            assert_eq!(cells(driver.press("⏎"), "✕"), lit);
            driver.press("u1⏎");
        }
    }
}

#[test]
fn no_item_moves_in_a_whole_game_at_80_by_24() {
    let single = (10..=100).step_by(15).map(|heap| ("half", vec![heap]));
    let others = [
        ("half", vec![1000]),
        ("classic", vec![3, 4, 5]),
        ("wythoff", vec![12, 19]),
        ("moore:2", vec![9, 7, 8, 4]),
        ("fibonacci", vec![90]),
    ];
    for (rule, heaps) in single.chain(others) {
        let mut driver = scene(rule, &heaps).after("");
        let mut boards = BTreeSet::new();
        loop {
            // The header has dots between its facts.
            let mut places = cells(&mut driver, "●○✕∙⋯");
            places.retain(|&(x, y)| y > 0 && x < 54);
            if driver.find("▰").is_empty() {
                boards.insert(places);
            }
            if driver.find("Your turn").is_empty() {
                break;
            }
            driver.press("→⏎");
        }
        assert_eq!(boards.len(), 1, "{rule} {heaps:?}");
    }
}

#[test]
fn a_large_screen_has_large_items() {
    for heap in [10, 100] {
        let mut driver = scene("half", &[heap]).sized(200, 60).after("");
        let items = driver.find("⠻⣿⣿⠟");
        assert_eq!(items.len() as u64, heap / 2);
        driver.click(items[2]).shows("Enter Take 3");
    }
}

#[test]
fn pins_are_knocked_out_where_they_are_clicked_and_the_others_stay() {
    let mut driver = scene("kayles", &[9]).after("");
    let pins: Vec<_> = cells(&mut driver, "●").into_iter().collect();
    driver.click(pins[2]).click(pins[3]).click(pins[3]);
    driver.shows("You knock out pins 3 and 4, leaving 2, 5.");
    let standing = cells(&mut driver, "●");
    assert!(standing.iter().all(|pin| pins.contains(pin) && !pins[2..4].contains(pin)));
    assert!(standing.len() >= 5);
}

#[test]
fn a_click_between_two_items_cuts_there() {
    let mut driver = scene("lasker", &[7]).after("");
    let (x, y) = cells(&mut driver, "●").into_iter().nth(1).unwrap();
    driver.click((x + 2, y)).click((x + 2, y));
    driver.shows("You split the heap into 2 and 5");
}
