//! What the builds of all languages share.

use std::path::{Path, PathBuf};
use std::{fs, io};

use smartnim_game::frontend::escape;

use crate::obstacle::Obstacle;
use crate::process::{Channel, CommandLine, Scratch, run_tool};
use smartnim_judge::SourceLine;
use smartnim_judge::Stop;

/// One source file of a program. A program's first is the one that starts it.
pub(super) struct Unit {
    /// Where it stands among the program's files.
    pub path: PathBuf,
    pub text: String,
    /// It is given to the compiler, not pasted into another file.
    pub is_compiled: bool,
    /// The name that tracebacks give it, where that is not its own.
    pub alias: Option<String>,
}

impl Unit {
    /// Writes `text` in this file's place. Every tool then reads UTF-8, however it was saved.
    pub fn write(&self, text: &str, scratch: &Scratch) -> io::Result<()> {
        write(&scratch.files().join(&self.path), text)
    }

    /// The dot keeps a name that starts with a dash from being read as an option.
    pub fn argument(&self) -> PathBuf {
        Path::new(".").join(&self.path)
    }

    pub fn folder(&self) -> PathBuf {
        self.path.parent().unwrap_or(Path::new("")).to_owned()
    }
}

/// A program that is ready to run.
pub(crate) struct Prepared {
    pub command: CommandLine,
    pub channel: Channel,
    pub(super) units: Vec<Unit>,
}

impl Prepared {
    /// The line that a traceback names, if `file` is one of the program's.
    pub fn source_line(&self, file: &str, number: usize) -> Option<SourceLine> {
        let name = Path::new(file).file_name();
        let is_named =
            |unit: &&Unit| unit.alias.as_deref() == Some(file) || unit.path.file_name() == name;
        let unit = self.units.iter().find(is_named)?;
        let text: String =
            unit.text.lines().nth(number.checked_sub(1)?)?.trim().chars().take(200).collect();
        Some(SourceLine { file: escape(&unit.path.to_string_lossy()), number, text: escape(&text) })
    }
}

pub(super) fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

pub(super) fn find_tool(names: &[&str]) -> Result<PathBuf, Obstacle> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| Obstacle::MissingTool(names.join(" / ")))
}

pub(super) fn compile(command: &CommandLine, scratch: &Scratch) -> Result<(), Obstacle> {
    let reply = run_tool(scratch, command)?;
    match reply.stop {
        Stop::Exit(0) => Ok(()),
        Stop::Exit(_) | Stop::Flooding => Err(Obstacle::CompileError(reply.text)),
        Stop::Crash(traceback) if !traceback.text.is_empty() => {
            Err(Obstacle::CompileError(reply.text + &traceback.text))
        }
        // The compiler broke down, which says nothing about the program.
        _ => Err(Obstacle::System(command.program.to_string_lossy().into_owned())),
    }
}
