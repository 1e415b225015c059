//! Keeping other copies of the program from saving a record at the same moment.
//!
//! The record itself cannot be locked: a save replaces it by another file, and on Windows a lock
//! would also shut readers out. So the lock is on an empty file beside it, which exists only during
//! the save. The system releases the lock of a program that is killed, and the next save removes
//! its file.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// A program that holds the lock for longer has been stopped, and must not stop this one too.
const PATIENCE: Duration = Duration::from_secs(3);
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

/// The right to replace one record, until this is dropped.
pub struct Lock {
    file: File,
    path: PathBuf,
}

impl Lock {
    /// Waits for the lock of a record. There is none where no lock can be had, as on some network
    /// drives; the save then goes ahead, and reports whatever else is wrong.
    pub fn take(record: &Path) -> io::Result<Option<Self>> {
        let mut name = OsString::from(".smartnim-");
        name.push(record.file_name().unwrap_or_default());
        name.push(".lock");
        let path = record.with_file_name(name);
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            let Ok(file) = File::options().write(true).create(true).truncate(false).open(&path)
            else {
                return Ok(None);
            };
            match file.try_lock() {
                Ok(()) if file.metadata()?.len() == 0 => return Ok(Some(Self { file, path })),
                Ok(()) | Err(TryLockError::WouldBlock) => thread::sleep(BETWEEN_TRIES),
                Err(TryLockError::Error(_)) => {
                    let _ = fs::remove_file(&path);
                    return Ok(None);
                }
            }
        }
        Err(ErrorKind::TimedOut.into())
    }
}

impl Drop for Lock {
    /// Another program may have opened the file just before it is removed, and would then hold a
    /// lock that a third one never sees. A length tells it that the file is spent.
    fn drop(&mut self) {
        if fs::remove_file(&self.path).is_ok() {
            let _ = self.file.set_len(1);
        }
    }
}
