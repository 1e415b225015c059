//! The limits and the environment that a program is started with.

use std::path::Path;

use portable_pty::CommandBuilder;

use super::CommandLine;
use super::portable::HOME_VARIABLE;

/// The system's own limits back up the watcher's, for what happens between two looks: no core
/// dumps, files of 64 MiB, 2 GiB of data and five minutes of processor time.
const UNIX_LIMITS: &str = "{ ulimit -c 0; ulimit -f 131072; ulimit -d 2097152; ulimit -t 300; } \
                           2>/dev/null; exec \"$@\"";

pub(super) fn contained(command: &CommandLine, folder: &Path) -> CommandBuilder {
    let mut builder;
    if cfg!(unix) {
        builder = CommandBuilder::new("/bin/sh");
        builder.args(["-c", UNIX_LIMITS, "sh"]);
        builder.arg(&command.program);
    } else {
        builder = CommandBuilder::new(&command.program);
    }
    builder.args(&command.arguments);
    builder.cwd(folder.join("work"));
    builder.env(HOME_VARIABLE, folder.join("home"));
    builder.env("TMPDIR", folder);
    builder.env("TERM", "dumb");
    builder.env("PYTHONUTF8", "1");
    builder.env("PYTHONIOENCODING", "utf-8");
    builder.env("PYTHONDONTWRITEBYTECODE", "1");
    command.environment.iter().for_each(|(name, value)| builder.env(name, value));
    builder
}
