//! One file for each rule, and the registry that lists them.

mod classic;
mod fibonacci;
mod grundy;
mod half;
mod half_strict;
mod kayles;
mod lasker;
mod max;
mod moore;
mod octal;
mod set;
mod wythoff;

use std::num::NonZeroU64;

use crate::registry::registry;
use crate::{Amounts, OctalCode};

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
    /// `kayles`: one item or two neighbours from anywhere in a row, which may fall in two.
    kayles::Kayles,
    /// `grundy`: nothing, but one heap is split into two unequal heaps.
    grundy::Grundy,
    /// `lasker`: any number from one heap, or nothing if the heap is split in two.
    lasker::Lasker,
    /// `octal:CODE`: what the code allows.
    octal::Octal(code: OctalCode),
}
