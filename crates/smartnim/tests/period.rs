//! The `period` command, and the period in the summary of `table`.

mod common;

use common::run;
use serde_json::{Value, json};

/// The preperiod, the period and the largest value.
fn found(arguments: &str) -> Value {
    let answer = &run(&format!("period --json {arguments}"), "").json()[0];
    json!([answer["preperiod"], answer["period"], answer["largest"]])
}

#[test]
fn each_family_has_its_period_proved() {
    assert_eq!(found("--rule kayles"), json!(["71", "12", "8"]));
    assert_eq!(found("--rule octal:.137"), json!(["52", "34", "9"]));
    assert_eq!(found("--rule set:1,3,4"), json!(["0", "7", "3"]));
    assert_eq!(found("--rule set:2,4,7"), json!(["8", "3", "3"]));
    assert_eq!(found("--rule set:powers-of-2"), json!(["0", "3", "2"]));
    assert_eq!(found("--rule max:3"), json!(["0", "4", "3"]));
    let widest = json!(["0", "18446744073709551616", "18446744073709551615"]);
    assert_eq!(found("--rule max:18446744073709551615"), widest);
}

#[test]
fn no_period_is_claimed_without_a_proof() {
    assert_eq!(found("--rule kayles --to 166"), json!([null, null, "8"]));
    assert_eq!(found("--rule kayles --to 0"), json!([null, null, "0"]));
    assert_eq!(found("--rule grundy --to 20"), json!([null, null, "4"]));
    assert_eq!(found("--rule set:squares --to 25"), json!([null, null, "3"]));
    assert_eq!(found("--rule lasker --to 7"), json!([null, null, "8"]));
    assert_eq!(found("--to 10"), json!([null, null, "5"]));
}

#[test]
fn the_work_stops_at_the_last_heap_or_at_the_proof() {
    let to = |arguments: &str| run(arguments, "").json()[0]["to"].clone();
    assert_eq!(to("period --json --rule grundy --to 5000"), "5000");
    assert_eq!(to("period --json --rule kayles --to 1000000"), "255");
}

#[test]
fn the_text_says_why_there_is_no_period() {
    for (arguments, expected) in [
        ("--rule octal:0.6 --to 900", "up to 900 prove no period"),
        ("--rule grundy --to 900", "no theorem"),
        ("--rule lasker", "without bound"),
        ("--rule lasker --lang zh", "没有周期"),
    ] {
        let ran = run(&format!("period {arguments}"), "");
        assert!(ran.status == 0 && ran.out.contains(expected), "{ran:?}");
    }
}

#[test]
fn what_cannot_be_worked_out_is_refused() {
    for (arguments, expected) in [
        ("--rule wythoff", "not decided by a Grundy value"),
        ("--rule grundy --to 250000001", "at most 250000000"),
        ("--rule octal:0.8", "digits from 0 to 7"),
    ] {
        let ran = run(&format!("period {arguments}"), "");
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(expected), "{ran:?}");
    }
}

#[test]
fn a_table_ends_with_the_period_of_the_values_that_it_lists() {
    assert!(run("table --rule kayles", "").out.contains("with period 12, from heap 71 on"));
    assert!(run("table --rule set:1,3,4 --lang zh", "").out.contains("周期为 7"));
    assert!(run("table --rule octal:0.16", "").out.contains("smartnim period"));
    for arguments in ["table --rule kayles --last loses", "table --rule classic"] {
        let ran = run(arguments, "");
        assert!(ran.status == 0 && !ran.out.contains("period"), "{ran:?}");
    }
}
