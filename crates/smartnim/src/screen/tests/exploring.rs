//! The exploring board and the ladder.

use smartnim_game::Level;

use super::{LOSE_FROM_TEN, puzzle, scene};

#[test]
fn both_sides_are_moved_with_a_verdict_and_the_game_stays_as_it_was() {
    let mut driver = scene("half", &[10]).after("x");
    driver.shows("Player 1 wins, with this move only: take 3.").shows("counts as a hint");
    driver.press("3⏎").shows("Player 2's turn").shows("No move wins");
    driver.press("u1⏎").shows("Player 2 wins, with this move only: take 2.");
    driver.press("2⏎3⏎1⏎1⏎1⏎1⏎").shows("Player 2 wins!").hides("Review");
    driver.press("⎋").shows("Your turn").shows("10 left").shows("None yet");
}

#[test]
fn other_heaps_are_asked_for_until_they_can_be_played() {
    let mut driver = scene("wythoff", &[4, 5]).after("explore⏎n7⏎");
    driver
        .shows("exactly 2")
        .press(" 7⏎")
        .shows("take 3 from A; take 3 from B")
        .hides("Type the sizes");
}

#[test]
fn a_review_is_explored_from_its_move_and_a_puzzle_leads_back_to_its_run() {
    scene("half", &[10]).after(LOSE_FROM_TEN).press("v→x").shows("8 left").shows("Player 2 wins");
    puzzle("half").after("x").hides("Player 1");
    puzzle("half").after("1⏎x").shows("Player 1 wins").press("⎋").shows("Puzzle 2");
}

#[test]
fn one_key_takes_the_next_challenge_after_a_win() {
    for (level, offer, header) in [
        (Level::Dumb, "c Next: Medium", "Up to half ∙ Last move loses ∙ Medium"),
        (Level::Smart, "c Next: Classic Nim", "Classic Nim ∙ Last move wins ∙ Smart"),
    ] {
        let mut scene = scene("half", &[2]);
        scene.options.level = Some(level);
        scene.after("1⏎").shows(offer).press("c").shows(header).shows("Your turn");
    }
    scene("half", &[10]).after(LOSE_FROM_TEN).hides("Next");
}
