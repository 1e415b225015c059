//! Watches a run with what every platform offers: its output, processor time and memory.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Arrival;
use super::watch::{Activity, Vitals};

/// Finding children means listing every process, which is too slow to do at each look.
const CHILD_SEARCH_INTERVAL: Duration = Duration::from_millis(400);

/// Whether the system shows that a process waits for its terminal.
pub(crate) fn sees_reading() -> bool {
    false
}

/// A process's output, which can be waited for with a limit.
pub(super) struct Output(Receiver<Vec<u8>>);

impl Output {
    pub fn of(mut reader: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, chunks) = sync_channel(16);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 8192];
            // It reads to the end even when nobody listens any more: closing a Windows
            // pseudo-console waits until its last output has been read.
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        })?;
        Ok(Self(chunks))
    }

    pub fn read(&self, output: &mut Vec<u8>, wait: Duration) -> Arrival {
        match self.0.recv_timeout(wait).map(|chunk| output.extend(chunk)) {
            Ok(()) => Arrival::Some,
            Err(RecvTimeoutError::Timeout) => Arrival::None,
            Err(RecvTimeoutError::Disconnected) => Arrival::Closed,
        }
    }
}

/// Measures a family's processor time and memory.
pub(super) struct Meter {
    leader: Pid,
    system: Option<System>,
    members: Vec<Pid>,
    searched: Instant,
    processor_time: Duration,
}

impl Meter {
    pub fn new(leader: u32) -> Self {
        Self {
            leader: Pid::from_u32(leader),
            system: None,
            members: vec![Pid::from_u32(leader)],
            searched: Instant::now(),
            processor_time: Duration::ZERO,
        }
    }

    pub fn vitals(&mut self, family: impl FnOnce(Pid, &mut System) -> Vec<Pid>) -> Vitals {
        let system = self.system.get_or_insert_with(System::new);
        if self.searched.elapsed() > CHILD_SEARCH_INTERVAL {
            self.members = family(self.leader, system);
            self.searched = Instant::now();
        }
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.members), true, wanted);
        let (mut processor_time, mut memory_bytes) = (Duration::ZERO, 0);
        for process in self.members.iter().filter_map(|id| system.process(*id)) {
            processor_time += Duration::from_millis(process.accumulated_cpu_time());
            memory_bytes += process.memory();
        }
        // These systems call a process "running" even while it is blocked.
        let running = processor_time > self.processor_time;
        self.processor_time = processor_time;
        let activity = if running { Activity::Running } else { Activity::Unknown };
        Vitals { activity, processor_time, memory_bytes }
    }
}

#[cfg(unix)]
pub(super) fn descendants(leader: Pid, system: &mut System) -> Vec<Pid> {
    let nothing = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
    let (mut family, mut next) = (vec![leader], 0);
    while let Some(&parent) = family.get(next) {
        for (id, process) in system.processes() {
            if process.parent() == Some(parent) && !family.contains(id) {
                family.push(*id);
            }
        }
        next += 1;
    }
    family
}
