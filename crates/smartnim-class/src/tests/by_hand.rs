//! Which files are one student's, and whose, where people made the names.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[track_caller]
fn assert_students(files: &str, expected: &[&str]) {
    assert_eq!(Desk::with(files).students(), expected, "{files}");
}

#[test]
fn wrappers_and_sections_never_make_one_student_of_several() {
    for wrapper in ["homework3", "outer/homework3", "spring/lab", "软件202301班", "202301"] {
        assert_students(
            &format!("{wrapper}/a/nim.py | {wrapper}/b/nim.py"),
            &["a: nim.py", "b: nim.py"],
        );
    }
    assert_students("hw/1/nim.py | hw/2/nim.py", &["1: nim.py", "2: nim.py"]);
    let desk = Desk::with("a/nim.py | b/nim.py");
    desk.put("a/hello.py", "print(1)").put("a/sort.py", "print(2)");
    assert_eq!(desk.students(), ["a: nim.py", "b: nim.py"]);
    let sections = Desk::with(
        "c-230001/a_1_900_nim.py | c-230001/b_2_901_nim.py | d-230002/c_3_902_nim.py | d-230002/d_4_903_nim.py",
    );
    assert_eq!(sections.students().len(), 4);
    assert_students("hw/a.py | hw/b.docx", &["a: a.py", "b: -"]);
    assert_students("hw/nim1.py | hw/nim2.py", &["nim1: nim1.py", "nim2: nim2.py"]);
    assert_students(
        "blue/2023001.py | blue/2023002.py | 2023003.py",
        &["2023003: 2023003.py", "2023001: 2023001.py", "2023002: 2023002.py"],
    );
    assert_eq!(
        Desk::with("一班/学生甲.py | 一班/学生乙.py | 二班/学生甲.py | 二班/学生丁.py | 学生戊.py")
            .students()
            .len(),
        5
    );
    assert_students("blue/a.py | blue/b.py | c/nim.py", &["a: a.py !", "b: b.py !", "c: nim.py"]);
    assert_students(
        "2023001-学生甲/nim.py | 2023001-学生甲/坚果.py | 2023001-学生甲/感想.docx",
        &["2023001 学生甲: nim.py 坚果.py"],
    );
}

#[test]
fn versions_are_one_student_and_numbered_downloads_are_not() {
    assert_students(
        "学生甲/nim.py | 学生甲/nim_最终版.py | x.py | x(1).py | x - 副本.py | x.docx",
        &["x: x - 副本.py x(1).py x.py", "学生甲: nim.py nim_最终版.py"],
    );
    assert_students("nim.py | nim_final.py | report.pdf", &["class: nim.py nim_final.py"]);
    assert_students("2023001/nim.py | 2023001/nim2.py", &["2023001: nim.py nim2.py"]);
    assert_students("nim.py | nim(1).py", &["nim(1): nim(1).py", "nim: nim.py"]);
    assert_students(
        "2023001-学生甲.py | 学生甲.pdf | b.py",
        &["2023001 学生甲: 2023001-学生甲.py", "b: b.py"],
    );
}

#[test]
fn modules_tests_data_and_other_exercises_are_no_versions() {
    let desk = Desk::with(
        "a/rules.py | a/.ipynb_checkpoints/nim.py | a/venv/lib/x.py | b/test.py | art/end.txt",
    );
    desk.put("a/main.py", "import rules").put("a/test_main.py", "import main");
    desk.put("a/hello.py", "print(input('Name?'))").put("c.py", "open('art/end.txt')");
    assert_eq!(desk.students(), ["a: main.py", "b: test.py", "c: c.py"]);
}

#[test]
fn what_cannot_be_run_gets_a_row_and_stray_files_a_warning() {
    let desk = Desk::with(
        "a.docx | b.zip | c/photo.jpg | d/nim.py | d/final.zip | marks.txt | list.csv | 实验要求.docx",
    );
    assert_eq!(desk.students(), ["a: -", "b: -", "c: -", "d: nim.py -"]);
    let warning = desk.check(&["class"]).warnings[0].localize(Lang::En);
    assert!(
        ["marks.txt", "list.csv", "实验要求"].iter().all(|name| warning.contains(name)),
        "{warning}"
    );
}

