//! Unpacks an archive into a scratch folder, within limits and never outside it.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use lazy_regex::regex;
use smartnim_files::decode;
use smartnim_run::run_contained;
use zip::ZipArchive;
use zip::read::ZipFileEntry;

use super::kinds::{is_archive, is_litter};
use super::limits::{Allowance, LARGEST_FILE_MIB};
use super::refusal::Refusal;

#[derive(Debug, Default)]
pub(super) struct Unpacked {
    /// Files that are there in name only, and why.
    pub failures: HashMap<PathBuf, Refusal>,
    /// Two files have the very same name, and only one of them can be read.
    pub hides_a_file: bool,
}

/// Has the system's archiver copy a `.7z`, a `.rar` or the like into a zip in the folder `to`. It
/// so writes one file only, and [`unpack`] holds every kind of archive to the same rules.
pub(super) fn as_zip(
    archive: &Path,
    to: &Path,
    whole: Allowance,
    interrupted: &AtomicBool,
) -> Result<PathBuf, Refusal> {
    // The `tar` of macOS and Windows is bsdtar, and that of Linux is not.
    let name = if cfg!(windows) { "tar.exe" } else { "bsdtar" };
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let mut archivers = std::env::split_paths(&folders).map(|folder| folder.join(name));
    let archiver = archivers.find(|path| path.is_absolute() && path.is_file());
    let archiver = archiver.ok_or(Refusal::NoArchiver)?;
    let (archive, zip) = (archive.canonicalize()?, path::absolute(to)?.join("copy.zip"));
    let mut entries = OsString::from("@");
    entries.push(&archive);
    let flags = ["-c", "--format=zip", "--options=compression=store,hdrcharset=UTF-8", "-f"];
    let arguments = [&flags.map(OsString::from)[..], &[zip.clone().into(), entries]].concat();
    let is_too_large = || zip.metadata().is_ok_and(|about| about.len() > whole.bytes);
    let should_stop = || interrupted.load(Ordering::Relaxed) || is_too_large();
    match run_contained(&archiver, &arguments, &[&archive], &path::absolute(to)?, &should_stop)? {
        _ if is_too_large() => Err(Refusal::ArchiveTooLarge(whole)),
        true => Ok(zip),
        false => Err(Refusal::Damaged),
    }
}

/// Takes what it unpacks from what is `left` of a `whole` allowance. Nothing is written if that is
/// too little.
pub(super) fn unpack(
    zip: &Path,
    to: &Path,
    whole: Allowance,
    left: &mut Allowance,
) -> Result<Unpacked, Refusal> {
    let mut archive =
        ZipArchive::new(BufReader::new(File::open(zip)?)).map_err(|_| Refusal::Damaged)?;
    // One name is too short to tell its encoding by, so all that do not state it are read together.
    let entries = (0..archive.len()).filter_map(|index| archive.by_index_data(index).ok());
    let unmarked = entries.filter(|entry| !is_marked_utf8(entry));
    let names: Vec<u8> = unmarked.flat_map(|entry| [entry.name_raw(), b"\n"].concat()).collect();
    let (_, encoding) = decode(&names);
    let (mut wanted, mut bytes) = (Vec::new(), 0_u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|_| Refusal::Damaged)?;
        if entry.encrypted() {
            return Err(Refusal::Locked);
        }
        let name = if is_marked_utf8(&entry) {
            String::from_utf8_lossy(entry.name_raw())
        } else {
            encoding.decode_without_bom_handling(entry.name_raw()).0
        };
        let mut parts: Vec<String> = name
            .split(['/', '\\'])
            .filter(|part| !matches!(*part, "" | "."))
            .map(safe_name)
            .collect();
        let litter = parts.iter().position(|part| is_litter(part));
        // An empty `.git` or `.project` is enough to mark a folder as one student's.
        let is_marker = litter.is_some_and(|at| matches!(&*parts[at], ".git" | ".project"));
        if is_marker || litter.is_none() && !entry.is_symlink() && !parts.is_empty() {
            parts.truncate(litter.map_or(parts.len(), |at| at + 1));
            let is_file =
                !name.ends_with(['/', '\\']) && parts.last().is_some_and(|last| last != ".git");
            bytes = bytes.saturating_add(if is_file { entry.size() } else { 0 });
            wanted.push((is_file.then_some(index), to.join(PathBuf::from_iter(parts))));
        }
    }
    wanted.dedup();
    let rest = left.bytes.checked_sub(bytes).zip(files_left(left.files, &wanted, to));
    let (bytes, files) = rest.ok_or(Refusal::ArchiveTooLarge(whole))?;
    *left = Allowance { bytes, files };
    let mut unpacked =
        Unpacked { hides_a_file: archive.has_duplicate_names(), ..Unpacked::default() };
    for (index, path) in wanted {
        let created = match index {
            None => fs::create_dir_all(&path).map(|()| None),
            Some(index) => create_new(&path).map(|created| Some((index, created))),
        };
        // One student's damaged file must not cost the class its archive.
        match created {
            Ok(None) => {}
            Ok(Some((index, (path, file)))) => {
                if let Err(why) = copy_out(&mut archive, index, &path, file) {
                    unpacked.failures.insert(path, why);
                }
            }
            Err(error) if error.kind() == io::ErrorKind::StorageFull => return Err(error.into()),
            Err(_) => unpacked.hides_a_file = true,
        }
    }
    Ok(unpacked)
}

