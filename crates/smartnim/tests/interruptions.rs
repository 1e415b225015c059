//! Signals and floods of input, at a real pseudo-terminal.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod common;

use common::Home;
use common::terminal::Terminal;

fn board(home: &Home) -> Terminal {
    let mut terminal = Terminal::open(home, "10");
    terminal.wait_for("Quit");
    terminal
}

#[test]
fn line_mode_gives_the_terminal_back_when_a_signal_ends_it() {
    for signal in ["TERM", "HUP", "QUIT"] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "10 --plain");
        terminal.wait_for("Take 1 to 5:");
        terminal.press("42");
        terminal.wait_for("Take 1 to 5: 42");
        assert!(!terminal.reads_whole_lines() && terminal.emulator.screen().bracketed_paste());
        terminal.signal(signal);
        assert_ne!(terminal.finish(), 0, "{signal}");
        terminal.assert_given_back();
    }
}

#[test]
fn a_stopped_full_screen_is_given_back_and_drawn_again() {
    let home = Home::new();
    let mut terminal = board(&home);
    terminal.signal("TSTP");
    terminal.wait_until(|screen| !screen.alternate_screen() && !screen.hide_cursor());
    terminal.wait_until_stopped();
    terminal.assert_given_back();
    terminal.signal("CONT");
    terminal.wait_for("10 left");
    assert!(terminal.emulator.screen().alternate_screen() && !terminal.reads_whole_lines());

    // SIGSTOP cannot be caught, and a shell writes over the board meanwhile.
    terminal.signal("STOP");
    terminal.wait_until_stopped();
    terminal.emulator = vt100::Parser::new(24, 80, 0);
    terminal.signal("CONT");
    terminal.wait_for("10 left");
    terminal.press("2\r");
    terminal.wait_for("7 left");
}

#[test]
fn control_z_does_nothing_where_no_shell_could_bring_the_game_back() {
    let home = Home::new();
    let mut terminal = board(&home);
    terminal.press("\x1a2\r");
    terminal.wait_for("7 left");
    terminal.press("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn a_long_paste_that_is_not_bracketed_is_read_to_its_end() {
    let home = Home::new();
    let mut terminal = board(&home);
    terminal.press(format!("{}2\r", "1\x7f".repeat(1500)));
    terminal.wait_for("7 left");
}
