//! IDs and names, from the names of files and from the roster.

use super::*;

#[test]
fn ids_and_names_are_read_however_they_are_written() {
    for (file, title) in [
        ("2023007_学生甲.py", "2023007 学生甲"),
        ("学生甲 2023007/nim.py", "2023007 学生甲"),
        ("软件2301班-0023007-学生甲-实验3.py", "0023007 学生甲"),
        ("金融一班２０２３００７学生甲尼姆游戏（1）.py", "2023007 学生甲"),
        ("B20230107+学生甲+20231225.py", "B20230107 学生甲"),
        ("lab3_s1234567_Student_A.py", "s1234567 Student A"),
        ("nim2023007.py", "2023007"),
        ("实验三-学生甲.py", "学生甲"),
        ("Student A_101_assignsubmission_file_/nim.py", "Student A"),
        ("Student A_101_assignsubmission_file/2023007.py", "2023007 Student A"),
        ("astudent_LATE_4321_98765_nim.py", "astudent"),
        ("astudent_4321_text.html", "astudent"),
    ] {
        let students = Desk::with(&format!("{file} | z.py")).students();
        assert!(students.iter().any(|it| it.starts_with(&format!("{title}:"))), "{students:?}");
    }
}

#[test]
fn what_most_names_share_is_nobodys() {
    let desk = Desk::with(
        "108001-数据结构-学生甲.py | 108001-数据结构-学生乙.py | 108001-数据结构-学生丙.py",
    );
    assert!(desk.students().iter().all(|it| it.starts_with("学生")), "{:?}", desk.students());
    let desk = Desk::with(
        "nim-lab-a1/.git/HEAD | nim-lab-a1/foo.py | nim-lab-a1/bar.py | nim-lab-b-c/.git/HEAD",
    );
    assert_eq!(desk.students(), ["a1: bar.py foo.py", "b-c: NoSource"]);
}

#[test]
fn a_sites_files_are_gathered_by_account_under_their_own_names() {
    let desk = Desk::with("astudent_11_9002_rules-1.py | astudent_12_9003_nim.py");
    desk.put("astudent_11_9001_nim-1.py", "import rules");
    let class = desk.collect(&["class"]).unwrap();
    assert_eq!((class.students.len(), class.programs.len()), (2, 2));
    let Ok(Submission::File(main)) = &class.programs[0].task else { panic!("{class:?}") };
    assert!(main.ends_with("nim.py") && main.with_file_name("rules.py").exists());
}

#[test]
fn the_roster_gives_ids_names_the_order_and_the_missing() {
    let desk = Desk::with(
        "实验三学生乙.py | 1003.py | 2023009-学生壬.py | 0001004/nim.py | 1003_report.pdf",
    );
    assert_eq!(
        desk.listing("1004 学生丁 | 001003 学生丙 | 1002 学生乙 | 1001 学生甲").students(),
        [
            "0001004 学生丁: nim.py",
            "001003 学生丙: 1003.py",
            "1002 学生乙: 实验三学生乙.py",
            "1001 学生甲:",
            "2023009 学生壬: 2023009-学生壬.py !NotOnRoster",
        ]
    );
}

#[test]
fn the_roster_knows_a_name_in_any_order() {
    let desk = Desk::with("astudent_7_9001_nim.py | Student Bé_101_assignsubmission_file_/nim.py");
    assert_eq!(
        desk.listing("1 Student Middle A | 2 BE, Student | 101 Student C").students(),
        ["1 Student Middle A: astudent_7_9001_nim.py", "2 BE, Student: nim.py", "101 Student C:"]
    );
}

#[test]
fn work_is_credited_to_nobody_on_a_guess() {
    let roster = "2023001 学生甲 | 2023002 学生乙 | 2023003 学生乙";
    let students = |files: &str| Desk::with(files).listing(roster).students();
    assert_eq!(
        students("学生乙.py | 2023001-学生甲.py")[1..],
        ["2023002 学生乙: !MaybeAmong", "2023003 学生乙: !MaybeAmong", "学生乙: 学生乙.py !OneOf"]
    );
    assert_eq!(
        students("2023003-学生乙.py")[1..],
        ["2023002 学生乙:", "2023003 学生乙: 2023003-学生乙.py"]
    );
    assert_eq!(students("2023002-学生甲.py")[3], "2023002-学生甲: 2023002-学生甲.py !OneOf");
    assert_eq!(students("2023001-学生丁.py")[0], "2023001 学生甲: 2023001-学生丁.py !OtherName");
    assert_eq!(students("2023010-学生甲.py")[0], "2023001 学生甲: 2023010-学生甲.py !OtherId");
    assert_eq!(students("学生甲乙.py")[0], "2023001 学生甲: !MaybeAmong");
    let rivals = students("2023001-学生丁.py | 2023001-学生甲.py");
    assert_eq!(
        [&rivals[0], &rivals[3]],
        ["2023001 学生甲: 2023001-学生甲.py", "学生丁: 2023001-学生丁.py !Rival"]
    );
}

#[test]
fn one_id_under_two_names_is_two_students() {
    assert_eq!(
        Desk::with("2023001-学生甲.py | 2023001-学生乙.py").students(),
        ["2023001 学生乙: 2023001-学生乙.py !Rival", "2023001 学生甲: 2023001-学生甲.py !Rival"]
    );
}

#[test]
fn the_work_of_a_pair_names_both() {
    assert_eq!(Desk::with("2023001_2023002.py").students(), ["2023001: 2023001_2023002.py !OneOf"]);
}

#[test]
fn namesakes_are_told_apart_by_the_sites_number_or_else_by_their_paths() {
    let mut desk = Desk::with("Student A_7_assignsubmission_file_/nim.py")
        .listing("1001 Student A | 1002 Student A");
    desk.roster.members[1].account = Some("7".to_owned());
    assert_eq!(desk.students(), ["1001 Student A:", "1002 Student A: nim.py"]);
    let desk = Desk::with("一班/01.py | 一班/02.py | 二班/01.py | 二班/03.py");
    assert_eq!(
        desk.students(),
        ["一班/01.py: 01.py", "02: 02.py", "二班/01.py: 01.py", "03: 03.py"]
    );
}

#[test]
fn a_place_on_the_list_is_an_id_only_at_the_start() {
    let desk = Desk::with("03.py | 实验2.py").listing("2 学生乙 | 3 学生丙");
    assert_eq!(desk.students()[..2], ["2 学生乙: !MaybeAmong", "3 学生丙: 03.py"]);
}
