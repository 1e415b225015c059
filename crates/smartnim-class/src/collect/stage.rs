//! Copies a student's files apart from everyone else's, and lists the programs among them.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use lazy_regex::regex;

use super::archive::{create_new, safe_name};
use super::hand_in::HandIn;
use super::kinds::{is_other_archive, is_zip, stem};
use super::tokens::fingerprint;
use super::tree::{Content, Entry};
use super::versions::versions;
use super::{Program, Remark, Unrunnable, Workbench};
use smartnim_run::{Language, Source, Submission};

/// Beyond this much, files other than sources stay behind: they are pictures for the report.
const MOST_DATA: u64 = 32 << 20;
const LARGEST_DATA_FILE: u64 = 2 << 20;

/// What one student's hand-ins hold.
#[derive(Debug, Default)]
pub(super) struct Work {
    pub programs: Vec<Program>,
    /// The names of the files that are no part of any program.
    pub other_files: Vec<String>,
    pub remarks: Vec<Remark>,
}

pub(super) fn work(hand_ins: &[HandIn], bench: &Workbench) -> io::Result<Work> {
    let mut work = Work::default();
    let (folders, files): (Vec<&HandIn>, Vec<&HandIn>) =
        hand_ins.iter().partition(|it| it.entry.is_folder());
    if files.iter().any(|file| file.has_program) {
        let mut copy = Copy::new(bench)?;
        copy.add_loose(&files)?;
        work.take(&copy, &files);
    }
    for folder in folders.into_iter().filter(|folder| folder.has_program) {
        let mut copy = Copy::new(bench)?;
        copy.add_all(folder.entry.entries(), &copy.root.clone(), &folder.foreign)?;
        work.take(&copy, &[]);
    }
    let foreign: Vec<&Entry> =
        hand_ins.iter().flat_map(|it| &it.foreign).flat_map(|it| it.files()).collect();
    let files = hand_ins.iter().flat_map(|it| it.entry.files()).filter(|it| it.source().is_none());
    for file in files.filter(|file| foreign.iter().all(|it| !std::ptr::eq(*it, *file))) {
        match hidden_program(file) {
            Some(why) => work.programs.push(Program::unrunnable(file, why)),
            None => work.other_files.push(file.name.clone()),
        }
    }
    if let (true, Some(first)) = (work.programs.is_empty(), hand_ins.first()) {
        let names = std::mem::take(&mut work.other_files);
        let why = if first.entry.is_folder() {
            Unrunnable::NoSource(names)
        } else {
            Unrunnable::OtherType(names)
        };
        work.programs.push(Program::unrunnable(first.entry, why));
    }
    work.programs.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(work)
}

/// A file that cannot be opened may hold the student's best version, so it gets a row.
fn hidden_program(file: &Entry) -> Option<Unrunnable> {
    let name = Path::new(&file.name);
    match &file.content {
        Content::Refused(Unrunnable::TooLarge) if !is_zip(name) && Language::of(name).is_none() => {
            None
        }
        Content::Refused(why) => Some(why.clone()),
        _ => is_other_archive(&file.name).then(|| Unrunnable::OtherArchive(file.name.clone())),
    }
}

impl Work {
    /// `loose` are the hand-ins of the copy if they are single files.
    fn take(&mut self, copy: &Copy, loose: &[&HandIn]) {
        let sources = Source::read_all(copy.sources.iter().map(|(path, _)| path.clone()));
        let original =
            |source: &Source| copy.sources.iter().find(|it| it.0 == source.path).map(|it| it.1);
        let own = |entry: &Entry| loose.iter().find(|it| std::ptr::eq(it.entry, entry)).copied();
        let is_own = |source: &Source| loose.is_empty() || original(source).and_then(own).is_some();
        let own_sources: Vec<Source> = sources.iter().filter(|it| is_own(it)).cloned().collect();
        let mut used = HashSet::new();
        for main in versions(&own_sources) {
            let Some(entry) = original(main) else { continue };
            let companions = main.companions(&sources);
            let borrowed = companions.iter().filter(|it| !is_own(it)).filter_map(|it| original(it));
            self.remarks.extend(borrowed.map(|it| Remark::Borrows(it.shown.clone())));
            let task = match own(entry) {
                Some(hand_in) if runs_in_place(hand_in, loose) => {
                    Submission::File(entry.path.clone())
                }
                Some(_) => Submission::File(main.path.clone()),
                None => {
                    let folder = project_folder(main, &copy.root, &sources);
                    Submission::InFolder { main: main.path.clone(), folder }
                }
            };
            let parts = companions.into_iter().chain([main]);
            used.extend(parts.clone().map(|part| part.path.clone()));
            let file = match main.path.strip_prefix(&copy.root).ok().and_then(Path::parent) {
                Some(within) => within.join(&entry.name).to_string_lossy().into_owned(),
                None => entry.name.clone(),
            };
            let (path, fingerprint) =
                (entry.shown.clone(), fingerprint(parts.filter(|it| is_own(it))));
            self.programs.push(Program { path, file, task: Ok(task), fingerprint });
        }
        let unused = own_sources.iter().filter(|source| !used.contains(&source.path));
        self.other_files.extend(unused.filter_map(original).map(|entry| entry.name.clone()));
    }
}

