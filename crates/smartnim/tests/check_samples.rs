//! `smartnim check` on the sample solutions in Python, Java, C and C++.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Home, finish};
use serde_json::Value;

fn samples(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../smartnim-run/tests/samples").join(folder)
}

/// The exit status, and a line for each program with its name and what was found.
fn check(path: &Path, flags: &str) -> (i32, Vec<String>) {
    let home = Home::new();
    let mut command = home.command(&format!("check --json {flags}"));
    command.arg(path);
    let ran = finish(command, "");
    let text = |value: &Value| value.as_str().unwrap_or("?").to_owned();
    let describe = |program: &Value| {
        let file = PathBuf::from(text(&program["path"]));
        let sample = file.strip_prefix(path).unwrap().iter().next().or(file.file_name());
        let mut words = vec![sample.unwrap().to_string_lossy().into_owned()];
        words.push(text(&program["verdict"]));
        for finding in program["findings"].as_array().unwrap() {
            words.push(format!("{}({})", text(&finding["kind"]), text(&finding["cause"]["kind"])));
        }
        words.extend(program["notes"].as_array().unwrap().iter().map(|note| text(&note["kind"])));
        words.extend(program["reason"]["kind"].as_str().map(str::to_owned));
        words.join(" ")
    };
    (ran.status, ran.json()[0]["programs"].as_array().unwrap().iter().map(describe).collect())
}

fn lines(text: &str) -> Vec<String> {
    text.lines().map(|line| line.trim().to_owned()).collect()
}

#[test]
#[ignore = "needs Python, a JDK and a C compiler"]
fn correct_samples_pass() {
    let expected = "heap_shown_once.py pass crash-on-text
        java_package pass crash-on-text
        menus_and_replay.py pass
        moves_for_a_cheat.py pass
        restarts_unasked.py pass crash-on-text
        scoreboard.py pass crash-on-text
        seeded_by_clock.c pass crash-on-text endless-at-eof
        take_printed_last.py pass crash-on-text
        words_for_answers.py pass crash-on-text
        两个 文件 pass crash-on-text";
    assert_eq!(check(&samples("correct"), ""), (0, lines(expected)));
}

#[test]
#[ignore = "needs Python and a C compiler"]
fn other_programs_are_unchecked_with_their_reasons() {
    let expected = "cash_machine.py unchecked unreadable
        counts_attempts.py unchecked unreadable
        missing_semicolon.c unchecked compile-error
        one_to_three.py unchecked other-rule
        private_question.py unchecked crash-on-text unknown-question
        two_people.py unchecked no-computer";
    assert_eq!(check(&samples("unchecked"), ""), (3, lines(expected)));
}

#[test]
#[ignore = "needs Python, a JDK and a C compiler"]
fn the_way_a_program_is_run_causes_no_fault_and_hides_none() {
    let expected = "catches_everything.py pass endless-at-eof
        crashes_at_once.py fail crash(?)
        ends_badly.py pass crash-on-text
        faulty_when_it_opens.c fail accepts-illegal-move(no-lower-check)
        keeps_files pass crash-on-text
        needs_a_module.py unchecked fails-to-start
        old_windows_style.c pass
        two_mains pass crash-on-text";
    assert_eq!(check(&samples("surroundings"), ""), (1, lines(expected)));
    let alone = check(&samples("surroundings/keeps_files/nim.py"), "");
    assert_eq!(alone.1, ["nim.py pass crash-on-text"]);
}

#[test]
#[ignore = "needs Python"]
fn the_flags_choose_another_rule() {
    let checked = check(&samples("other-rules/allows_five.py"), "--rule max:4 --last loses");
    assert_eq!(
        checked,
        (1, lines("allows_five.py fail accepts-illegal-move(no-upper-check) crash-on-text"))
    );
}

#[test]
#[ignore = "needs Python and a JDK"]
fn a_menu_after_the_game_is_no_move() {
    let checked = check(&samples("awkward/menu_after_the_game"), "");
    assert!(checked.1.concat().ends_with(" pass crash-on-text"), "{checked:?}");
}

#[test]
#[ignore = "needs Python, a JDK and a C compiler"]
fn one_seed_repeats_a_report() {
    for sample in
        ["correct/restarts_unasked.py", "correct/seeded_by_clock.c", "correct/java_package"]
    {
        let report = |seed: u64| {
            let mut command = Home::new().command(&format!("check --trace --seed {seed}"));
            command.arg(samples(sample)).current_dir(samples(""));
            finish(command, "").out
        };
        let first = report(1);
        assert!(first.contains("a take of 0: refused"), "{first}");
        assert_eq!(first, report(1));
        assert_ne!(first, report(2));
    }
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn in_a_class_the_setup_goes_only_to_those_who_need_it() {
    let class = tempfile::tempdir().unwrap();
    fs::copy(samples("unchecked/private_question.py"), class.path().join("a.py")).unwrap();
    let source = fs::read_to_string(samples("faulty/bound_too_high.cpp")).unwrap();
    fs::write(class.path().join("b.cpp"), encoding_rs::GB18030.encode(&source).0).unwrap();
    let expected = "a.py pass crash-on-text\nb.cpp fail illegal-move(bound-too-high)";
    assert_eq!(check(class.path(), "--setup 7,{heap}"), (1, lines(expected)));
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_eats_memory_is_ended() {
    let class = tempfile::tempdir().unwrap();
    let source = "input('Nim with 30 stones. Your move: ')\nhoard = b'x' * 700_000_000\ninput()";
    fs::write(class.path().join("hoard.py"), source).unwrap();
    assert_eq!(check(class.path(), "").1, ["hoard.py fail crash(?)"]);
}
