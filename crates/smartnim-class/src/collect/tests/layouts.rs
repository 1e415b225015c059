//! Which files are one student's.

use super::*;

#[test]
fn wrapper_folders_never_make_one_student_of_several() {
    for wrapper in ["homework3", "outer/homework3", "spring/lab", "软件202301班", "202301"] {
        let desk = Desk::with(&format!("{wrapper}/a/nim.py | {wrapper}/b/nim.py"));
        assert_eq!(desk.students(), ["a: nim.py", "b: nim.py"], "{wrapper}");
    }
    assert_eq!(Desk::with("hw/1/nim.py | hw/2/nim.py").students(), ["1: nim.py", "2: nim.py"]);
    assert_eq!(Desk::with("hw/a.py | hw/b.docx").students(), ["a: a.py", "b: OtherType"]);
    assert_eq!(
        Desk::with("hw/nim1.py | hw/nim2.py").students(),
        ["nim1: nim1.py", "nim2: nim2.py"]
    );
}

#[test]
fn sections_are_split_and_a_late_file_beside_them_changes_nothing() {
    let desk =
        Desk::with("一班/学生甲.py | 一班/学生乙.py | 二班/学生丙.py | 二班/学生丁.py | 学生戊.py");
    assert_eq!(desk.students().len(), 5);
    let desk = Desk::with("blue/2023001.py | blue/2023002.py | 2023003.py");
    assert_eq!(desk.students().len(), 3);
}

#[test]
fn a_folder_that_may_be_one_student_or_several_says_so() {
    assert_eq!(
        Desk::with("blue/a.py | blue/b.py | red/c/nim.py | red/d/nim.py").students(),
        ["blue: a.py b.py !MaybeSeveral", "c: nim.py !MaybeOne", "d: nim.py !MaybeOne"]
    );
    assert_eq!(
        Desk::with("spring/nim.py | spring/nim(1).py").students(),
        ["spring: nim(1).py nim.py !MaybeSeveral"]
    );
}

#[test]
fn the_only_folder_may_be_a_student_or_the_class_that_a_student_collected() {
    let desk =
        Desk::with("2023001-学生甲/nim.py | 2023001-学生甲/坚果.py | 2023001-学生甲/心得.docx");
    assert_eq!(desk.students(), ["2023001 学生甲: nim.py 坚果.py"]);
    let desk = Desk::with("2023001/a/nim.py | 2023001/b/nim.py").listing("2023001 学生甲");
    assert_eq!(
        desk.students()[1..],
        ["a: nim.py !MaybeOne !NotOnRoster", "b: nim.py !MaybeOne !NotOnRoster"]
    );
}

#[test]
fn versions_are_one_student_and_numbered_downloads_are_not() {
    let desk =
        Desk::with("学生甲/nim.py | 学生甲/nim_最终版.py | x.py | x(1).py | x - 副本.py | x.docx");
    assert_eq!(desk.students(), ["x: x - 副本.py x(1).py x.py", "学生甲: nim.py nim_最终版.py"]);
    assert_eq!(Desk::with("nim.py | nim_final.py | report.pdf").students().len(), 1);
    for files in ["nim.py | nim(1).py", "student (1).py | student (2).py"] {
        let students = Desk::with(files).students();
        assert_eq!(
            students.iter().filter(|it| it.ends_with("!MaybeVersion")).count(),
            2,
            "{students:?}"
        );
    }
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
        "a.docx | b.rar | c/photo.jpg | d/nim.py | d/final.7z | e.txt | marks.txt | list.csv",
    );
    assert_eq!(
        desk.students(),
        [
            "a: OtherType",
            "b: OtherArchive",
            "c: NoSource",
            "d: OtherArchive nim.py",
            "e: OtherType"
        ]
    );
    let warnings = desk.collect(&["class"]).unwrap().warnings;
    assert!(matches!(&warnings[..], [Warning::Skipped(paths)] if paths.len() == 2));
}

#[test]
fn a_classmates_program_never_counts() {
    let desk =
        Desk::with("2023001-学生甲/nim.py | 2023001-学生甲/2023002-学生乙.py | 2023003-学生丙.py");
    assert_eq!(desk.students()[0], "2023001 学生甲: nim.py !Foreign");

    let desk = Desk::with("学生甲/nim.py | 学生甲/学生乙.py | 学生乙/nim.py");
    assert_eq!(desk.students(), ["学生乙: nim.py", "学生甲: nim.py !Foreign"]);

    let desk = Desk::with("s2023002.py");
    desk.put("s2023001.py", "import s2023002");
    let class = desk.collect(&["class"]).unwrap();
    assert_eq!(class.students.len(), 2);
    let Ok(Submission::File(importer)) = &class.programs[0].task else { panic!("{class:?}") };
    assert!(importer.exists() && !importer.with_file_name("s2023002.py").exists());
}

#[test]
fn a_module_that_is_nobodys_is_used_and_named() {
    let desk = Desk::with("rules.py | b.py");
    desk.put("a.py", "import rules");
    assert_eq!(desk.students(), ["a: a.py !Borrows", "b: b.py"]);
}

#[test]
fn a_class_that_only_calls_on_its_neighbour_is_no_student() {
    let desk = Desk::with("b.py");
    desk.put("Launcher.java", "class Launcher { static int size; void main() {} }");
    desk.put("Player.java", "class Player { int size() { return Launcher.size; } }");
    desk.put("Unfinished.java", "class Unfinished { int size() { return 1; } }");
    let students = desk.students();
    assert_eq!(students.len(), 3, "{students:?}");
    assert!(students.iter().all(|student| !student.contains("Player")), "{students:?}");
}

#[test]
fn each_compiled_version_is_built_from_its_own_folder() {
    let desk = Desk::with("b.py");
    for version in ["v1", "v2"] {
        desk.put(&format!("a/{version}/Nim.java"), "class Nim { void main() { new Pile(); } }");
        desk.put(&format!("a/{version}/Pile.java"), "class Pile {}");
    }
    let class = desk.collect(&["class"]).unwrap();
    for (program, version) in class.programs.iter().zip(["v1", "v2"]) {
        let Ok(Submission::InFolder { folder, .. }) = &program.task else { panic!("{program:?}") };
        assert!(folder.ends_with(version), "{folder:?}");
    }
}

#[test]
fn patterns_are_expanded_and_the_folder_names_a_nameless_file() {
    let desk = Desk::with("2023001-学生甲/nim.py | 2023002-学生乙 [1]/nim.py");
    assert_eq!(
        desk.students_in(&["class/*/*.py"]),
        ["2023001 学生甲: nim.py", "2023002 学生乙: nim.py"]
    );
    assert_eq!(desk.students_in(&["class/2023002-学生乙 [1]/*.py"]), ["2023002 学生乙: nim.py"]);
    assert!(matches!(desk.collect(&["class/*.java"]), Err(Problem::Path(..))));
}

#[test]
fn the_one_program_of_a_sub_folder_keeps_the_folders_path() {
    let desk = Desk::with("a/src/nim.py | b/nim.py | b/nim_v2.py | c.py");
    let programs = desk.collect(&["class"]).unwrap().programs;
    let paths: Vec<PathBuf> = programs.iter().map(|it| PathBuf::from(&it.path)).collect();
    assert_eq!(
        paths,
        ["a", "b/nim.py", "b/nim_v2.py", "c.py"].map(|it| desk.class_folder().join(it))
    );
}
