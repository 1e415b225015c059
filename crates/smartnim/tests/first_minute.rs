//! What a newcomer meets first.

mod common;

use common::run;
use unicode_width::UnicodeWidthStr;

#[test]
fn short_help_fits_a_small_window_and_points_to_the_rest() {
    for lang in ["en", "zh"] {
        let short = run(&format!("-h --lang {lang}"), "").out;
        assert!(short.lines().count() < 24 && short.contains("smartnim --help"), "{short}");
        assert!(short.lines().all(|line| line.width() <= 80), "{short}");
        let whole = run(&format!("--help --lang {lang}"), "").out;
        for rare in ["simulate", "--seed", "octal"] {
            assert!(whole.contains(rare) && !short.contains(rare), "{rare}");
        }
    }
    assert!(run("play -h", "").out.contains("--seed"));
}

#[test]
fn a_file_in_the_place_of_a_heap_points_to_its_command() {
    for (given, meant) in [
        ("nim.py", "smartnim check nim.py"),
        ("作业/Nim.java --seed 1", "smartnim check 作业/Nim.java"),
        (".", "smartnim check ."),
        ("a;b.zip", "smartnim check PATH"),
        ("game.json", "smartnim review game.json"),
    ] {
        let ran = run(given, "");
        assert!(ran.status == 2 && ran.err.trim_end().ends_with(meant), "{ran:?}");
    }
    assert!(!run("2.5", "").err.contains("smartnim check"));
}
