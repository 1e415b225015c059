//! What a checked program prints: it is read and judged without a panic, and shown escaped.
#![no_main]

libfuzzer_sys::fuzz_target!(|printed: &[u8]| {
    for line in smartnim_judge::read_untrusted_output(printed) {
        assert!(!line.contains(char::is_control), "{line:?}");
    }
});
