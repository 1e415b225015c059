//! The course, the daily puzzle and stored progress, through the real program.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;
use std::path::PathBuf;

use common::{Home, run};
use serde_json::json;

const SAMPLE: &str = include_str!("../../smartnim-game/tests/samples/progress-1.json");

/// Skips to the duel of `mirror`, and wins it by copying whatever the computer does.
fn finish_mirror(home: &Home) -> common::Ran {
    let mut input = "skip\n".repeat(11) + "b\n";
    loop {
        let ran = home.run("learn mirror", &input);
        let Some(rest) =
            ran.out.rsplit("The computer takes ").next().filter(|it| !it.contains("You take"))
        else {
            return ran;
        };
        let words: Vec<&str> = rest.split([' ', ',']).collect();
        input += &format!("{}{}\n", if words[2] == "A" { "b" } else { "a" }, words[0]);
        assert!(input.len() < 200, "{}", ran.out);
    }
}

fn store(home: &Home, content: &str) -> PathBuf {
    let path = home.data().join("progress/progress.json");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    path
}

fn finished(home: &Home) -> Vec<String> {
    let list = home.run("learn --list --json", "").json().remove(0);
    let done = list["chapters"].as_array().unwrap().iter().filter(|it| it["done"] == true);
    done.map(|chapter| chapter["id"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_finished_chapter_is_added_to_what_a_release_stored() {
    let home = Home::new();
    let list = home.run("learn --list --json", "").json().remove(0);
    assert_eq!(list["chapters"][1], json!({ "id": "half", "title": "Up to half", "done": false }));
    store(&home, SAMPLE);
    assert!(finish_mirror(&home).out.contains("You beat Smart"));
    assert_eq!(finished(&home), ["up-to-three", "half", "mirror"]);
    let stats = home.run("stats --json", "").json().remove(0);
    assert_eq!([&stats["best_streak"], &stats["games"], &stats["skipped"]], [7, 0, 0]);
    assert!(home.run("learn", "\n").out.contains("Which Python test"), "the third chapter is due");
}

#[test]
fn damaged_progress_is_set_aside_and_costs_no_game() {
    let home = Home::new();
    let path = store(&home, &SAMPLE[..40]);
    home.run("2 --record data/game.json", "1\n");
    let stats = home.run("stats --json", "");
    assert!(stats.err.contains("damaged") && stats.status == 0);
    assert_eq!(stats.json()[0]["games"], 1);
    let puzzle = home.run("puzzle", "quit\n");
    assert!(puzzle.status == 0 && puzzle.err.contains("damaged"), "{puzzle:?}");
    assert!(finish_mirror(&home).err.contains("damaged"));
    assert_eq!(finished(&home), ["mirror"]);
    let mut files = fs::read_dir(path.parent().unwrap()).unwrap();
    assert!(files.any(|file| fs::read_to_string(file.unwrap().path()).unwrap() == SAMPLE[..40]));
}

#[test]
fn a_later_releases_progress_is_left_alone() {
    let home = Home::new();
    let path = store(&home, r#"{"format":3}"#);
    assert!(finish_mirror(&home).err.contains("later version"));
    assert_eq!(fs::read_to_string(path).unwrap(), r#"{"format":3}"#);
}

#[test]
fn the_daily_puzzle_is_printed_in_a_pipe_and_its_day_is_kept() {
    let home = Home::new();
    let posed = home.run("puzzle --daily 2027-01-04", "");
    assert!(posed.status == 0 && posed.out.contains("Find a winning move."), "{posed:?}");
    assert_eq!(home.run("puzzle --daily", "").status, 0);
    let puzzle = smartnim_game::frontend::daily_puzzle("2027-01-04".parse().unwrap()).unwrap();
    let answer = smartnim_game::frontend::say::notation(&puzzle, &puzzle.winning_move().unwrap());
    let solved = home.run("puzzle --daily 2027-01-04", answer + "\n");
    assert!(solved.out.ends_with("level 1/7 · solved at the first try, no hint\n"), "{solved:?}");
    assert_eq!(home.run("stats --json", "").json()[0]["days_solved"], 1);
}

#[test]
fn a_wrong_chapter_or_date_is_named() {
    for (arguments, cause) in
        [("learn halve", "no chapter \"halve\""), ("puzzle --daily 2027-02-29", "calendar")]
    {
        let ran = run(arguments, "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}
