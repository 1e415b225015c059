//! Unpacks a zip into a scratch folder, within limits and never outside it.

use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use encoding_rs::GB18030;
use lazy_regex::regex;
use zip::ZipArchive;

use super::facts::Unrunnable;
use super::kinds::{is_litter, is_zip};
use super::limits::{Allowance, LARGEST_FILE_MIB};
use smartnim_files::decode;

#[derive(Debug, Default)]
pub(super) struct Unpacked {
    /// Files that are there in name only, and why.
    pub failures: HashMap<PathBuf, Unrunnable>,
    /// Two files have the very same name, and only one of them can be read.
    pub hides_a_file: bool,
}

/// Takes what it unpacks from what is `left` of a `whole` allowance. Nothing is written if that is too little.
pub(super) fn unpack(
    zip: &Path,
    to: &Path,
    whole: Allowance,
    left: &mut Allowance,
) -> Result<Unpacked, Unrunnable> {
    let mut archive =
        ZipArchive::new(BufReader::new(File::open(zip)?)).map_err(|_| Unrunnable::Damaged)?;
    let has_legacy_names = archive.file_names_raw().any(|name| str::from_utf8(name).is_err());
    let (mut wanted, mut bytes) = (Vec::new(), 0_u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(|_| Unrunnable::Damaged)?;
        if entry.encrypted() {
            return Err(Unrunnable::Locked);
        }
        let name = entry_name(entry.name_raw(), has_legacy_names);
        let mut parts: Vec<String> =
            name.split(['/', '\\']).filter(|it| !matches!(*it, "" | ".")).map(safe_name).collect();
        let litter = parts.iter().position(|part| is_litter(part));
        // An empty `.git` is enough to mark a folder as one student's.
        let is_repository = litter.is_some_and(|at| parts[at] == ".git");
        if is_repository || litter.is_none() && !entry.is_symlink() && !parts.is_empty() {
            parts.truncate(litter.map_or(parts.len(), |at| at + 1));
            let is_file = !is_repository && !name.ends_with(['/', '\\']);
            bytes = bytes.saturating_add(if is_file { entry.size() } else { 0 });
            wanted.push((is_file.then_some(index), to.join(PathBuf::from_iter(parts))));
        }
    }
    wanted.dedup();
    let rest = left.bytes.checked_sub(bytes).zip(files_left(left.files, &wanted, to));
    let (bytes, files) = rest.ok_or(Unrunnable::ArchiveTooLarge(whole))?;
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
) -> Result<(), Unrunnable> {
    let entry = archive.by_index(index).map_err(|_| Unrunnable::Damaged)?;
    let size = entry.size();
    let largest = if is_zip(path) { Allowance::STUDENT.bytes } else { LARGEST_FILE_MIB << 20 };
    if size > largest {
        return Err(if is_zip(path) {
            Unrunnable::ArchiveTooLarge(Allowance::STUDENT)
        } else {
            Unrunnable::TooLarge
        });
    }
    // The size is only the archive's claim.
    match io::copy(&mut entry.take(size + 1), &mut file) {
        Ok(copied) if copied == size => Ok(()),
        Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(error.into()),
        _ => Err(Unrunnable::Damaged),
    }
}

/// Chinese Windows writes names in GBK. A few of those are by chance valid UTF-8 too, but then
/// hold no Chinese, which takes three bytes there.
fn entry_name(bytes: &[u8], has_legacy_names: bool) -> String {
    let has_chinese = str::from_utf8(bytes).is_ok_and(|it| it.chars().any(|it| it.len_utf8() > 2));
    let legacy = GB18030.decode_without_bom_handling_and_without_replacement(bytes);
    legacy.filter(|_| has_legacy_names && !has_chinese).unwrap_or_else(|| decode(bytes).0).into()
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
pub(super) fn create_new(path: &Path) -> io::Result<(PathBuf, File)> {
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