#[test]
fn no_program_is_built_with_a_classmates_file() {
    assert_students(
        "2023001-学生甲/nim.py | 2023001-学生甲/2023002-学生乙.py | 2023003.py",
        &["2023002-学生乙: 2023002-学生乙.py ?", "2023001 学生甲: nim.py", "2023003: 2023003.py"],
    );
    let files_of = |desk: &Desk, main: &str| {
        let report = desk.check(&["class"]);
        let mut programs = report.class.hand_ins.iter().flat_map(|hand_in| &hand_in.programs);
        programs.find(|program| program.file == main).unwrap().sources.len()
    };
    for classmate in ["s2023002", "bob"] {
        let desk = Desk::with(&format!("{classmate}.py | z.py"));
        desk.put("s2023001.py", format!("import {classmate}"));
        assert_eq!((files_of(&desk, "s2023001.py"), desk.students().len()), (1, 3), "{classmate}");
    }
    let desk = Desk::with("rules.py | b.py");
    desk.put("a.py", "import rules");
    assert_eq!(
        (desk.students(), files_of(&desk, "a.py")),
        (vec!["a: a.py !".to_owned(), "b: b.py".into()], 2)
    );
    // Now one student's module has overwritten the other's.
    desk.put("b.py", "import rules # garbage");
    assert_eq!(files_of(&desk, "a.py"), 1);
    assert_eq!(scores(&desk.check(&["class"]))[1], "b ?");
    let handed_out =
        Options { handout: vec![desk.path("class/rules.py")], ..desk.options(&["class"]) };
    assert_eq!(scores(&desk.run(handed_out, &judge).unwrap().0), ["a 100", "b 0"]);
}

#[test]
fn each_compiled_version_is_built_from_its_own_folder() {
    let desk = Desk::with("b.py");
    for (version, word) in [("v1", "slip"), ("v2", "")] {
        desk.put(&format!("a/{version}/Nim.java"), "class Nim { void main() { new Pile(); } }");
        desk.put(&format!("a/{version}/Pile.java"), format!("class Pile {{}} // {word}"));
    }
    assert_eq!(desk.students()[0], "a: v2/Nim.java v1/Nim.java");
    assert_eq!(scores(&desk.check(&["class"]))[0], "a 100");
}

#[test]
fn patterns_are_expanded_and_the_folder_names_a_nameless_file() {
    let desk = Desk::with("2023001-学生甲/nim.py | 2023002-学生乙 [1]/nim.py");
    assert_eq!(
        desk.students_in(&["class/*/*.py"]),
        ["2023001 学生甲: nim.py", "2023002 学生乙: nim.py"]
    );
    assert_eq!(desk.students_in(&["class/2023002-学生乙 [1]/*.py"]), ["2023002 学生乙: nim.py"]);
    assert!(desk.refusal(&["class/*.java"]).contains("no file or folder"));
}

#[test]
fn ids_and_names_are_read_however_they_are_written() {
    for (file, title) in [
        ("2023007_学生甲.py", "2023007 学生甲"),
        ("学生甲 2023007/nim.py", "2023007 学生甲"),
        ("软件2301班-0023007-学生甲-实验3.py", "0023007 学生甲"),
        ("金融一班２０２３００７学生甲尼姆游戏（1）.py", "2023007 学生甲"),
        ("B20230107+学生甲+20231225.py", "B20230107 学生甲"),
        ("lab3_s1234567_Ada_Madeup.py", "s1234567 Ada Madeup"),
        ("nim2023007.py", "2023007"),
        ("实验三-学生甲.py", "学生甲"),
        ("学生甲_20261006_211005.py", "学生甲"),
        ("学生甲 2026-10-06 0926.py", "学生甲"),
        ("nim/2023007-学生甲.pdf | nim/nim.py", "2023007 学生甲"),
    ] {
        let students = Desk::with(&format!("{file} | z.py")).students();
        assert!(students.iter().any(|line| line.starts_with(&format!("{title}:"))), "{students:?}");
    }
    assert_students(
        "20230101.py | 20230145.py",
        &["20230101: 20230101.py", "20230145: 20230145.py"],
    );
    let desk = Desk::with(
        "108001-数据结构-学生甲.py | 108001-数据结构-学生乙.py | 108001-数据结构-学生丙.py",
    );
    assert!(desk.students().iter().all(|line| line.starts_with("学生")), "{:?}", desk.students());
    assert_students(
        "nim-lab-a1/.git/HEAD | nim-lab-a1/foo.py | nim-lab-a1/bar.py | nim-lab-b-c/.git/HEAD",
        &["a1: bar.py foo.py", "b-c: -"],
    );
}

