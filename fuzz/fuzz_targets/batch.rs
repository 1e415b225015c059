//! Batch files: the lines mean the same however the bytes arrive.
#![no_main]

#[path = "../../crates/smartnim/src/commands/solve/input/mod.rs"]
#[allow(dead_code, unused_imports, reason = "some of it serves only the program's messages")]
mod input;

use std::io::Read;

use input::{Entry, Input};

fn entries(source: impl Read) -> Vec<(u64, String)> {
    let mut input = Input::new(source, None);
    let mut entries = Vec::new();
    while input.read_more().unwrap_or(false) {
        while let Some((line, entry)) = input.next_entry() {
            let meaning = match entry {
                Entry::Position { heaps, .. } => format!("{heaps:?}"),
                other => format!("{other:?}"),
            };
            entries.push((line, meaning));
        }
    }
    entries
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&cut, file)) = bytes.split_first() else { return };
    let (head, tail) = file.split_at(usize::from(cut).min(file.len()));
    let (whole, in_parts) = (entries(file), entries(head.chain(tail)));
    // Unmarked UTF-16 is guessed from the zero bytes that have arrived with the first line.
    let is_guessed = file.contains(&0) && !matches!(file, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    assert!(is_guessed || whole == in_parts, "{whole:?} {in_parts:?}");
});