/// What is left of `most` after these files, which have an index, and all folders. A folder counts
/// even if only a path implies it, since one short entry can imply thousands.
fn files_left(most: usize, wanted: &[(Option<usize>, PathBuf)], root: &Path) -> Option<usize> {
    let (mut left, mut folders) = (most, HashSet::from([root]));
    for (index, path) in wanted {
        let is_file = usize::from(index.is_some());
        let new = path.ancestors().skip(is_file).take_while(|folder| folders.insert(folder));
        left = left.checked_sub(is_file + new.take(most + 1).count())?;
    }
    Some(left)
}

fn copy_out(
    archive: &mut ZipArchive<BufReader<File>>,
    index: usize,
    path: &Path,
    mut file: File,
) -> Result<(), Refusal> {
    let entry = archive.by_index(index).map_err(|_| Refusal::Damaged)?;
    let size = entry.size();
    let (largest, refusal) = if is_archive(&path.to_string_lossy()) {
        (Allowance::STUDENT.bytes, Refusal::ArchiveTooLarge(Allowance::STUDENT))
    } else {
        (LARGEST_FILE_MIB << 20, Refusal::TooLarge)
    };
    if size > largest {
        return Err(refusal);
    }
    // The size is only the archive's claim.
    match io::copy(&mut entry.take(size + 1), &mut file) {
        Ok(copied) if copied == size => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(error.into()),
        _ => Err(Refusal::Damaged),
    }
}

fn is_marked_utf8(entry: &ZipFileEntry) -> bool {
    const NAME_IS_UTF8: u16 = 1 << 11;
    entry.flags().as_u16() & NAME_IS_UTF8 != 0
}

/// A name that every system takes as that of a plain file in the current folder.
pub(crate) fn safe_name(name: &str) -> String {
    const LONGEST: usize = 200;
    let mut name = regex!(r#"[\p{Cc}<>:"/\\|?*]|[. ]$"#).replace_all(name, "_").into_owned();
    if name == "._" || regex!(r"(?i)^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)").is_match(&name) {
        name.insert(0, '_');
    }
    // The end is kept, since it tells the type.
    while name.len() > LONGEST {
        let cut = name.char_indices().rev().nth(20).map_or(0, |(at, _)| at);
        name.remove(cut);
    }
    name
}

/// Names that differ in an archive may be the same on this disk, as `Nim.py` and `nim.py` are.
fn create_new(path: &Path) -> io::Result<(PathBuf, File)> {
    /// Each namesake tries all earlier numbers, so thousands of them would take an hour.
    const MOST_NAMESAKES: usize = 20;
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let (mut free, mut number) = (path.to_owned(), 1);
    while free.exists() && number < MOST_NAMESAKES {
        number += 1;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        free.set_file_name(format!("{stem}~{number}.{extension}"));
    }
    File::create_new(&free).map(|file| (free, file))
}
