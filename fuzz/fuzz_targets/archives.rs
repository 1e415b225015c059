//! A class's zip: whatever its bytes, it stays in the scratch folder and is told of in plain text.
#![no_main]

libfuzzer_sys::fuzz_target!(|zip: &[u8]| {
    smartnim_fuzz::class_in(zip, "");
});
