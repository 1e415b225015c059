//! Lists and copies the files that belong to a program.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use crate::process::{Scratch, copy_file};

/// Every game gets a copy, so a report full of screenshots stays behind.
const LARGEST_FILE: u64 = 2 << 20;
const LARGEST_TOTAL: u64 = 8 << 20;
const MOST_FILES: usize = 500;
const MOST_ENTRIES: usize = 20_000;

/// Whether tools, not the student, made this file or folder.
pub fn is_clutter(name: &str) -> bool {
    const MADE_BY_TOOLS: [&str; 6] =
        ["__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "venv"];
    name.starts_with('.') || name.starts_with(Scratch::PREFIX) || MADE_BY_TOOLS.contains(&name)
}

/// The files and folders under `path` in name order, without following links.
fn entries_under(path: &Path) -> impl Iterator<Item = DirEntry> {
    WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|it| it.depth() == 0 || !is_clutter(&it.file_name().to_string_lossy()))
        .take(MOST_ENTRIES)
        .flatten()
}

pub(super) fn files_under(folder: &Path) -> impl Iterator<Item = PathBuf> {
    entries_under(folder).filter(|entry| entry.file_type().is_file()).map(DirEntry::into_path)
}

/// Copies the file or folder `path`, which is under `from`, to the same place under `to`, less its
/// large files. It copies nothing, and returns false, if the rest is still too much.
pub(super) fn copy_if_small(path: &Path, from: &Path, to: &Path) -> io::Result<bool> {
    let (mut entries, mut total) = (Vec::new(), 0);
    for entry in entries_under(path) {
        let size = entry.metadata().map_or(u64::MAX, |metadata| metadata.len());
        if entry.file_type().is_dir() {
            entries.push(entry);
        } else if entry.file_type().is_file() && size <= LARGEST_FILE {
            total += size;
            entries.push(entry);
        }
        if total > LARGEST_TOTAL || entries.len() > MOST_FILES {
            return Ok(false);
        }
    }
    for entry in entries {
        if entry.file_type().is_dir() {
            fs::create_dir_all(
                to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?),
            )?;
        } else if let Err(error) = copy_file(entry.path(), from, to)
            // A file that we may not read is one that the program cannot read either.
            && error.kind() != io::ErrorKind::PermissionDenied
        {
            return Err(error);
        }
    }
    Ok(true)
}
