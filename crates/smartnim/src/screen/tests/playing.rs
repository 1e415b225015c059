//! The way from page to page.

use std::time::Duration;

use smartnim_core::Rules;
use smartnim_game::{First, Level, Puzzles};

use super::{LOSE_FROM_TEN, RULES, puzzle, scene, text_of};

#[test]
fn enter_alone_starts_a_game_that_hints_win_under_every_rule() {
    for (index, rule) in RULES.into_iter().enumerate() {
        let mut driver = scene("half", &[]).after(&format!("r{}⏎⏎", "↓".repeat(index)));
        let command = driver.app.farewell().unwrap();
        assert!(index == 0 || command.contains(&format!("--rule {rule} --seed")), "{command}");
        for _ in 0..100 {
            if driver.text().contains("Your turn") {
                // Not `h`, which names a heap once a game has split into eight.
                driver.press("②②⏎");
            }
        }
        driver.shows("You win!");
    }
}

#[test]
fn the_first_screen_sets_the_game_up() {
    let cases = [
        ("１２↓←↓→⏎", "smartnim 12 --level medium --first computer --seed 1"),
        ("t3 4⏎", "smartnim 3 4 --two-players --seed 1"),
        ("↑→⏎1,000⏎", "smartnim 1000 --two-players --seed 1"),
        ("r↓↓↓7←⏎20⏎", "smartnim 20 --rule max:7 --last loses --seed 1"),
        ("r↓↓↓↓,9⏎20⏎", "smartnim 20 --rule set:1,3,4,9 --seed 1"),
    ];
    for (keys, command) in cases {
        let farewell = scene("half", &[]).after(keys).app.farewell().unwrap();
        assert_eq!(farewell, format!("To play this game again: {command}"));
    }
    let mut clicked = scene("half", &[]).after("8");
    clicked.click_on("Dumb").click_on("Start").shows("∙ Dumb").shows("8 left");
}

#[test]
fn flags_are_the_starting_values() {
    let mut scene = scene("max:5", &[]);
    (scene.options.level, scene.options.first) = (Some(Level::Dumb), Some(First::Random));
    scene.after("").shows("Up to 5").shows("[Dumb]").shows("[Random]").press("⏎").hides("Seed");
}

#[test]
fn a_set_up_that_cannot_be_played_says_why() {
    for (width, height) in [(80, 24), (40, 12)] {
        let first = |rule| scene(rule, &[]).sized(width, height);
        first("half").after("0⏎").shows("no move to make").press("⌫9⏎").shows("9 left");
        first("half").after("x⏎").shows("not a number");
        first("wythoff").after("5⏎").shows("exactly 2");
        first("half").after("r↓↓↓0⏎").shows("must be at least 1");
    }
}

#[test]
fn the_menu_keeps_the_game_and_its_rematch() {
    let mut driver = scene("half", &[10]).after("2⏎⎋");
    driver.shows("Who starts").press("c").shows("7 left");
    driver.press("⎋⌫⌫0⏎").shows("no move to make").press("⎋").shows("7 left");
    driver.press("n").shows("10 left").shows("None yet");
}

#[test]
fn only_an_unfinished_game_is_offered_to_be_continued() {
    scene("half", &[]).after("").hides("Continue").press("2⏎⎋").shows("Continue");
    scene("half", &[2]).after("1⏎⎋").shows("Who starts").hides("Continue");
}

#[test]
fn a_hint_or_a_refusal_leaves_a_puzzles_condition_in_sight() {
    // The smallest screen gives all its room to a hint, and has the ending in its header.
    for (width, height, condition) in
        [(80, 24, "this time the last move wins"), (40, 12, "Last move wins")]
    {
        let mut driver = puzzle("half").sized(width, height).after("");
        let mut same = Puzzles::new(Rules::default(), 1).unwrap();
        for _ in 0..2 {
            let winning = same.position().winning_move().unwrap();
            driver.press(&format!("{}⏎⏎", winning.count(0)));
            same.answer(winning).unwrap();
        }
        for keys in ["", "h", "h", "⎋99⏎"] {
            driver.press(keys).shows(condition);
        }
    }
}

#[test]
fn a_command_that_is_spelled_out_acts_once() {
    let mut driver = scene("half", &[10]).after("2⏎hint⏎");
    driver.shows("No move wins").shows("7 left").hides("not a number");
    driver.press("undo⏎").shows("Undone").press("redo⏎").shows("7 left").hides("None yet");
    driver.press("help⏎").shows("Switch between");
    scene("classic", &[1, 2, 3, 4, 6]).after("he2⏎").shows("2 from E");
}

#[test]
fn escape_dismisses_a_refusal_and_typing_replaces_used_heaps() {
    let mut driver = scene("half", &[]).after("10⏎9⏎");
    driver.shows("at most 5").press("⎋").hides("at most 5").shows("10 left");
    driver.press("⎋4⏎").shows(" 4 left");
}

#[test]
fn the_cursor_follows_a_typed_heap() {
    scene("classic", &[3, 4, 5]).after("2:3").shows("▸ B");
}

