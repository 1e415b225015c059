//! Watches a run through `/proc`, which shows the very moment that it blocks on the terminal.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::Arrival;
use super::unix::Terminal;
use super::watch::{Activity, Vitals};
use crate::contain::linux::as_user;

/// `/proc` counts processor time in hundredths of a second on every architecture in use.
const TICK: Duration = Duration::from_millis(10);
/// How long one thread must have waited for input before it counts although others run.
const BUSY_READER_GRACE: Duration = Duration::from_millis(300);
const MOST_PROCESSES: usize = 256;

const NEVER_READ: [libc::c_long; 6] = [
    libc::SYS_clock_nanosleep,
    libc::SYS_futex,
    libc::SYS_nanosleep,
    libc::SYS_wait4,
    libc::SYS_waitid,
    libc::SYS_write,
];

/// Whether the system shows that a process waits for its terminal. Some containers do not.
pub(crate) fn sees_reading() -> bool {
    static SEES: LazyLock<bool> = LazyLock::new(|| {
        ["syscall", "children"]
            .iter()
            .all(|file| fs::read(format!("/proc/thread-self/{file}")).is_ok())
    });
    *SEES
}

/// A process's output, which can be waited for with a limit.
pub(super) struct Output(File);

impl Output {
    pub fn of(file: File) -> io::Result<Self> {
        Ok(Self(file))
    }

    pub fn read(&mut self, output: &mut Vec<u8>, wait: Duration) -> Arrival {
        if !is_readable(&self.0, wait) {
            return Arrival::None;
        }
        let mut buffer = [0; 4096];
        let length = self.0.read(&mut buffer).unwrap_or(0);
        output.extend(&buffer[..length]);
        if length > 0 { Arrival::Some } else { Arrival::Closed }
    }
}

/// Measures a process and its descendants.
pub(super) struct Meter {
    process: u32,
    user: Option<u32>,
    /// Held to see whether the program has read what was typed.
    terminal: Option<Terminal>,
    reading_since: Option<Instant>,
}

/// What all the threads of a run add up to.
#[derive(Default)]
struct Census {
    activities: Vec<Activity>,
    ticks: u32,
    memory_bytes: u64,
}

impl Meter {
    pub fn new(process: u32, user: Option<u32>, terminal: Option<Terminal>) -> Self {
        Self { process, user, terminal, reading_since: None }
    }

    fn census(&self) -> Census {
        let mut census = Census::default();
        let mut family = vec![self.process];
        let mut next = 0;
        while let Some(process) = family.get(next).filter(|_| next < MOST_PROCESSES) {
            let folder = PathBuf::from(format!("/proc/{process}"));
            let stat = read(&folder, "stat");
            let field = |index: usize| stat_field(&stat, index).and_then(|text| text.parse().ok());
            census.ticks += (14..=17).filter_map(field).sum::<u32>();
            let pages = u64::from(field(24).unwrap_or(0));
            census.memory_bytes += pages * rustix::param::page_size() as u64;
            for thread in fs::read_dir(folder.join("task")).into_iter().flatten().flatten() {
                let thread = thread.path();
                census.activities.push(self.activity_of(&thread));
                let children = read(&thread, "children");
                family.extend(children.split_whitespace().filter_map(|id| id.parse::<u32>().ok()));
            }
            next += 1;
        }
        census
    }

    fn activity_of(&self, thread: &Path) -> Activity {
        let call = read(thread, "syscall");
        match stat_field(&read(thread, "stat"), 3) {
            Some("R" | "D") | None => return Activity::Running,
            Some("S") => {}
            Some(_) => return Activity::Asleep,
        }
        let mut words = call.split_whitespace();
        let number = words.next().map(str::parse::<libc::c_long>);
        let first_argument = words
            .next()
            .and_then(|word| u64::from_str_radix(word.trim_start_matches("0x"), 16).ok());
        match (number, first_argument) {
            (Some(Err(_) | Ok(-1)), _) => Activity::Running,
            (Some(Ok(libc::SYS_read | libc::SYS_readv)), Some(descriptor)) => {
                match (fs::read_link(thread.join(format!("fd/{descriptor}"))), &self.terminal) {
                    (Ok(file), Some((_, name)))
                        if file == *name || file == Path::new("/dev/tty") =>
                    {
                        Activity::Reading
                    }
                    _ => Activity::Asleep,
                }
            }
            // Before 3.11, Python sleeps by selecting on no files.
            (Some(Ok(libc::SYS_pselect6)), Some(0)) => Activity::Asleep,
            (Some(Ok(number)), _) if NEVER_READ.contains(&number) => Activity::Asleep,
            _ => Activity::Unknown,
        }
    }

    pub fn vitals(&mut self) -> Vitals {
        // Asked first: once the input is gone, a read that blocks must be a new one.
        let unread =
            self.terminal.as_ref().is_some_and(|(side, _)| is_readable(side, Duration::ZERO));
        let census = as_user(self.user, || self.census());
        let any = |activity: Activity| census.activities.contains(&activity);
        let reading = any(Activity::Reading);
        self.reading_since =
            (reading && !unread).then(|| self.reading_since.unwrap_or_else(Instant::now));
        let activity = match self.reading_since {
            Some(since) if since.elapsed() > BUSY_READER_GRACE => Activity::Reading,
            _ if any(Activity::Running) => Activity::Running,
            Some(_) => Activity::Reading,
            None if any(Activity::Unknown) && !unread => Activity::Unknown,
            None => Activity::Asleep,
        };
        if activity == Activity::Reading {
            self.reading_since = None;
        }
        Vitals { activity, processor_time: TICK * census.ticks, memory_bytes: census.memory_bytes }
    }
}

/// Polling a terminal first delivers whatever the kernel still has queued for it.
fn is_readable(file: &File, wait: Duration) -> bool {
    let wait = Timespec::try_from(wait).unwrap_or_default();
    poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&wait)).is_ok_and(|ready| ready > 0)
}

/// A process may end at any moment, and its files then read as empty.
fn read(folder: &Path, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into_owned()
}

/// A field as numbered in proc_pid_stat(5), from the third on. The second may hold anything.
fn stat_field(stat: &str, index: usize) -> Option<&str> {
    stat.rsplit_once(')')?.1.split_whitespace().nth(index - 3)
}
