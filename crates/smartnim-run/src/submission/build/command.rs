//! Gets a program ready that the user starts with a command of their own.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path};

use super::tools::Prepared;
use crate::obstacle::Obstacle;
use crate::process::{Channel, CommandLine, Scratch};
use crate::submission::copy::copy_if_small;

/// A command runs in a copy of the current folder if that is small. Paths that the copy lacks
/// are made absolute.
pub(super) fn prepare(words: &[OsString], scratch: &Scratch) -> Result<Prepared, Obstacle> {
    let (name, arguments) = words.split_first().ok_or(Obstacle::NoSource)?;
    let missing = |_| Obstacle::MissingTool(name.to_string_lossy().into_owned());
    let program = path::absolute(which::which(name).map_err(missing)?)?;
    let here = env::current_dir()?;
    let is_copied = copy_if_small(&here, &here, &scratch.files())?;
    let located = arguments.iter().map(|word| {
        let path = Path::new(word);
        let is_path = path.is_file() || path.exists() && (word == "." || path.iter().count() > 1);
        let in_copy = is_copied && !path.starts_with("..") && scratch.files().join(path).exists();
        if is_path && !in_copy { here.join(path).into() } else { word.clone() }
    });
    let command = CommandLine::new(program, located.collect());
    Ok(Prepared { command, channel: Channel::Terminal, units: Vec::new() })
}
