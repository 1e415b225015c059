//! Uniform draws from a source of random bits.
//!
//! Written here because a seed's games must never change, and no library promises that of its
//! range sampling.

/// A source of uniformly random 64-bit words.
pub(crate) type Bits<'a> = &'a mut dyn FnMut() -> u64;

/// A uniform number in `0..bound`, or 0 for an empty range.
pub fn below(bound: u128, bits: &mut dyn FnMut() -> u64) -> u128 {
    if bound <= 1 {
        return 0;
    }
    let mask = u128::MAX >> (bound - 1).leading_zeros();
    loop {
        let mut drawn = u128::from(bits());
        if mask > u128::from(u64::MAX) {
            drawn |= u128::from(bits()) << 64;
        }
        if drawn & mask < bound {
            return drawn & mask;
        }
    }
}

/// Draws one ticket from groups of the given sizes: the group, and the ticket's place in it.
pub(crate) fn ticket(sizes: impl Iterator<Item = u64> + Clone, bits: Bits) -> Option<(usize, u64)> {
    let mut place = below(sizes.clone().map(u128::from).sum(), bits);
    for (group, size) in sizes.enumerate() {
        if place < u128::from(size) {
            return Some((group, place as u64));
        }
        place -= u128::from(size);
    }
    None
}
