//! The course on the full screen.

use smartnim_game::frontend::Chapter;

use super::{ASCII, Scene, UNICODE, scene};

/// From the first screen to the first step of "up to half".
const TO_HALF: &str = "⎋k↓⏎";

#[test]
fn a_mark_is_chosen_by_arrow_letter_or_click() {
    let mut driver = scene("half", &[10]).after(TO_HALF);
    driver.press("s→→⏎").shows("What about 2?").press("a⏎").shows("What about 3?");
    driver.click_on("Won").shows("so you start").press("1⏎1⏎").shows("You started from 3 and lost");
}

#[test]
fn a_lost_game_leads_to_its_chapter() {
    scene("half", &[3]).after("1⏎1⏎").shows("chapter 2").press("k").shows("New rules");
}

#[test]
fn every_card_can_be_drawn_and_left_on_small_and_plain_screens() {
    for (size, look) in [((80, 24), ASCII), ((40, 12), UNICODE), ((28, 9), UNICODE)] {
        let mut driver = Scene { size, look, ..scene("half", &[10]) }.after("⎋k⏎");
        for _ in 0..20 * Chapter::all().count() {
            let text = driver.press("s").text();
            assert!(text.contains("Quit") && !text.contains("\\u{"), "{text}");
        }
        driver.shows("Kayles");
    }
}
