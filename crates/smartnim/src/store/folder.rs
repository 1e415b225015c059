//! The data folder: one record a game, and no index that could disagree with them.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;
use std::{env, fs};

use etcetera::BaseStrategy;
use smartnim_game::Stats;

use super::{Opened, StoreError, open};
use crate::seed::fresh_seed;

pub(super) fn folder() -> Result<PathBuf, StoreError> {
    match env::var_os("SMARTNIM_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Ok(home.into()),
        None => etcetera::base_strategy::choose_native_strategy()
            .map(|platform| platform.data_dir().join("smartnim"))
            .map_err(|_| StoreError::NoDataFolder),
    }
}

/// A name for a new game's record, in a folder that exists.
pub(super) fn new_path() -> Result<PathBuf, StoreError> {
    let folder = folder()?;
    fs::create_dir_all(&folder).map_err(|cause| StoreError::Write(folder.clone(), cause))?;
    let milliseconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    Ok(folder.join(format!("game-{milliseconds}-{:09}.json", fresh_seed())))
}

/// The records' files, the most recently saved first.
fn newest_first() -> Result<Vec<PathBuf>, StoreError> {
    let folder = folder()?;
    let entries = match fs::read_dir(&folder) {
        Ok(entries) => entries,
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        Err(cause) => return Err(StoreError::Read(folder, cause)),
    };
    let paths = entries.flatten().map(|entry| entry.path());
    let mut dated: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "json"))
        .filter_map(|path| {
            Some((fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.modified().ok(), path))
        })
        .collect();
    dated.sort_unstable();
    Ok(dated.into_iter().rev().map(|(_, path)| path).collect())
}

/// The records that open, the most recently saved first; `skip` hears of the others.
fn readable(mut skip: impl FnMut(StoreError)) -> Result<impl Iterator<Item = Opened>, StoreError> {
    Ok(newest_first()?.into_iter().filter_map(move |path| open(&path).map_err(&mut skip).ok()))
}

pub fn latest() -> Result<Opened, StoreError> {
    open(newest_first()?.first().ok_or(StoreError::NoGames)?)
}

pub fn latest_unfinished(skip: impl FnMut(StoreError)) -> Result<Opened, StoreError> {
    readable(skip)?
        .find(|opened| opened.record.winner().is_none())
        .ok_or(StoreError::NoUnfinishedGame)
}

pub fn stats(skip: impl FnMut(StoreError)) -> Result<Stats, StoreError> {
    let mut stats = Stats::default();
    readable(skip)?.for_each(|opened| stats.add(&opened.record));
    Ok(stats)
}
