//! The `table` command.
#![allow(clippy::unwrap_used)]

mod common;

use std::io::Read;
use std::process::Stdio;

use common::{Home, run};
use serde_json::json;

#[test]
fn the_list_has_the_outcome_and_the_move() {
    let ran = run("table --to 4", "");
    let expected = "
Heap  Player to move     Take  Leaves
   0  wins (game over)
   1  LOSES
   2  wins                  1       1
   3  LOSES
   4  wins                  1       3

Losing heaps: 1, 3
";
    assert!(ran.out.contains(expected) && ran.out.contains("--last wins"), "{}", ran.out);
}

#[test]
fn grundy_values_are_listed_where_the_value_0_loses() {
    let ran = run("table --to 2 --last wins", "");
    let expected = "
Heap  Player to move     Take  Leaves  Grundy value
   0  LOSES (game over)                           0
   1  wins                  1       0             1
   2  LOSES                                       0
";
    assert!(ran.out.contains(expected), "{}", ran.out);
}

#[test]
fn chinese_columns_line_up() {
    let ran = run("table --to 3 --rule max:2 --lang zh", "");
    let expected = "
物品数  先手            拿走  剩下  SG 值
     0  必败（已结束）                  0
     1  胜                 1     0      1
";
    assert!(ran.out.contains(expected), "{}", ran.out);
}

#[test]
fn the_summary_lists_the_losing_positions() {
    for (arguments, summary) in [
        ("--to 100", "heaps: 1, 3, 7, 15, 31, 63\n"),
        ("--to 30 --last wins", "heaps: 0, 2, 5, 11, 23\n"),
        ("--to 0", "heaps: none so far\n"),
        ("--to 21 --rule fibonacci", "heaps: 0, 1, 2, 3, 5, 8, 13, 21\n"),
        ("--to 1000 --rule max:1", "34, 36, 38, …\n"),
        ("--to 7 --rule wythoff --last loses", "pairs: (0, 1), (2, 2), (3, 5), (4, 7)\n"),
    ] {
        let ran = run(&format!("table {arguments}"), "");
        assert!(ran.out.contains(summary), "{}", ran.out);
    }
}

#[test]
fn wythoff_gets_a_grid() {
    let ran = run("table --rule wythoff --to 3", "");
    let grid = "A\\B 0 1 2 3\n  0 # . . .\n  1 . . # .\n  2 . # . .\n  3 . . . .\n";
    assert!(ran.out.contains(grid), "{}", ran.out);
    let ran = run("table --rule wythoff --to 101", "");
    assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains("--to 100"), "{ran:?}");
}

#[test]
fn csv_is_the_same_in_both_languages() {
    for lang in ["en", "zh"] {
        let csv = |arguments: &str| run(&format!("table --csv --lang {lang} {arguments}"), "").out;
        assert_eq!(
            csv("--to 2"),
            "heap,outcome,take,leaves,grundy\n0,win,,,0\n1,loss,,,1\n2,win,1,1,0\n"
        );
        assert!(csv("--to 4 --rule fibonacci").ends_with("\n3,loss,,,\n4,win,1,3,\n"));
        assert_eq!(
            csv("--to 1 --rule wythoff"),
            "heap_a,heap_b,outcome,take_a,take_b,leaves_a,leaves_b\n\
             0,0,loss,,,,\n0,1,win,0,1,0,0\n1,0,win,1,0,0,0\n1,1,win,1,1,0,0\n"
        );
    }
}

#[test]
fn json_is_one_document_with_the_fields_of_solve() {
    let rows = json!([
        {"heaps":["0"],"outcome":"loss","move":null,"grundy":"0"},
        {"heaps":["1"],"outcome":"win","move":{"take":["1"],"leaves":["0"]},"grundy":"1"},
    ]);
    let expected = json!({"rule":"set:1,3","last":"wins","rows":rows});
    assert_eq!(run("table --to 1 --rule set:3,1 --json", "").json(), [expected]);
}

#[test]
fn an_endless_table_streams_and_ends_quietly_with_its_pipe() {
    let home = Home::new();
    for form in ["", "--csv", "--json", "--csv --rule wythoff"] {
        let mut command = home.command(&format!("table --to {} {form}", u64::MAX));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 20_000]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0), "{form}");
    }
}

#[test]
#[cfg(unix)]
fn a_terminal_shows_losing_rows_inverted() {
    let home = Home::new();
    let mut terminal = common::terminal::Terminal::open(&home, "table --to 2 --rule max:1");
    assert_eq!(terminal.finish(), 0);
    let heading = terminal.emulator.screen().rows(0, 80).position(|row| row.starts_with("Heap"));
    let is_inverted = |heap: usize| {
        let row = heading.unwrap() + 1 + heap;
        terminal.emulator.screen().cell(row as u16, 3).unwrap().inverse()
    };
    assert_eq!([0, 1, 2].map(is_inverted), [true, false, true]);
}
