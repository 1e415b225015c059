//! Reads the paths of the command line into trees, in which an archive is a folder and a notebook
//! a source file.

mod archive;
pub(crate) mod document;
pub(crate) mod kinds;
pub(crate) mod limits;
mod refusal;
mod scratch;
mod tree;

use std::fs;
use std::path::{Path, PathBuf};

pub(crate) use archive::safe_name;
pub(crate) use refusal::Refusal;
pub(crate) use scratch::Scratch;
use smartnim_run::{Source, readable};
pub(crate) use tree::{Content, Entry, Reader};

use crate::problem::{Problem, shown};
use limits::Total;

/// A folder that the user named, or named files that lie side by side.
#[derive(Debug)]
pub(crate) struct Given {
    /// For files, a folder that holds only them and what they need.
    pub folder: Entry,
    /// The names of the files that the user named; none for a whole folder.
    pub named: Vec<String>,
}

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

pub(crate) fn read(paths: &[PathBuf], reader: &mut Reader) -> Result<Vec<Given>, Problem> {
    fn parent(path: &Path) -> &Path {
        path.parent().unwrap_or(Path::new(""))
    }
    let mut given = Vec::new();
    let are_neighbours = |one: &PathBuf, other: &PathBuf| {
        !one.is_dir() && !other.is_dir() && parent(one) == parent(other)
    };
    for paths in paths.chunk_by(are_neighbours) {
        let mut entries = Vec::new();
        for path in paths {
            entries.push(reader.read(path).map_err(Problem::reading(path))?);
            if reader.has_overflowed() {
                let Total { files, unpacked_bytes, code_bytes } = Total::MOST;
                return Err(Problem::Unusable(text!(
                    "problem-too-much",
                    path = shown(path),
                    files = files,
                    unpacked = unpacked_bytes >> 20,
                    code = code_bytes >> 20
                )));
            }
        }
        if let Some(folder) = entries.pop_if(|_| paths[0].is_dir()) {
            given.push(Given { folder, named: Vec::new() });
            continue;
        }
        let named = entries.iter().map(|entry| entry.name.clone()).collect();
        let parent = parent(&paths[0]);
        let needed = needed_beside(&entries, parent);
        entries.extend(needed.iter().filter_map(|path| reader.read(path).ok()));
        let folder = Entry {
            name: readable(parent.file_name().unwrap_or_default()),
            shown: readable(parent.as_os_str()),
            path: parent.to_owned(),
            content: Content::Folder { entries, is_archive: false },
        };
        given.push(Given { folder, named });
    }
    Ok(given)
}

/// The modules and data that the named programs use, and that the user did not name.
fn needed_beside(named: &[Entry], parent: &Path) -> Vec<PathBuf> {
    let programs: Vec<&Source> = named.iter().filter_map(Entry::source).collect();
    let listed = fs::read_dir(parent.join(".")).into_iter().flatten().flatten();
    let is_other = |name: &str| !kinds::is_litter(name) && named.iter().all(|one| one.name != name);
    let names = listed.map(|found| found.file_name()).filter(|name| is_other(&readable(name)));
    let mut beside: Vec<PathBuf> = names.map(|name| parent.join(name)).collect();
    beside.sort();
    let files = beside.iter().filter(|path| !programs.is_empty() && path.is_file());
    let sources = Source::read_all(files.cloned());
    let modules: Vec<&Source> = programs.iter().flat_map(|one| one.companions(&sources)).collect();
    beside.retain(|path| {
        let name = readable(path.file_name().unwrap_or_default());
        modules.iter().any(|module| module.path == *path)
            || programs.iter().chain(&modules).any(|source| kinds::opens(source, &name))
    });
    beside
}
