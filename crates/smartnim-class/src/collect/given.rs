//! Reads the paths of the command line.

use std::fs;
use std::path::{Path, PathBuf};

use super::hand_in::Given;
use super::layout::names;
use super::limits::Total;
use super::tree::{Content, Entry, Reader};
use crate::problem::Problem;
use smartnim_run::{Source, readable};

/// The paths, with patterns such as `*.py` expanded, which cmd.exe and PowerShell leave to the
/// program. A pattern that matches nothing stays, to be reported as missing.
pub(crate) fn expand(paths: &[PathBuf]) -> Vec<PathBuf> {
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        require_literal_separator: true,
        require_literal_leading_dot: true,
    };
    let matches = |path: &PathBuf| {
        let pattern = path.to_str().filter(|text| text.contains(['*', '?']) && !path.exists())?;
        // Brackets are common in names, and mean nothing to those shells.
        let found = glob::glob_with(&pattern.replace('[', "[[]"), options).ok()?;
        Some(found.flatten().collect::<Vec<PathBuf>>()).filter(|found| !found.is_empty())
    };
    paths.iter().flat_map(|path| matches(path).unwrap_or_else(|| vec![path.clone()])).collect()
}

pub(super) fn read(paths: &[PathBuf], reader: &mut Reader) -> Result<Vec<Given>, Problem> {
    let mut given: Vec<Given> = Vec::new();
    for path in paths {
        let entry = reader.read(path).map_err(|error| Problem::Path(path.clone(), error))?;
        if reader.has_overflowed() {
            let Total { files, unpacked_bytes, code_bytes } = Total::MOST;
            return Err(Problem::TooMuch { path: path.clone(), files, unpacked_bytes, code_bytes });
        }
        if entry.is_plain_folder() {
            given.push(Given { folder: entry, is_whole_folder: true });
            continue;
        }
        let parent = path.parent().unwrap_or(Path::new(""));
        if given.last().is_none_or(|last| last.is_whole_folder || last.folder.path != parent) {
            let content =
                Content::Folder { entries: Vec::new(), is_zip: false, is_repository: false };
            let name = readable(parent.file_name().unwrap_or_default());
            let shown = readable(parent.as_os_str());
            let folder = Entry { name, shown, path: parent.to_owned(), content };
            given.push(Given { folder, is_whole_folder: false });
        }
        let needed = needed_beside(&entry, parent);
        if let Some(Content::Folder { entries, .. }) =
            given.last_mut().map(|it| &mut it.folder.content)
        {
            entries.push(entry);
            let needed = needed
                .iter()
                .filter(|it| paths.iter().all(|path| path.file_name() != it.file_name()));
            for entry in needed.filter_map(|path| reader.read(path).ok()) {
                if entries.iter().all(|known| known.name != entry.name) {
                    entries.push(entry);
                }
            }
        }
    }
    Ok(given)
}

/// A file that had to be converted runs elsewhere, so the modules and data beside it go along.
fn needed_beside(entry: &Entry, parent: &Path) -> Vec<PathBuf> {
    let Some(main) = entry.source().filter(|source| source.path != entry.path) else {
        return Vec::new();
    };
    let listed = fs::read_dir(parent.join(".")).into_iter().flatten().flatten();
    let beside: Vec<PathBuf> = listed.map(|found| parent.join(found.file_name())).collect();
    let sources = Source::read_all(beside.iter().filter(|path| path.is_file()).cloned());
    let modules = main.companions(&sources).into_iter().map(|source| source.path.clone());
    let is_named = |path: &&PathBuf| names(main, &readable(path.file_name().unwrap_or_default()));
    modules.chain(beside.iter().filter(is_named).cloned()).collect()
}
