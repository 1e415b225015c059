//! Containment by the Linux kernel: Landlock for files and signals, seccomp for the network, and
//! a lifeline that ends the program when the checker ends.
//!
//! The `unsafe` blocks are system calls that no library here wraps. None passes a pointer.
#![allow(unsafe_code)]

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::fs::{MetadataExt, lchown};
use std::os::unix::net::UnixDatagram;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, thread};

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};
use seccompiler::BpfProgram;
use walkdir::WalkDir;

use super::{Access, calls, system_places};

/// The rights of Linux 6.12. An older kernel gives those that it has, and `calls` makes up the rest.
const RIGHTS: ABI = ABI::V6;
/// The user and group that own nothing.
const NOBODY: u32 = 65534;
/// `fcntl`'s command to choose the signal, which the `libc` crate lacks.
const F_SETSIG: libc::c_int = 10;

// A ruleset weakens without a word where the kernel lacks something, and a container may forbid
// either mechanism. So each is tried once, on a thread that then ends.

static HAS_LANDLOCK: LazyLock<bool> = LazyLock::new(|| {
    let is_open = || fs::read_dir("/").is_ok() || fs::File::create("/dev/zero").is_ok();
    let nothing = Access { reads: Vec::new(), writes: Vec::new() };
    let Ok(Some(rules)) = ruleset(&nothing) else { return false };
    is_open() && on_a_thread(|| enter(&rules).is_ok() && !is_open())
});

static FILTERS: LazyLock<Option<[BpfProgram; 2]>> = LazyLock::new(|| {
    calls::filters().ok().filter(|filters| {
        on_a_thread(|| install(filters).is_ok() && UnixDatagram::unbound().is_err())
    })
});

fn on_a_thread(attempt: impl FnOnce() -> bool + Send) -> bool {
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, attempt);
        thread.is_ok_and(|thread| thread.join().unwrap_or(false))
    })
}

pub(super) fn holds() -> bool {
    *HAS_LANDLOCK && FILTERS.is_some()
}

fn ruleset(access: &Access) -> Result<Option<OwnedFd>, RulesetError> {
    use AccessFs::{MakeBlock, MakeChar, MakeFifo, MakeSock, MakeSym};
    let writing =
        AccessFs::from_all(RIGHTS) & !(MakeBlock | MakeChar | MakeFifo | MakeSock | MakeSym);
    let readable = system_places().iter().chain(&access.reads);
    // `/dev/tty` is a process's own terminal, and it is in a session apart from the user's.
    let writable = access.writes.iter().map(PathBuf::as_path);
    let writable = writable.chain(["/dev/null", "/dev/tty"].map(Path::new));
    let rules = Ruleset::default()
        .handle_access(AccessFs::from_all(RIGHTS))?
        .scope(Scope::from_all(RIGHTS))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(RIGHTS)))?
        .add_rules(path_beneath_rules(writable, writing))?;
    Ok(rules.into())
}

fn enter(rules: &OwnedFd) -> io::Result<()> {
    set_no_new_privs(true)?;
    // SAFETY: the arguments are plain numbers.
    succeeded(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, rules.as_raw_fd(), 0) } == 0)
}

fn install(filters: &[BpfProgram]) -> io::Result<()> {
    succeeded(filters.iter().all(|filter| seccompiler::apply_filter(filter).is_ok()))
}

fn succeeded(is_done: bool) -> io::Result<()> {
    if is_done { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Has `command` start within whatever holds here, or not at all. It must lead a session by then.
/// Returns the user that it will run as, if that is not the checker's.
pub(crate) fn confine(command: &mut Command, access: &Access) -> io::Result<Option<u32>> {
    let user = hand_over(access).then_some(NOBODY);
    if let Some(user) = user {
        command.uid(user).gid(user);
    }
    let rules = match *HAS_LANDLOCK {
        true => Some(ruleset(access).map_err(io::Error::other)?.ok_or(io::ErrorKind::Unsupported)?),
        false => None,
    };
    let filters = FILTERS.as_ref();
    let restrict = move || {
        let none = CapabilitySet::empty();
        set_no_new_privs(true)?;
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
        // Landlock does not govern files that are already open, such as one that the user's shell
        // left to the checker. SAFETY: the arguments are plain numbers.
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
        rules.as_ref().map_or(Ok(()), enter)?;
        filters.map_or(Ok(()), |filters| install(filters))
    };
    // SAFETY: `restrict` only makes system calls. It neither allocates nor takes a lock.
    unsafe { command.pre_exec(restrict) };
    Ok(user)
}

/// Graders run as root, often in containers without Landlock. There a program is run as `nobody`
/// and is given the places that it may write, provided that `nobody` can reach all that it needs.
fn hand_over(access: &Access) -> bool {
    let lets_others = |path: &Path, right: u32| {
        path.metadata().is_ok_and(|about| about.mode() & right != 0 || about.uid() == NOBODY)
    };
    let is_reachable =
        |path: &PathBuf| path.ancestors().skip(1).all(|folder| lets_others(folder, 0o001));
    let is_readable =
        |path: &PathBuf| !path.exists() || is_reachable(path) && lets_others(path, 0o004);
    let give = |path: &PathBuf| {
        let mut entries = WalkDir::new(path).into_iter().flatten();
        entries.all(|entry| lchown(entry.path(), Some(NOBODY), Some(NOBODY)).is_ok())
    };
    rustix::process::geteuid().is_root()
        && access.reads.iter().all(is_readable)
        && access.writes.iter().all(is_reachable)
        && access.writes.iter().all(give)
}

/// Reads `/proc` as the user whose processes they are. In a container, root may not.
pub(crate) fn as_user<T>(user: Option<u32>, look: impl FnOnce() -> T) -> T {
    let Some(user) = user else { return look() };
    // SAFETY: the arguments are plain numbers, and only this thread is affected.
    let switch =
        |user, group| unsafe { (libc::setfsuid(user) as u32, libc::setfsgid(group) as u32) };
    let (own_user, own_group) = switch(user, user);
    let seen = look();
    switch(own_user, own_group);
    seen
}

/// A pipe that only the checker holds. Each end is told to send SIGKILL to the program's process
/// group when the other closes, which the kernel does however the checker ends.
pub(crate) struct Lifeline(PipeReader, PipeWriter);

impl Lifeline {
    /// `command` must lead a session by then.
    pub fn to(command: &mut Command) -> io::Result<Self> {
        let lifeline = io::pipe().map(|(reader, writer)| Self(reader, writer))?;
        let ends = [lifeline.0.as_raw_fd(), lifeline.1.as_raw_fd()];
        // SAFETY: the arguments are plain numbers.
        let arm = |end: RawFd| unsafe {
            libc::fcntl(end, libc::F_SETOWN, -libc::getpid()) == 0
                && libc::fcntl(end, F_SETSIG, libc::SIGKILL) == 0
                && libc::fcntl(end, libc::F_SETFL, libc::O_ASYNC) == 0
        };
        // A kernel that is only emulated may refuse, and the program is then ended the usual way.
        let arm_both = move || {
            let _ = ends.map(arm);
            Ok(())
        };
        // SAFETY: `arm_both` only makes system calls. It neither allocates nor takes a lock.
        unsafe { command.pre_exec(arm_both) };
        Ok(lifeline)
    }
}
