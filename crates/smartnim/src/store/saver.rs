//! Saving one game, atomically, over nothing but its own earlier saves.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use smartnim_game::Record;

use super::{StoreError, folder, read};

/// A file that belongs to a game, with what the game last saw in it.
pub struct Target {
    path: PathBuf,
    content: Vec<u8>,
}

impl Target {
    /// Takes a path at which there is nothing to lose: no file, or an empty one.
    pub fn claim(path: PathBuf) -> Result<Self, StoreError> {
        match fs::metadata(&path) {
            Ok(found) if !found.is_file() || found.len() > 0 => Err(StoreError::Occupied(path)),
            _ => Ok(Self::holding(path, Vec::new())),
        }
    }

    pub(super) fn holding(path: PathBuf, content: Vec<u8>) -> Self {
        Self { path, content }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    fn save(&mut self, json: &[u8]) -> Result<(), StoreError> {
        if self.content == json {
            return Ok(());
        }
        let existing = fs::metadata(&self.path).ok();
        if existing.as_ref().is_some_and(|found| !found.is_file())
            || existing.is_some() && read(&self.path)? != self.content
        {
            return Err(StoreError::TakenOver(self.path.clone()));
        }
        replace(&self.path, existing, json)
            .map_err(|cause| StoreError::Write(self.path.clone(), cause))?;
        self.content = json.to_vec();
        Ok(())
    }
}

/// Writes beside the file and renames, so a reader or a crash finds the old content or the new.
fn replace(path: &Path, existing: Option<fs::Metadata>, content: &[u8]) -> io::Result<()> {
    if existing.as_ref().is_some_and(|found| found.permissions().readonly()) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // A link stays a link.
    let path =
        if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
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

/// Keeps a game's files up to date. A failure never stops the game, and the next save tries again.
pub struct Saver {
    /// The file that the game was resumed from, or its file in the data folder.
    own: Option<Target>,
    /// The file of `--record`.
    copy: Option<Target>,
    uses_folder: bool,
    warning: Option<StoreError>,
    has_warned: bool,
}

impl Saver {
    /// A resumed game stays in its file; with `uses_folder` any other gets one in the data folder.
    pub fn new(resumed_from: Option<Target>, copy: Option<Target>, uses_folder: bool) -> Self {
        let uses_folder = uses_folder || resumed_from.is_some();
        Self { own: resumed_from, copy, uses_folder, warning: None, has_warned: false }
    }

    pub fn save(&mut self, record: &Record) {
        // A game that was only looked at would clutter the folder and hide the one to resume.
        let saves_own = self.own.is_some() || self.uses_folder && !record.moves().is_empty();
        if !saves_own && self.copy.is_none() {
            return;
        }
        let json = record.to_json().into_bytes();
        if saves_own {
            let mut saved = self.save_own(&json);
            if let Err(taken_over @ StoreError::TakenOver(_)) = saved {
                // Two programs resumed one game: this one goes on in a file of its own.
                self.note(Err(taken_over));
                self.own = None;
                saved = self.save_own(&json);
            }
            self.note(saved);
        }
        if let Some(copy) = &mut self.copy {
            let saved = copy.save(&json);
            self.note(saved);
        }
    }

    pub fn take_warning(&mut self) -> Option<StoreError> {
        self.warning.take()
    }

    fn save_own(&mut self, json: &[u8]) -> Result<(), StoreError> {
        match &mut self.own {
            Some(own) => own.save(json),
            None => self.own.insert(Target::claim(folder::new_path()?)?).save(json),
        }
    }

    fn note(&mut self, saved: Result<(), StoreError>) {
        if let Err(error) = saved
            && !std::mem::replace(&mut self.has_warned, true)
        {
            self.warning = Some(error);
        }
    }
}
