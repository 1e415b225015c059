//! Running the real program, apart from the user's locale and saved games.
#![allow(dead_code, reason = "each test file uses a part")]
#![allow(clippy::unwrap_used)]

#[cfg(unix)]
pub mod terminal;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_smartnim");

/// Variables that would change what the program prints.
pub const CLEARED: [&str; 6] =
    ["LC_ALL", "LC_MESSAGES", "LANGUAGE", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"];

/// A scratch folder to run in, with its own data folder.
pub struct Home(TempDir);

/// What a finished run printed.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// Standard output as one JSON value a line.
    pub fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn data(&self) -> PathBuf {
        self.path().join("data")
    }

    /// The program with arguments that are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.command_of(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    /// Any program, in this folder and with this data folder.
    pub fn command_of(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path());
        command.env("SMARTNIM_HOME", self.data()).env("LANG", "en_US.UTF-8");
        for name in CLEARED {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        finish(self.command(arguments), input)
    }
}

/// Runs a command to its end with the given standard input.
pub fn finish(command: Command, input: impl AsRef<[u8]>) -> Ran {
    let output =
        assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs the program in a scratch folder of its own.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    Home::new().run(arguments, input)
}
