//! Choosing a move by arrows, typing and the mouse.

use ratatui::crossterm::event::{MouseButton, MouseEventKind};

use super::{many_heaps, scene};

#[test]
fn arrows_and_typing_choose_the_same_moves() {
    let cases: [(&str, &[u64], &[&str], &str); 8] = [
        ("half", &[10], &["3", "３", "三个", "→→→", "↑↑↑↑↓", "⇲←←", "2→", "9⌫3"], "3, leaving 7"),
        ("half", &[1000], &["⇞⇞⇞⇟", "100"], "100, leaving 900"),
        ("set:1,3,40", &[50], &["→→→", "⇞⇞", "⇲"], "40, leaving 10"),
        ("fibonacci", &[20], &["⇲", "19"], "19, leaving 1"),
        ("classic", &[3, 4, 5], &["b3", "Ｂ３", "2:3", "↓3", "→↓→→→", "b→→→"], "3 from B, leaving"),
        ("wythoff", &[5, 8], &["a2 b2", "→→↓ ", "2↓2", "→↓→→"], "2 from A, 2 from B,"),
        ("wythoff", &[5, 8], &["→↓⇲", "→↓→↑ ↓8"], "8 from B, leaving 5, 0"),
        ("moore:2", &[3, 4, 5], &["a1 c4", "1↓↓4", "↓→↑→↓↓4"], "1 from A, 4 from C,"),
    ];
    for (rule, heaps, ways, taken) in cases {
        for keys in ways {
            let mut driver = scene(rule, heaps).after(keys);
            driver.shows(&format!("Enter Take {taken}"));
            driver.press("⏎").shows(&format!("You take {taken}"));
        }
    }
}

#[test]
fn what_is_no_move_is_refused_with_its_cause() {
    let cases: [(&str, &[u64], &str, &str); 9] = [
        ("half", &[10], "", "First choose how many"),
        ("half", &[10], "6", "at most 5"),
        ("half", &[10], "→→6", "at most 5"),
        ("half", &[10], "-2", "at least 1"),
        ("half", &[10], "1e0", "not a number"),
        ("half", &[10], "2.5", "not a whole number"),
        ("set:1,3", &[10], "2", "not one of the amounts"),
        ("classic", &[3, 4], "d1", "no such heap"),
        ("wythoff", &[5, 8], "a1 b2", "the same number"),
    ];
    for (rule, heaps, keys, cause) in cases {
        scene(rule, heaps).after(keys).press("⏎").shows(cause).press("⏎").shows("None yet");
    }
}

#[test]
fn a_click_selects_and_a_second_click_takes() {
    let mut driver = scene("half", &[10]).after("");
    let (third, ninth) = (driver.find("●")[2], driver.find("○")[3]);
    driver.click(ninth).click(ninth).shows("Enter Take 5").shows("None yet");
    driver.mouse(MouseEventKind::Down(MouseButton::Right), ninth).hides("Enter Take");
    driver.click(third).shows("Enter Take 3").click(third).shows("You take 3, leaving 7.");
    driver.click_on("Undo").shows("back to 10");
}

#[test]
fn the_mouse_builds_a_move_on_several_heaps() {
    let mut driver = scene("moore:2", &[3, 4, 5]).after("");
    let items = driver.find("●");
    driver
        .click(items[1])
        .click(items[7])
        .mouse(MouseEventKind::Drag(MouseButton::Left), items[10]);
    driver.click_on("Enter Take").shows("You take 2 from A, 4 from C,");
}

#[test]
fn the_last_takeable_cell_of_a_bar_takes_the_most() {
    let mut driver = scene("half", &[u64::MAX]).sized(79, 24).after("");
    let last = driver.find("▰▱")[0];
    driver.click(last).click(last).shows(&format!("You take {},", u64::MAX / 2));
}

#[test]
fn a_letter_that_names_a_heap_is_never_a_command() {
    let mut driver = scene("classic", &many_heaps()).after("q2⏎");
    assert!(driver.app.is_running());
    driver.shows("You take 2 from Q.").shows("F3 Undo").press("③").shows("None yet");
    assert!(!driver.press("⑧").app.is_running());
}

#[test]
fn scrolling_follows_the_cursor_and_the_computer() {
    let mut heaps = vec![1; 26];
    heaps[25] = 9;
    let mut driver = scene("classic", &heaps).sized(40, 12).after("");
    driver.hides("Z ").press("1⏎").shows("from Z").shows("✕ ✕");
    driver.press("→").shows("▸ B").hides("✕");
    for _ in 0..30 {
        driver.mouse(MouseEventKind::ScrollDown, (0, 0));
    }
    driver.shows("▸ Z");
}

#[test]
fn pasted_text_stays_text() {
    let mut driver = scene("half", &[10]).after("");
    driver.paste("q\x1b[2J\u{202e}").shows(r"q\u{1b}[2J\u{202e}");
    driver.press("⎋").paste(&"0".repeat(10_001)).shows("longer than 10000");
    driver.paste("3\r\n").shows("Enter Take 3").shows("None yet");
}

#[test]
fn the_words_of_line_mode_work() {
    scene("half", &[10]).after("提示⏎").shows("You can win from here.");
    assert!(!scene("half", &[10]).after("退出⏎").app.is_running());
}
