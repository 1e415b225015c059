//! Whole games and bad input, through pipes.
#![allow(clippy::unwrap_used)]

mod common;

use std::process::Stdio;

use common::{Home, finish, run};
use serde_json::{Value, json};

fn kinds(events: &[Value]) -> Vec<&str> {
    events.iter().map(|event| event["event"].as_str().unwrap()).collect()
}

#[test]
fn a_game_in_english() {
    let ran = run("--seed 42", "6\n2\n1\n4\n1\n1\n1\n");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    insta::assert_snapshot!(ran.out);
}

#[test]
fn a_game_in_chinese() {
    let ran = run("--lang zh --seed 42", "六\n聪明\n1\n提示\n提示\n拿三个\n1\n");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    insta::assert_snapshot!(ran.out);
}

#[test]
fn two_people_play_on_two_heaps() {
    let ran = run(
        "3 5 --rule wythoff --two-players --seed 1",
        "a1 b2\nhelp\n1:1 2:1\nb3\na1\nundo\nb1\na1 b1\na2\n",
    );
    insta::assert_snapshot!(ran.out);
}

#[test]
fn events_have_the_promised_shapes() {
    let events = run("4 --json --seed 42", "3\nhint\nhint\n1\nundo\nredo\n1\n").json();
    let order = "start turn rejected turn hint turn hint turn move move turn undo turn move move turn move move end";
    assert_eq!(kinds(&events).join(" "), order);
    let start = json!({"event":"start","rule":"half","last":"loses","level":"smart","heaps":["4"],"first":"human","seed":"42"});
    assert_eq!(events[0], start);
    assert_eq!(events[1], json!({"event":"turn","player":"human","heaps":["4"]}));
    assert_eq!(
        events[2],
        json!({"event":"rejected","input":"3","message":"You can take at most 2."})
    );
    assert_eq!((&events[4]["stage"], events[4].get("take")), (&json!(1), None));
    assert_eq!((&events[6]["stage"], &events[6]["take"]), (&json!(2), &json!(["1"])));
    assert_eq!(events[9], json!({"event":"move","player":"computer","take":["1"],"heaps":["2"]}));
    assert_eq!(events[18], json!({"event":"end","winner":"human"}));
}

#[test]
fn the_questions_come_in_order_less_those_that_flags_answer() {
    let cases = [
        ("", "10\n1\n0\n", "dumb", "computer"),
        ("", "１０\n三\n\n", "medium", "human"),
        ("", "10\r\n\r\n电脑\r\n", "smart", "computer"),
        ("--level dumb", "10\n0\n", "dumb", "computer"),
        ("--first computer", "10\n3\n", "medium", "computer"),
        ("10", "", "smart", "human"),
    ];
    for (flags, answers, level, first) in cases {
        let start = &run(&format!("--json {flags}"), answers).json()[0];
        assert_eq!(
            [&start["heaps"][0], &start["level"], &start["first"]],
            ["10", level, first],
            "{answers:?}"
        );
    }
    assert_eq!(run("--json --two-players", "10\n").json()[0]["first"], "player1");
    assert_eq!(
        run("--json --rule classic", "3, 4 5\n\n\n").json()[0]["heaps"],
        json!(["3", "4", "5"])
    );
    assert_eq!(kinds(&run("--json --random", "").json())[0], "start");
}

#[test]
fn commas_in_a_heap_argument_are_never_guessed_at() {
    for command in ["play", "solve", "simulate --games 1"] {
        let heaps = |typed: &str| run(&format!("{command} {typed} --json"), "");
        assert_eq!(heaps("1,000").json()[0]["heaps"], json!(["1000"]));
        assert_eq!(heaps("3,4， 5").json()[0]["heaps"], json!(["3", "4", "5"]));
        assert!(heaps("100,200").err.contains("ambiguous"));
    }
}

