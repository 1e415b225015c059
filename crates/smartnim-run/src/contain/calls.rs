//! The system calls that are taken from a program, because Landlock does not govern them, or
//! only on recent kernels.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

/// Newer than the `libc` crate's tables, and numbered alike on every architecture.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

/// These report success and do nothing, since library functions such as Python's `shutil.copy`
/// make them in passing. Without the first two, no process can leave the group that is ended as
/// one. Without links, the checker cannot be led out of a folder that it tidies.
const IGNORED: &[c_long] = &[
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_symlinkat,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
];

/// The older forms of the same, which newer architectures never had.
#[cfg(target_arch = "x86_64")]
const IGNORED_OLDER: &[c_long] = &[
    libc::SYS_symlink,
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_OLDER: &[c_long] = &[];

/// The network and the user's local services, other processes, the user's keys and shared memory,
/// and the calls that would get round this list.
const REFUSED: &[c_long] = &[
    libc::SYS_socket,
    libc::SYS_truncate,
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_pidfd_getfd,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_io_uring_setup,
    libc::SYS_openat2,
    libc::SYS_unshare,
    libc::SYS_setns,
];

/// The filters, in the order of their installation: where both match a call, the later decides.
pub(super) fn filters() -> Result<[BpfProgram; 2], BackendError> {
    use SeccompCmpArgLen::{Dword, Qword};
    use SeccompCmpOp::{Eq, MaskedEq, Ne};
    let when = |argument, operation, value: libc::c_int| {
        SeccompRule::new(vec![SeccompCondition::new(argument, Dword, operation, value as u64)?])
    };
    let always = |calls: &[c_long]| calls.iter().map(|&call| (call, Vec::new())).collect();
    // Before Linux 6.2, Landlock lets a file be emptied by opening it for reading in this way.
    let empties =
        |flags| when(flags, MaskedEq((libc::O_ACCMODE | libc::O_TRUNC) as u64), libc::O_TRUNC);
    let is_of_type = |kind| when(1, MaskedEq(0xf), kind);

    let mut refused: Vec<_> = always(REFUSED);
    refused.extend([
        // Event loops need a pair of streams, but a pair for datagrams can send anywhere.
        (libc::SYS_socketpair, vec![is_of_type(libc::SOCK_DGRAM)?, is_of_type(libc::SOCK_RAW)?]),
        (libc::SYS_kill, vec![when(0, Eq, -1)?]),
        (libc::SYS_prlimit64, vec![when(0, Ne, 0)?]),
        (libc::SYS_openat, vec![empties(2)?]),
        #[cfg(target_arch = "x86_64")]
        (libc::SYS_open, vec![empties(1)?]),
        // `Path.touch` creates a file only if dating it to now has failed.
        (
            libc::SYS_utimensat,
            vec![SeccompRule::new(vec![
                SeccompCondition::new(1, Qword, Ne, 0)?,
                SeccompCondition::new(2, Qword, Eq, 0)?,
            ])?],
        ),
    ]);
    let ignored = filter(always(&[IGNORED, IGNORED_OLDER].concat()), 0)?;
    Ok([ignored, [without_x32(), filter(refused, libc::EPERM)?].concat()])
}

fn filter(calls: Vec<(c_long, Vec<SeccompRule>)>, error: i32) -> Result<BpfProgram, BackendError> {
    #[allow(clippy::useless_conversion, reason = "a long has 32 bits on some systems")]
    let calls: BTreeMap<i64, _> =
        calls.into_iter().map(|(call, rules)| (call.into(), rules)).collect();
    let answer = SeccompAction::Errno(error as u32);
    SeccompFilter::new(calls, SeccompAction::Allow, answer, ARCH.try_into()?)?.try_into()
}

/// On x86-64 every call has a second number, with bit 30 set, which seccompiler would let through.
fn without_x32() -> BpfProgram {
    use libc::{BPF_ABS, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET, BPF_W};
    let step = |code: u32, jf, k| sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JGE, 1, 1 << 30),
        step(BPF_RET, 0, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32),
    ]
}
