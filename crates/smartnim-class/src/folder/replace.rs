//! A report replaces only an earlier report, and none that a spreadsheet has open.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use lazy_regex::regex;
use smartnim_run::Language;

use crate::problem::{Problem, shown};
use crate::report::is_opening;

/// Whether this is a page, a table of programs or a result for Gradescope, as it was written.
pub(super) fn is_report(path: &Path) -> bool {
    let mut start = Vec::new();
    // Opening a pipe would wait for ever.
    path.is_file()
        && File::open(path).and_then(|file| file.take(256).read_to_end(&mut start)).is_ok()
        && is_opening(&String::from_utf8_lossy(&start))
}

/// An empty file holds nothing to lose, unless it is what a student handed in.
pub(crate) fn refuse_if_occupied(file: &Path) -> Result<(), Problem> {
    let Some(about) = file.metadata().ok().filter(fs::Metadata::is_file) else { return Ok(()) };
    let may_be_work = Language::of(file).is_some()
        || regex!(r"(?i)\.(?:zip|ipynb|txt|docx?|pdf)$").is_match(&file.to_string_lossy());
    if about.len() == 0 && !may_be_work || is_report(file) { Ok(()) } else { Err(occupied(file)) }
}

pub(super) fn occupied(file: &Path) -> Problem {
    Problem::Unusable(text!("output-occupied", path = shown(file)))
}

/// On Windows a spreadsheet locks its file. Elsewhere it leaves a file beside it, and would later
/// save its old rows over the new ones.
pub(crate) fn refuse_if_open(file: &Path) -> Result<(), Problem> {
    const SHARING_VIOLATION: i32 = 32;
    if !file.is_file() && !file.is_dir() {
        return Ok(());
    }
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let locks = [format!(".~lock.{name}#"), format!("~${name}"), format!(".~{name}")];
    if let Some(lock) =
        locks.iter().map(|lock| file.with_file_name(lock)).find(|lock| lock.exists())
    {
        return Err(Problem::Unusable(text!(
            "output-lock-file",
            path = shown(file),
            lock = shown(&lock)
        )));
    }
    match File::options().append(true).open(file) {
        Err(error) if cfg!(windows) && error.raw_os_error() == Some(SHARING_VIOLATION) => {
            Err(Problem::Unusable(text!("output-open", path = shown(file))))
        }
        opened => opened.map(drop).map_err(Problem::with(file)),
    }
}

/// Finds out whether a single report can be written, and leaves an earlier one as it is.
pub(crate) fn try_out(file: &Path) -> Result<(), Problem> {
    refuse_if_occupied(file)?;
    refuse_if_open(file)?;
    if file.symlink_metadata().is_err() {
        File::create_new(file).and_then(|_| fs::remove_file(file)).map_err(Problem::with(file))?;
    }
    Ok(())
}