#[test]
fn bad_lines_are_refused_and_asked_again_at_every_question() {
    let huge = vec![b'9'; (4 << 20) + 1];
    let bad: [(&[u8], &str); 9] = [
        (b"abc", "not a number"),
        (b"2.5", "not a whole number"),
        (b"3 4", "one number"),
        ("10²".as_bytes(), "not a number"),
        (b"__import__('os')", "not a number"),
        (b"\x1b[2J", "not a number"),
        (b"\xff1", "not UTF-8"),
        (b"1\0", "not a number"),
        (&huge, "longer than 4 MiB"),
    ];
    let lines = bad.map(|(line, _)| line).join(&b'\n');
    let input = ["10", "2", "1", "3"]
        .map(|good| [&lines, &b"\n"[..], good.as_bytes(), b"\n"].concat())
        .concat();
    let events = run("--json --seed 1", &input).json();
    let (rejected, rest): (Vec<_>, Vec<_>) = events
        .into_iter()
        .filter(|event| event["event"] != "turn")
        .partition(|event| event["event"] == "rejected");
    assert_eq!(rejected.len(), 4 * bad.len());
    for (event, (_, cause)) in rejected.iter().zip(bad.iter().cycle()) {
        assert!(event["message"].as_str().unwrap().contains(cause), "{event}");
    }
    let clean = run("--json --seed 1", "10\n2\n1\n3\n").json();
    assert_eq!(
        rest,
        clean.into_iter().filter(|event| event["event"] != "turn").collect::<Vec<_>>()
    );
}

#[test]
fn answers_out_of_range_name_the_range() {
    let events =
        run("--json", "0\n-1\n18446744073709551616\n18446744073709551615\n4\n1\n2\n1\n\n0\n")
            .json();
    let messages: Vec<_> = events.iter().filter_map(|event| event["message"].as_str()).collect();
    let causes = [
        "at least 1",
        "negative",
        "at most 18446744073709551615",
        "1, 2, 3",
        "1, 0",
        "Nothing was typed",
        "at least 1",
    ];
    assert_eq!(messages.len(), causes.len());
    messages
        .iter()
        .zip(causes)
        .for_each(|(message, cause)| assert!(message.contains(cause), "{message}"));
}

#[test]
fn a_line_of_exactly_the_limit_is_read() {
    let line = format!("{}3\r\n", " ".repeat((4 << 20) - 1));
    assert_eq!(run("10 --json", line).json()[2]["take"], json!(["3"]));
}

#[test]
fn typed_controls_never_reach_the_output() {
    for flags in ["10", "10 --json"] {
        let ran = run(flags, "\u{1b}[2J\n\u{9b}2J\n\u{7}\n");
        assert!(
            !ran.out.contains(|character: char| character.is_control() && character != '\n'),
            "{ran:?}"
        );
        assert!(ran.out.contains("1b") && ran.out.contains("9b"));
    }
}

