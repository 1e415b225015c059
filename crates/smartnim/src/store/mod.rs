//! Records on disk.

mod error;
mod folder;
mod saver;

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use smartnim_game::{Record, RecordError};

pub use error::StoreError;
pub use folder::{latest, latest_unfinished, stats};
pub use saver::{Saver, Target};

/// A record, and the file to go on saving it to.
pub struct Opened {
    pub record: Record,
    pub target: Target,
}

impl Opened {
    /// Whether a path names this record's file.
    pub fn is_at(&self, path: &Path) -> bool {
        matches!((fs::canonicalize(path), fs::canonicalize(self.target.path())), (Ok(one), Ok(other)) if one == other)
    }
}

pub fn open(path: &Path) -> Result<Opened, StoreError> {
    let bytes = read(path)?;
    let record =
        Record::from_bytes(&bytes).map_err(|cause| StoreError::Refused(path.into(), cause))?;
    Ok(Opened { record, target: Target::holding(path.into(), bytes) })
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
