//! The progress file and its dates: whatever opens is saved and merged without loss, and shown.
#![no_main]

use smartnim_fuzz::assert_plain;
use smartnim_game::Lang;
use smartnim_game::frontend::{Contents, Day, Progress};

const STORED: &[u8] = include_bytes!("../../crates/smartnim-game/tests/samples/progress-1.json");

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(day) = String::from_utf8_lossy(bytes).parse::<Day>() {
        assert_eq!(day.to_string().parse(), Ok(day));
    }
    let Ok(progress) = Progress::from_bytes(bytes) else { return };
    assert_eq!(Progress::from_bytes(progress.to_json().as_bytes()).as_ref(), Ok(&progress));
    let mut merged = Progress::from_bytes(STORED).unwrap();
    merged.merge(progress.clone());
    assert!(merged.days_solved() >= progress.days_solved() && merged.has_finished("half"));
    let once = merged.clone();
    merged.merge(progress.clone());
    assert_eq!(merged, once);
    Contents::new(&progress, Lang::En);
    Contents::achievements(&progress, Lang::Zh).iter().for_each(|line| assert_plain(line));
});