#[test]
fn the_end_of_input_is_status_1_and_quitting_is_0() {
    for answers in ["", "10\n", "10\n2\n", "10\n2\n1\n", "10\n2\n1\n3\n"] {
        let ended = run("", answers);
        assert_eq!(
            (ended.status, ended.err.as_str()),
            (1, "error: The input ended before the game did.\n")
        );
        for word in ["quit", "退出"] {
            let quit = run("", format!("{answers}{word}"));
            assert_eq!((quit.status, quit.err.as_str()), (0, ""));
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    for arguments in ["10", "10 --json", "puzzle", "stats", "--help", "completions bash"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn the_shown_command_plays_the_same_game_again() {
    for flags in ["--random", "--random --rule moore:2 --last loses", "--random --level medium"] {
        let moves = if flags.contains("moore") { "a1\nb1\n" } else { "1\n1\n" };
        let first = run(flags, moves).out;
        let command = first.lines().find_map(|line| line.split_once(": smartnim ")).unwrap().1;
        assert_eq!(run(command, moves).out, first);
    }
}

#[test]
fn the_language_comes_from_the_flag_then_the_locale() {
    let cases = [
        ("stats", &[("LANG", "zh_CN.UTF-8")][..], true),
        ("stats", &[("LC_ALL", "zh_TW"), ("LANG", "en_US")], true),
        ("stats", &[("LC_ALL", "C"), ("LANG", "zh_CN"), ("LANGUAGE", "zh")], false),
        ("stats", &[("LANGUAGE", "fr:zh_CN:en")], true),
        ("stats", &[("LANG", "fr_FR.UTF-8")], false),
        ("stats --lang en", &[("LANG", "zh_CN.UTF-8")], false),
        ("--lang zh stats", &[], true),
        ("stats --lang=zh", &[], true),
    ];
    let home = Home::new();
    for (arguments, variables, is_chinese) in cases {
        let mut command = home.command(arguments);
        command.envs(variables.iter().copied());
        assert_eq!(
            finish(command, "").out.contains("对局"),
            is_chinese,
            "{arguments} {variables:?}"
        );
    }
}

#[test]
fn wrong_usage_is_status_2_with_its_cause_in_both_languages() {
    let too_many = "1 ".repeat(27);
    let cases = [
        ("0", "no move", "一步也走不了"),
        ("-5", "negative", "负数"),
        ("1 --rule half-strict", "no move", "一步也走不了"),
        ("3 --rule wythoff", "exactly 2 heaps", "正好 2 堆"),
        (&too_many, "at most 26 heaps", "26 堆"),
        ("slove 3", "A command comes first", "命令要写在最前面"),
        ("--rule max", "after a colon", "冒号"),
        ("--level hard", "dumb, medium, smart", "dumb、medium、smart"),
        ("--levle dumb", "Did you mean --level?", "想写 --level"),
        ("--seed", "needs a value", "需要一个值"),
        ("--seed 1 --seed 2", "more than once", "不止一次"),
        ("--json=1", "does not take", "不接受"),
        ("--two-players --level dumb", "cannot be used with", "同时使用"),
        ("--lang fr", "en, zh", "en、zh"),
        ("completions", "is missing", "缺少"),
        ("completions dos", "bash", "可选的值"),
    ];
    for (arguments, english, chinese) in cases {
        for (lang, cause) in [("en", english), ("zh", chinese)] {
            let ran = run(&format!("--lang {lang} {arguments}"), "");
            assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
            assert!(ran.err.contains(cause), "{arguments}: {}", ran.err);
        }
    }
}

#[test]
fn chinese_help_has_no_english_left() {
    for command in [
        "",
        "play",
        "puzzle",
        "review",
        "stats",
        "solve",
        "table",
        "simulate",
        "check",
        "completions",
    ] {
        let help = run(&format!("{command} --help --lang zh"), "");
        assert!(help.status == 0 && help.out.contains("用法"), "{help:?}");
        for english in ["Usage", "Options", "OPTIONS", "Print", "default", "possible"] {
            assert!(!help.out.contains(english), "{}", help.out);
        }
        assert_eq!(run(&format!("help {command} --lang zh"), "").out, help.out);
    }
}

#[test]
fn completions_know_commands_and_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = run(&format!("completions {shell}"), "").out;
        assert!(
            ["simulate", "two-players", "wythoff", "medium"]
                .iter()
                .all(|word| script.contains(word)),
            "{shell}"
        );
    }
}

#[test]
fn puzzles_judge_answers_and_end_with_the_input() {
    let ran = run("puzzle --seed 42", "x\n1\nhint\nhint\n1\n2\n");
    assert_eq!(ran.status, 0);
    insta::assert_snapshot!(ran.out);
}

#[test]
fn why_is_an_info_event_and_counts_as_a_hint() {
    let home = Home::new();
    let events = home.run("10 --json --record game.json", "review\nwhy\n").json();
    assert_eq!(kinds(&events), ["start", "turn", "rejected", "turn", "info", "turn"]);
    assert!(events[4]["message"].as_str().unwrap().contains("Lost heaps: 1, 3, 7"));
    let hint = &home.run("--resume game.json --json", "hint\n").json()[2];
    assert_eq!(hint["stage"], 1);
    assert!(
        std::fs::read_to_string(home.path().join("game.json")).unwrap().contains(r#""hints":2"#)
    );
}

#[test]
fn a_fibonacci_puzzle_states_its_limit() {
    assert!(run("puzzle --rule fibonacci", "").out.contains("this move may take at most"));
}
