//! What outlasts a visit: the browser's storage, and the tab's history entries.
//!
//! The storage has the last word on a game, since any tab may have played on in it. Every later
//! release must read its keys, which docs/page.md lists.

use serde::{Deserialize, Serialize};
use smartnim_game::Record;
use smartnim_game::frontend::{Action, Controller, Progress, ProgressError};

use crate::to_json;

/// The storage and the clock. `web/src/browser.ts` has the real ones.
pub trait Browser {
    /// What is stored under a key. Blocked storage reads as empty.
    fn read(&self, key: &str) -> Option<String>;
    /// Says whether the browser kept the text.
    fn write(&self, key: &str, text: &str) -> bool;
    /// Every key that has something stored.
    fn keys(&self) -> Vec<String>;
    /// A name that begins with the time in milliseconds, and that no other tab will think of.
    fn unique_name(&self) -> String;
    /// The date where the player is, as YYYY-MM-DD.
    fn today(&self) -> String;
}

/// A game, as far as it takes to find it again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct KeptGame {
    /// Given when the game begins, so that every entry and every tab means the same game by it.
    /// Nothing is stored under it until something happens in the game.
    pub(crate) id: String,
    /// For as long as the storage lacks it.
    pub(crate) record: String,
    /// Whether the storage refused the record, and so holds an older one.
    is_unsaved: bool,
    /// What a rematch is dealt from, in a link's form.
    pub(crate) settings: String,
    /// The fragment that began it, if one did.
    pub(crate) link: String,
}

impl KeptGame {
    pub(crate) fn stored_as(id: String) -> Self {
        Self { id, ..Self::default() }
    }
}

/// The controller's place, written down. Each history entry has one, which survives a reload even
/// where storage is blocked. The storage has the latest of any tab, for the next visit.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Entry {
    /// The fragment that leads to what is shown.
    pub(crate) section: String,
    /// The number of the move under review.
    pub(crate) review: Option<usize>,
    pub(crate) game: KeptGame,
    pub(crate) lang: String,
}

pub(crate) struct Keeper {
    pub(crate) browser: Box<dyn Browser>,
    /// The tab's game. The controller is given it only when it is first shown, since it may need a
    /// table that takes long.
    pub(crate) game: KeptGame,
    /// What this tab last saw in the storage: of its game, the progress and the bookmarks.
    seen_game: Option<String>,
    seen_progress: Option<String>,
    seen_bookmarks: String,
    /// Why the stored progress cannot be read.
    progress_fault: Option<ProgressError>,
    /// Whether the browser has refused to store a game.
    pub(crate) has_failed: bool,
    /// The key of the message that says why progress is not what, or not where, it should be.
    pub(crate) progress_trouble: Option<&'static str>,
}

impl Keeper {
    pub(crate) fn new(browser: Box<dyn Browser>) -> Self {
        Self {
            browser,
            game: KeptGame::default(),
            seen_game: None,
            seen_progress: None,
            seen_bookmarks: String::new(),
            progress_fault: None,
            has_failed: false,
            progress_trouble: None,
        }
    }

    /// The stored games' IDs and records, newest first.
    pub(crate) fn games(&self) -> Vec<(String, String)> {
        let mut keys = self.browser.keys();
        keys.sort_unstable();
        let game =
            |key: &String| Some((key.strip_prefix("game/")?.to_owned(), self.browser.read(key)?));
        keys.iter().rev().filter_map(game).collect()
    }

    /// The latest record of a game.
    pub(crate) fn record_of(&self, game: &KeptGame) -> String {
        self.stored(&game.id).filter(|_| !game.is_unsaved).unwrap_or_else(|| game.record.clone())
    }

    /// Makes a game the tab's own.
    pub(crate) fn adopt(&mut self, game: KeptGame) {
        self.seen_game = self.stored(&game.id);
        self.game = game;
    }

    /// Gives an ID to a game that has just begun.
    pub(crate) fn begin(&mut self, record: String) {
        self.adopt(KeptGame { record, ..KeptGame::stored_as(self.browser.unique_name()) });
    }

    /// The game's record, if another tab has played on since this one last looked.
    pub(crate) fn take_news(&mut self) -> Option<Record> {
        let stored = self.stored(&self.game.id).filter(|_| !self.game.is_unsaved);
        let stored = stored.filter(|stored| self.seen_game.as_ref() != Some(stored))?;
        let record = Record::from_json(&stored).ok()?;
        (self.game.record, self.seen_game) = (stored.clone(), Some(stored));
        Some(record)
    }

    pub(crate) fn save_game(&mut self, record: String) {
        // What another tab has stored and this one could not take in is never written over.
        if self.stored(&self.game.id).is_some_and(|stored| Some(stored) != self.seen_game) {
            (self.game.id, self.seen_game) = (self.browser.unique_name(), None);
        }
        self.game.is_unsaved = !self.browser.write(&format!("game/{}", self.game.id), &record);
        self.has_failed |= self.game.is_unsaved;
        if !self.game.is_unsaved {
            self.seen_game = Some(record.clone());
        }
        self.game.record = record;
    }

    /// The tab's game, as an entry has it.
    pub(crate) fn kept_game(&self) -> KeptGame {
        let mut game = self.game.clone();
        if self.seen_game.is_some() && !game.is_unsaved {
            game.record.clear();
        }
        game
    }

    /// Where the latest visit was. The first two releases stored only its game's ID.
    pub(crate) fn latest_place(&self) -> Entry {
        let place = self.browser.read("place").and_then(|text| serde_json::from_str(&text).ok());
        place.unwrap_or_else(|| {
            let game = KeptGame::stored_as(self.browser.read("latest").unwrap_or_default());
            Entry { game, ..Entry::default() }
        })
    }

    /// Takes in the progress and the bookmarks that any tab has stored.
    pub(crate) fn recall(&mut self, controller: &mut Controller) {
        let progress = self.browser.read("progress");
        if progress != self.seen_progress {
            let read = progress.as_deref().map(Progress::from_json);
            (self.seen_progress, self.progress_fault) = (progress, None);
            match read {
                Some(Ok(stored)) => drop(controller.act(Action::Recall(stored))),
                Some(Err(fault)) => {
                    self.progress_fault = Some(fault);
                    self.progress_trouble = Some(match fault {
                        ProgressError::Damaged => "page-progress-damaged",
                        ProgressError::Newer => "page-progress-newer",
                    });
                }
                None => {}
            }
        }
        let bookmarks = self.browser.read("bookmarks").unwrap_or_default();
        if let Ok(stored) = serde_json::from_str(&bookmarks) {
            controller.act(Action::RecallBookmarks(stored));
        }
        self.seen_bookmarks = to_json(controller.place().bookmarks);
    }

    pub(crate) fn save_bookmarks(&mut self, controller: &Controller) {
        let bookmarks = to_json(controller.place().bookmarks);
        if bookmarks != self.seen_bookmarks {
            self.browser.write("bookmarks", &bookmarks);
        }
    }

    /// What cannot be read is never written over.
    pub(crate) fn save_progress(&mut self, progress: &Progress) {
        let is_free = match self.progress_fault {
            Some(ProgressError::Newer) => return,
            Some(ProgressError::Damaged) => self.browser.write(
                &format!("damaged-progress/{}", self.browser.unique_name()),
                self.seen_progress.as_deref().unwrap_or_default(),
            ),
            None => true,
        };
        if !is_free || !self.browser.write("progress", &progress.to_json()) {
            self.progress_trouble = Some("page-progress-not-saved");
        }
    }

    fn stored(&self, id: &str) -> Option<String> {
        self.browser.read(&format!("game/{id}"))
    }
}