/// A plain file is best run where it is, among whatever it may open, unless a classmate's file
/// would then serve as part of it.
fn runs_in_place(hand_in: &HandIn, own: &[&HandIn]) -> bool {
    let neighbours = hand_in.parent.map_or(&[][..], Entry::entries);
    let sources: Vec<Source> = neighbours.iter().filter_map(Entry::source).cloned().collect();
    let allowed = own.iter().map(|it| it.entry).chain(hand_in.shared.iter().copied());
    // A converted file's source is elsewhere than its entry, and so is not among these.
    let allowed: Vec<&PathBuf> = allowed.map(|entry| &entry.path).collect();
    hand_in.label.own_name.is_none()
        && hand_in.entry.source().is_some_and(|main| {
            main.companions(&sources)
                .into_iter()
                .chain([main])
                .all(|it| allowed.contains(&&it.path))
        })
}

/// The folder that holds all of a program, less wrappers, and less the other versions whose files
/// would clash with its own in the compiler.
fn project_folder(main: &Source, root: &Path, sources: &[Source]) -> PathBuf {
    let mut outward: Vec<&Path> =
        main.path.ancestors().skip(1).take_while(|it| it.starts_with(root)).collect();
    while let [_, .., outermost] = outward[..] {
        let mut names = HashSet::new();
        let mut compiled = sources
            .iter()
            .filter(|it| it.language != Language::Python && it.path.starts_with(outermost));
        let clashes = !compiled.all(|source| names.insert(source.path.file_name()));
        if !clashes && fs::read_dir(outermost).is_ok_and(|entries| entries.count() > 1) {
            break;
        }
        outward.pop();
    }
    outward.last().map_or(root, |folder| folder).to_owned()
}

/// A scratch folder with some of one student's files.
struct Copy<'a> {
    root: PathBuf,
    /// Each source file in it, with the entry that it is a copy of.
    sources: Vec<(PathBuf, &'a Entry)>,
    data: u64,
}

impl<'a> Copy<'a> {
    fn new(bench: &Workbench) -> io::Result<Self> {
        Ok(Self { root: bench.new_folder()?, sources: Vec::new(), data: 0 })
    }

    /// Files get back the names that the student gave them, by which they refer to each other.
    fn add_loose(&mut self, files: &[&HandIn<'a>]) -> io::Result<()> {
        let root = self.root.clone();
        let mut named: Vec<(String, &Entry)> = Vec::new();
        for file in files {
            let name = file.label.own_name.as_ref().unwrap_or(&file.entry.name);
            // Canvas numbers a file that is handed in again.
            let first = regex!(r"-\d{1,2}(\.\w+)$").replace(name, "$1");
            let is_free = |first: &str| {
                files.iter().all(|other| other.label.own_name.as_deref() != Some(first))
                    && named.iter().all(|(other, _)| other != first)
            };
            let is_renamed = file.label.own_name.is_some() && is_free(&first);
            named.push((if is_renamed { first.into_owned() } else { name.clone() }, file.entry));
        }
        named.into_iter().try_for_each(|(name, entry)| self.add(entry, &name, &root, &[]))?;
        let mut shared =
            files.iter().find(|file| file.has_program).into_iter().flat_map(|it| &it.shared);
        shared.try_for_each(|entry| self.add(entry, &entry.name, &root, &[]))
    }

    fn add_all(&mut self, entries: &'a [Entry], to: &Path, left_out: &[&Entry]) -> io::Result<()> {
        let mut entries: Vec<&Entry> = entries.iter().collect();
        // `nim.py` keeps its name beside a `nim.ipynb`, since other files may import it.
        entries.sort_by_key(|entry| entry.source().is_some_and(|it| it.path != entry.path));
        entries.retain(|entry| left_out.iter().all(|other| !std::ptr::eq(*entry, *other)));
        entries.into_iter().try_for_each(|entry| self.add(entry, &entry.name, to, left_out))
    }

    fn add(
        &mut self,
        entry: &'a Entry,
        name: &str,
        to: &Path,
        left_out: &[&Entry],
    ) -> io::Result<()> {
        let mut name = safe_name(name);
        match &entry.content {
            Content::Folder { entries, .. } => {
                fs::create_dir_all(to.join(&name))?;
                self.add_all(entries, &to.join(name), left_out)?;
            }
            Content::Source(source) => {
                if Language::of(Path::new(&name)).is_none() {
                    let ending = source.path.extension().unwrap_or_default().to_string_lossy();
                    name = format!("{}.{ending}", stem(&name));
                }
                self.sources.push((copy(&source.path, &to.join(name))?, entry));
            }
            Content::Other => {
                let about = entry.path.metadata().ok().filter(fs::Metadata::is_file);
                let size = about.map_or(u64::MAX, |about| about.len());
                if size <= LARGEST_DATA_FILE && self.data + size <= MOST_DATA {
                    self.data += size;
                    // A file that we may not read is one that the program cannot read either.
                    let _ = copy(&entry.path, &to.join(name));
                }
            }
            Content::Refused(_) => {}
        }
        Ok(())
    }
}

fn copy(from: &Path, to: &Path) -> io::Result<PathBuf> {
    let mut original = File::open(from)?;
    let (path, mut file) = create_new(to)?;
    io::copy(&mut original, &mut file).map(|_| path)
}
