//! Every marks folder that a release has written still opens, whole.

use super::*;

/// 学生甲 passed, 学生乙 got 70, 学生丙 handed in a PDF, and 学生丁 nothing.
fn desk_with(sample: &str) -> Desk {
    let desk = Desk::with("");
    let folder =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(sample);
    for file in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        desk.write(
            &format!("marks/{}", file.file_name().to_string_lossy()),
            fs::read(file.path()).unwrap(),
        );
    }
    desk
}

#[test]
fn a_folder_without_a_version_is_taken_over_with_what_was_typed() {
    let desk = desk_with("without-version");
    desk.type_in("marks.csv", "学生丙", "得分", "65");
    desk.type_in("marks.csv", "学生丙", "评分依据", "当面演示过");
    desk.type_in("marks.csv", "学生丙", "学号", "2.3E+04");
    let expected =
        ["0023001 学生甲 100", "0023002 学生乙 70", "0023003 学生丙 65", "0023004 学生丁 0"];
    for _ in 0..2 {
        assert_eq!(scores(&desk.check(&[])), expected);
        assert!(desk.read("marks/0023002-学生乙.html").contains("Computer takes 8"));
        assert!(desk.read("marks/0023003-学生丙.html").contains("当面演示过"));
    }
    desk.put("0023002-学生乙.py", GAME).put("0023003-学生丙.pdf", "x");
    let expected = [expected[0], "0023002 学生乙 100", expected[2], expected[3]];
    assert_eq!(scores(&desk.check(&["class"])), expected);
    assert!(!desk.read("marks/0023002-学生乙.html").contains("Computer takes 8"));
}

#[test]
fn a_score_that_was_typed_under_a_misread_id_follows_the_work() {
    let (desk, folder) = (Desk::with(""), "7-35 - Ada Madeup - Oct 6, 2026 1110 PM");
    desk.put(&format!("{folder}/nim.py"), GAME);
    let path = desk.path("class").join(folder);
    desk.write(
        "marks/marks.csv",
        format!("ID,Name,Score,Reason,Files\n1110,Madeup Oct PM,91,,\"{}\"\n", path.display()),
    );
    let desk = desk.listing("ID,Name\n2600101,Ada Madeup");
    assert_eq!(scores(&desk.check(&["class"])), ["2600101 Ada Madeup 91"]);
}

#[test]
fn a_folder_of_version_1_opens() {
    let desk = desk_with("version-1");
    let expected =
        ["0023001 学生甲 100", "0023002 学生乙 70", "0023003 学生丙 65", "0023004 学生丁 0"];
    let report = desk.check(&[]);
    assert_eq!(scores(&report), expected);
    assert_eq!(report.marks()[1].best().unwrap().outcome.findings[0].kind, Kind::IllegalMove);
    assert!(desk.read("marks/0023003-学生丙.html").contains("当面演示过"));
    assert!(desk.read("marks/work.csv").contains(r#"report.pdf","0023003 学生丙""#));
    assert!(desk.read("marks/upload.csv").contains("丙,6.5,#"));
}
