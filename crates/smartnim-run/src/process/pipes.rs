//! A process whose input and output are plain pipes.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};

use super::family::Family;
use super::folder::RunFolder;
use super::limits::CommandLine;
use super::portable::{Meter, Output};
use super::vigil::Vitals;
use smartnim_judge::Stop;

/// It is ended, with its family, when dropped.
pub(super) struct PipedProcess {
    child: Child,
    family: Family,
    meter: Meter,
    /// Standard output and standard error together.
    pub output: Output,
}

impl PipedProcess {
    pub fn start(command: &CommandLine, folder: &RunFolder) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        let output = Output::of(reader)?;
        let words = command.words();
        let mut builder = Command::new(&words[0]);
        builder.args(&words[1..]).envs(command.variables(folder));
        builder.current_dir(folder.work().join(&command.folder));
        builder.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        #[cfg(unix)]
        let child = std::os::unix::process::CommandExt::process_group(&mut builder, 0).spawn()?;
        #[cfg(unix)]
        let family = Family::led_by(child.id());
        #[cfg(windows)]
        let (child, family) = {
            use std::os::windows::{io::AsRawHandle, process::CommandExt};
            // Keeps Ctrl-C, which the checker handles, from looking like the program's crash.
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            let child = builder.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
            let family = Family::led_by(child.id(), Some(child.as_raw_handle()));
            (child, family)
        };
        Ok(Self { child, meter: Meter::new(&family), family, output })
    }

    /// A write fails only when the process has ended, which its output then shows.
    pub fn write(&mut self, text: &str) {
        if let Some(input) = &mut self.child.stdin {
            let _ = input.write_all(text.as_bytes());
        }
    }

    pub fn close_input(&mut self) {
        self.child.stdin = None;
    }

    pub fn vitals(&mut self) -> Vitals {
        self.meter.vitals(&self.family)
    }

    /// How the process ended, if it has.
    pub fn ending(&mut self) -> Option<Stop> {
        let status = self.child.try_wait().ok()??;
        Some(status.code().map_or(Stop::Crash(Box::default()), |code| Stop::Exit(code as u32)))
    }
}

impl Drop for PipedProcess {
    fn drop(&mut self) {
        self.family.end();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
