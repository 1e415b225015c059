//! Archives, and programs in other forms.

use encoding_rs::GB18030;
use serde_json::json;

use super::*;
use crate::files::limits::{Allowance, DEEPEST, STUDENT_CODE_MIB};

fn replace(bytes: &mut [u8], old: &[u8], new: &[u8]) {
    for at in 0..=bytes.len() - old.len() {
        if bytes[at..].starts_with(old) {
            bytes[at..at + old.len()].copy_from_slice(new);
        }
    }
}

/// Each student's result has its text in it.
#[track_caller]
fn assert_results(desk: &Desk, path: &str, expected: &[&str]) {
    let results =
        Vec::from_iter(desk.check(&[path]).marks().iter().map(|mark| mark.result(Lang::En)));
    let all_fit = results.iter().zip(expected).all(|(result, part)| result.contains(part));
    assert!(all_fit && results.len() == expected.len(), "{results:?}");
}

#[test]
fn zips_inside_a_zip_with_gbk_names_are_students() {
    let inner = zip(&[("lab\\nim.py", GAME.as_bytes()), ("__MACOSX/lab/._nim.py", b"\0")]);
    let mut class = zip(&[("hw/2023001-AAAAAA.zip", &inner), ("hw/2023002.py", GAME.as_bytes())]);
    replace(&mut class, b"AAAAAA", &GB18030.encode("学生甲").0);
    let desk = Desk::with("");
    desk.put("all.zip", class);
    for path in ["class", "class/all.zip"] {
        assert_eq!(
            desk.students_in(&[path]),
            ["2023001 学生甲: lab/nim.py", "2023002: 2023002.py"]
        );
    }
    let path = PathBuf::from(&desk.check(&["class"]).class.hand_ins[0].programs[0].path);
    assert_eq!(path, desk.path("class/all.zip/hw/2023001-学生甲.zip/lab/nim.py"));
}

#[test]
fn a_name_that_is_marked_as_utf8_stays_so_beside_others() {
    let mut class = zip(&[("Zoë.py", GAME.as_bytes()), ("AAAAAA.py", GAME.as_bytes())]);
    replace(&mut class, b"AAAAAA", &GB18030.encode("学生甲").0);
    assert_eq!(
        Desk::with("").put("all.zip", class).students(),
        ["Zoë: Zoë.py", "学生甲: 学生甲.py"]
    );
}

