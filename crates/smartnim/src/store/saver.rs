//! Keeping one game's files up to date, and telling the player when that fails.

use std::mem::{self, Discriminant};

use smartnim_game::Record;

use super::{StoreError, Target, folder};

/// Saves a game after each change. A failure never stops the game, and the next save tries again.
pub struct Saver {
    /// The file that the game was resumed from, or its file in the data folder.
    own: Option<Target>,
    /// The file of `--record`.
    copy: Option<Target>,
    uses_folder: bool,
    /// How the latest save of each of the two files failed, if it did.
    own_failure: Option<Discriminant<StoreError>>,
    copy_failure: Option<Discriminant<StoreError>>,
    warnings: Vec<StoreError>,
}

impl Saver {
    /// A resumed game stays in its file; with `uses_folder` any other gets one in the data folder.
    pub fn new(resumed_from: Option<Target>, copy: Option<Target>, uses_folder: bool) -> Self {
        Self {
            uses_folder: uses_folder || resumed_from.is_some(),
            own: resumed_from,
            copy,
            own_failure: None,
            copy_failure: None,
            warnings: Vec::new(),
        }
    }

    pub fn save(&mut self, record: &Record) {
        // A game that was only looked at would clutter the folder and hide the one to resume.
        let saves_own = self.own.is_some() || self.uses_folder && !record.moves().is_empty();
        if !saves_own && self.copy.is_none() {
            return;
        }
        let json = record.to_json().into_bytes();
        if saves_own {
            let mut saved = self.save_own(record, &json);
            if let Err(taken_over @ StoreError::TakenOver(_)) = saved {
                // Two programs resumed one game: this one goes on in a file of its own.
                self.warnings.push(taken_over);
                (self.own, self.own_failure) = (None, None);
                saved = self.save_own(record, &json);
            }
            self.warnings.extend(news(saved, &mut self.own_failure));
        }
        if let Some(copy) = &mut self.copy {
            self.warnings.extend(news(copy.save(record, &json), &mut self.copy_failure));
        }
    }

    /// Everything that has gone wrong since this was last asked.
    pub fn take_warning(&mut self) -> Option<StoreError> {
        let warnings = mem::take(&mut self.warnings);
        (!warnings.is_empty()).then_some(StoreError::All(warnings))
    }

    fn save_own(&mut self, record: &Record, json: &[u8]) -> Result<(), StoreError> {
        match &mut self.own {
            Some(own) => own.save(record, json),
            None => self.own.insert(Target::claim(folder::new_path()?)?).save(record, json),
        }
    }
}

/// The error of a save, unless the file's previous save failed in the same way.
fn news(
    saved: Result<(), StoreError>,
    previous: &mut Option<Discriminant<StoreError>>,
) -> Option<StoreError> {
    let failure = saved.as_ref().err().map(mem::discriminant);
    let is_new = mem::replace(previous, failure) != failure;
    saved.err().filter(|_| is_new)
}
