//! Finds the files that belong to one program, and copies them into its scratch folder.

use std::ffi::{OsStr, OsString};
use std::path::{self, Component, Path, PathBuf};
use std::{env, fs, io};

use walkdir::WalkDir;

use crate::contain::entries;
use crate::language::{self, Built, Language, Source};
use crate::obstacle::Obstacle;
use crate::process::{Scratch, copy_file};

/// Every game gets a copy, so a report full of screenshots stays behind.
const LARGEST_FILE: u64 = 2 << 20;
const LARGEST_TOTAL: u64 = 8 << 20;
const MOST_FILES: usize = 500;
const MOST_ENTRIES: usize = 20_000;

/// One program to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Submission {
    /// A source file among files that may be other students'.
    File(PathBuf),
    /// A program in a folder that is all one student's.
    InFolder {
        /// The file that starts it, somewhere in the folder.
        main: PathBuf,
        /// The student's folder.
        folder: PathBuf,
    },
    /// Exactly these files, and no other, wherever they lie.
    Files {
        /// Where the file that starts the program is. It is among `files`.
        main: PathBuf,
        /// Each file's relative path as the program knows it, and where it is.
        files: Vec<(PathBuf, PathBuf)>,
    },
    /// A command of the user's and its arguments.
    Command(Vec<OsString>),
}

/// A file's or folder's relative path as the program knows it, and where it is.
type Entry = (PathBuf, PathBuf);

impl Submission {
    /// The path or command as the user would write it.
    pub fn name(&self) -> String {
        match self {
            Self::File(main) | Self::InFolder { main, .. } | Self::Files { main, .. } => {
                readable(main.as_os_str())
            }
            Self::Command(words) => {
                words.iter().map(|word| readable(word)).collect::<Vec<_>>().join(" ")
            }
        }
    }

    pub(crate) fn is_guarded_by_its_runner(&self) -> bool {
        let (Self::File(main) | Self::InFolder { main, .. } | Self::Files { main, .. }) = self
        else {
            return false;
        };
        // What cannot be read is not run either.
        read_source(main, main).map_or(true, |source| source.is_guarded_by_its_runner())
    }

    pub(crate) fn build(&self, scratch: &Scratch) -> Result<Built, Obstacle> {
        match self {
            Self::File(file) => build_alone(&path::absolute(file)?, scratch),
            Self::InFolder { main, folder } => {
                build_all(main, &entries_under(folder, folder), scratch)
            }
            Self::Files { main, files } => build_all(main, files, scratch),
            Self::Command(words) => {
                let here = env::current_dir()?;
                let is_copied = copy_if_small(&entries_under(&here, &here), scratch)?;
                language::command(words, &here, is_copied, scratch)
            }
        }
    }
}

/// The files beside this one may be other students', so only those that it mentions come along.
fn build_alone(file: &Path, scratch: &Scratch) -> Result<Built, Obstacle> {
    let folder = file.parent().unwrap_or(file);
    let read = |path: &Path| read_source(path.strip_prefix(folder).unwrap_or(path), path);
    let main = read(file)?;
    let beside = entries(folder, |name| !is_clutter(name));
    let (siblings, data): (Vec<_>, Vec<_>) =
        beside.into_iter().partition(|path| path.is_file() && Language::of(path).is_some());
    let siblings: Vec<Source> = siblings.iter().flat_map(|path| read(path)).collect();
    let sources = [vec![&main], main.companions(&siblings)].concat();
    for path in data.iter().filter(|path| sources.iter().any(|source| source.mentions(path))) {
        copy_if_small(&entries_under(path, folder), scratch)?;
    }
    language::build(sources, scratch)
}

