//! A process together with all that it starts, and how they are ended.

use std::ffi::OsString;
use std::path::Path;

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Set for every run, to a folder inside its scratch folder, so it also marks our descendants.
pub(super) const HOME_VARIABLE: &str = "SMARTNIM_HOME";

/// On Unix a process group, which its first process leads. On Windows a job object, since the
/// number of a parent that has ended may by now be another program's.
pub(super) struct Family {
    leader: u32,
    #[cfg(windows)]
    job: Option<win32job::Job>,
}

impl Family {
    #[cfg(unix)]
    pub fn led_by(leader: u32) -> Self {
        Self { leader }
    }

    #[cfg(windows)]
    pub fn led_by(leader: u32, handle: Option<std::os::windows::io::RawHandle>) -> Self {
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close()).ok();
        let joins =
            |job: &win32job::Job| handle.is_some_and(|it| job.assign_process(it as isize).is_ok());
        Self { leader, job: job.filter(joins) }
    }

    pub fn leader(&self) -> u32 {
        self.leader
    }

    #[cfg(unix)]
    pub fn members(&self, system: &mut System) -> Vec<Pid> {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
        let mut members = vec![Pid::from_u32(self.leader)];
        let mut next = 0;
        while let Some(&parent) = members.get(next) {
            for (id, process) in system.processes() {
                if process.parent() == Some(parent) && !members.contains(id) {
                    members.push(*id);
                }
            }
            next += 1;
        }
        members
    }

    #[cfg(windows)]
    pub fn members(&self, _: &mut System) -> Vec<Pid> {
        match self.job.as_ref().and_then(|job| job.query_process_id_list().ok()) {
            Some(ids) if !ids.is_empty() => ids.into_iter().map(Pid::from).collect(),
            _ => vec![Pid::from_u32(self.leader)],
        }
    }

    pub fn end(&mut self) {
        #[cfg(unix)]
        if let Some(group) = rustix::process::Pid::from_raw(self.leader as i32) {
            let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
        }
        #[cfg(windows)]
        drop(self.job.take());
    }
}

/// Ends the processes that were started in `scratch` and have left their family.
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
