//! One record's file, which is replaced atomically and only if it holds what the game last saw.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use smartnim_game::{Record, RecordError};

use super::error::StoreError;
use super::lock::Lock;

/// A record, and the file to go on saving it to.
pub struct Opened {
    pub record: Record,
    pub target: Target,
}

impl Opened {
    /// Whether a path names this record's file.
    pub fn is_at(&self, path: &Path) -> bool {
        matches!((fs::canonicalize(path), fs::canonicalize(&self.target.path)), (Ok(one), Ok(other)) if one == other)
    }
}

pub fn open(path: &Path) -> Result<Opened, StoreError> {
    let content = read(path)?;
    let record =
        Record::from_bytes(&content).map_err(|cause| StoreError::Refused(path.into(), cause))?;
    Ok(Opened { record, target: Target { path: path.into(), content, is_as_opened: true } })
}

/// A file that belongs to a game.
pub struct Target {
    path: PathBuf,
    /// What the game last saw in the file.
    content: Vec<u8>,
    /// Whether that is still someone else's writing, perhaps in another layout or encoding.
    is_as_opened: bool,
}

impl Target {
    /// Takes a path at which there is nothing to lose: no file, or an empty one.
    pub fn claim(path: PathBuf) -> Result<Self, StoreError> {
        match fs::metadata(&path) {
            Ok(found) if !found.is_file() || found.len() > 0 => Err(StoreError::Occupied(path)),
            _ => Ok(Self { path, content: Vec::new(), is_as_opened: false }),
        }
    }

    /// Saves a record, given with its JSON. A file that holds that game already is left as it is.
    pub(super) fn save(&mut self, record: &Record, json: &[u8]) -> Result<(), StoreError> {
        if self.content == json
            || self.is_as_opened && Record::from_bytes(&self.content).as_ref() == Ok(record)
        {
            return Ok(());
        }
        let failed = |cause| StoreError::Write(self.path.clone(), cause);
        // A link stays a link, and every link to a file leads to the same lock.
        let path = fs::canonicalize(&self.path).or_else(|_| std::path::absolute(&self.path));
        let path = path.map_err(failed)?;
        let _lock = Lock::take(&path).map_err(failed)?;
        let existing = fs::metadata(&path).ok();
        if let Some(found) = &existing
            && (!found.is_file() || read(&self.path)? != self.content)
        {
            return Err(StoreError::TakenOver(self.path.clone()));
        }
        replace(&path, existing, json).map_err(failed)?;
        (self.content, self.is_as_opened) = (json.to_vec(), false);
        Ok(())
    }
}

/// A file's bytes, never more than one past a record's limit.
fn read(path: &Path) -> Result<Vec<u8>, StoreError> {
    let failed = |cause| StoreError::Read(path.into(), cause);
    let file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    if length > Record::MAX_BYTES as u64 {
        return Err(StoreError::Refused(path.into(), RecordError::TooLarge));
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(Record::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// Writes beside the file and renames, so a reader or a crash finds the old content or the new.
pub(super) fn replace(
    path: &Path,
    existing: Option<fs::Metadata>,
    content: &[u8],
) -> io::Result<()> {
    if existing.as_ref().is_some_and(|found| found.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().ok_or(ErrorKind::NotFound)?;
    let mut builder = tempfile::Builder::new();
    let mut draft = builder
        .prefix(".smartnim-")
        .suffix(".tmp")
        .make_in(folder, |path| fs::File::create_new(path))?;
    draft.as_file_mut().write_all(content)?;
    draft.as_file().sync_data()?;
    match existing {
        Some(found) => {
            draft.as_file().set_permissions(found.permissions())?;
            draft.persist(path)?
        }
        None => draft.persist_noclobber(path)?,
    };
    Ok(())
}
