//! The search among one heap's splits for one value.

use super::Moves;
use super::machine::vectorized;

/// Splits that are compared at once.
const CHUNK: usize = 64;
/// Splits that are tried for one take before the next take has its turn, at first.
const FIRST_ROUND: usize = 1024;

vectorized! {
    /// Looks for a split of `heap` that leaves the value `wanted`, among those whose smaller piece
    /// is at least `from`. Returns about how many splits were tried before one was found.
    pub(super) fn find_split(
        moves: &Moves,
        values: &[u16],
        heap: usize,
        from: usize,
        wanted: u16,
    ) -> Option<usize> {
        let mut tried = 0;
        let mut from = from;
        // A value that one take never leaves may be the first that another does.
        while from <= heap / 2 {
            let to = if moves.splitting.len() == 1 { heap } else { 2 * from + FIRST_ROUND };
            for (smaller, larger) in moves.splits(values, heap, from, to) {
                let (smaller_chunks, smaller_rest) = smaller.as_chunks::<CHUNK>();
                let (larger_rest, larger_chunks) = larger.as_rchunks::<CHUNK>();
                for (smaller, larger) in smaller_chunks.iter().zip(larger_chunks.iter().rev()) {
                    tried += CHUNK;
                    if any_leaves(smaller, larger, wanted) {
                        return Some(tried);
                    }
                }
                if any_leaves(smaller_rest, larger_rest, wanted) {
                    return Some(tried);
                }
            }
            from = to;
        }
        None
    }
}

/// Has no early exit, so that it compiles to vector instructions.
#[inline(always)]
fn any_leaves(smaller: &[u16], larger: &[u16], wanted: u16) -> bool {
    let mut found = false;
    for index in 0..smaller.len() {
        found |= smaller[index] ^ larger[smaller.len() - 1 - index] == wanted;
    }
    found
}
