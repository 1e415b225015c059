//! Share links: whatever is accepted reads back, and an error is plain text.
#![no_main]

use smartnim_game::{Lang, Localize};
use smartnim_web::Link;

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    match Link::read(fragment) {
        Ok(link) => assert_eq!(Link::read(&link.to_string()), Ok(link)),
        Err(error) => smartnim_fuzz::assert_plain(&error.localize(Lang::Zh)),
    }
});
