//! The names in a class's zip, a line each: no program counts twice, and nobody listed is lost.
#![no_main]

use std::collections::BTreeSet;

use smartnim_fuzz::{class_in, zip};

const ROSTER: &str = "学号,姓名\n2023001,学生甲\n2023002,学生乙\n2023003,学生乙\n4,Student D\n";
const GAME: &str = "n = 9  # Nim\nwhile n:\n    n -= int(input('Take up to half: '))\n";

/// The name and the bytes of a game that no other line has. What follows `.zip/` is packed again.
fn file(line: &str, number: usize) -> (&str, Vec<u8>) {
    match line.find(".zip/") {
        Some(at) => {
            let (name, bytes) = file(&line[at + ".zip/".len()..], number);
            (&line[..at + ".zip".len()], zip([(name, &bytes[..])]))
        }
        None => (line, format!("{GAME}# {number}\n").into_bytes()),
    }
}

libfuzzer_sys::fuzz_target!(|names: &str| {
    let files = Vec::from_iter(names.lines().take(8).zip(0..).map(|(line, at)| file(line, at)));
    let packed = zip(files.iter().map(|(name, bytes)| (*name, &bytes[..])));
    let has_roster = names.len().is_multiple_of(2);
    let Some(class) = class_in(&packed, if has_roster { ROSTER } else { "" }) else { return };
    let distinct = BTreeSet::from_iter(class.mains.iter().map(|(_, bytes)| bytes));
    assert_eq!(distinct.len(), class.mains.len(), "{class:?}");
    for listed in ["2023001", "2023002", "2023003", "4"].into_iter().filter(|_| has_roster) {
        let rows = class.ids.iter().filter(|id| id.trim_start_matches('0') == listed);
        assert_eq!(rows.count(), 1, "{listed} {class:?}");
    }
});