fn build_all(main: &Path, entries: &[Entry], scratch: &Scratch) -> Result<Built, Obstacle> {
    let stays_inside =
        |(name, _): &&Entry| name.components().all(|part| matches!(part, Component::Normal(_)));
    let entries: Vec<Entry> = entries.iter().filter(stays_inside).cloned().collect();
    let (name, _) = entries.iter().find(|(_, path)| path == main).ok_or(Obstacle::NoSource)?;
    let main = read_source(name, main)?;
    let mut others: Vec<Source> =
        entries.iter().flat_map(|(name, path)| read_source(name, path)).collect();
    // Of two files that offer the same thing, the one beside the program is meant.
    others.sort_by_key(|source| source.path.parent() != main.path.parent());
    copy_if_small(&entries, scratch)?;
    let mut sources = [vec![&main], main.companions(&others)].concat();
    // C needs no header to use another file, and all of these are one student's.
    if matches!(main.language, Language::C | Language::Cpp) {
        for other in others.iter().filter(|other| other.language == main.language) {
            if !other.has_main() && sources.iter().all(|source| source.path != other.path) {
                sources.push(other);
            }
        }
    }
    language::build(sources, scratch)
}

/// Reads the file at `path`, which the program knows as `name`.
fn read_source(name: &Path, path: &Path) -> Result<Source, Obstacle> {
    let language =
        Language::of(name).filter(|_| path.is_file()).ok_or(Obstacle::UnknownFileType)?;
    Ok(Source { path: name.to_owned(), ..Source::read(path, language)? })
}

/// The files and folders at and under `path` in name order, without links, as seen from `top`.
fn entries_under(path: &Path, top: &Path) -> Vec<Entry> {
    let walk = WalkDir::new(path).follow_root_links(path == top).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| {
        entry.depth() == 0 || !is_clutter(&entry.file_name().to_string_lossy())
    })
    .take(MOST_ENTRIES)
    .flatten()
    .filter(|entry| entry.file_type().is_file() || entry.file_type().is_dir())
    .filter_map(|entry| Some((entry.path().strip_prefix(top).ok()?.into(), entry.into_path())))
    .collect()
}

/// Copies all but the large files. It copies nothing, and returns false, if the rest is too much.
fn copy_if_small(entries: &[Entry], scratch: &Scratch) -> io::Result<bool> {
    let size = |path: &Path| {
        path.metadata().map_or(u64::MAX, |about| if about.is_dir() { 0 } else { about.len() })
    };
    let small: Vec<&Entry> =
        entries.iter().filter(|(_, path)| size(path) <= LARGEST_FILE).collect();
    if small.len() > MOST_FILES
        || small.iter().map(|(_, path)| size(path)).sum::<u64>() > LARGEST_TOTAL
    {
        return Ok(false);
    }
    for (name, path) in small {
        if path.is_dir() {
            fs::create_dir_all(scratch.files().join(name))?;
        // A file that we may not read is one that the program could not read either.
        } else if !fs::File::open(path)
            .is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied)
        {
            copy_file(path, &scratch.files().join(name))?;
        }
    }
    Ok(true)
}

/// Whether tools, not the student, made this file or folder.
pub fn is_clutter(name: &str) -> bool {
    const MADE_BY_TOOLS: [&str; 6] =
        ["__MACOSX", "__pycache__", "CMakeFiles", "node_modules", "site-packages", "venv"];
    name.starts_with('.') || name.starts_with(Scratch::PREFIX) || MADE_BY_TOOLS.contains(&name)
}

/// Archives made on Chinese Windows unpack to GB18030 names, inside folders with UTF-8 ones.
pub fn readable(name: &OsStr) -> String {
    let parts = name.as_encoded_bytes().split(|&byte| byte == b'/');
    parts.map(|part| smartnim_files::decode(part).0).collect::<Vec<_>>().join("/")
}

/// Whether a folder is one project of an IDE or a build tool, whose sub-folders are packages and
/// not students.
pub fn is_project(folder: &Path) -> bool {
    const DESCRIPTIONS: [&str; 5] =
        [".project", "pom.xml", "build.gradle", "build.gradle.kts", "build.xml"];
    folder.join("src").is_dir() && DESCRIPTIONS.iter().any(|name| folder.join(name).is_file())
}
