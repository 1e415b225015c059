//! Watches a run with what every platform offers: its output, processor time and memory.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::MasterPty;
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

use super::{Activity, Vitals, Watcher};

/// Set for every run, to a folder inside its scratch folder, so it also marks our descendants.
pub(super) const HOME_VARIABLE: &str = "SMARTNIM_HOME";

/// Finding children means listing every process, which is too slow to do at each look.
const CHILD_SEARCH_INTERVAL: Duration = Duration::from_millis(400);

pub(super) struct PortableWatcher {
    chunks: Receiver<Vec<u8>>,
    system: System,
    family: Vec<Pid>,
    searched: Instant,
    processor_time: Duration,
}

impl PortableWatcher {
    pub fn new(terminal: &dyn MasterPty, process: u32) -> io::Result<Self> {
        let mut reader = terminal.try_clone_reader().map_err(io::Error::other)?;
        let (sender, chunks) = sync_channel(16);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                if sender.send(buffer[..length].to_vec()).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self {
            chunks,
            system: System::new(),
            family: vec![Pid::from_u32(process)],
            searched: Instant::now(),
            processor_time: Duration::ZERO,
        })
    }

    fn find_children(&mut self) {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
        self.family.truncate(1);
        let mut next = 0;
        while let Some(&parent) = self.family.get(next) {
            for (id, process) in self.system.processes() {
                if process.parent() == Some(parent) && !self.family.contains(id) {
                    self.family.push(*id);
                }
            }
            next += 1;
        }
        self.searched = Instant::now();
    }
}

impl Watcher for PortableWatcher {
    fn read(&mut self, output: &mut Vec<u8>, wait: Duration) -> bool {
        let received = self.chunks.recv_timeout(wait);
        if received == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(wait);
        }
        received.map(|chunk| output.extend(chunk)).is_ok()
    }

    fn vitals(&mut self) -> Vitals {
        if self.searched.elapsed() > CHILD_SEARCH_INTERVAL {
            self.find_children();
        }
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        let family = ProcessesToUpdate::Some(&self.family);
        self.system.refresh_processes_specifics(family, true, wanted);
        let (mut processor_time, mut memory_bytes, mut runnable) = (Duration::ZERO, 0, false);
        for process in self.family.iter().filter_map(|id| self.system.process(*id)) {
            processor_time += Duration::from_millis(process.accumulated_cpu_time());
            memory_bytes += process.memory();
            // Other systems call a process "running" even while it is blocked.
            runnable |= cfg!(target_os = "linux") && process.status() == ProcessStatus::Run;
        }
        let running = runnable || processor_time > self.processor_time;
        self.processor_time = processor_time;
        let activity = if running { Activity::Running } else { Activity::Unknown };
        Vitals { activity, processor_time, memory_bytes }
    }

    fn reads_without_delay(&self) -> bool {
        false
    }
}

/// Ends the processes that were started in `scratch` and have left their process group.
pub(super) fn end_strays(scratch: &Path) {
    let mut mark = OsString::from(format!("{HOME_VARIABLE}="));
    mark.push(scratch.join(""));
    let is_mark = |entry: &OsString| entry.as_encoded_bytes().starts_with(mark.as_encoded_bytes());
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_environ(UpdateKind::Always);
    // A stray may start another between the listing and its end.
    for _ in 0..20 {
        let mut system = System::new();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let strays = system.processes().values().filter(|it| it.environ().iter().any(is_mark));
        if strays.filter(|stray| stray.kill()).count() == 0 {
            break;
        }
    }
}
