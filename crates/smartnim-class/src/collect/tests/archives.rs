//! Zips, and programs in other forms.

use encoding_rs::GB18030;
use serde_json::json;

use super::*;
use crate::collect::limits::{Allowance, DEEPEST, STUDENT_CODE_MIB};

fn replace(bytes: &mut [u8], old: &[u8], new: &[u8]) {
    for at in 0..=bytes.len() - old.len() {
        if bytes[at..].starts_with(old) {
            bytes[at..at + old.len()].copy_from_slice(new);
        }
    }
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
    let path = PathBuf::from(&desk.collect(&["class"]).unwrap().programs[0].path);
    assert_eq!(path, desk.class_folder().join("all.zip/hw/2023001-学生甲.zip/lab/nim.py"));
}

#[test]
fn notebooks_texts_and_utf16_become_plain_sources() {
    let desk = Desk::with("");
    let notebook = json!({ "cells": [{ "cell_type": "code", "source": GAME }] });
    let wide: Vec<u8> =
        format!("\u{feff}{GAME}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.put("a.ipynb", notebook.to_string()).put("b.py.txt", GAME).put("c/nim.txt", &wide);
    assert_eq!(desk.students(), ["a: a.ipynb", "b: b.py.txt", "c: nim.txt"]);
    let class = desk.collect(&["class"]).unwrap();
    for program in &class.programs {
        let Ok(Submission::File(main) | Submission::InFolder { main, .. }) = &program.task else {
            panic!()
        };
        assert_eq!(
            (main.extension().unwrap(), &*fs::read_to_string(main).unwrap()),
            ("py".as_ref(), GAME)
        );
    }
}

#[test]
fn a_converted_file_that_is_named_alone_brings_its_module() {
    let desk = Desk::with("rules.py | other.py");
    desk.put("nim.py.txt", "import rules");
    let class = desk.collect(&["class/nim.py.txt"]).unwrap();
    let [Program { task: Ok(Submission::File(main)), .. }] = &class.programs[..] else {
        panic!("{class:?}")
    };
    assert!(main.with_file_name("rules.py").exists());
}

#[test]
fn nothing_is_written_outside_the_scratch_folder_or_into_a_classmates() {
    let desk = Desk::with("");
    let outside = desk.root.path().join("outside.py");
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
    assert_eq!(
        desk.students_in(&["class/all.zip"]),
        [
            "a: ArchiveTooLarge",
            "b: ArchiveTooDeep",
            "c: ArchiveTooLarge",
            "d: Damaged",
            "e: Damaged",
            "f: nim.py"
        ]
    );
}

#[test]
fn a_zip_with_a_password_is_one_row() {
    let mut locked = zip(&[("nim.py", GAME.as_bytes()), ("report.docx", b"x")]);
    let listing = locked.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    locked[listing + 8] |= 1;
    let desk = Desk::with("b.py");
    desk.put("a.zip", locked);
    assert_eq!(desk.students(), ["a: Locked", "b: b.py"]);
}

#[test]
fn a_class_whose_archive_cannot_be_opened_is_not_called_missing() {
    let desk = Desk::with("all.zip | all.rar").listing("1001 学生甲");
    for path in ["class/all.zip", "class/all.rar"] {
        assert!(matches!(desk.collect(&[path]), Err(Problem::Unopened(..))));
    }
}

#[test]
fn the_folders_that_paths_imply_count_as_files() {
    let desk = Desk::with("b.py");
    let paths = Vec::from_iter((0..200).map(|it| format!("{it}/{}x", "a/".repeat(24))));
    desk.put("a.zip", zip(&Vec::from_iter(paths.iter().map(|it| (it.as_str(), &b""[..])))));
    assert_eq!(desk.students(), ["a: ArchiveTooLarge", "b: b.py"]);
}

#[test]
fn a_zip_with_too_much_code_is_refused_and_the_class_goes_on() {
    let library = vec![b' '; 1 << 20];
    let names = Vec::from_iter((0..STUDENT_CODE_MIB).map(|it| format!("{it}.h")));
    let mut files = Vec::from_iter(names.iter().map(|name| (name.as_str(), &library[..])));
    files.push(("nim.py", GAME.as_bytes()));
    let desk = Desk::with("");
    desk.put("a.zip", zip(&files)).put("b.zip", zip(&files[1..]));
    let students = desk.students();
    assert_eq!(students[0], "a: TooMuchCode");
    assert!(students.iter().any(|student| student.ends_with("nim.py")), "{students:?}");
}

#[test]
fn only_so_many_names_that_clash_are_numbered() {
    let names = Vec::from_iter((1..32).map(|it| format!("a{}.png", char::from(it))));
    let desk = Desk::with("b.py");
    desk.put("a.zip", zip(&Vec::from_iter(names.iter().map(|it| (it.as_str(), &b""[..])))));
    assert!(matches!(desk.collect(&["class"]).unwrap().warnings[..], [Warning::HiddenFile(_)]));
}
