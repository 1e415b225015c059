//! The division of values into rare and common ones, known as a sparse space.
//!
//! Choose some bits, and call a value common if an odd number of them are set in it, and rare
//! otherwise. The XOR of two common values is then rare, and so is that of two rare ones: a split
//! leaves a common value only if one of its pieces is rare. In many games the bits can be chosen so
//! that only a few hundred heaps are ever rare.
//!
//! In some games the heap's own parity has to count as one of the bits. That works as long as the
//! takes that split are all even or all odd, since the pieces' parities then add up to the heap's.

use super::Moves;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Classes {
    /// The chosen bits of a [`symbol`].
    bits: usize,
    /// A take that splits.
    take: usize,
}

/// A value with its heap's parity as a further bit.
#[inline(always)]
fn symbol(value: u16, heap: usize, take: usize) -> usize {
    usize::from(value) << 1 | (heap + take) & 1
}

impl Classes {
    /// The division under which the fewest of these heaps are rare, and how many are.
    pub(super) fn best(moves: &Moves, values: &[u16], largest: u16) -> (Self, usize) {
        let take = moves.splitting.first().copied().unwrap_or(0);
        let mut balance = vec![0_i32; 2 * (usize::from(largest) + 1).next_power_of_two()];
        for (heap, &value) in values.iter().enumerate() {
            balance[symbol(value, heap, take)] += 1;
        }
        // The Walsh–Hadamard transform turns the count of each symbol into, for each choice of
        // bits, the number of rare heaps less the number of common ones.
        for level in 0..balance.len().ilog2() {
            for pair in balance.chunks_exact_mut(2 << level) {
                let (without, with) = pair.split_at_mut(1 << level);
                for (without, with) in without.iter_mut().zip(with) {
                    (*without, *with) = (*without + *with, *without - *with);
                }
            }
        }
        let parity_counts = moves.splitting.iter().all(|other| other % 2 == take % 2);
        let choices = (0..balance.len()).step_by(if parity_counts { 1 } else { 2 });
        let bits = choices.min_by_key(|&bits| balance[bits]).unwrap_or(0);
        (Self { bits, take }, values.len().saturating_add_signed(balance[bits] as isize) / 2)
    }

    /// Whether `value` is rare, as the value of `heap` or as one that a split of `heap` leaves.
    #[inline(always)]
    pub(super) fn is_rare(self, value: u16, heap: usize) -> bool {
        (symbol(value, heap, self.take) & self.bits).count_ones().is_multiple_of(2)
    }

    /// The value without the lowest of the chosen bits, of which there must be one.
    ///
    /// Whoever knows a value's class and its heap can restore that bit, and the index of an XOR is
    /// the XOR of the indices. Working with indices therefore halves the values to deal with.
    #[inline(always)]
    pub(super) fn index(self, value: u16) -> usize {
        let below = (1 << (self.bits >> 1).trailing_zeros()) - 1;
        usize::from(value) & below | usize::from(value) >> 1 & !below
    }

    /// The index of the value of `heap`, if that value is common.
    #[inline(always)]
    pub(super) fn common_index(self, value: u16, heap: usize) -> Option<usize> {
        (!self.is_rare(value, heap)).then(|| self.index(value))
    }
}
