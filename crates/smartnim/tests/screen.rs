//! The full-screen game through a real pseudo-terminal.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod common;

use std::io::{BufRead, BufReader};
use std::time::Duration;

use common::Home;
use common::terminal::Terminal;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

/// Presses keys and waits for their effect.
fn step(terminal: &mut Terminal, keys: &str, effect: &str) {
    terminal.press(keys);
    terminal.wait_for(effect);
}

fn board(home: &Home, arguments: &str) -> Terminal {
    let mut terminal = Terminal::open(home, arguments);
    terminal.wait_for("Quit");
    terminal
}

#[test]
fn a_game_is_lost_reviewed_retried_and_won() {
    let home = Home::new();
    let mut terminal = board(&home, "--seed 7");
    step(&mut terminal, "10\r", "10 left");
    step(&mut terminal, "2\r1\r1\r1\r", "Try again from move 1");
    step(&mut terminal, "v", "taking 3 would have won.");
    step(&mut terminal, "t", "Take 1 to 5");
    step(&mut terminal, &format!("{}\r", RIGHT.repeat(3)), "You take 3, leaving 7.");
    step(&mut terminal, "hh\rhh\r", "You win!");
    step(&mut terminal, "\x1b", "Who starts");
    step(&mut terminal, "s", "With hints or undo");
    terminal.press("q");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(terminal.text().trim(), "To play this game again: smartnim 10 --seed 7");
    assert_eq!(home.run("stats --json", "").json()[0]["games"], 2);
}

#[test]
fn wythoffs_game_is_won_in_chinese_on_a_small_screen() {
    let home = Home::new();
    let mut terminal = Terminal::open_with(&home, "3 3 --rule wythoff --lang zh", (40, 12), &[]);
    terminal.wait_for("轮到你");
    step(&mut terminal, &format!("３{DOWN} \r"), "你赢了！");
    assert_eq!(home.run("review --json", "").json()[0]["moves"][0]["heaps"][1], "0");
}

#[test]
fn a_game_is_won_with_the_mouse_alone() {
    let home = Home::new();
    let mut terminal = board(&home, "4 --rule classic");
    let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let screen = terminal.emulator.screen();
    let mut items =
        cells.filter(|&(row, column)| screen.cell(row, column).unwrap().contents() == "●");
    let (row, column) = items.nth(3).map(|(row, column)| (row + 1, column + 1)).unwrap();
    let click = format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m");
    step(&mut terminal, &click.repeat(2), "You win!");
}

#[test]
fn an_unfinished_game_is_continued_from_the_first_screen() {
    let home = Home::new();
    let mut first = board(&home, "");
    assert!(!first.text().contains("Continue"));
    step(&mut first, "10\r2\r", "7 left");
    std::fs::write(home.data().join("broken.json"), "{").unwrap();
    let mut second = board(&home, "");
    step(&mut second, "c", "The computer takes 1, leaving 7.");
    step(&mut second, "u", "10 left");
}

#[test]
fn puzzles_open_on_the_full_screen() {
    let home = Home::new();
    let mut terminal = board(&home, "puzzle --rule classic --seed 3");
    step(&mut terminal, "hh\r", "With a hint");
    // With a key between them, two presses of Enter are no double press.
    step(&mut terminal, &format!("{RIGHT}\r"), "Puzzle 2");
}

#[test]
fn a_game_that_cannot_be_saved_says_so_and_goes_on() {
    let home = Home::new();
    std::fs::write(home.data(), "a file in the way").unwrap();
    let mut terminal = board(&home, "10");
    step(&mut terminal, "2\r", "saved,");
    step(&mut terminal, "1\r", "3 left");
    terminal.press("q");
    assert_eq!(terminal.finish(), 0);
    assert_eq!(terminal.text().matches("warning:").count(), 1);
}

