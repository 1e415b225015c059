//! A process on Unix. It leads a session and a process group, which are ended with it.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process_group, setrlimit};
use rustix::termios::{Winsize, tcsetwinsize};
use smartnim_judge::Stop;

#[cfg(target_os = "linux")]
use super::linux::{Meter, Output};
#[cfg(not(target_os = "linux"))]
use super::portable::{Meter, Output};
use super::watch::Vitals;
use super::{Arrival, COLUMNS, CommandLine, ROWS, RunFolder, Streams};
#[cfg(target_os = "linux")]
use crate::contain::linux::{Lifeline, confine};

/// These back up the watch, for what happens between two looks.
const LIMITS: [(Resource, u64); 4] = [
    (Resource::Core, 0),
    (Resource::Fsize, 64 << 20),
    (Resource::Data, 2 << 30),
    (Resource::Cpu, 600),
];

pub(crate) struct Process {
    child: Child,
    input: File,
    /// Standard output and standard error together.
    output: Output,
    meter: Meter,
    #[cfg(target_os = "linux")]
    _lifeline: Lifeline,
}

impl Process {
    pub fn start(line: &CommandLine, folder: &RunFolder, streams: Streams) -> io::Result<Self> {
        let mut command = Command::new(&line.program);
        command.args(&line.arguments).env_clear().envs(line.environment(folder));
        command.current_dir(folder.work().join(&line.folder));
        let (input, output, terminal) = connect(&mut command, streams)?;
        let output = Output::of(output)?;
        let begin = move || {
            rustix::process::setsid()?;
            if streams == Streams::Terminal {
                rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?;
            }
            for (resource, most) in LIMITS {
                let most = Some(getrlimit(resource).maximum.map_or(most, |own| own.min(most)));
                // macOS refuses a limit on data that is below what it has reserved.
                let _ = setrlimit(resource, Rlimit { current: most, maximum: most });
            }
            Ok(())
        };
        #[allow(unsafe_code)]
        // SAFETY: `begin` only makes system calls. It neither allocates nor takes a lock.
        unsafe {
            command.pre_exec(begin)
        };

        #[cfg(target_os = "linux")]
        {
            let _lifeline = Lifeline::to(&mut command)?;
            let mut access = line.access(folder);
            access.writes.extend(terminal.iter().map(|(_, path)| path.clone()));
            let user = if line.is_trusted { None } else { confine(&mut command, &access)? };
            let child = command.spawn()?;
            let meter = Meter::new(child.id(), user, terminal);
            Ok(Self { child, input, output, meter, _lifeline })
        }
        #[cfg(not(target_os = "linux"))]
        {
            let child = command.spawn()?;
            drop(terminal);
            Ok(Self { meter: Meter::new(child.id()), child, input, output })
        }
    }

    /// Appends some output, waiting up to `wait` for it.
    pub fn read(&mut self, output: &mut Vec<u8>, wait: Duration) -> Arrival {
        self.output.read(output, wait)
    }

    /// A write fails only when the process has ended, which its next reply shows.
    pub fn write(&mut self, bytes: &[u8]) {
        let _ = self.input.write_all(bytes);
    }

    pub fn vitals(&mut self) -> Vitals {
        #[cfg(target_os = "linux")]
        return self.meter.vitals();
        #[cfg(not(target_os = "linux"))]
        self.meter.vitals(super::portable::descendants)
    }

    /// How the process ended, if it has.
    pub fn ending(&mut self) -> Option<Stop> {
        let status = self.child.try_wait().ok()??;
        Some(status.code().map_or(Stop::Crash(Box::default()), |code| Stop::Exit(code as u32)))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}

/// The program's side of a pseudo-terminal, and its name.
pub(super) type Terminal = (File, PathBuf);

/// Sets a command's streams, and returns our ends of its input and its output.
fn connect(command: &mut Command, streams: Streams) -> io::Result<(File, File, Option<Terminal>)> {
    if streams == Streams::Pipes {
        let ((their_input, input), (output, their_output)) = (io::pipe()?, io::pipe()?);
        command.stdin(their_input).stdout(their_output.try_clone()?).stderr(their_output);
        return Ok((OwnedFd::from(input).into(), OwnedFd::from(output).into(), None));
    }
    let open = |path: &OsStr| {
        File::options().read(true).write(true).custom_flags(libc::O_NOCTTY).open(path)
    };
    let ours = open("/dev/ptmx".as_ref())?;
    rustix::pty::grantpt(&ours)?;
    rustix::pty::unlockpt(&ours)?;
    let name = rustix::pty::ptsname(&ours, Vec::new())?;
    let name = OsStr::from_bytes(name.as_bytes());
    let theirs = open(name)?;
    tcsetwinsize(&theirs, Winsize { ws_row: ROWS, ws_col: COLUMNS, ws_xpixel: 0, ws_ypixel: 0 })?;
    command.stdin(theirs.try_clone()?).stdout(theirs.try_clone()?).stderr(theirs.try_clone()?);
    Ok((ours.try_clone()?, ours, Some((theirs, name.into()))))
}