#[test]
fn undo_after_the_end_begins_a_game_that_has_only_its_own_moves_to_redo() {
    let mut driver = scene("half", &[10]).after(LOSE_FROM_TEN);
    driver.shows("The computer wins.").press("uu").shows("3 left").hides("slipped");
    driver.press("rr").shows("1 left").hides("The computer wins.");
}

#[test]
fn a_lost_game_is_tried_again_from_the_slip_or_any_mistake() {
    scene("half", &[4]).after("1⏎1⏎").shows("You win!").hides("Try again");
    scene("half", &[10]).after(LOSE_FROM_TEN).press("t").shows("10 left").shows("Your turn");

    let mut two = scene("half", &[10]);
    two.options.two_players = true;
    let mut driver = two.after("1⏎1⏎1⏎3⏎1⏎1⏎1⏎1⏎v⇱ ");
    driver.shows("Move 2 of 8").shows("taking 2 would have won").press(" ").shows("Move 1 of 8");
    driver.press("⇲←").shows("Move 7 of 8").click_on("2 ✗").click_on("Try again");
    driver.shows("9 left").shows("Player 2's turn");
}

#[test]
fn no_verdict_is_given_away_in_mid_game() {
    scene("half", &[10]).after("2⏎v⎋m").shows("Computer").hides("✗");
}

#[test]
fn switching_language_translates_what_is_on_the_screen() {
    let mut driver = scene("half", &[10]).after("2⏎l");
    driver.shows("电脑拿走 1 个").press("l").shows("The computer takes 1");
    driver.press("?").shows("Switch between").press("?").shows("7 left");
}

#[test]
fn puzzles_keep_a_streak() {
    puzzle("half").after("1⏎").shows("From 10 the computer takes 3").shows("7 left");
    let mut driver = puzzle("half").after("4⏎");
    driver.shows("Right!").shows("Streak 1").press("⏎").shows("Puzzle 2");
    driver.press("hh⏎").shows("With a hint").shows("Streak 1").press("⏎⎋").shows("Who starts");
}

#[test]
fn the_computers_items_are_crossed_out_in_turn_and_any_key_ends_that() {
    let mut driver = scene("half", &[60]).sized(70, 16).after("5⏎");
    let moved = driver.now;
    let mut crosses = |now| text_of(&driver.frame_at(now)).matches('✕').count();
    assert_eq!([crosses(moved), crosses(moved + Duration::from_secs(1))], [0, 24]);
    let steps = (0..).map(|step| crosses(moved + Duration::from_millis(30 * step)));
    assert!(steps.take_while(|&crossed| crossed < 24).filter(|&crossed| crossed > 0).count() > 5);
    assert!(driver.app.is_animating(moved));
    assert!(!driver.app.is_animating(moved + Duration::from_secs(1)));
    assert!(!driver.press("→").app.is_animating(moved));
}

#[test]
fn a_second_enter_does_not_act_on_what_the_first_brought_up() {
    let mut two = scene("half", &[4]);
    two.options.two_players = true;
    let cases = [
        (two, "1", "3 left", "2 left"),
        (scene("half", &[2]), "1", "You win!", "Move 1 of 2"),
        (puzzle("half"), "4", "Right!", "Puzzle 2"),
        (scene("half", &[]), "3", "3 left", "1 left"),
    ];
    for (scene, typed, stays, next) in cases {
        let mut driver = scene.after(typed);
        driver.pace = Duration::from_millis(200);
        driver.press("⏎⏎⏎⏎⏎").shows(stays);
        driver.pace = Duration::from_millis(600);
        driver.press("⏎").shows(next);
    }
}

#[test]
fn a_second_click_does_not_act_on_what_comes_under_the_pointer() {
    let mut driver = puzzle("half").after("4");
    driver.pace = Duration::from_millis(200);
    let (x, y) = driver.find("leaving")[0];
    assert!(
        driver.click((x - 1, y)).find("Enter Next puzzle").iter().any(|at| at.1 == y && at.0 < x)
    );
    driver.click((x - 1, y)).shows("Right!");
    driver.pace = Duration::from_millis(600);
    driver.click((x - 1, y)).shows("Puzzle 2");
}

#[test]
fn retry_and_review_can_be_typed() {
    let lost = || scene("half", &[10]).after(LOSE_FROM_TEN);
    for word in ["retry⏎", "重试⏎", "review⏎retry⏎"] {
        lost().press(word).shows("10 left").shows("Your turn");
    }
    lost().press("v→→").hides("Try again").press("t").shows("only from a turn");
    for word in ["retry⏎", "review⏎"] {
        scene("half", &[10]).after("2⏎").press(word).shows("only after the game");
    }
}

#[test]
fn why_draws_each_kind_of_figure() {
    scene("half", &[10])
        .after("2⏎why⏎")
        .shows("╌\n  A heap that is one less than a power of two")
        .shows("Lost heaps: 1, 3, 7\n")
        .shows("10 -> 8 -> 7");
    scene("classic", &[3, 4, 5]).after("w").shows("XOR  0 1 0");
    scene("wythoff", &[4, 5]).after("w").shows("5 . . . # @ .").shows("2 . * . . . .");
}
