//! Lists and copies the files that belong to a program.

use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use crate::process::Scratch;

/// Every game gets a copy, so a report full of screenshots stays behind.
const LARGEST_FILE: u64 = 2 << 20;
const LARGEST_TOTAL: u64 = 8 << 20;
const MOST_FILES: usize = 500;
const MOST_ENTRIES: usize = 20_000;

/// Whether tools, not the student, made this file or folder.
pub(crate) fn is_clutter(name: &str) -> bool {
    const MADE_BY_TOOLS: [&str; 6] =
        ["__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "venv"];
    name.starts_with('.') || name.starts_with(Scratch::PREFIX) || MADE_BY_TOOLS.contains(&name)
}

/// The regular files under `folder` in name order, without following links.
pub(super) fn files_under(folder: &Path) -> impl Iterator<Item = DirEntry> {
    WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|it| it.depth() == 0 || !is_clutter(&it.file_name().to_string_lossy()))
        .take(MOST_ENTRIES)
        .flatten()
        .filter(|entry| entry.file_type().is_file())
}

pub(super) fn is_small(file: &Path) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.len() <= LARGEST_FILE)
}

/// The files under `folder` that are worth copying, or `None` if there are too many.
pub(super) fn small_files(folder: &Path) -> Option<Vec<PathBuf>> {
    let (mut files, mut total) = (Vec::new(), 0);
    for entry in files_under(folder) {
        let size = entry.metadata().map_or(u64::MAX, |metadata| metadata.len());
        if size <= LARGEST_FILE {
            total += size;
            files.push(entry.into_path());
        }
        if total > LARGEST_TOTAL || files.len() > MOST_FILES {
            return None;
        }
    }
    Some(files)
}

/// Copies `file`, which is under `from`, to the same place under `to`.
pub(super) fn copy_file(file: &Path, from: &Path, to: &Path) -> io::Result<PathBuf> {
    let copy = to.join(file.strip_prefix(from).map_err(io::Error::other)?);
    fs::create_dir_all(copy.parent().unwrap_or(to))?;
    // Writing anew, unlike `fs::copy`, leaves a read-only original's copy writable.
    io::copy(&mut fs::File::open(file)?, &mut fs::File::create(&copy)?)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::metadata(file)?.permissions().mode();
        fs::set_permissions(&copy, fs::Permissions::from_mode(mode & 0o700 | 0o600))?;
    }
    Ok(copy)
}

/// Copies every regular file under `from`.
pub(crate) fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in WalkDir::new(from) {
        let entry = entry?;
        if entry.file_type().is_file() {
            copy_file(entry.path(), from, to)?;
        }
    }
    Ok(())
}
