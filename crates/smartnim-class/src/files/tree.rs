//! Reads one path into a tree, within the limits.

use std::collections::HashMap;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use smartnim_game::frontend::escape;
use smartnim_judge::Text;
use smartnim_run::{Language, Source, readable};

use super::archive::{as_zip, unpack};
use super::document::{self, Code, Found};
use super::kinds::{is_archive, is_litter, stem};
use super::limits::{Allowance, DEEPEST, LARGEST_FILE_MIB, STUDENT_CODE_MIB, Total};
use super::{Refusal, Scratch};

const DEEPEST_FOLDER: usize = 40;
/// More than are ever checked.
const MOST_LISTINGS: usize = 20;

#[derive(Debug)]
pub(crate) struct Entry {
    pub name: String,
    /// The path as the user would write it, which may lead through archives.
    pub shown: String,
    /// Where it is on disk. That of an archive is the folder it was unpacked into.
    pub path: PathBuf,
    pub content: Content,
}

#[derive(Debug)]
pub(crate) enum Content {
    Folder {
        entries: Vec<Entry>,
        is_archive: bool,
    },
    /// Its path is that of a plain copy, if the file is not plain itself.
    Source(Source),
    /// A report, with plain copies of the programs in it.
    Listings(Vec<Source>),
    Other,
    Refused(Refusal),
}

impl Entry {
    pub fn entries(&self) -> &[Self] {
        if let Content::Folder { entries, .. } = &self.content { entries } else { &[] }
    }

    pub fn source(&self) -> Option<&Source> {
        if let Content::Source(source) = &self.content { Some(source) } else { None }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder { .. })
    }

    pub fn is_repository(&self) -> bool {
        self.is_folder() && self.path.join(".git").exists()
    }

    pub fn stem(&self) -> &str {
        match self.content {
            Content::Folder { is_archive: false, .. } => &self.name,
            _ => stem(&self.name),
        }
    }

    /// The source files in or under this entry.
    pub fn sources(&self) -> Vec<&Source> {
        self.source().into_iter().chain(self.entries().iter().flat_map(Self::sources)).collect()
    }

    /// This file or all files under this folder, with their paths if this one is called `name`.
    pub fn files(&self, name: &Path) -> Vec<(PathBuf, &Self)> {
        if self.is_folder() {
            self.entries().iter().flat_map(|entry| entry.files(&name.join(&entry.name))).collect()
        } else {
            vec![(name.to_owned(), self)]
        }
    }
}

/// Where the reader is among archives.
#[derive(Clone, Copy)]
struct Depth {
    folders: usize,
    archives: usize,
    /// The enclosing archive's allowance also covers those inside it.
    shares_allowance: bool,
}

pub(crate) struct Reader<'a> {
    scratch: &'a Scratch,
    /// Says which files are the teacher's own, such as the roster and earlier reports.
    is_ignored: &'a dyn Fn(&Path) -> bool,
    interrupted: &'a AtomicBool,
    failures: HashMap<PathBuf, Refusal>,
    allowance: Allowance,
    total: Total,
    /// The total of code at which the student's archive that is being read has too much.
    code_ceiling: u64,
    pub warnings: Vec<Text>,
}

impl<'a> Reader<'a> {
    pub fn new(
        scratch: &'a Scratch,
        is_ignored: &'a dyn Fn(&Path) -> bool,
        interrupted: &'a AtomicBool,
    ) -> Self {
        let (failures, warnings) = (HashMap::new(), Vec::new());
        Self {
            scratch,
            is_ignored,
            interrupted,
            failures,
            allowance: Allowance::CLASS,
            total: Total::default(),
            code_ceiling: u64::MAX,
            warnings,
        }
    }

    pub fn has_overflowed(&self) -> bool {
        self.total.is_too_much()
    }

    /// A path that the user gave.
    pub fn read(&mut self, path: &Path) -> io::Result<Entry> {
        let is_folder = fs::metadata(path)?.is_dir();
        if is_folder {
            fs::read_dir(path)?;
        }
        let depth = Depth { folders: 0, archives: 0, shares_allowance: false };
        let mut entry = self.entry(path, readable(path.as_os_str()), is_folder, depth);
        if entry.name.is_empty() {
            entry.name = name_of(&path.canonicalize()?);
        }
        Ok(entry)
    }

    fn entry(&mut self, path: &Path, shown: String, is_folder: bool, depth: Depth) -> Entry {
        let (name, mut path) = (name_of(path), path.to_owned());
        let content = match self.failures.remove(&path) {
            Some(why) => Err(why),
            None if is_folder => self.folder(&path, &shown, false, depth),
            None if !path.is_file() => Ok(Content::Other),
            None if is_archive(&name) => self.archive(&mut path, &shown, depth),
            None => self.file(&name, &path),
        };
        Entry { name, shown, path, content: content.unwrap_or_else(Content::Refused) }
    }

