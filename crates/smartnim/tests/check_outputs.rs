//! What `smartnim check` writes for a class, tried on hand-ins that need nothing to be run.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;

use common::Home;
use serde_json::json;

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    for (name, text) in files {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    home
}

fn read(home: &Home, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap()
}

fn listing(home: &Home, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(home.path().join(folder)).unwrap();
    let mut names: Vec<String> =
        entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

const ROSTER: &str = "点名册\n学号,姓名\n0001,学生甲\n0002,学生乙\n";

#[test]
fn everyone_on_the_roster_gets_a_row_and_a_page() {
    let home = home_with(&[("class/0001.docx", "x"), ("class/名单.txt", ROSTER)]);
    // The second run must take neither the roster nor the first one's reports for students.
    for _ in 0..2 {
        let ran =
            home.run("check class --roster class/名单.txt --out class/out --json --lang zh", "");
        let students = ran.json()[0]["students"].as_array().unwrap().clone();
        let rows: Vec<_> =
            students.iter().map(|it| json!([it["id"], it["verdict"], it["score"]])).collect();
        assert_eq!(rows, [json!(["0001", "unchecked", null]), json!(["0002", "missing", 0])]);
        assert_eq!(ran.status, 3);
    }
    assert_eq!(
        listing(&home, "class/out"),
        [
            "0001-学生甲.html",
            "0002-学生乙.html",
            "index.html",
            "marks.csv",
            "smartnim-class.json",
            "work.csv"
        ]
    );
    assert!(read(&home, "class/out/marks.csv").contains("只有 0001.docx"));
}

#[test]
fn only_earlier_reports_are_replaced() {
    let files = [
        ("a.py", "print(1)"),
        ("b.docx", "x"),
        ("empty.py", ""),
        ("mine/index.html", "Mine"),
        ("r.csv", ROSTER),
    ];
    let home = home_with(&files);
    for flags in [
        "--csv a.py",
        "--csv empty.py",
        "--gradescope a.py",
        "--out mine",
        "--roster r.csv --csv r.csv",
    ] {
        let ran = home.run(&format!("check {flags} b.docx"), "");
        assert_eq!((ran.status, ran.out.as_str()), (1, ""), "{flags}");
        assert!(ran.err.contains("is not replaced"), "{}", ran.err);
    }
    files.iter().for_each(|(name, text)| assert_eq!(read(&home, name), *text));
    assert_eq!(listing(&home, "mine"), ["index.html"]);
    for lang in ["zh", "en"] {
        let flags = format!("--csv all.csv --gradescope results.json --out out --lang {lang}");
        assert_eq!(home.run(&format!("check b.docx {flags}"), "").status, 3);
    }
    assert!(read(&home, "all.csv").contains("unchecked"));
    assert!(home.run("check b.docx --out out --csv out/marks.csv", "").err.contains("Two reports"));
}

#[test]
fn the_folder_alone_takes_in_a_typed_score_even_among_the_students_files() {
    let home = home_with(&[("a.docx", "x"), ("b.docx", "y")]);
    assert!(home.run("check --out .", "").err.contains("no marks"));
    home.run("check *.docx --out .", "");
    let typed = read(&home, "marks.csv").replace(r#""b","""#, r#""b","75""#);
    fs::write(home.path().join("marks.csv"), typed).unwrap();
    for paths in ["", "a.docx", ".", "*"] {
        let ran = home.run(&format!("check {paths} --out . --json"), "");
        let students = ran.json()[0]["students"].as_array().unwrap().clone();
        let rows =
            students.iter().map(|one| json!([one["name"], one["score"], one["checked_score"]]));
        assert_eq!(
            Vec::from_iter(rows),
            [json!(["a", null, null]), json!(["b", 75, null])],
            "{paths}"
        );
        assert!(!ran.err.contains("Skipped"), "{}", ran.err);
    }
}

#[test]
fn wrong_flags_and_rosters_are_refused_before_anything_is_checked() {
    let home = home_with(&[
        ("class/a.py", ""),
        ("class/2023001.py", ""),
        ("class/2023002.py", ""),
        ("r.csv", "ID,Name\n2.0E+11,A"),
    ]);
    for (flags, status, message) in [
        ("--points crush=1", 2, "missed-win"),
        ("--rule wythoff", 2, "max:K"),
        ("--roster gone.xlsx", 1, "gone.xlsx"),
        ("--roster r.csv", 1, "row 2"),
        ("--out out --grade-column Nim", 2, "--roster"),
        ("--handout r.csv", 1, "no code"),
        ("--gradescope results.json", 1, "several"),
    ] {
        let ran = home.run(&format!("check class {flags}"), "");
        assert_eq!((ran.status, ran.out.as_str()), (status, ""), "{flags}");
        assert!(ran.err.contains(message), "{flags}: {}", ran.err);
    }
}
