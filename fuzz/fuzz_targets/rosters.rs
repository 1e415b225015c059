//! Rosters: no ID comes twice, and a text means the same in UTF-16 and with Windows' line ends.
#![no_main]

use std::collections::BTreeSet;

use smartnim_class::read_roster;
use smartnim_fuzz::{assert_plain, zip};
use smartnim_game::{Lang, Localize};

/// A zip's checksums would stop nearly every change, so a workbook may also come as text: after a
/// form feed stands each file's name, and on the next lines its content.
fn workbook(text: &str) -> Option<Vec<u8>> {
    let files = text.strip_prefix('\u{c}')?.split('\u{c}').filter_map(|it| it.split_once('\n'));
    Some(zip(files.map(|(name, content)| (name, content.as_bytes()))))
}

fn students(bytes: &[u8]) -> Result<Vec<(Option<String>, String)>, String> {
    let students = read_roster(bytes).map_err(|problem| problem.localize(Lang::Zh));
    let students = students.inspect_err(|message| assert_plain(message))?;
    let ids = Vec::from_iter(students.iter().filter_map(|(id, _)| id.as_ref()));
    assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len());
    for (id, name) in &students {
        assert!(id.iter().chain([name]).any(|text| !text.is_empty()), "{students:?}");
    }
    Ok(students)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = str::from_utf8(bytes).ok();
    if let Some(workbook) = text.and_then(workbook) {
        return drop(students(&workbook));
    }
    let read = students(bytes);
    if let Some(text) = text.filter(|it| !it.contains(['\0', '\r', '\u{3}', '\u{feff}'])) {
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(students(&wide), read);
    }
});
