//! `smartnim check` from a class's zip to its marks, with real Python programs.
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;
use std::io::{Cursor, Write};

use common::Home;
use encoding_rs::GB18030;
use serde_json::{Value, json};

const CORRECT: &str = "\
import random
n = random.randint(10, 100)
smart = random.random() < 0.5
turn = random.randint(0, 1)
while n > 0:
    most = max(1, n // 2)
    print('还剩', n, '个')
    if turn:
        take = int(input('你拿几个：'))
        if not 1 <= take <= most:
            print('不合规则')
            continue
    else:
        goals = [n - g for g in (1, 3, 7, 15, 31, 63) if 1 <= n - g <= most]
        take = goals[0] if smart and goals else random.randint(1, most)
        print('电脑拿了', take, '个')
    n -= take
    turn = 1 - turn
print('你赢了' if turn else '电脑赢了')
";

fn cheats() -> String {
    CORRECT.replace("random.randint(1, most)", "random.randint(0, most)")
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
#[ignore = "needs Python"]
fn a_class_goes_from_its_zip_to_marks() {
    let versions =
        zip(&[("lab/nim.py", cheats().as_bytes()), ("lab/nim_最终版.py", CORRECT.as_bytes())]);
    let cell = |source: &str| json!({ "cell_type": "code", "source": source });
    let notebook =
        json!({ "cells": [cell("%pip install rich"), cell(&CORRECT.replace("goals", "aims"))] });
    let wide = format!("\u{feff}# 作业\r\n{}", CORRECT.replace(" = ", "=").replace('\n', "\r\n"));
    let wide: Vec<u8> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let class = zip(&[
        ("实验3/2023001-学生甲.zip", &versions),
        ("实验3/2023002-学生乙.ipynb", notebook.to_string().as_bytes()),
        ("实验3/学生丙.py.txt", &wide),
        ("实验3/2023004.py", &GB18030.encode(&cheats().replace("take", "t")).0),
        ("实验3/2023005-学生戊.py", b"while True print(input())"),
        ("实验3/2023006-学生己.docx", b"PK"),
    ]);
    let home = Home::new();
    let names =
        "甲乙丙丁戊己庚".chars().zip(2023001..).map(|(name, id)| format!("{id},学生{name}\r\n"));
    let roster = format!("点名册\r\n学号,姓名\r\n{}", names.collect::<String>());
    fs::write(home.path().join("roster.csv"), GB18030.encode(&roster).0).unwrap();
    fs::write(home.path().join("class.zip"), class).unwrap();

    let ran = home
        .run("check class.zip --roster roster.csv --out marks --points illegal-move=45 --json", "");
    let students = ran.json()[0]["students"].as_array().unwrap().clone();
    let row = |it: &Value| json!([it["name"], it["verdict"], it["score"], it["same_as"]]);
    assert_eq!(
        Value::from_iter(students.iter().map(row)),
        json!([
            ["学生甲", "pass", 100, ["2023002", "2023003", "2023004"]],
            ["学生乙", "pass", 100, ["2023001", "2023003"]],
            ["学生丙", "pass", 100, ["2023001", "2023002"]],
            ["学生丁", "fail", 55, ["2023001"]],
            ["学生戊", "unchecked", 0, []],
            ["学生己", "unchecked", null, []],
            ["学生庚", "missing", 0, []],
        ]),
        "{}",
        ran.out
    );
    assert_eq!(ran.status, 1);
    let page = fs::read_to_string(home.path().join("marks/2023001-学生甲.html")).unwrap();
    assert!(
        page.contains("nim_最终版.py")
            && page.contains("电脑拿了 0 个")
            && !page.contains("学生丙")
    );
}

#[test]
#[ignore = "needs Python"]
fn gradescope_gets_the_best_of_one_students_files() {
    let home = Home::new();
    fs::create_dir(home.path().join("submission")).unwrap();
    for (name, text) in [("nim1.py", &*cheats()), ("nim2.py", CORRECT), ("thoughts.pdf", "")] {
        fs::write(home.path().join("submission").join(name), text).unwrap();
    }
    home.run("check submission --gradescope results.json --points full=10", "");
    let results: Value =
        serde_json::from_slice(&fs::read(home.path().join("results.json")).unwrap()).unwrap();
    assert_eq!([&results["tests"][0]["score"], &results["tests"][0]["max_score"]], [10, 10]);
}
