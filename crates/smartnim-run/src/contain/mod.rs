//! What a student's program may see of this machine. `docs/running.md` says what is stopped where.
//!
//! The environment is replaced on every system. On Linux the kernel enforces the rest.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
pub(crate) mod linux;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// All that is passed on of the user's environment: what names a language, and what the system
/// and its compilers cannot start without.
const PASSED_ON: &str = "LANG LANGUAGE LC_ALL LC_CTYPE TZ LD_LIBRARY_PATH DEVELOPER_DIR SDKROOT \
                         COMSPEC OS PATHEXT PROCESSOR_ARCHITECTURE SYSTEMDRIVE SYSTEMROOT WINDIR";

/// The folders of an installation that hold programs and libraries. Its top folder may hold
/// anything besides: it can be the user's home, or a venv made in the folder of the class.
const INSTALLED: &str = "bin sbin lib lib32 lib64 libexec include conf jre release pyvenv.cfg";

/// What programs read of the system beyond its installations. `/etc` and `/proc` hold secrets too.
const SYSTEM_FILES: &str = "/usr/share /usr/local/share /nix/store /gnu/store /snap \
    /home/linuxbrew/.linuxbrew /opt/rh \
    /dev/random /dev/urandom /dev/zero /proc/cpuinfo /proc/meminfo /sys/devices/system/cpu \
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf";
/// The beginnings of names in `/etc`.
const SETTINGS: &str = "ld.so ld-musl locale localtime timezone passwd group nsswitch os-release \
    mime.types terminfo crypto-policies gcc clang java python perl php mono";

/// The places that one process, and all that it starts, may use.
pub(crate) struct Access {
    /// Beyond the system's own files.
    pub reads: Vec<PathBuf>,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub writes: Vec<PathBuf>,
}

/// Whether the kernel keeps a program from the user's files and from the network.
pub(crate) fn kernel_contains() -> bool {
    #[cfg(target_os = "linux")]
    return linux::holds();
    #[cfg(not(target_os = "linux"))]
    false
}

/// What must be readable for `tool` to run: itself, and the installation whose `bin` it is in.
pub(crate) fn installation(tool: &Path) -> Vec<PathBuf> {
    let names = [tool.to_owned()].into_iter().chain(tool.canonicalize());
    let places = names.flat_map(|name| {
        let top = name.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
        top.map(installed_under).unwrap_or_default().into_iter().chain([name])
    });
    places.collect()
}

pub(crate) fn installed_under(top: &Path) -> Vec<PathBuf> {
    // A cross compiler, as conda's are, keeps its C library in a folder named after its target.
    entries(top, |name| INSTALLED.split(' ').any(|part| part == name) || name.contains("-linux-"))
}

/// The entries of a folder whose names are wanted, in name order.
pub(crate) fn entries(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let wanted = entries.filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
    let mut paths: Vec<PathBuf> = wanted.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The folders of the user's `PATH`. A relative one would lead among students' files.
pub(crate) fn search_path() -> Vec<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).filter(|folder| folder.is_absolute()).collect()
}

fn system_places() -> &'static [PathBuf] {
    static PLACES: std::sync::LazyLock<Vec<PathBuf>> = std::sync::LazyLock::new(|| {
        let is_setting = |name: &str| SETTINGS.split(' ').any(|start| name.starts_with(start));
        let installed = ["/", "/usr", "/usr/local"].map(|top| installed_under(Path::new(top)));
        let files = SYSTEM_FILES.split(' ').map(PathBuf::from).filter(|file| file.exists());
        files.chain(installed.concat()).chain(entries(Path::new("/etc"), is_setting)).collect()
    });
    &PLACES
}

impl Access {
    /// The whole environment of a process that keeps its own files in `home` and `temporary`.
    pub fn environment(&self, home: &Path, temporary: &Path) -> Vec<(&'static str, OsString)> {
        let mut path = search_path();
        if kernel_contains() {
            // A shell would find a command there that it then cannot run.
            let places = || self.reads.iter().chain(system_places());
            path.retain(|folder| places().any(|place| folder.starts_with(place)));
        }
        let passed = PASSED_ON.split(' ').filter_map(|name| Some((name, env::var_os(name)?)));
        let homes = ["HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"].map(|name| (name, home));
        let temporaries = ["TMPDIR", "TEMP", "TMP"].map(|name| (name, temporary));
        let folders = homes.into_iter().chain(temporaries).map(|(name, path)| (name, path.into()));
        let users = ["USER", "USERNAME"].map(|name| (name, "student".into()));
        let path = ("PATH", env::join_paths(path).unwrap_or_default());
        passed.chain(folders).chain(users).chain([path]).collect()
    }
}
