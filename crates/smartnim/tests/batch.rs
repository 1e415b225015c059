//! `solve --batch`, on files as people save them.
#![allow(clippy::unwrap_used)]

mod common;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use common::{Home, Ran, run};
use serde_json::{Value, json};

const ANSWERS: &str = "win\t1 4 5\nloss\nwin\t10 10\n";

fn classic(file: impl AsRef<[u8]>) -> Ran {
    run("solve --batch - --rule classic", file)
}

/// The heaps that each line was read as, or the kind of its error.
fn read_as(file: &str, rule: &str) -> Vec<String> {
    let reading = |answer: &Value| match answer["heaps"].as_array() {
        Some(heaps) => heaps.iter().flat_map(Value::as_str).collect::<Vec<_>>().join(" "),
        None => answer["error"].as_str().unwrap().to_owned(),
    };
    run(&format!("solve --batch - --json --rule {rule}"), file).json().iter().map(reading).collect()
}

fn start(home: &Home) -> Child {
    let mut command = home.command("solve --batch -");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_line_gets_its_outcome_and_the_heaps_left() {
    let home = Home::new();
    std::fs::write(home.path().join("局面.txt"), "10\n7\n0\n18446744073709551614 0\n").unwrap();
    let ran = home.run("solve --batch 局面.txt", "");
    let expected = "win\t7\nloss\nwin\nwin\t9223372036854775807 0\n";
    assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, expected, ""));
}

#[test]
fn long_files_get_the_answers_of_their_lines_alone() {
    for (rule, line, answer) in [
        ("classic", "1234567890123456789,7,1\r\n", "win\t6 7 1\n"),
        ("classic", "7 1 1234567890123456789\n", "win\t7 1 6\n"),
        ("wythoff", "5\t7\r", "win\t3 5\n"),
        ("half", "18446744073709551615\n", "loss\n"),
    ] {
        let ran = run(&format!("solve --batch - --rule {rule}"), line.repeat(20_000));
        assert!(ran.out == answer.repeat(20_000), "{line}");
    }
}

#[test]
fn saved_forms_give_the_clean_answers() {
    for file in [
        "3 4 5\n1 2 3\n10 20",
        "  3   4\t5 \r\n\r\n1\t2\t3\r10\u{a0}20\n\u{1a}",
        "3,4,5,\n,,,\n1,,2,3\n10,20,,\n",
        "sep=;\n3;4;5\n1; 2; 3\n10;20;\n",
        "3，4，5\n1、2、3\n１０；\u{3000}２０\n",
        "\"3\",\"4\",\"5\"\n\"\",\"\"\n\"1, 2, 3\"\n“10” '20'\n",
        "=\"3\",4.0,+5\n1个 2个 3个\n010 020\n",
        "# first\n3 4 5 # won\n\"# lost, sadly\",,\n1,2,3,\"# a, b\"\n10 20＃末行\n",
        "\u{feff}3 4 5\n\u{feff}1 2 3\n10 20\n",
        "Nim positions\n=====\n\nheap1,heap2,heap3\n3,4,5\n1,2,3\n10,20,\n",
        "实验3：尼姆游戏\n第1堆，第2堆，第3堆\n3，4，5\n1，2，3\n10，20\n",
        "```text\n3 4 5\n1 2 3\n10 20\n```\n",
        "### 1\n3 4 5 ### won\n##############################\n1 2 3\n10 20\n",
        ",Nim,\n3,4,5\n1,2,3\n10,20,\n",
        "# a,b,c\n3,4,5\n1,2,3\n10,20,\n",
        "Name,Ada,\n3,4,5\n1,2,3\n10,20,\n",
    ] {
        let ran = classic(file);
        assert_eq!((ran.status, ran.out.as_str()), (0, ANSWERS), "{file}");
        assert!(ran.err.lines().all(|line| line.starts_with("Columns read as heaps")), "{ran:?}");
    }
}

#[test]
fn every_encoding_gives_the_clean_answers() {
    let text = "一些局面，上机用\r\n3，4，5\r\n1、2、3 # 必败\r\n10 20\r\n";
    let mut files = vec![encoding_rs::GB18030.encode(text).0.into_owned()];
    let marked = format!("\u{feff}{text}");
    files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    files.extend([text.into(), marked.into_bytes()]);
    for file in files {
        let ran = classic(&file);
        assert_eq!((ran.status, ran.out.as_str()), (0, ANSWERS), "{file:?}");
    }
}

#[test]
fn a_title_with_a_number_is_skipped_with_a_warning() {
    for title in ["Lab 3", "2024 report,,", "2024年实验报告", "实验 3", "Saved 2024-01-02 10:00"]
    {
        let ran = classic(format!("{title}\n1 2 3\n"));
        assert_eq!((ran.status, ran.out.as_str()), (0, "loss\n"), "{title}");
        assert!(ran.err.contains("Line 1 was skipped as a title"), "{ran:?}");
    }
}

#[test]
fn a_bad_first_position_is_no_title() {
    for line in [
        "3 x 5",
        "x 4",
        "abc 4 5",
        "12abc",
        "10 abc",
        "three,4",
        "-3",
        "3.5",
        "1e5",
        "1,000",
        "#N/A",
        "NaN",
        "n/a,null",
        "[3, 4]",
        "\"3",
        "99999999999999999999",
    ] {
        let ran = classic(format!("{line}\n1 2 3\n"));
        assert_eq!((ran.status, ran.out.as_str()), (1, "error\nloss\n"), "{line}");
    }
    assert!(classic("Lab 3 2024\n").err.contains("If this line is a title, start it with #."));
}

