//! One file for each rule, and the registry that lists them.

mod classic;
mod fibonacci;
mod half;
mod half_strict;
mod max;
mod moore;
mod set;
mod wythoff;

use std::num::NonZeroU64;

use crate::Amounts;
use crate::registry::registry;

// Menus and help list the rules in this order.
registry! {
    /// `half`: from 1 to half of one heap; a heap of 1 may be taken.
    #[default]
    half::Half,
    /// `half-strict`: from 1 to half of one heap; a heap of 1 has no move.
    half_strict::HalfStrict,
    /// `classic`: any number from one heap.
    classic::Classic,
    /// `max:K`: from 1 to K from one heap.
    max::Max(most: NonZeroU64),
    /// `set:A,B,…`: one of the amounts from one heap. The list may have ranges, as in
    /// `set:1,3..14`, or be `squares`, `fibonacci` or `powers-of-2`.
    set::Set(amounts: Amounts),
    /// `fibonacci`: at first anything but all, then up to twice the previous take.
    fibonacci::Fibonacci,
    /// `wythoff`: any number from one of two heaps, or the same number from both.
    wythoff::Wythoff,
    /// `moore:K`: any numbers from 1 to K heaps.
    moore::Moore(most: NonZeroU64),
}
