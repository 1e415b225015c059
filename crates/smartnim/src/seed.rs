//! The program's only source of chance.

/// A seed that is short enough to copy from a screen.
pub fn fresh_seed() -> u64 {
    let from_clock = || std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64;
    getrandom::u64().unwrap_or_else(|_| from_clock()) % 1_000_000_000
}
