//! What can go wrong with records on disk.

use std::io;
use std::path::PathBuf;

use smartnim_game::frontend::{Catalog, ProgressError, say};
use smartnim_game::{Lang, Localize, RecordError, catalog, tr};

use crate::failure::{about_file, io_cause};

static STORE: Catalog = catalog!("store");

#[derive(Debug)]
pub enum StoreError {
    NoDataFolder,
    NoGames,
    NoUnfinishedGame,
    Read(PathBuf, io::Error),
    Refused(PathBuf, RecordError),
    /// `--record` names a file that holds something else.
    Occupied(PathBuf),
    /// Something else wrote to the game's file since the latest save.
    TakenOver(PathBuf),
    Write(PathBuf, io::Error),
    Progress(PathBuf, ProgressError),
    ProgressNotSaved(PathBuf, io::Error),
    /// What went wrong with each of a game's files, to be told together.
    All(Vec<Self>),
}

impl Localize for StoreError {
    fn localize(&self, lang: Lang) -> String {
        let (path, cause) = match self {
            Self::NoDataFolder => return tr!(STORE, lang, "no-data-folder"),
            Self::NoGames => return tr!(STORE, lang, "no-games"),
            Self::NoUnfinishedGame => return tr!(STORE, lang, "no-unfinished-game"),
            Self::All(errors) => {
                return say::sentences(errors.iter().map(|error| error.localize(lang)), lang);
            }
            Self::Read(path, cause) => (path, io_cause(cause, lang)),
            Self::Refused(path, cause) => (path, cause.localize(lang)),
            Self::Progress(path, ProgressError::Damaged) => {
                (path, tr!(STORE, lang, "progress-damaged"))
            }
            Self::Progress(path, ProgressError::Newer) => {
                (path, tr!(STORE, lang, "progress-newer"))
            }
            Self::ProgressNotSaved(path, cause) => {
                (path, tr!(STORE, lang, "progress-not-saved", cause = io_cause(cause, lang)))
            }
            Self::Occupied(path) => (path, tr!(STORE, lang, "occupied")),
            Self::TakenOver(path) => (path, tr!(STORE, lang, "taken-over")),
            Self::Write(path, cause) if cause.kind() == io::ErrorKind::TimedOut => {
                (path, tr!(STORE, lang, "not-saved", cause = tr!(STORE, lang, "in-use")))
            }
            Self::Write(path, cause) => {
                (path, tr!(STORE, lang, "not-saved", cause = io_cause(cause, lang)))
            }
        };
        about_file(path, &cause, lang)
    }
}
