//! The temporary folder in which one program is built and played.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use tempfile::TempDir;

use super::family::end_strays;

/// A scratch folder and everything that is run in it.
pub(crate) struct Scratch<'a> {
    folder: TempDir,
    /// The folder's name without links, which is how a program sees it.
    root: PathBuf,
    pub(super) wait_for_quiet: bool,
    interrupted: &'a AtomicBool,
}

impl<'a> Scratch<'a> {
    pub const PREFIX: &'static str = "smartnim-check-";

    pub fn new(wait_for_quiet: bool, interrupted: &'a AtomicBool) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix(Self::PREFIX).tempdir()?;
        // On Windows the canonical form is one that compilers do not accept.
        let root = if cfg!(unix) { folder.path().canonicalize()? } else { folder.path().into() };
        let scratch = Self { folder, root, wait_for_quiet, interrupted };
        fs::create_dir(scratch.files())?;
        fs::create_dir(scratch.build())?;
        Ok(scratch)
    }

    /// The files of which every game gets a fresh copy as its working folder.
    pub fn files(&self) -> PathBuf {
        self.root.join("files")
    }

    /// Where compilers work.
    pub fn build(&self) -> PathBuf {
        self.root.join("build")
    }

    pub(super) fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }
}

impl Drop for Scratch<'_> {
    fn drop(&mut self) {
        end_strays(&self.root);
        // Windows keeps a program's file locked for a moment after the program has ended.
        for _ in 0..20 {
            if fs::remove_dir_all(self.folder.path()).is_ok() || !cfg!(windows) {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
    }
}
