//! How much an archive, and all that is handed in, may hold.

/// A larger file is a video or an installer, and is listed but not unpacked.
pub(crate) const LARGEST_FILE_MIB: u64 = 16;
/// How many archives may lie one inside the other.
pub(crate) const DEEPEST: usize = 4;
/// Source code stays in memory, and so has limits far below those of other files.
pub(crate) const STUDENT_CODE_MIB: u64 = 16;

/// What all the paths of one check hold together.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Total {
    pub files: usize,
    pub unpacked_bytes: u64,
    pub code_bytes: u64,
}

impl Total {
    /// More than this is no class, but a home folder that was named by mistake or a zip bomb.
    pub const MOST: Self = Self { files: 200_000, unpacked_bytes: 8 << 30, code_bytes: 128 << 20 };

    pub(super) fn is_too_much(self) -> bool {
        self.files > Self::MOST.files
            || self.unpacked_bytes > Self::MOST.unpacked_bytes
            || self.code_bytes > Self::MOST.code_bytes
    }
}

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