#[test]
fn the_roster_gives_ids_names_the_order_and_the_missing() {
    let desk = Desk::with(
        "实验三学生乙.py | 1003.py | 2023009-学生壬.py | 0001004/nim.py | 1003_report.pdf",
    );
    assert_eq!(
        desk.listing("1004 学生丁\n001003 学生丙\n1002 学生乙\n1001 学生甲").students(),
        [
            "1004 学生丁: nim.py",
            "001003 学生丙: 1003.py",
            "1002 学生乙: 实验三学生乙.py",
            "1001 学生甲:",
            "2023009 学生壬: 2023009-学生壬.py !",
        ]
    );
    let desk = Desk::with("03.py | 实验2.py").listing("学号,姓名\n2,学生乙\n3,学生丙");
    assert_eq!(desk.students(), ["2 学生乙: !", "3 学生丙: 03.py", "实验2: 实验2.py ?"]);
}

#[test]
fn work_is_credited_to_nobody_on_a_guess() {
    let roster = "2023001 学生甲\n2023002 学生乙\n2023003 学生乙";
    for (file, expected) in [
        ("2023003-学生乙", "0 0 100"),
        ("学生乙", "0 ? ? ?"),
        ("2023002-学生甲", "? ? 0 ?"),
        ("2023001-学生丁", "? 0 0 ?"),
        ("2023010-学生甲", "? 0 0 ?"),
        ("2023001_2023002", "? ? 0 ?"),
        ("2023001组-学生丁", "? 0 0 ?"),
        ("学生甲乙", "? ? ? 100!"),
        ("2023010", "? ? ? 100!"),
    ] {
        let lines = scores(&Desk::with(&format!("{file}.py")).listing(roster).check(&["class"]));
        let found: Vec<&str> = lines.iter().filter_map(|line| line.rsplit(' ').next()).collect();
        assert_eq!(found.join(" "), expected, "{file}");
    }
    assert_students(
        "2023001-学生甲.py | 2023001-学生乙.py",
        &["2023001-学生乙: 2023001-学生乙.py ?", "2023001-学生甲: 2023001-学生甲.py ?"],
    );
}

fn path() -> impl Strategy<Value = String> {
    let parts = "2023001 2023002 2023009 20231225 4 学生甲 学生乙 学生丙 nim 实验3 一班 a b (1) 最终版 \
                 x_7_assignsubmission_file_ y_8_900_z ٢٠٢٣١ É·";
    let name = prop::collection::vec(prop::sample::select(Vec::from_iter(parts.split(' '))), 1..4);
    let name = (name, "[-_ ]?").prop_map(|(parts, between)| parts.join(&between));
    prop::collection::vec(name, 1..4).prop_map(|names| names.join("/") + ".py")
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_program_is_checked_once_and_a_second_check_changes_nothing(
        files in prop::collection::btree_set(path(), 1..7),
        has_roster: bool,
    ) {
        let mut desk = Desk::with(&Vec::from_iter(files.clone()).join("|"));
        if has_roster {
            desk = desk.listing(ROSTER);
        }
        let report = desk.check(&["class"]);
        let programs = report.programs(&report.marks());
        let mut checked = Vec::from_iter(programs.iter().filter_map(|one| Some(one.sources.first()?.text.clone())));
        checked.sort();
        prop_assert_eq!(checked, Vec::from_iter(files.iter().map(|file| game(file))));
        let (again, played) = desk.run(desk.options(&["class"]), &judge).unwrap();
        prop_assert_eq!((again.json(Lang::En), played), (report.json(Lang::En), 0));
    }
}
