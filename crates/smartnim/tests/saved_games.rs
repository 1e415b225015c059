//! Recording, resuming, reviewing and counting games.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::{Duration, SystemTime};

use common::Home;
use serde_json::{Value, json};
use smartnim_game::Record;

const LOST_GAME: &str = "2\n1\n1\n1\n";

fn saved(home: &Home, name: &str) -> Record {
    Record::from_bytes(&fs::read(home.path().join(name)).unwrap()).unwrap()
}

/// Plays a game into the data folder, dated `age` seconds back.
fn keep(home: &Home, name: &str, arguments: &str, input: &str, age: u64) {
    fs::create_dir_all(home.data()).unwrap();
    home.run(&format!("{arguments} --seed 1 --record data/{name}"), input);
    let file = fs::File::options().write(true).open(home.data().join(name)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
}

/// A JSON game that is being played a line at a time.
struct Running {
    child: Child,
    events: BufReader<ChildStdout>,
}

impl Running {
    fn start(home: &Home, arguments: &str) -> Self {
        let mut command = home.command(&format!("{arguments} --json"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut running = Self { events: BufReader::new(child.stdout.take().unwrap()), child };
        running.wait_for_turn();
        running
    }

    fn wait_for_turn(&mut self) {
        assert!((&mut self.events).lines().any(|line| line.unwrap().contains(r#""turn""#)));
    }

    fn type_lines(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    fn play(&mut self, line: &str) {
        self.type_lines(&format!("{line}\n"));
        self.wait_for_turn();
    }

    fn errors(self) -> String {
        String::from_utf8(self.child.wait_with_output().unwrap().stderr).unwrap()
    }

    fn warnings(self) -> usize {
        self.errors().matches("warning").count()
    }
}

#[test]
fn a_piped_game_is_saved_only_on_request() {
    let home = Home::new();
    home.run("10", LOST_GAME);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
    home.run("10 --record game.json", LOST_GAME);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
    assert_eq!(saved(&home, "game.json").moves().len(), 7);
}

#[test]
fn a_resumed_game_goes_on_as_if_it_had_never_stopped() {
    let home = Home::new();
    let whole = home.run("90 --level dumb --seed 5 --json --record whole.json", "1\n2\n3\n").json();
    home.run("90 --level dumb --seed 5 --record parts.json", "1\n");
    home.run("--resume parts.json --record parts.json", "2\n");
    let resumed = home.run("--resume parts.json --json", "3\n").json();
    let without_turns = |events: Vec<Value>| {
        events.into_iter().filter(|event| event["event"] != "turn").collect::<Vec<_>>()
    };
    assert_eq!(without_turns(resumed), without_turns(whole));
    assert_eq!(saved(&home, "parts.json"), saved(&home, "whole.json"));

    home.run("--resume parts.json", "undo\nundo\nundo\n");
    assert_eq!(saved(&home, "parts.json").position().heaps(), [90]);
}

#[test]
fn resume_takes_the_latest_unfinished_game_and_review_the_latest() {
    let home = Home::new();
    assert_eq!([home.run("--resume", "").status, home.run("review", "").status], [1, 1]);
    keep(&home, "old.json", "50", "1\n", 30);
    keep(&home, "newer.json", "60", "1\n", 20);
    keep(&home, "finished.json", "10", LOST_GAME, 10);
    let review = &home.run("review --json", "").json()[0];
    assert_eq!(
        review["moves"][0],
        json!({"player":"human","take":["2"],"heaps":["8"],"verdict":"mistake","better":["3"]})
    );
    assert_eq!(
        [&review["moves"][1]["verdict"], &review["moves"][2]["verdict"]],
        ["winning", "lost"]
    );
    assert_eq!(review["slipped"], 1);
    insta::assert_snapshot!(home.run("review", "").out + &home.run("review --lang zh", "").out);
    assert_eq!(home.run("--resume --json", "1\n").json()[0]["heaps"], json!(["60"]));
    assert_eq!(saved(&home, "data/newer.json").moves().len(), 4);
}

#[test]
fn statistics_skip_a_bad_record_with_a_warning() {
    let home = Home::new();
    assert_eq!(home.run("stats --json", "").json()[0]["games"], 0);
    keep(&home, "lost.json", "10", LOST_GAME, 0);
    keep(&home, "won.json", "4", "1\n1\n", 0);
    keep(&home, "hinted.json", "3 --rule max:3 --last loses --level dumb", "hint\n2\n", 0);
    keep(&home, "open.json", "60", "1\n", 0);
    fs::write(home.data().join("cut.json"), "{\"format\":1").unwrap();
    let ran = home.run("stats --json", "");
    assert_eq!(
        [&ran.json()[0]["games"], &ran.json()[0]["unfinished"], &ran.json()[0]["skipped"]],
        [3, 1, 1]
    );
    assert!(ran.status == 0 && ran.err.contains("cut.json: The record is cut short."));
    insta::assert_snapshot!(home.run("stats", "").out + &home.run("stats --lang zh", "").out);
}

#[test]
fn other_files_and_bad_records_are_refused_and_left_alone() {
    let home = Home::new();
    home.run("10 --seed 1 --record game.json", "2\n");
    let good = fs::read_to_string(home.path().join("game.json")).unwrap();
    let cases = [
        ("10 --record", "my essay".to_owned(), "never overwrites"),
        ("10 --seed 1 --record", good.clone(), "never overwrites"),
        ("--resume", good[..40].to_owned(), "cut short"),
        ("--resume", good.replace(r#""format":1"#, r#""format":3"#), "newer smartnim"),
        ("--resume", good.replace("smart", "dumb"), "edited"),
        (
            "review",
            good.replace(r#"["2"]"#, r#"["6"]"#),
            "Move 1 of the record is illegal. You can take at most 5.",
        ),
    ];
    for (arguments, content, cause) in cases {
        fs::write(home.path().join("file"), &content).unwrap();
        let ran = home.run(&format!("{arguments} file"), "1\n");
        assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
        assert_eq!(fs::read_to_string(home.path().join("file")).unwrap(), content);
    }
    assert_eq!(home.run("10 --record .", "").status, 1);
    assert!(home.run("review missing.json --lang zh", "").err.contains("找不到"));
}

#[test]
fn a_failed_save_warns_once_and_is_made_good_later() {
    let home = Home::new();
    let mut game = Running::start(&home, "1000 --record folder/game.json");
    game.play("1");
    game.play("1");
    fs::create_dir(home.path().join("folder")).unwrap();
    game.play("1");
    assert_eq!(game.warnings(), 1);
    assert_eq!(saved(&home, "folder/game.json").moves().len(), 6);
}

#[test]
fn saving_that_fails_again_warns_again() {
    let home = Home::new();
    let folder = home.path().join("folder");
    let mut game = Running::start(&home, "1000 --record folder/game.json");
    fs::create_dir(&folder).unwrap();
    game.play("1");
    fs::remove_dir_all(&folder).unwrap();
    game.play("1");
    game.play("1");
    assert_eq!(game.warnings(), 2);
}

#[test]
fn a_game_that_loses_its_file_and_gets_no_other_says_both() {
    let home = Home::new();
    home.run("1000 --record game.json", "1\n");
    fs::write(home.data(), "a file in the way").unwrap();
    let mut game = Running::start(&home, "--resume game.json");
    home.run("--resume game.json", "2\n");
    game.play("1");
    let errors = game.errors();
    assert!(errors.contains("has changed") && errors.contains("cannot be saved"), "{errors}");
}

#[test]
fn programs_that_resume_one_game_and_move_together_all_keep_their_moves() {
    for _ in 0..10 {
        let home = Home::new();
        keep(&home, "game.json", "1000", "1\n", 0);
        let mut games = [(); 3].map(|()| Running::start(&home, "--resume"));
        games.iter_mut().zip(["5\n", "6\n", "7\n"]).for_each(|(game, line)| game.type_lines(line));
        assert_eq!(games.map(Running::warnings).iter().sum::<usize>(), 2);
        let third_move = |entry: std::io::Result<fs::DirEntry>| {
            saved(&home, entry.unwrap().path().to_str().unwrap()).moves()[2].count(0)
        };
        let mut kept: Vec<u64> = fs::read_dir(home.data()).unwrap().map(third_move).collect();
        kept.sort_unstable();
        assert_eq!(kept, [5, 6, 7]);
    }
}

#[test]
fn a_lock_that_is_held_gives_a_warning_and_one_that_was_left_is_removed() {
    let home = Home::new();
    let mut game = Running::start(&home, "1000 --record game.json");
    let lock = fs::File::create(home.path().join(".smartnim-game.json.lock")).unwrap();
    lock.lock().unwrap();
    game.play("1");
    assert_eq!(saved(&home, "game.json").moves().len(), 0);
    drop(lock);
    game.play("1");
    assert!(game.errors().contains("keeping the file busy"));
    assert_eq!(saved(&home, "game.json").moves().len(), 4);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn resuming_leaves_a_record_alone_and_moving_keeps_its_unknown_fields() {
    let home = Home::new();
    let path = home.path().join("game.json");
    let by_hand = json!({
        "format": 1, "rule": "half", "last": "loses", "heaps": ["50"], "moves": [], "by": "学生甲"
    });
    fs::write(&path, format!("{by_hand:#}")).unwrap();
    home.run("--resume game.json", "quit\n");
    assert_eq!(fs::read_to_string(&path).unwrap(), format!("{by_hand:#}"));
    home.run("--resume game.json", "1\n");
    let written: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert_eq!((&written["moves"][0], &written["by"]), (&json!(["1"]), &by_hand["by"]));
}

#[test]
fn a_killed_game_holds_every_move_that_was_shown() {
    let home = Home::new();
    for moment in 0..60 {
        let name = format!("{moment}.json");
        let mut game = Running::start(&home, &format!("100000 --rule max:3 --record {name}"));
        game.type_lines(&"1\n".repeat(200));
        game.wait_for_turn();
        std::thread::sleep(Duration::from_micros(moment * 170));
        game.child.kill().unwrap();
        game.child.wait().unwrap();
        let mut rest = String::new();
        game.events.read_to_string(&mut rest).unwrap();
        let shown = 2 + rest.matches(r#""move""#).count();
        let held = saved(&home, &name).moves().len();
        assert!((shown..=shown + 2).contains(&held), "{held} held, {shown} shown");
    }
}
