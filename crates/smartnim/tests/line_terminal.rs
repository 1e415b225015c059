//! Line mode at a terminal.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod common;

use common::Home;
use common::terminal::Terminal;

/// Types a line once the cursor stands after a prompt that ends as given.
fn answer(terminal: &mut Terminal, prompt: &str, line: impl AsRef<[u8]>) {
    terminal.wait_until(|screen| {
        let (row, column) = screen.cursor_position();
        screen.contents_between(row, 0, row, column).trim_end().ends_with(prompt)
    });
    terminal.press([line.as_ref(), b"\r"].concat());
}

fn lose_from_four(terminal: &mut Terminal) {
    answer(terminal, "Take 1 to 2:", "2");
    answer(terminal, "Take 1:", "1");
}

#[test]
fn a_lost_game_can_be_retried_undone_and_played_again() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "4 --plain");
    lose_from_four(&mut terminal);
    terminal.wait_for("Type retry to try again from move 1");
    answer(&mut terminal, "(Y/n):", "retry");
    answer(&mut terminal, "Take 1 to 2:", "1");
    answer(&mut terminal, "Take 1:", "1");
    terminal.wait_for("You win!");
    answer(&mut terminal, "(Y/n):", "悔棋");
    answer(&mut terminal, "Take 1:", "1");
    answer(&mut terminal, "(Y/n):", "");
    lose_from_four(&mut terminal);
    answer(&mut terminal, "(Y/n):", "n");
    assert_eq!(terminal.finish(), 0);

    let stats = &home.run("stats --json", "").json()[0];
    assert_eq!(
        [&stats["games"], &stats["rows"][0]["losses"], &stats["rows"][1]["wins"]],
        [4, 2, 2]
    );
}

#[test]
fn a_win_offers_the_next_challenge_and_says_its_rule() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "2 --plain");
    answer(&mut terminal, "Take 1:", "1");
    terminal.wait_for("Next: Classic Nim. Type next");
    answer(&mut terminal, "(Y/n):", "next");
    terminal.wait_for("Take as many items as you like from one heap");
    answer(&mut terminal, "as in a1:", "quit");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn two_games_at_once_both_count() {
    let home = Home::new();
    let mut terminals =
        [Terminal::open(&home, "4 --plain"), Terminal::open(&home, "4 --plain --record copy.json")];
    for (prompt, line) in [("Take 1 to 2:", "2"), ("Take 1:", "1"), ("(Y/n):", "n")] {
        terminals.iter_mut().for_each(|terminal| answer(terminal, prompt, line));
    }
    assert_eq!(terminals.map(|mut terminal| terminal.finish()), [0, 0]);
    assert_eq!(home.run("stats --json", "").json()[0]["games"], 2);
    assert_eq!(home.run("review copy.json --json", "").json()[0]["winner"], "computer");
}

#[test]
fn lines_can_be_edited_and_bad_bytes_are_refused_whole() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "100 --plain");
    answer(&mut terminal, "Take 1 to 50:", b"\xff3");
    terminal.wait_for("not UTF-8");
    answer(&mut terminal, "Take 1 to 50:", "79\x7f\x1b[D3");
    terminal.wait_for("You take 37, leaving 63.");
}

#[test]
fn control_c_quits_cleanly_with_and_without_editing() {
    for term in ["xterm", "dumb"] {
        let home = Home::new();
        let mut terminal = Terminal::open_with(&home, "10 --plain", (80, 24), &[("TERM", term)]);
        answer(&mut terminal, "Take 1 to 5:", "2");
        terminal.wait_for("Take 1 to 3:");
        terminal.press("\x03");
        assert_eq!(terminal.finish(), 0);
        assert_eq!(home.run("--resume --json", "").json().pop().unwrap()["heaps"][0], "7");
    }
}

#[test]
fn colour_respects_no_color() {
    for (variables, is_coloured) in [
        (&[][..], true),
        (&[("NO_COLOR", "1")], false),
        (&[("TERM", "dumb"), ("CI", "true")], false),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::open_with(&home, "10 --plain", (80, 24), variables);
        terminal.wait_for("Take 1 to 5:");
        assert_eq!(String::from_utf8_lossy(&terminal.written).contains("\x1b[32m"), is_coloured);
    }
}

#[test]
fn an_unusable_data_folder_gives_one_warning() {
    let home = Home::new();
    std::fs::write(home.data(), "a file in the way").unwrap();
    let mut terminal = Terminal::open_with(&home, "4 --plain", (200, 50), &[]);
    lose_from_four(&mut terminal);
    terminal.wait_for("(Y/n):");
    assert_eq!(terminal.text().matches("cannot be saved").count(), 1);
}

#[test]
fn answers_that_are_typed_ahead_are_kept() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--plain");
    answer(&mut terminal, "random one):", "10\r2\r1\r3");
    terminal.wait_for("You take 3, leaving 7.");
}
