//! What holds for any tree of names.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const ROSTER: &str = "2023001 学生甲 | 2023002 学生乙 | 2023003 学生乙 | 4 Student D";
const PARTS: [&str; 20] = [
    "2023001",
    "2023002",
    "2023009",
    "20231225",
    "4",
    "学生甲",
    "学生乙",
    "学生丙",
    "Student D",
    "nim",
    "实验3",
    "一班",
    "a",
    "b",
    "(1)",
    "最终版",
    "x_7_assignsubmission_file_",
    "y_8_900_z",
    "٢٠٢٣١",
    "É·",
];

fn path() -> impl Strategy<Value = String> {
    let name = prop::collection::vec(prop::sample::select(&PARTS[..]), 1..4);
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
    fn each_program_is_checked_once_or_named_as_a_classmates(
        files in prop::collection::btree_set(path(), 1..7),
        has_roster: bool,
    ) {
        let mut desk = Desk::with("");
        files.iter().for_each(|file| _ = desk.put(file, format!("{GAME}# {file}")));
        if has_roster {
            desk = desk.listing(ROSTER);
        }
        let class = desk.collect(&["class"]).unwrap();
        let mut checked = BTreeSet::new();
        for task in class.programs.iter().flat_map(|program| &program.task) {
            let (Submission::File(main) | Submission::InFolder { main, .. }) = task else { panic!() };
            let text = fs::read_to_string(main).unwrap();
            prop_assert!(checked.insert(text.rsplit_once("# ").unwrap().1.to_owned()));
        }
        for file in files.difference(&checked) {
            let file = desk.class_folder().join(file);
            let mut remarks = class.students.iter().flat_map(|student| &student.remarks);
            let is_named = remarks.any(|it| matches!(it, Remark::Foreign(path) if file.starts_with(path)));
            prop_assert!(is_named, "{file:?}");
        }
        for member in &desk.roster.members {
            prop_assert_eq!(class.students.iter().filter(|it| it.id == member.id).count(), 1);
        }
    }
}
