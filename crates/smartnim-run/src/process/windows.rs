//! A process on Windows. It belongs to a job object, whose processes all end when the checker lets
//! go of it, however the checker ends.

use std::io::{self, Write};
use std::os::windows::process::CommandExt;
use std::process::Command;
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, SlavePty, native_pty_system};
use smartnim_judge::Stop;
use win32job::{ExtendedLimitInfo, Job};

use super::portable::{Meter, Output};
use super::watch::Vitals;
use super::{Arrival, COLUMNS, CommandLine, ROWS, RunFolder, Streams};

/// Keeps Ctrl-C, which the checker handles, from looking like the program's crash.
const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub(crate) struct Process {
    child: Box<dyn Child + Send + Sync>,
    job: Option<Job>,
    input: Box<dyn Write + Send>,
    /// Standard output and standard error together.
    output: Output,
    meter: Meter,
    _console: Option<Box<dyn MasterPty + Send>>,
}

impl Process {
    pub fn start(line: &CommandLine, folder: &RunFolder, streams: Streams) -> io::Result<Self> {
        let (environment, start) = (line.environment(folder), folder.work().join(&line.folder));
        let (child, input, output, _console): (
            Box<dyn Child + Send + Sync>,
            Box<dyn Write + Send>,
            _,
            _,
        );
        if streams == Streams::Pipes {
            let ((their_input, our_input), (our_output, their_output)) = (io::pipe()?, io::pipe()?);
            let mut command = Command::new(&line.program);
            command.args(&line.arguments).env_clear().envs(environment).current_dir(start);
            command.stdin(their_input).stdout(their_output.try_clone()?).stderr(their_output);
            (input, output, _console) = (Box::new(our_input), Output::of(our_output)?, None);
            child = Box::new(command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?);
        } else {
            let size = PtySize { rows: ROWS, cols: COLUMNS, ..PtySize::default() };
            let pair = native_pty_system().openpty(size).map_err(io::Error::other)?;
            let mut keyboard = pair.master.take_writer().map_err(io::Error::other)?;
            choose_utf8(&*pair.slave, &mut keyboard);
            let mut command = CommandBuilder::new(&line.program);
            command.args(&line.arguments);
            command.cwd(start);
            command.env_clear();
            environment.into_iter().for_each(|(name, value)| command.env(name, value));
            output = Output::of(pair.master.try_clone_reader().map_err(io::Error::other)?)?;
            child = pair.slave.spawn_command(command).map_err(io::Error::other)?;
            (input, _console) = (keyboard, Some(pair.master));
        }
        let mut limits = ExtendedLimitInfo::new();
        let job = Job::create_with_limit_info(limits.limit_kill_on_job_close()).ok();
        let handle = child.as_raw_handle();
        let job = job
            .filter(|job| handle.is_some_and(|handle| job.assign_process(handle as isize).is_ok()));
        let meter = Meter::new(child.process_id().unwrap_or_default());
        Ok(Self { child, job, input, output, meter, _console })
    }

    /// Appends some output, waiting up to `wait` for it.
    pub fn read(&mut self, output: &mut Vec<u8>, wait: Duration) -> Arrival {
        self.output.read(output, wait)
    }

    /// A write fails only when the process has ended, which its next reply shows.
    pub fn write(&mut self, bytes: &[u8]) {
        let _ = self.input.write_all(bytes).and_then(|()| self.input.flush());
    }

    pub fn vitals(&mut self) -> Vitals {
        // The number of a parent that has ended may by now be another program's, so the job is asked.
        self.meter.vitals(|leader, _| {
            let listed = self.job.as_ref().and_then(|job| job.query_process_id_list().ok());
            let listed = listed.filter(|members| !members.is_empty());
            listed.map_or(vec![leader], |members| members.into_iter().map(Into::into).collect())
        })
    }

    /// How the process ended, if it has.
    pub fn ending(&mut self) -> Option<Stop> {
        Some(Stop::Exit(self.child.try_wait().ok()??.exit_code()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.job = None;
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Sets a console to UTF-8, which lasts for whatever runs on it next. Under the Chinese code page,
/// the last byte of a UTF-8 character can swallow the digit after it.
fn choose_utf8(console: &dyn SlavePty, keyboard: &mut dyn Write) {
    // A new console asks where its cursor is. Nothing reads it yet, so it is answered beforehand.
    let _ = keyboard.write_all(super::screen::CURSOR_ANSWER).and_then(|()| keyboard.flush());
    let silently = ["cmd.exe", "/d", "/c", "chcp 65001 >nul"].map(Into::into);
    let Ok(mut child) = console.spawn_command(CommandBuilder::from_argv(silently.into())) else {
        return;
    };
    for _ in 0..500 {
        if !matches!(child.try_wait(), Ok(None)) {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    let _ = child.kill();
}
