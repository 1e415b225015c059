use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::outcome::{Finding, Kind, Obstacle};

fn class() -> Report {
    let passed =
        Outcome { games: 40, covered: (1..=9).chain([11, 12]).collect(), ..Outcome::default() };
    let findings = vec![Finding::example(Kind::MissedWin)];
    Report::new(vec![
        ("一组 作业.py".to_owned(), passed.clone()),
        ("=1+1.py".to_owned(), Outcome { findings, ..passed }),
        ("c\u{9b}.py".to_owned(), Obstacle::UnknownQuestion("\u{7}Code?".to_owned()).into()),
    ])
}

#[test]
fn the_text_shows_the_fault_the_right_move_and_the_cause() {
    let text = class().text(Lang::En);
    let expected = "\
=1+1.py: fail
  In 40 games, the computer faced these heaps: 1–9, 11, 12.

  Missed win (missed-win)
    The computer could have won from a heap of 8, but took 3 and left 5.
      | 9? 1
      | 5?
    Right move: take 1, leaving 7.
    Seen in 5 games, at these heaps: 4, 8, 16.
    Likely cause: The code tests for a heap of 2^k where it should test for 2^k − 1.
";
    assert!(text.contains(expected), "{text}");
    assert!(text.contains("3 programs: 1 passed, 1 failed, 1 unchecked.\n    1  Missed win\n"));
    assert!(text.contains("| \\u{7}Code?\n  To give the answers yourself"), "{text}");
    assert!(!text.replace('\n', "").contains(char::is_control));
}

#[test]
fn the_table_lines_up_with_chinese_names() {
    let text = class().text(Lang::Zh);
    let column = |verdict: &str| {
        text.lines().find_map(|line| Some(line.split_once(&format!("  {verdict}  "))?.0.width()))
    };
    assert_eq!([column("通过"), column("未通过"), column("无法检查")], [Some(12); 3]);
}

#[test]
fn json_keeps_its_keys_in_chinese() {
    let text = class().json(Lang::Zh);
    assert!(!text.contains(char::is_control));
    let programs = &serde_json::from_str::<Value>(&text).unwrap()["programs"];
    assert_eq!(programs[0]["verdict"], "pass");
    assert_eq!(programs[1]["findings"][0]["kind"], "missed-win");
    assert_eq!(programs[1]["findings"][0]["heaps"], json!(["4", "8", "16"]));
    assert_eq!(programs[1]["findings"][0]["transcript"], "9? 1\n5?");
    assert_eq!(programs[2]["path"], "c\u{9b}.py");
    assert_eq!(programs[2]["reason"]["flag"], "--setup");
}

#[test]
fn csv_is_marked_as_utf8_and_holds_no_formula() {
    let mut file = Vec::new();
    class().write_csv(&mut file, Lang::Zh).unwrap();
    let text = String::from_utf8(file).unwrap();
    let rows: Vec<&str> = text.split_terminator("\r\n").collect();
    assert!(rows[0].starts_with("\u{feff}\"程序\",\"结论\",\"illegal-move\",\"missed-win\""));
    assert!(rows[1].starts_with(r#""一组 作业.py","通过","0","0""#));
    assert!(rows[2].starts_with(r#""'=1+1.py","未通过","0","1""#));
    assert_eq!(rows.len(), 4);
}