#[test]
fn notebooks_texts_and_utf16_become_plain_sources() {
    let desk = Desk::with("");
    let notebook = json!({ "cells": [{ "cell_type": "code", "source": GAME }] });
    let wide: Vec<u8> =
        format!("\u{feff}{GAME}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.put("a.ipynb", notebook.to_string()).put("b.py.txt", GAME).put("c/nim.txt", &wide);
    assert_eq!(desk.students(), ["a: a.ipynb", "b: b.py.txt", "c: nim.txt"]);
    for hand_in in desk.check(&["class"]).class.hand_ins {
        assert_eq!(hand_in.programs[0].sources[0].text, GAME);
    }
}

#[test]
fn a_converted_file_that_is_named_alone_brings_its_module() {
    let desk = Desk::with("other.py");
    desk.put("nim.py.txt", "import rules").put("rules.py", game("slip"));
    assert_eq!(scores(&desk.check(&["class/nim.py.txt"])), ["nim 70"]);
}

#[test]
fn the_listing_in_a_report_is_checked_and_left_unscored_if_it_does_not_run() {
    let report = |code: &str| {
        let text =
            format!("一、实验目的\n用 while 循环写一个游戏。\n{code}三、运行结果\n还剩 9 个");
        let paragraph = |line: &str| {
            format!(
                "<w:p><w:r><w:t>{}</w:t></w:r></w:p>",
                line.replace('\'', "’").replace(' ', "\u{a0}")
            )
        };
        let xml =
            format!("<w:document>{}</w:document>", String::from_iter(text.lines().map(paragraph)));
        zip(&[("word/document.xml", xml.as_bytes())])
    };
    let desk = Desk::with("");
    desk.put("a.docx", report(GAME)).put("b.docx", report(&game("garbage")));
    desk.put("c.docx", report(GAME)).put("c.py", game("slip")).put("d.py", game("garbage"));
    let in_parts = |code: &str| report(&format!("import random\n二、主程序\n{code}"));
    desk.put("e.docx", in_parts(GAME)).put("f.docx", in_parts(&game("slip")));
    desk.put("g.docx", report(&format!("while n:\n它是主循环。\n{}", game("slip"))));
    desk.put("2023001/报告.docx", report(GAME)).put("2023001/test.py", "garbage(");
    desk.put("h.docx", report(&game("crash"))).put("i.txt", game("crash"));
    let report = desk.put("j.py", game("crash")).check(&["class"]);
    assert_eq!(
        scores(&report).join(", "),
        "2023001 100, a 100, b ?, c 70, d 0, e 100, f ?, g 70, h ?, i ?, j 80"
    );
    let listing = |at: usize| &report.marks()[at].programs[0].sources[0].text;
    assert_eq!([listing(1), listing(5)], [GAME, &format!("import random\n{GAME}")]);
}

#[test]
#[ignore = "needs bsdtar"]
fn a_7z_is_opened_like_a_zip() {
    let desk = Desk::with("b.py");
    desk.write("work/学生甲/nim.py", GAME).put("c.rar", "Rar! and no more");
    let mut pack = std::process::Command::new("bsdtar");
    pack.args(["-c", "--format=7zip", "-f", "../class/2023001.7z", "学生甲"]);
    assert!(
        pack.env("LC_ALL", "C.UTF-8").current_dir(desk.path("work")).status().unwrap().success()
    );
    assert_eq!(desk.students(), ["2023001: 学生甲/nim.py", "b: b.py", "c: -"]);
}

#[test]
fn nothing_is_written_outside_the_scratch_folder_or_into_a_classmates() {
    let desk = Desk::with("");
    let outside = desk.path("outside.py");
    let names = [
        "a/../b/x.py",
        &format!("a/{}{}", "../".repeat(9), outside.display()),
        outside.to_str().unwrap(),
    ];
    for name in names {
        desk.put("all.zip", zip(&[(name, GAME.as_bytes()), ("b/nim.py", GAME.as_bytes())]));
        let students = desk.students();
        assert!(students.len() == 2 && students.contains(&"b: nim.py".to_owned()), "{students:?}");
        assert!(!outside.exists());
    }
}

#[test]
fn an_archive_past_a_limit_is_refused_and_the_class_goes_on() {
    let game = zip(&[("nim.py", GAME.as_bytes())]);
    let names: Vec<String> = (0..=Allowance::STUDENT.files).map(|it| format!("{it}/")).collect();
    let many = zip(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>());
    let deep = (1..DEEPEST).fold(game.clone(), |inner, _| zip(&[("nim.zip", &inner)]));
    let claiming = |size: u32| {
        let mut bytes = game.clone();
        replace(&mut bytes, &(GAME.len() as u32).to_le_bytes(), &size.to_le_bytes());
        bytes
    };
    let desk = Desk::with("");
    let (huge, understated) = (claiming(1 << 30), claiming(3));
    let zips: [(&str, &[u8]); 6] = [
        ("a.zip", &many),
        ("b.zip", &deep),
        ("c.zip", &huge),
        ("d.zip", &understated),
        ("e.zip", b"Rar!"),
        ("f.zip", &game),
    ];
    desk.put("all.zip", zip(&zips));
    let expected = ["5000 files", "inside 4", "256 MiB", "damaged", "damaged", "games"];
    assert_results(&desk, "class/all.zip", &expected);
}

#[test]
fn a_zip_with_a_password_is_one_row() {
    let mut locked = zip(&[("nim.py", GAME.as_bytes()), ("report.docx", b"x")]);
    let listing = locked.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    locked[listing + 8] |= 1;
    let desk = Desk::with("b.py");
    desk.put("a.zip", locked);
    assert_results(&desk, "class", &["password", "games"]);
}

#[test]
fn a_class_whose_archive_cannot_be_opened_is_not_called_missing() {
    let desk = Desk::with("all.zip").listing(ROSTER);
    assert!(desk.refusal(&["class/all.zip"]).contains("damaged"));
}

#[test]
fn the_folders_that_paths_imply_count_as_files() {
    let desk = Desk::with("b.py");
    let paths = Vec::from_iter((0..200).map(|it| format!("{it}/{}x", "a/".repeat(24))));
    desk.put("a.zip", zip(&Vec::from_iter(paths.iter().map(|it| (it.as_str(), &b""[..])))));
    assert_results(&desk, "class", &["5000 files", "games"]);
}

#[test]
fn a_zip_with_too_much_code_is_refused_and_the_class_goes_on() {
    let library = vec![b' '; 1 << 20];
    let names = Vec::from_iter((0..STUDENT_CODE_MIB).map(|it| format!("{it}.h")));
    let mut files = Vec::from_iter(names.iter().map(|name| (name.as_str(), &library[..])));
    files.push(("nim.py", GAME.as_bytes()));
    let desk = Desk::with("");
    desk.put("a.zip", zip(&files)).put("b.zip", zip(&files[1..]));
    assert_results(&desk, "class", &["16 MiB of source", "games"]);
}

#[test]
fn only_so_many_names_that_clash_are_numbered() {
    let names = Vec::from_iter((1..32).map(|it| format!("a{}.png", char::from(it))));
    let desk = Desk::with("b.py");
    desk.put("a.zip", zip(&Vec::from_iter(names.iter().map(|it| (it.as_str(), &b""[..])))));
    assert!(desk.check(&["class"]).warnings[0].localize(Lang::En).contains("name of another"));
}
