//! Batch files: the lines mean the same however the bytes arrive.
#![no_main]

#[path = "../../crates/smartnim/src/commands/solve/input/mod.rs"]
#[allow(dead_code, unused_imports, reason = "some of it serves only the program's messages")]
mod input;

#[path = "../../crates/smartnim/src/commands/solve/contest.rs"]
mod contest;
#[path = "../../crates/smartnim/src/commands/solve/survey.rs"]
mod survey;

use std::io::Read;

use contest::Contest;
use input::{Columns, Entry, Input, Lines};
use survey::Survey;

const COLUMNS: [&[&str]; 4] = [&[], &[], &["3", "2"], &["a", "b"]];

/// What each line means, as a row and as part of a judge's input, and then the whole file's doubts.
fn meanings(source: impl Read, wanted: &[&str]) -> Vec<String> {
    let Ok(lines) = Lines::open(source) else { return Vec::new() };
    let columns = Columns::new(wanted.iter().map(ToString::to_string).collect());
    let mut input = Input::new(lines, columns, None);
    let (mut contest, mut survey) = (Contest::default(), Survey::default());
    let mut meanings = Vec::new();
    while input.lines.read_more().unwrap() {
        while let Some(entry) = input.next_entry() {
            let Entry::Position(heaps, _) = entry else {
                meanings.push(format!("{entry:?}"));
                continue;
            };
            survey.note(heaps);
            meanings.extend(heaps.iter().map(|&heap| format!("{heap} {:?}", contest.push(heap))));
        }
    }
    let doubts = (contest.finish(), survey.counting_place(), survey.looks_like_contest());
    assert!(!survey.is_settled() || doubts.1.is_none() && !doubts.2);
    meanings.push(format!("{doubts:?} {}", survey.ends_in_total()));
    meanings
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&cut, file)) = bytes.split_first() else { return };
    let (head, tail) = file.split_at(usize::from(cut).min(file.len()));
    let wanted = COLUMNS[usize::from(cut) % COLUMNS.len()];
    let (whole, in_parts) = (meanings(file, wanted), meanings(head.chain(tail), wanted));
    assert_eq!(whole, in_parts);
});
