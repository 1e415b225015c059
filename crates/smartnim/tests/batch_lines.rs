//! Properties of the batch reader, apart from the program.
#![allow(clippy::unwrap_used)]

#[path = "../src/commands/solve/input/mod.rs"]
#[allow(dead_code, unused_imports, reason = "some of it serves only the program's messages")]
mod input;

use std::io::{self, Read};

use input::{Columns, Entry, Input, Lines};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// A source that gives at most so many bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let length = self.1.min(room.len());
        self.0.read(&mut room[..length])
    }
}

/// Each line's number, with its heaps or else what it is.
fn read(file: &[u8], at_a_time: usize) -> Vec<(u64, Result<Vec<u64>, String>)> {
    let Ok(source) = Lines::open(Trickle(file, at_a_time)) else { return Vec::new() };
    let mut input = Input::new(source, Columns::default(), None);
    let mut lines = Vec::new();
    while input.lines.read_more().unwrap() {
        while let Some(entry) = input.next_entry() {
            let number = lines.len() as u64 + 1;
            let Entry::Position(heaps, digits) = entry else {
                lines.push((number, Err(format!("{entry:?}"))));
                continue;
            };
            for (heap, digits) in heaps.iter().zip(digits) {
                let mut copied = Vec::new();
                digits.push_to(&mut copied);
                assert_eq!(copied, heap.to_string().as_bytes());
            }
            lines.push((number, Ok(heaps.to_vec())));
        }
    }
    lines
}

#[test]
fn the_form_of_a_file_is_told_from_its_whole_first_line() {
    let utf16: Vec<u8> =
        "\u{feff}局面 list\n3 4\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&utf16, 1).pop(), Some((2, Ok(vec![3, 4]))));
    assert_eq!(read(b"PK\x03\x04\n3 4\n", 1), []);
}

/// Heaps of every length, and those at which the length changes.
fn any_heap() -> impl Strategy<Value = u64> {
    prop_oneof![
        (any::<u64>(), 0..64).prop_map(|(bits, shift)| bits >> shift),
        (0..20_u32, 0..2_u64).prop_map(|(power, less)| 10_u64.pow(power) - less),
        Just(u64::MAX),
    ]
}

/// Lines that are plain, or all but plain.
fn near_plain_file() -> impl Strategy<Value = String> {
    let cell = prop_oneof![
        8 => any_heap().prop_map(|heap| heap.to_string()),
        4 => "[0-9]{3}",
        1 => "[0-9]{19,26}",
        1 => Just("18446744073709551616".to_owned()),
        1 => "[0-9]{0,9}[-./:#\"ex，９][0-9]{0,2}",
    ];
    let gap = || select(&[" ", "  ", ",", ",", ", ", ";", "; ", "\t"][..]);
    let other_gap = proptest::option::weighted(0.1, gap());
    let line_end = select(&["\n", "\n", "\r\n", "\r"][..]);
    let line = (vec((cell, other_gap), 0..4), gap(), any::<bool>(), line_end).prop_map(
        |(cells, gap, ends_in_gap, line_end)| {
            let line: String =
                cells.into_iter().map(|(cell, other)| cell + other.unwrap_or(gap)).collect();
            let kept = if ends_in_gap { None } else { line.strip_suffix(gap) };
            format!("{}{line_end}", kept.unwrap_or(&line))
        },
    );
    vec(line, 0..30).prop_map(|lines| lines.concat())
}

fn encode(text: &str, encoding: u8) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        3 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::GB18030.encode(text).0.into_owned(),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn positions_survive_every_way_of_saving_them(
        positions in vec(vec(any_heap(), 1..5), 1..12),
        separator in select(&[" ", "\t", ",", ", ", ";", "，", "、"][..]),
        quote in select(&["", "", "\"", "'"][..]),
        after in select(&["", "", " ", " # 第 3 题", "\n"][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        encoding in 0..5_u8,
        at_a_time in prop_oneof![1..9_usize, Just(usize::MAX)],
    ) {
        let mut text = ["甲", "乙", "丙", "丁"].join(separator);
        for heaps in &positions {
            let cells: Vec<_> = heaps.iter().map(|heap| format!("{quote}{heap}{quote}")).collect();
            text += &format!("{line_end}{}{after}", cells.join(separator));
        }
        let lines = read(&encode(&text, encoding), at_a_time);
        let found: Vec<_> = lines.into_iter().flat_map(|(_, heaps)| heaps).collect();
        prop_assert_eq!(found, positions);
    }

    /// The fast reader needs to see past a line's end, so it gets no line that arrives bytewise.
    #[test]
    fn the_fast_reader_agrees_with_the_general_one(file in near_plain_file()) {
        prop_assert_eq!(read(file.as_bytes(), usize::MAX), read(file.as_bytes(), 1));
    }

    #[test]
    fn below_a_position_no_line_with_content_is_dropped(
        line in "[0-9a-z,;. \t'\"=+，、一十-]{0,12}[0-9a-z][0-9a-z,;. #'\"]{0,12}",
    ) {
        let (number, found) = read(format!("1\n{line}").as_bytes(), usize::MAX).remove(1);
        prop_assert_eq!(number, 2);
        prop_assert!(found.map_or_else(|entry| entry.starts_with("Bad"), |heaps| !heaps.is_empty()));
    }

    #[test]
    fn any_bytes_give_an_entry_for_each_line(
        lines in vec(vec(any::<u8>().prop_filter("in a line", |byte| !b"\r\n".contains(byte)), 0..30), 0..8),
        at_a_time in 1..40_usize,
    ) {
        // The comment on top settles that the file is not UTF-16.
        let mut file = b"#\n".to_vec();
        file.extend(lines.iter().flat_map(|line| line.iter().chain(b"\n")));
        let numbers: Vec<_> = read(&file, at_a_time).into_iter().map(|line| line.0).collect();
        prop_assert_eq!(numbers, (1..=lines.len() as u64 + 1).collect::<Vec<_>>());
    }
}
