//! The `simulate` command, and through it the balance of the levels.
#![allow(clippy::unwrap_used)]

mod common;

use common::run;
use serde_json::{Value, json};

fn simulate(arguments: &str) -> Value {
    run(&format!("simulate --json {arguments}"), "").json().remove(0)
}

fn figure(results: &Value, player: &str, opponent: &str, name: &str) -> f64 {
    let mut rows = results["rows"].as_array().unwrap().iter();
    let row = rows.find(|row| row["player"] == player && row["opponent"] == opponent);
    row.unwrap()[name].as_f64().unwrap()
}

#[test]
fn the_levels_are_balanced_against_a_random_player() {
    let results = simulate("--games 4000 --seed 1");
    assert_eq!((&results["heaps"], &results["first"]), (&json!(null), &json!("random")));
    for (opponent, range) in [("dumb", 0.47..0.53), ("medium", 0.20..0.35), ("smart", 0.0..0.01)] {
        let rate = figure(&results, "dumb", opponent, "win_rate");
        assert!(range.contains(&rate), "{rate} against {opponent}");
    }
    // Who starts is a fair draw, or perfect players would not share the wins.
    assert!((0.47..0.53).contains(&figure(&results, "smart", "smart", "win_rate")));
}

#[test]
fn perfect_play_gets_the_outcome_of_the_position() {
    for (arguments, wins) in [
        ("10", 20.0),
        ("15", 0.0),
        ("11 --last wins", 0.0),
        ("3 4 5 --rule classic --last loses", 20.0),
        ("1 1 2 --rule half-strict", 20.0),
        ("7 --rule set:1,3,4", 0.0),
        ("20 --rule fibonacci", 20.0),
        ("3 5 --rule wythoff", 0.0),
        ("5 5 5 --rule moore:2", 0.0),
        ("18446744073709551614", 20.0),
    ] {
        let results = simulate(&format!("{arguments} --games 20"));
        assert_eq!(figure(&results, "smart", "smart", "wins"), wins, "{arguments}");
    }
}

#[test]
fn the_interval_covers_a_rate_that_is_known() {
    // From 4, taking 1 wins and taking 2 loses; every later move is forced.
    let results = simulate("4 --games 2000 --seed 1");
    for (player, exact) in [("dumb", 0.5), ("medium", 0.75)] {
        let [low, high] = ["low", "high"].map(|end| figure(&results, player, "smart", end));
        assert!(low < exact && exact < high && high - low < 0.05, "{player}: {low} to {high}");
    }
}

#[test]
fn no_wins_still_leave_a_margin() {
    // Wilson's upper end after no wins is z² / (n + z²).
    let results = simulate("1 --games 100");
    for (name, expected) in [("low", 0.0), ("high", 0.036_993), ("margin", 0.036_993)] {
        assert!((figure(&results, "dumb", "dumb", name) - expected).abs() < 1e-6, "{name}");
    }
}

#[test]
fn the_seed_that_is_shown_repeats_the_run() {
    let first = simulate("--games 50");
    let seed = first["seed"].as_str().unwrap();
    assert_eq!(simulate(&format!("--games 50 --seed {seed}")), first);
    assert_ne!(simulate("--games 50 --seed 1")["rows"], simulate("--games 50 --seed 2")["rows"]);
}

#[test]
fn the_table_states_the_experiment_in_either_language() {
    let english = run("simulate --games 1000 --seed 7", "").out;
    for text in ["one heap; the sizes ran from 10 to 100.", "1000 games", "seed 7", "95%"] {
        assert!(english.contains(text), "{english}");
    }
    let chinese = run("simulate 2 --games 100 --seed 7 --lang zh", "").out;
    for text in ["每局都从 2 开始", "种子为 7", "傻瓜模式  聪明模式   100  100.0%  ±3.7%       2.0"]
    {
        assert!(chinese.contains(text), "{chinese}");
    }
}

#[test]
fn csv_has_a_row_for_each_pair_of_levels() {
    let csv = run("simulate 1 0 --rule set:1,3 --games 4 --seed 7 --csv --lang zh", "").out;
    let lines: Vec<_> = csv.lines().collect();
    assert_eq!(lines.len(), 10);
    assert_eq!(
        lines[0],
        "player,opponent,games,wins,win_rate,margin,low,high,mean_moves,rule,last,heaps,first,seed"
    );
    assert!(lines[2].starts_with("dumb,medium,4,4,1.0,0.48989"), "{csv}");
    assert!(lines[2].ends_with(",1.0,1.0,\"set:1,3\",wins,1 0,player,7"), "{csv}");
}

#[test]
fn what_cannot_be_played_is_refused_with_its_limit() {
    for (arguments, cause) in [
        ("--games 0", "from 1 to 1000000000"),
        ("--games 1000000001", "from 1 to 1000000000"),
        ("0", "no move"),
        ("3 --rule wythoff", "exactly 2 heaps"),
        (&"1 ".repeat(27), "at most 26 heaps"),
        ("1000001 --rule max:1", "limit of 1000000 moves"),
        ("18446744073709551615 18446744073709551615 --rule set:1", "limit of 1000000 moves"),
        // The next two could be short, so it takes a game to tell.
        ("2900000 --rule max:3 --seed 1", "limit of 1000000 moves"),
        ("1000000000000000000 --rule fibonacci --seed 1", "limit of 1000000 moves"),
    ] {
        let ran = run(&format!("simulate {arguments}"), "");
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
}
