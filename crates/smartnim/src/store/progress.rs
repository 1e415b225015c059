//! The file of finished chapters, streaks and solved days. It has a folder of its own, where no
//! release looks for games.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use smartnim_game::frontend::{Progress, ProgressError};

use super::error::StoreError;
use super::folder::folder;
use super::lock::Lock;
use super::target::replace;

fn path() -> Result<PathBuf, StoreError> {
    Ok(folder()?.join("progress").join("progress.json"))
}

/// What is stored, which is nothing before the first achievement.
pub fn progress() -> Result<Progress, StoreError> {
    path().map_or_else(|_| Ok(Progress::default()), |path| read(&path))
}

/// Adds to what is stored. A damaged file is set aside, and a later release's is left alone.
pub fn save_progress(progress: &Progress) -> Result<(), StoreError> {
    let path = path()?;
    let failed = |cause: io::Error| StoreError::ProgressNotSaved(path.clone(), cause);
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
    // A link stays a link.
    let path = fs::canonicalize(&path).or_else(|_| std::path::absolute(&path)).map_err(failed)?;
    let _lock = Lock::take(&path).map_err(failed)?;
    let mut merged = progress.clone();
    match read(&path) {
        Ok(stored) => merged.merge(stored),
        Err(StoreError::Progress(_, ProgressError::Damaged)) => {
            let milliseconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
            let aside = path.with_file_name(format!("damaged-{milliseconds}.json"));
            fs::rename(&path, aside).map_err(failed)?;
        }
        Err(other) => return Err(other),
    }
    replace(&path, fs::metadata(&path).ok(), merged.to_json().as_bytes()).map_err(failed)
}

fn read(path: &Path) -> Result<Progress, StoreError> {
    let refused = |cause: ProgressError| StoreError::Progress(path.into(), cause);
    let bytes = match fs::metadata(path) {
        Ok(found) if found.is_file() && found.len() <= Progress::MAX_BYTES as u64 => fs::read(path),
        Ok(_) => return Err(refused(ProgressError::Damaged)),
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Progress::default());
        }
        Err(cause) => Err(cause),
    };
    let bytes = bytes.map_err(|cause| StoreError::Read(path.into(), cause))?;
    Progress::from_bytes(&bytes).map_err(refused)
}