#[test]
fn the_terminal_is_given_back_however_the_game_ends() {
    for ending in ["q", "\x03", "TERM", "INT", "HUP", "QUIT"] {
        let home = Home::new();
        let mut terminal = board(&home, "10");
        assert!(terminal.emulator.screen().alternate_screen());
        assert!(!terminal.reads_whole_lines());
        let is_key = ending.len() == 1;
        if is_key {
            terminal.press(ending)
        } else {
            terminal.signal(ending)
        }
        assert_eq!(terminal.finish() == 0, is_key, "{ending:?}");
        terminal.assert_given_back();
    }
}

#[test]
fn a_terminal_that_closes_without_a_signal_ends_the_game() {
    let home = Home::new();
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(common::PROGRAM);
    command.args(["10", "--lang", "en"]);
    command.env("TERM", "xterm");
    command.env("SMARTNIM_HOME", home.data());
    command.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(command).unwrap();
    // Showing the caret is the last thing that a frame does.
    let mut output = BufReader::new(pty.master.try_clone_reader().unwrap()).split(b'h');
    assert!(output.any(|piece| piece.unwrap().ends_with(b"[?25")));
    drop((output, pty));
    let has_ended = (0..600).any(|_| {
        std::thread::sleep(Duration::from_millis(100));
        child.try_wait().unwrap().is_some()
    });
    if !has_ended {
        child.kill().unwrap();
    }
    assert!(has_ended);
}

#[test]
fn slow_work_shows_progress_and_can_be_left() {
    let home = Home::new();
    let amounts: Vec<_> = (1..=1000_u64).map(|n| (n * n * 7919 % 999_983).to_string()).collect();
    let mut terminal = board(&home, &format!("--rule set:{}", amounts.join(",")));
    step(&mut terminal, "2900000\r", "% (Ctrl-C quits)");
    terminal.press("\x03");
    assert_eq!(terminal.finish(), 0);
    terminal.assert_given_back();
}

#[test]
fn the_linux_console_gets_ascii_and_is_cleared() {
    let home = Home::new();
    let mut terminal = Terminal::open_with(&home, "10", (80, 25), &[("TERM", "linux")]);
    terminal.wait_for("Quit");
    step(&mut terminal, "hh", "(2^k - 1)");
    terminal.press("q");
    terminal.finish();
    assert!(terminal.written.is_ascii());
    let (entering, leaving) = ("\x1b[?1049h", "\x1b[?1049l");
    let written = String::from_utf8_lossy(&terminal.written).replace(leaving, "");
    let mut console = vt100::Parser::new(25, 80, 0);
    console.process("old ".repeat(400).as_bytes());
    let (first_frame, rest) = written.split_once("Quit").unwrap();
    console.process(first_frame.replace(entering, "").as_bytes());
    assert!(!console.screen().contents().contains("old"));
    console.process(rest.as_bytes());
    assert!(console.screen().contents().starts_with("To play this game again"));
    assert_eq!(console.screen().contents().trim().lines().count(), 1);
}

#[test]
fn no_color_keeps_the_selection_in_reverse() {
    let home = Home::new();
    let mut terminal = Terminal::open_with(&home, "10", (80, 24), &[("NO_COLOR", "1")]);
    terminal.wait_for("Quit");
    terminal.press(RIGHT);
    terminal.wait_until(|screen| screen.contents().matches('◉').count() == 2);
    let screen = terminal.emulator.screen();
    let cells: Vec<_> = (0..24 * 80).filter_map(|at| screen.cell(at / 80, at % 80)).collect();
    assert!(cells.iter().all(|cell| cell.fgcolor() == vt100::Color::Default));
    assert!(cells.iter().any(|cell| cell.contents() == "◉" && cell.inverse()));
}

#[test]
fn resizing_redraws_the_game() {
    let home = Home::new();
    let mut terminal = board(&home, "10");
    for (cols, rows, seen) in [(20, 5, "Please make"), (500, 200, "None yet"), (40, 12, "m Moves")]
    {
        terminal.emulator = vt100::Parser::new(rows, cols, 0);
        terminal.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        terminal.wait_for(seen);
    }
    step(&mut terminal, "2\r", "7 left");
}
