//! Recognises the files that an earlier check wrote, which alone may be replaced.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use lazy_regex::regex;
use smartnim_game::Lang;

use super::{gradescope, pages, spreadsheet};

/// Whether this is a report as it was written, or a folder of them. A table that a spreadsheet
/// has saved again is no longer one, so marks that a teacher has filled in are safe.
pub(crate) fn is_earlier_report(path: &Path) -> bool {
    if path.is_dir() {
        // Reports may have been written among the students' own files.
        let is_output = |name: &str| regex!(r"^\.|\.(?:html|csv|json|xlsx)$").is_match(name);
        let mut entries = path.read_dir().into_iter().flatten().flatten();
        return is_report_file(&path.join(pages::INDEX))
            && entries.all(|entry| is_output(&entry.file_name().to_string_lossy()));
    }
    is_report_file(path)
}

fn is_report_file(path: &Path) -> bool {
    let mut start = Vec::new();
    // Opening a pipe would wait for ever.
    if !path.is_file()
        || File::open(path).and_then(|it| it.take(256).read_to_end(&mut start)).is_err()
    {
        return false;
    }
    let start = String::from_utf8_lossy(&start);
    start.starts_with(pages::OPENING)
        || start.starts_with(gradescope::OPENING)
        || [Lang::En, Lang::Zh].into_iter().any(|lang| spreadsheet::is_opening(&start, lang))
}