    fn file(&mut self, name: &str, path: &Path) -> Result<Content, Refusal> {
        if let Some(language) = Language::of(path) {
            let source = Source::read(path, language)?;
            self.total.code_bytes += source.text.len() as u64;
            return Ok(Content::Source(source));
        }
        let mut bytes = Vec::new();
        if document::may_hold_code(name) {
            fs::File::open(path)?.take(LARGEST_FILE_MIB << 20).read_to_end(&mut bytes)?;
        }
        Ok(match document::read(name, &bytes) {
            Some(Found::Whole(code)) => Content::Source(self.plain_copy(stem(name), code)?),
            Some(Found::Listings(listings)) => {
                let listings = listings.into_iter().take(MOST_LISTINGS);
                let copies = listings.map(|code| self.plain_copy("listing", code));
                Content::Listings(copies.collect::<io::Result<_>>()?)
            }
            None => Content::Other,
        })
    }

    fn plain_copy(&mut self, stem: &str, Code { ending, text }: Code) -> io::Result<Source> {
        self.total.code_bytes += text.len() as u64;
        let path = self.scratch.new_folder()?.join(format!("{stem}.{ending}"));
        fs::write(&path, text)?;
        Source::read(&path, Language::of(&path).ok_or(io::ErrorKind::InvalidInput)?)
    }

    fn archive(
        &mut self,
        path: &mut PathBuf,
        shown: &str,
        depth: Depth,
    ) -> Result<Content, Refusal> {
        if depth.archives == DEEPEST {
            return Err(Refusal::TooDeep);
        }
        let is_given = depth.folders == 0;
        let whole = if is_given { Allowance::CLASS } else { Allowance::STUDENT };
        if !depth.shares_allowance {
            self.allowance = whole;
        }
        let is_zip = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        if !is_zip {
            *path = as_zip(path, &self.scratch.new_folder()?, whole, self.interrupted)?;
        }
        let folder = self.scratch.new_folder()?;
        let allowed = self.allowance.bytes;
        let unpacked = unpack(path, &folder, whole, &mut self.allowance);
        if !is_zip {
            fs::remove_file(&path)?;
        }
        let unpacked = unpacked?;
        self.total.unpacked_bytes += allowed - self.allowance.bytes;
        self.failures.extend(unpacked.failures);
        if unpacked.hides_a_file {
            self.warnings.push(text!("warning-hidden-file", path = escape(shown)));
        }
        *path = folder;
        let inside = Depth { archives: depth.archives + 1, shares_allowance: !is_given, ..depth };
        if is_given || depth.shares_allowance {
            return self.folder(path, shown, true, inside);
        }
        self.students_archive(path, shown, inside)
    }

    /// The code of an archive that is refused is forgotten, so that it costs the class nothing.
    fn students_archive(
        &mut self,
        path: &Path,
        shown: &str,
        depth: Depth,
    ) -> Result<Content, Refusal> {
        let before = self.total.code_bytes;
        self.code_ceiling = before + (STUDENT_CODE_MIB << 20);
        let content = self.folder(path, shown, true, depth);
        if self.total.code_bytes > std::mem::replace(&mut self.code_ceiling, u64::MAX) {
            self.total.code_bytes = before;
            return Err(Refusal::TooMuchCode);
        }
        content
    }

    fn folder(
        &mut self,
        path: &Path,
        shown: &str,
        is_archive: bool,
        depth: Depth,
    ) -> Result<Content, Refusal> {
        if depth.folders == DEEPEST_FOLDER {
            return Err(Refusal::TooDeep);
        }
        let mut listed = fs::read_dir(path)?.collect::<io::Result<Vec<fs::DirEntry>>>()?;
        listed.sort_by_key(fs::DirEntry::file_name);
        let mut entries = Vec::new();
        for found in listed {
            let (name, path) = (readable(&found.file_name()), found.path());
            // The teacher may link to students' work. A link deeper down is a student's own, and
            // could lead to a classmate's program.
            let is_link = found.file_type()?.is_symlink() && depth.folders > 0;
            let is_environment = || path.join("pyvenv.cfg").exists();
            if is_litter(&name) || is_link || is_environment() || (self.is_ignored)(&path) {
                continue;
            }
            self.total.files += 1;
            let is_full = self.has_overflowed() || self.total.code_bytes > self.code_ceiling;
            if is_full || self.interrupted.load(Ordering::Relaxed) {
                break;
            }
            let shown = Path::new(shown).join(&name).to_string_lossy().into_owned();
            let depth = Depth { folders: depth.folders + 1, ..depth };
            entries.push(self.entry(&path, shown, path.is_dir(), depth));
        }
        Ok(Content::Folder { entries, is_archive })
    }
}

fn name_of(path: &Path) -> String {
    readable(path.file_name().unwrap_or_default())
}
