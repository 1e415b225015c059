//! A program in any language, which the user starts with a command.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path};

use lazy_regex::regex;
use smartnim_judge::Blame;

use super::{Built, Traceback, python};
use crate::contain::{installed_under, search_path};
use crate::obstacle::Obstacle;
use crate::process::{CommandLine, Scratch};

/// A command runs in a copy of the current folder, `here`, if that was small enough to be made.
/// Paths that the copy lacks are made absolute, and may be read.
pub(crate) fn command(
    words: &[OsString],
    here: &Path,
    is_copied: bool,
    scratch: &Scratch,
) -> Result<Built, Obstacle> {
    let (name, arguments) = words.split_first().ok_or(Obstacle::NoSource)?;
    let missing = |_| Obstacle::MissingTool(name.to_string_lossy().into_owned());
    let program = path::absolute(which::which(name).map_err(missing)?)?;
    // Asking runs it with the user's rights, so it must be the user's own, from the `PATH`.
    let is_installed =
        program.parent().is_some_and(|folder| search_path().contains(&folder.into()));
    let interpreter = is_installed.then(|| python::behind(&program, scratch)).flatten();
    let mut outside = vec![program.clone()];
    let mut command = interpreter.unwrap_or_else(|| CommandLine::new(program, [""; 0]));
    for word in arguments {
        let path = Path::new(word);
        let is_path = path.is_file() || path.exists() && (word == "." || path.iter().count() > 1);
        let is_in_copy = is_copied && path.is_relative() && !path.starts_with("..");
        if is_path && !(is_in_copy && scratch.files().join(path).exists()) {
            outside.push(here.join(path));
            command.arguments.push(here.join(path).into());
        } else {
            command.arguments.push(word.clone());
        }
    }

    // A program's other parts lie beside it, and a script may call any of the user's tools.
    let private: Vec<_> = env::home_dir()
        .into_iter()
        .chain([env::temp_dir()])
        .flat_map(|path| path.canonicalize())
        .collect();
    for path in outside.iter().flat_map(|path| path.canonicalize()) {
        let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
        let is_too_wide = private.iter().any(|private| private.starts_with(folder));
        command.reads.extend(if is_too_wide {
            path.is_file().then_some(path)
        } else {
            Some(folder.into())
        });
    }
    let tools = search_path().into_iter().filter(|folder| folder.ends_with("bin"));
    command
        .reads
        .extend(tools.flat_map(|folder| installed_under(folder.parent().unwrap_or(&folder))));
    Ok(Built { command, ..Built::default() })
}

/// Reads a crash in a language that has no file here, such as Rust or JavaScript.
pub(super) fn read_crash(output: &str) -> Option<Traceback> {
    let report =
        regex!(r"(?m)thread '.*' .*panicked at.*\n.*|^.*Error.*\n +at .*:[0-9]+").find(output)?;
    let message = report.as_str().lines().find(|line| !line.ends_with(':'))?.to_owned();
    let is_refusal =
        regex!(r"EACCES|EPERM|ENOENT|Cannot find module|os error|Os \{").is_match(&message);
    let blame = if is_refusal { Blame::Surroundings } else { Blame::Doubtful };
    Some(Traceback { start: report.start(), message, blame, place: None })
}
