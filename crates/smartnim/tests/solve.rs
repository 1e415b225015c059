//! `solve` on one position.
#![allow(clippy::unwrap_used)]

mod common;

use common::run;
use serde_json::json;

#[test]
fn json_has_the_promised_shape() {
    let ran = run("solve 10 --json", "");
    let promised = r#"{"rule":"half","last":"loses","heaps":["10"],"outcome":"win","move":{"take":["3"],"leaves":["7"]}}"#;
    assert_eq!((ran.status, ran.out.trim_end(), ran.err.as_str()), (0, promised, ""));
}

#[test]
fn every_rule_gives_its_outcome_and_move() {
    for (arguments, outcome, take) in [
        ("7", "loss", json!(null)),
        ("0", "win", json!(null)),
        ("0 1 --rule half-strict", "loss", json!(null)),
        ("18446744073709551614", "win", json!(["9223372036854775807"])),
        ("3 4 5 --rule classic", "win", json!(["2", "0", "0"])),
        ("1 1 5 --rule classic --last loses", "win", json!(["0", "0", "4"])),
        ("23 --rule max:2", "win", json!(["2"])),
        ("1000000000000000000 --rule set:1,3,4", "win", json!(["1"])),
        ("20 --rule fibonacci", "win", json!(["2"])),
        ("20 --rule fibonacci --limit 1", "loss", json!(null)),
        ("20 --rule fibonacci --limit 99", "win", json!(["20"])),
        ("5 7 --rule wythoff", "win", json!(["2", "2"])),
        ("5 5 5 --rule moore:2", "loss", json!(null)),
    ] {
        let answer = run(&format!("solve {arguments} --json"), "").json().remove(0);
        assert_eq!((&answer["outcome"], &answer["move"]["take"]), (&json!(outcome), &take));
    }
}

#[test]
fn words_give_the_verdict_and_the_reason() {
    for (arguments, expected) in [
        ("10", ["wins: take 3, leaving 7.", "2^k − 1"]),
        ("7", ["loses against perfect play", "7 is a rung"]),
        ("0", ["the player to move has won", "No move is left"]),
        ("3 4 5 --rule classic", ["take 2 from A, leaving 1, 4, 5.", "XOR  0 1 0"]),
        ("23 --rule max:2", ["take 2, leaving 21.", "23 = 7 × 3 + 2"]),
        ("20 --rule fibonacci --limit 3", ["at most 3 may be taken now", "20 = 13 + 5 + 2"]),
        ("5 7 --rule wythoff", ["take 2 from A, 2 from B", "(3, 5)"]),
        ("21 --rule set:squares", ["a square number of items", "take 1, leaving 20"]),
        ("18446744073709551615 --rule set:powers-of-2", ["a power of 2", "loses against"]),
        ("10 --lang zh", ["先手必胜：拿走 3 个，剩下 7 个。", "1、3、7、15"]),
        ("7 --lang zh", ["物品数：7 个", "先手必败"]),
    ] {
        let ran = run(&format!("solve {arguments}"), "");
        assert!(expected.iter().all(|text| ran.out.contains(text)), "{ran:?}");
    }
}

#[test]
fn wrong_usage_names_its_cause() {
    for (arguments, cause) in [
        ("", "HEAP"),
        ("-3", "negative"),
        ("18446744073709551616", "at most 18446744073709551615"),
        ("--contest", "--batch"),
        ("1e18", "1000000000000000000"),
        ("5 --rule set:1-3", "set:1,3..14, set:squares"),
        ("5 --rule set:9..3", "the smaller first"),
        ("3000000 --rule set:squares", "solved is 2999999"),
        ("1000000000000 --rule set:fibonacci", "solved is 33554431"),
        ("3 --rule wythoff", "exactly 2 heaps"),
        ("10 --limit 3", "Only the fibonacci rule"),
        ("10 --batch -", "cannot be used with"),
        ("3 4 --rule fibonacci --lang zh", "正好 1 堆"),
    ] {
        let ran = run(&format!("solve {arguments}"), "");
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_set_without_a_proved_period_names_its_largest_heap() {
    let rule = "--rule set:130003,211112,341115,450007,654324,791122,999983";
    let ran = run(&format!("solve 1000000000000 {rule}"), "");
    assert!(ran.status == 2 && ran.err.contains("solved is 33554431"), "{ran:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn many_heaps_get_a_short_answer() {
    let home = common::Home::new();
    let mut command = home.command("solve --rule classic");
    command.args(vec!["3"; 100_000]);
    let ran = common::finish(command, "");
    assert!(ran.out.contains("loses against") && ran.out.len() < 1_000, "{ran:?}");
}

#[test]
fn all_lists_the_winning_moves() {
    let answer = run("solve 3 5 7 --rule classic --all --json", "").json().remove(0);
    let leaves: Vec<_> =
        answer["moves"].as_array().unwrap().iter().map(|it| &it["leaves"]).collect();
    assert_eq!(json!(leaves), json!([["2", "5", "7"], ["3", "4", "7"], ["3", "5", "6"]]));
    assert_eq!((&answer["more"], &answer["move"]), (&json!(false), &answer["moves"][0]));
    assert!(run("solve 7 --all --json", "").out.ends_with("null,\"moves\":[],\"more\":false}\n"));
    let ran = run("solve 3 5 7 --rule classic --all", "");
    assert!(ran.out.ends_with("take 1 from C, leaving 3, 5, 6\nThose are all 3.\n"), "{ran:?}");
}

#[test]
fn all_stops_at_a_thousand_moves() {
    for (ones, more) in [(999, false), (1_001, true)] {
        let ran = run(&format!("solve {} --rule classic --all", "1 ".repeat(ones)), "");
        assert_eq!(ran.out.matches("\n  take 1 from").count(), ones.min(1_000));
        assert_eq!(ran.out.contains("there are more"), more);
    }
    let ran = run(&format!("solve {} --rule moore:3 --all --json", "1 ".repeat(23)), "");
    let answer = ran.json().remove(0);
    assert_eq!((answer["moves"].as_array().unwrap().len(), &answer["more"]), (1_000, &json!(true)));
}
