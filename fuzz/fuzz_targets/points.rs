//! `--points`: whatever is accepted reads back, and an error is plain text.
#![no_main]

use smartnim_class::read_points;
use smartnim_game::{Lang, Localize};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match read_points(text) {
        Ok(written) => assert_eq!(read_points(&written).unwrap(), written),
        Err(problem) => smartnim_fuzz::assert_plain(&problem.localize(Lang::Zh)),
    }
});
