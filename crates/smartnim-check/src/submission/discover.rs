//! Turns the paths on the command line into a list of programs.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Submission;
use super::copy::is_clutter;
use super::source::{Language, Source};

/// Probably someone's work, though it cannot be run: it gets a row so that nobody is overlooked.
const UNRUNNABLE: [&str; 12] =
    ["7z", "cs", "exe", "go", "gz", "ipynb", "jar", "js", "rar", "rs", "tar", "zip"];

/// The programs at `path`, and the files there that are no programs.
pub(crate) fn discover(path: &Path) -> io::Result<(Vec<Submission>, Vec<PathBuf>)> {
    if !fs::metadata(path)?.is_dir() {
        return Ok((vec![Submission::File(path.to_owned())], Vec::new()));
    }
    let mut entries = Vec::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        if !is_clutter(&entry.file_name().to_string_lossy()) {
            entries.push(entry.path());
        }
    }
    entries.sort();
    let sources = Source::read_all(entries.iter().filter(|entry| entry.is_file()).cloned());
    let programs = sources.iter().filter(|source| source.has_main());
    let companions: Vec<&Source> = programs.flat_map(|it| it.companions(&sources)).collect();
    let (mut found, mut skipped) = (Vec::new(), Vec::new());
    for entry in entries {
        let extension = entry.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_source = Language::of(&entry).is_some_and(|it| it != Language::Header);
        if entry.is_dir() {
            found.push(Submission::Folder(entry));
        } else if companions.iter().any(|companion| companion.path == entry) {
            continue;
        } else if is_source || UNRUNNABLE.contains(&extension.as_str()) {
            found.push(Submission::File(entry));
        } else {
            skipped.push(entry);
        }
    }
    Ok((found, skipped))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_student_gets_one_row_and_helper_modules_none() {
        let class = tempfile::tempdir().unwrap();
        let path = |name: &str| class.path().join(name);
        fs::create_dir(path("03 第三组")).unwrap();
        fs::create_dir(path("__MACOSX")).unwrap();
        for (name, text) in [
            ("01 一组.py", "import random\nfrom rules import limit"),
            ("02.zip", ""),
            ("rules.py", "def limit(n): ..."),
            ("random.py", ""),
            ("marks.txt", ""),
        ] {
            fs::write(path(name), text).unwrap();
        }
        let expected = vec![
            Submission::File(path("01 一组.py")),
            Submission::File(path("02.zip")),
            Submission::Folder(path("03 第三组")),
            Submission::File(path("random.py")),
        ];
        assert_eq!(discover(class.path()).unwrap(), (expected, vec![path("marks.txt")]));
    }
}
