//! The copy of a program's files that one process works in.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::scratch::Scratch;

/// A file's or folder's path, and for a file its length and the time of its last change.
type Listed = (PathBuf, Option<(u64, SystemTime)>);

pub(super) struct RunFolder {
    folder: TempDir,
    original: PathBuf,
    listing: Vec<Listed>,
}

impl RunFolder {
    pub fn new(scratch: &Scratch) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("run-").tempdir_in(scratch.root())?;
        let mut run = Self { folder, original: scratch.files(), listing: Vec::new() };
        run.fill()?;
        Ok(run)
    }

    /// Holds the working folder, and whatever the process keeps elsewhere.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn work(&self) -> PathBuf {
        self.path().join("work")
    }

    /// Undoes what a game has written. The original folders stay, as a process is inside one.
    pub fn restore(&mut self) -> io::Result<()> {
        let found = self.list()?;
        if found == self.listing {
            return Ok(());
        }
        for entry in found.iter().rev() {
            match entry {
                (file, Some(_)) => fs::remove_file(file)?,
                (folder, None) if !self.listing.contains(entry) => fs::remove_dir(folder)?,
                _ => {}
            }
        }
        self.fill()
    }

    /// A traceback is easier to read without this folder's name.
    pub fn without_name(&self, text: String) -> String {
        if !text.contains(Scratch::PREFIX) {
            return text;
        }
        let [dotted, plain] = [self.work().join(".").join(""), self.work().join("")];
        text.replace(&*dotted.to_string_lossy(), "").replace(&*plain.to_string_lossy(), "")
    }

    fn fill(&mut self) -> io::Result<()> {
        for entry in WalkDir::new(&self.original) {
            let entry = entry?;
            let relative = entry.path().strip_prefix(&self.original).map_err(io::Error::other)?;
            if entry.file_type().is_dir() {
                fs::create_dir_all(self.work().join(relative))?;
            } else {
                let copy = copy_file(entry.path(), &self.original, &self.work())?;
                // Dated long ago, since a change within the clock's tick would keep today's date.
                fs::File::options().write(true).open(copy)?.set_modified(long_ago())?;
            }
        }
        self.listing = self.list()?;
        Ok(())
    }

    fn list(&self) -> io::Result<Vec<Listed>> {
        let entries = WalkDir::new(self.work()).sort_by_file_name().into_iter().map(|entry| {
            let entry = entry?;
            let state = match entry.file_type().is_dir() {
                true => None,
                false => Some(entry.metadata()?),
            };
            let state = state.map(|it| (it.len(), it.modified().unwrap_or_else(|_| long_ago())));
            Ok((entry.into_path(), state))
        });
        entries.collect()
    }
}

fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000)
}

/// Copies `file`, which is under `from`, to the same place under `to`.
pub(crate) fn copy_file(file: &Path, from: &Path, to: &Path) -> io::Result<PathBuf> {
    let copy = to.join(file.strip_prefix(from).map_err(io::Error::other)?);
    fs::create_dir_all(copy.parent().unwrap_or(to))?;
    // Writing anew, unlike `fs::copy`, leaves a read-only original's copy writable.
    io::copy(&mut fs::File::open(file)?, &mut fs::File::create(&copy)?)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::metadata(file)?.permissions().mode();
        fs::set_permissions(&copy, fs::Permissions::from_mode(mode & 0o700 | 0o600))?;
    }
    Ok(copy)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;

    #[test]
    fn what_a_game_wrote_is_undone_and_empty_folders_stay() {
        let interrupted = AtomicBool::new(false);
        let scratch = Scratch::new(false, &interrupted).unwrap();
        fs::create_dir(scratch.files().join("saves")).unwrap();
        fs::write(scratch.files().join("score"), "0").unwrap();
        let mut folder = RunFolder::new(&scratch).unwrap();
        let work = folder.work();

        fs::write(work.join("score"), "1").unwrap();
        folder.restore().unwrap();
        assert_eq!(fs::read_to_string(work.join("score")).unwrap(), "0");

        fs::create_dir(work.join("saves/new")).unwrap();
        fs::write(work.join("saves/new/game"), "").unwrap();
        folder.restore().unwrap();
        assert_eq!(fs::read_dir(work.join("saves")).unwrap().count(), 0);
    }
}
