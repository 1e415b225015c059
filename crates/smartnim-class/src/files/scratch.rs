//! The scratch folder that holds unpacked archives and converted programs until the check ends.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use tempfile::TempDir;

#[derive(Debug, Default)]
pub(crate) struct Scratch {
    root: OnceLock<TempDir>,
    count: AtomicUsize,
}

impl Scratch {
    pub fn new_folder(&self) -> io::Result<PathBuf> {
        let root = match self.root.get() {
            Some(root) => root,
            None => {
                // The prefix is one that is passed over, should the class's folder contain this.
                let root = tempfile::Builder::new().prefix("smartnim-check-class-").tempdir()?;
                self.root.get_or_init(|| root)
            }
        };
        let folder = root.path().join(self.count.fetch_add(1, Ordering::Relaxed).to_string());
        fs::create_dir(&folder).map(|()| folder)
    }
}
