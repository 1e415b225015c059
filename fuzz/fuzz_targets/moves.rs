//! Typed moves and numbers: whatever is accepted is legal and can be written back.
#![no_main]

use smartnim_core::{Position, Rules, read_heaps, read_number};
use smartnim_game::frontend::say;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let starts: [(&str, &[u64]); 8] = [
        ("half", &[5000]),
        ("classic", &[u64::MAX]),
        ("wythoff", &[30, 9]),
        ("moore:2", &[u64::MAX, 0, 7]),
        ("kayles", &[9]),
        ("grundy", &[2, 12]),
        ("lasker", &[u64::MAX, 0, 7]),
        ("octal:4.137", &[30, 3]),
    ];
    for (rule, heaps) in starts {
        let position = Position::new(Rules::new(rule.parse().unwrap()), heaps).unwrap();
        if let Ok(typed) = position.read_move(text) {
            assert_eq!(position.check(&typed), Ok(()));
            assert_eq!(position.read_move(&say::notation(&position, &typed)), Ok(typed));
        }
    }
    if let (Ok(number), Ok([only])) = (read_number(text), read_heaps(text).as_deref()) {
        assert_eq!(number, *only);
    }
});