#[test]
fn a_bad_line_is_named_and_the_rest_go_on() {
    for (line, cause) in [
        ("heaps", "\"heaps\" cannot be a heap. That is not a number."),
        ("3 -4", "negative"),
        ("3 4.5", "not a whole number"),
        ("18446744073709551616", "at most 18446744073709551615"),
        ("3,1.23E+18", "\"1.23E+18\" is in scientific notation"),
        ("3,#DIV/0!,5", "\"#DIV/0!\" cannot be a heap"),
        ("1,#####,3", "too narrow"),
        ("#####,2,3", "too narrow"),
        ("1 2 ###", "too narrow"),
        ("12,00", "decimal comma"),
        ("1,000", "\"1,000\" is ambiguous"),
        ("1.000", "\"1.000\" is ambiguous"),
        ("1.234.567", "the point could separate thousands"),
        ("12,5;3", "decimal comma"),
        ("1'000'000", "quotation mark"),
        ("\"12,5\",3", "Only one number"),
        ("3\u{2028}4", "cannot be a heap"),
        ("3 \u{1b}[2J", "\"\\u{1b}[2J\""),
        ("3\0", "\"3\\u{0}\""),
    ] {
        let ran = classic(format!("1 2 3\r\n\r\n{line}\r\n10 20\r\n"));
        assert_eq!((ran.status, ran.out.as_str()), (1, "loss\nerror\nwin\t10 10\n"), "{line}");
        assert!(ran.err.starts_with("line 3: ") && ran.err.contains(cause), "{ran:?}");
    }
    assert!(run("solve --batch - --lang zh", "1,000").err.starts_with("第 1 行：“1,000”有歧义"));
}

#[test]
fn commas_separate_heaps_only_where_that_is_certain() {
    for (file, expected) in [
        ("3,4,5\n", &["3 4 5"][..]),
        ("12,345,7\n1234,567\n", &["12 345 7", "1234 567"]),
        ("100, 200\n100，200\n", &["100 200", "100 200"]),
        ("1. 7\n2． 15\n7.\n", &["ambiguous", "ambiguous", "7"]),
        ("001,002\n", &["1 2"]),
        ("100,200\n12,345,678\n1,234.00\n", &["ambiguous"; 3]),
        ("heap\n1,234\n", &["ambiguous"]),
        ("Heap sizes, week one\n1,234\n12,500\n", &["ambiguous"; 2]),
        ("a, b\n5\n100,200\n12,00\n", &["5", "100 200", "12 0"]),
        ("name,a\nAda,3\nBo,\n", &["3", "heap-count"]),
        ("a,b\n100,200\n", &["100 200"]),
        ("3,4\n100,200,300\n", &["3 4", "100 200 300"]),
        ("a,b\n1,000\n12,000,7\n1，000\n1 000\n1\u{a0}234\n", &["ambiguous"; 5]),
        ("3,4\n1,234 5,678\n1,234;5\n", &["3 4", "ambiguous", "ambiguous"]),
        ("\"1,234\",200,300\n\"1,000\"\n\"1,234\"\n", &["1234 200 300", "1000", "ambiguous"]),
    ] {
        assert_eq!(read_as(file, "classic"), expected, "{file}");
    }
    assert_eq!(read_as("100,200\n", "wythoff"), ["100 200"]);
}

#[test]
fn json_gives_an_object_for_a_bad_line_too() {
    let ran = run("solve --batch - --json --rule wythoff", "3 5\n# skipped\n3\n");
    let lost =
        json!({"rule":"wythoff","last":"wins","heaps":["3","5"],"outcome":"loss","move":null});
    let message = "This rule is played on exactly 2 heaps.";
    assert_eq!(ran.json(), [lost, json!({"error":"heap-count","line":3,"message":message})]);
    assert_eq!(ran.status, 1);
}

#[test]
fn limits_hold_to_the_byte_and_to_the_heap() {
    let padded = |length: usize| format!("5#{}\n", "x".repeat(length - 2));
    let ran = classic(format!("{}{}1 1\n", padded(32 << 20), padded((32 << 20) + 1)));
    assert_eq!(ran.out, "win\t0\nerror\nloss\n");
    assert_eq!(ran.err, "line 2: The line is longer than the limit of 32 MiB.\n");
    let ran = classic(format!("{0}\n{0}7\n", "7 ".repeat(1_000_000)));
    assert_eq!(ran.out, "loss\nerror\n");
    assert!(ran.err.contains("at most 1000000 heaps"));
}

#[test]
fn a_file_that_gives_no_answer_says_why() {
    for (file, status, cause) in [
        (&b""[..], 0, "no position to solve"),
        (b"heaps\nto follow\n", 1, "No position was found"),
        (b"PK\x03\x04\x14\0", 1, "It may be damaged"),
        (b"7\0\n\0", 1, "UTF-16 without a byte-order mark"),
    ] {
        let ran = classic(file);
        assert!(ran.status == status && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
    let ran = run("solve --batch missing.txt", "");
    assert_eq!((ran.status, ran.err.trim()), (1, "error: missing.txt: No such file or folder."));
}

#[test]
fn each_answer_comes_before_more_input() {
    let home = Home::new();
    let mut child = start(&home);
    let mut questions = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let endless = "1".repeat((32 << 20) + 1);
    for (question, answer) in
        [("7\n", "loss"), ("10\r", "win\t7"), (&endless, "error"), ("111\n4\n", "win\t3")]
    {
        questions.write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(questions);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_closed_pipe_ends_the_batch_quietly() {
    let home = Home::new();
    let mut child = start(&home);
    drop(child.stdout.take());
    let mut questions = child.stdin.take().unwrap();
    while questions.write_all(b"10\n").is_ok() {}
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0));
}
