//! Reads folders and zips into one tree, in which a zip is a folder and a notebook a source file.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use super::archive::unpack;
use super::bench::Workbench;
use super::convert::convert;
use super::facts::{Unrunnable, Warning};
use super::kinds::{is_litter, is_zip, stem};
use super::limits::{Allowance, DEEPEST, STUDENT_CODE_MIB, Total};
use smartnim_run::{Language, Source, readable};

const DEEPEST_FOLDER: usize = 40;

#[derive(Debug)]
pub(super) struct Entry {
    pub name: String,
    /// The path as the user would write it, which may lead through zips.
    pub shown: String,
    /// Where it is on disk. That of a zip is the folder it was unpacked into.
    pub path: PathBuf,
    pub content: Content,
}

#[derive(Debug)]
pub(super) enum Content {
    Folder {
        entries: Vec<Entry>,
        is_zip: bool,
        is_repository: bool,
    },
    /// Its path is that of a plain copy, if the file is not plain itself.
    Source(Source),
    Other,
    Refused(Unrunnable),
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

    /// A folder that the user can see as one, unlike a zip.
    pub fn is_plain_folder(&self) -> bool {
        matches!(self.content, Content::Folder { is_zip: false, .. })
    }

    pub fn is_repository(&self) -> bool {
        matches!(self.content, Content::Folder { is_repository: true, .. })
    }

    pub fn stem(&self) -> &str {
        if self.is_plain_folder() { &self.name } else { stem(&self.name) }
    }

    /// This file, or all the files under this folder.
    pub fn files(&self) -> Vec<&Self> {
        if self.is_folder() {
            self.entries().iter().flat_map(Self::files).collect()
        } else {
            vec![self]
        }
    }
}

/// Where the reader is among archives.
#[derive(Clone, Copy)]
struct Depth {
    folders: usize,
    zips: usize,
    /// The enclosing archive's allowance also covers those inside it.
    shares_allowance: bool,
}

pub(super) struct Reader<'a> {
    bench: &'a Workbench,
    /// Says which files are the teacher's own, such as the roster and earlier reports.
    is_ignored: &'a dyn Fn(&Path) -> bool,
    interrupted: &'a AtomicBool,
    failures: HashMap<PathBuf, Unrunnable>,
    allowance: Allowance,
    total: Total,
    /// The total of code at which the student's zip that is being read has too much.
    code_ceiling: u64,
    pub warnings: Vec<Warning>,
}

impl<'a> Reader<'a> {
    pub fn new(
        bench: &'a Workbench,
        is_ignored: &'a dyn Fn(&Path) -> bool,
        interrupted: &'a AtomicBool,
    ) -> Self {
        let (failures, warnings) = (HashMap::new(), Vec::new());
        Self {
            bench,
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
        let depth = Depth { folders: 0, zips: 0, shares_allowance: false };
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
            None if is_zip(&path) => self.zip(&mut path, &shown, depth),
            None => self.file(&name, &path),
        };
        Entry { name, shown, path, content: content.unwrap_or_else(Content::Refused) }
    }

    fn file(&mut self, name: &str, path: &Path) -> Result<Content, Unrunnable> {
        let mut path = path.to_owned();
        if let Some(plain) = convert(name, &path)? {
            path = self.bench.new_folder()?.join(plain.name);
            fs::write(&path, plain.text)?;
        }
        if Language::of(&path).is_none() {
            return Ok(Content::Other);
        }
        let source = Source::read_all([path]).pop();
        self.total.code_bytes += source.as_ref().map_or(0, |source| source.text.len() as u64);
        Ok(source.map_or(Content::Other, Content::Source))
    }

    fn zip(
        &mut self,
        path: &mut PathBuf,
        shown: &str,
        depth: Depth,
    ) -> Result<Content, Unrunnable> {
        if depth.zips == DEEPEST {
            return Err(Unrunnable::ArchiveTooDeep);
        }
        let is_given = depth.folders == 0;
        let whole = if is_given { Allowance::CLASS } else { Allowance::STUDENT };
        if !depth.shares_allowance {
            self.allowance = whole;
        }
        let folder = self.bench.new_folder()?;
        let allowed = self.allowance.bytes;
        let unpacked = unpack(path, &folder, whole, &mut self.allowance)?;
        self.total.unpacked_bytes += allowed - self.allowance.bytes;
        self.failures.extend(unpacked.failures);
        if unpacked.hides_a_file {
            self.warnings.push(Warning::HiddenFile(shown.to_owned()));
        }
        *path = folder;
        let inside = Depth { zips: depth.zips + 1, shares_allowance: !is_given, ..depth };
        if is_given || depth.shares_allowance {
            return self.folder(path, shown, true, inside);
        }
        self.students_zip(path, shown, inside)
    }

    /// The code of a zip that is refused is forgotten, so that it costs the class nothing.
    fn students_zip(
        &mut self,
        path: &Path,
        shown: &str,
        depth: Depth,
    ) -> Result<Content, Unrunnable> {
        let before = self.total.code_bytes;
        self.code_ceiling = before + (STUDENT_CODE_MIB << 20);
        let content = self.folder(path, shown, true, depth);
        if self.total.code_bytes > std::mem::replace(&mut self.code_ceiling, u64::MAX) {
            self.total.code_bytes = before;
            return Err(Unrunnable::TooMuchCode);
        }
        content
    }

    fn folder(
        &mut self,
        path: &Path,
        shown: &str,
        is_zip: bool,
        depth: Depth,
    ) -> Result<Content, Unrunnable> {
        if depth.folders == DEEPEST_FOLDER {
            return Err(Unrunnable::ArchiveTooDeep);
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
        Ok(Content::Folder { entries, is_zip, is_repository: path.join(".git").exists() })
    }
}

fn name_of(path: &Path) -> String {
    readable(path.file_name().unwrap_or_default())
}
