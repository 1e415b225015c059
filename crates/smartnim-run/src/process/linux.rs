//! Watches a run through `/proc`, which shows the very moment that it blocks on the terminal.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, poll, pollfd};
use portable_pty::MasterPty;

use super::vigil::{Activity, Vitals};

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

pub(super) struct LinuxWatcher {
    process: u32,
    reader: Box<dyn Read + Send>,
    our_side: RawFd,
    /// Held to see whether the program has read what was typed.
    their_side: File,
    terminal_path: PathBuf,
    reading_since: Option<Instant>,
}

/// What all the threads of a run add up to.
#[derive(Default)]
struct Census {
    activities: Vec<Activity>,
    ticks: u32,
    memory_bytes: u64,
}

impl LinuxWatcher {
    /// Old kernels and some containers lack these files.
    pub fn is_available() -> bool {
        ["syscall", "children"].iter().all(|it| fs::read(format!("/proc/thread-self/{it}")).is_ok())
    }

    /// `terminal` must outlive the watcher.
    pub fn new(terminal: &dyn MasterPty, process: u32) -> io::Result<Self> {
        let (our_side, terminal_path) =
            terminal.as_raw_fd().zip(terminal.tty_name()).ok_or(io::ErrorKind::Unsupported)?;
        let their_side =
            File::options().read(true).custom_flags(libc::O_NOCTTY).open(&terminal_path)?;
        let reader = terminal.try_clone_reader().map_err(io::Error::other)?;
        Ok(Self { process, reader, our_side, their_side, terminal_path, reading_since: None })
    }

    fn census(&self) -> Census {
        let mut census = Census::default();
        let mut family = vec![self.process];
        let mut next = 0;
        while let Some(process) = family.get(next).filter(|_| next < MOST_PROCESSES) {
            let folder = PathBuf::from(format!("/proc/{process}"));
            let stat = read(&folder, "stat");
            let field = |index: usize| stat_field(&stat, index).and_then(|it| it.parse().ok());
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
        let first_argument =
            words.next().and_then(|it| u64::from_str_radix(it.trim_start_matches("0x"), 16).ok());
        match (number, first_argument) {
            (Some(Err(_) | Ok(-1)), _) => Activity::Running,
            (Some(Ok(libc::SYS_read | libc::SYS_readv)), Some(descriptor)) => {
                match fs::read_link(thread.join(format!("fd/{descriptor}"))) {
                    Ok(file) if file == self.terminal_path || file == Path::new("/dev/tty") => {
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

    /// Appends some output, waiting up to `wait` for it, and tells whether there was any.
    pub fn read(&mut self, output: &mut Vec<u8>, wait: Duration) -> bool {
        let mut buffer = [0; 4096];
        if !is_readable(self.our_side, wait) {
            return false;
        }
        let length = self.reader.read(&mut buffer).unwrap_or(0);
        if length == 0 {
            std::thread::sleep(wait);
        }
        output.extend(&buffer[..length]);
        self.reading_since = None;
        length > 0
    }

    pub fn vitals(&mut self) -> Vitals {
        // Asked first: once the input is gone, a read that blocks must be a new one.
        let unread = is_readable(self.their_side.as_raw_fd(), Duration::ZERO);
        let census = self.census();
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
        Vitals { activity, processor_time: TICK * census.ticks, memory_bytes: census.memory_bytes }
    }
}

/// Polling a terminal first delivers whatever the kernel still has queued for it.
fn is_readable(fd: RawFd, wait: Duration) -> bool {
    let mut request = [pollfd { fd, events: POLLIN, revents: 0 }];
    poll(&mut request, Some(wait)).is_ok_and(|ready| ready > 0)
}

/// A process may end at any moment, and its files then read as empty.
fn read(folder: &Path, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(folder.join(name)).unwrap_or_default()).into_owned()
}

/// A field as numbered in proc_pid_stat(5), from the third on. The second may hold anything.
fn stat_field(stat: &str, index: usize) -> Option<&str> {
    stat.rsplit_once(')')?.1.split_whitespace().nth(index - 3)
}
