//! The temporary folder in which one program is built, and the copy that each process works in.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

/// A scratch folder, and what holds for everything that is run in it.
pub(crate) struct Scratch<'a> {
    folder: TempDir,
    /// The folder's name without links, which is how a program sees it.
    root: PathBuf,
    pub is_interrupted: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Scratch<'a> {
    pub const PREFIX: &'static str = "smartnim-check-";

    pub fn new(is_interrupted: &'a (dyn Fn() -> bool + Sync)) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix(Self::PREFIX).tempdir()?;
        // On Windows the canonical form is one that compilers do not accept.
        let root = if cfg!(unix) { folder.path().canonicalize()? } else { folder.path().into() };
        let scratch = Self { folder, root, is_interrupted };
        fs::create_dir(scratch.files())?;
        fs::create_dir(scratch.build())?;
        Ok(scratch)
    }

    /// The files of which every game gets a fresh copy as its working folder.
    pub fn files(&self) -> PathBuf {
        self.root.join("files")
    }

    /// Holds the runner and what the compiler makes. A game cannot change it.
    pub fn build(&self) -> PathBuf {
        self.root.join("build")
    }
}

impl Drop for Scratch<'_> {
    fn drop(&mut self) {
        // Windows keeps a program's file locked for a moment after the program has ended.
        for _ in 0..20 {
            if fs::remove_dir_all(self.folder.path()).is_ok() || !cfg!(windows) {
                break;
            }
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

/// A file's or folder's path, and for a file its length and the time of its last change.
type Listed = (PathBuf, Option<(u64, SystemTime)>);

/// All that one process may write to. It is also that process's temporary folder.
pub(crate) struct RunFolder {
    folder: TempDir,
    pub(super) build: PathBuf,
    original: PathBuf,
    listing: Vec<Listed>,
}

impl RunFolder {
    pub fn new(scratch: &Scratch) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix("run-").tempdir_in(&scratch.root)?;
        let mut run =
            Self { folder, build: scratch.build(), original: scratch.files(), listing: Vec::new() };
        run.fill()?;
        Ok(run)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn work(&self) -> PathBuf {
        self.path().join("work")
    }

    pub fn home(&self) -> PathBuf {
        self.path().join("home")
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
        self.fill()?;
        // The process may be another user's, and its files are then that user's too.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, lchown};
            let owner = self.path().metadata()?.uid();
            self.listing.iter().try_for_each(|(path, _)| lchown(path, Some(owner), None))?;
        }
        Ok(())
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
        fs::create_dir_all(self.home())?;
        for entry in WalkDir::new(&self.original) {
            let entry = entry?;
            let relative = entry.path().strip_prefix(&self.original).map_err(io::Error::other)?;
            if entry.file_type().is_dir() {
                fs::create_dir_all(self.work().join(relative))?;
            } else {
                let copy = copy_file(entry.path(), &self.work().join(relative))?;
                // Dated long ago, since a change within the clock's tick would keep today's date.
                copy.set_modified(long_ago())?;
            }
        }
        self.listing = self.list()?;
        Ok(())
    }

    fn list(&self) -> io::Result<Vec<Listed>> {
        let entries = WalkDir::new(self.path()).sort_by_file_name().into_iter().map(|entry| {
            let entry = entry?;
            let state = match entry.file_type().is_dir() {
                true => None,
                false => Some(entry.metadata()?),
            };
            let state =
                state.map(|about| (about.len(), about.modified().unwrap_or_else(|_| long_ago())));
            Ok((entry.into_path(), state))
        });
        entries.collect()
    }
}

fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

/// Writes a file anew, which unlike `fs::copy` leaves a read-only original's copy writable.
pub(crate) fn copy_file(file: &Path, to: &Path) -> io::Result<fs::File> {
    let mut original = fs::File::open(file)?;
    to.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut copy = fs::File::create(to)?;
    io::copy(&mut original, &mut copy)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = original.metadata()?.permissions().mode();
        copy.set_permissions(fs::Permissions::from_mode(mode & 0o700 | 0o600))?;
    }
    Ok(copy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_game_wrote_is_undone_and_empty_folders_stay() {
        let scratch = Scratch::new(&|| false).unwrap();
        fs::create_dir(scratch.files().join("saves")).unwrap();
        fs::write(scratch.files().join("score"), "0").unwrap();
        let mut folder = RunFolder::new(&scratch).unwrap();
        let work = folder.work();

        fs::write(work.join("score"), "1").unwrap();
        fs::write(folder.home().join("best"), "1").unwrap();
        folder.restore().unwrap();
        assert_eq!(fs::read_dir(folder.home()).unwrap().count(), 0);
        assert_eq!(fs::read_to_string(work.join("score")).unwrap(), "0");

        fs::create_dir(work.join("saves/new")).unwrap();
        fs::write(work.join("saves/new/game"), "").unwrap();
        folder.restore().unwrap();
        assert_eq!(fs::read_dir(work.join("saves")).unwrap().count(), 0);
    }
}
