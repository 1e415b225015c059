//! How much an archive may hold.

/// A larger file is a video or an installer, and is listed but not unpacked.
pub(super) const LARGEST_FILE_MIB: u64 = 16;
/// How many zips may lie one inside the other.
pub(super) const DEEPEST: usize = 4;

/// How much an archive may unpack to, together with the archives inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    pub bytes: u64,
    pub files: usize,
}

impl Allowance {
    /// For a zip that the teacher names. Each zip inside it has an allowance of its own, so that
    /// no student can use up another's.
    pub const CLASS: Self = Self { bytes: 4 << 30, files: 50_000 };
    pub const STUDENT: Self = Self { bytes: 256 << 20, files: 5_000 };
}
