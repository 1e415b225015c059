//! The closed form of Lasker's Nim: the values run 0, 1, 2, 4, 3, 5, 6, 8, 7, …

use std::ops::ControlFlow;

use crate::Move;
use crate::theory::Visit;

/// What is added to a heap above 0 to give its value, by the heap's remainder on dividing by 4.
const OFFSETS: [i128; 4] = [-1, 0, 0, 1];

/// The values only swap neighbours, so this is also the one heap that has a given value.
fn swapped(number: i128) -> i128 {
    if number == 0 { 0 } else { number + OFFSETS[(number & 3) as usize] }
}

pub(super) fn value(heap: u64) -> u128 {
    swapped(heap.into()) as u128
}

/// The moves on one heap that leave the value `target`: the take, then the splits.
pub(super) fn each_move_to(heap: usize, size: u64, target: u128, visit: Visit) -> ControlFlow<()> {
    let (size, target) = (i128::from(size), target as i128);
    if swapped(target) < size {
        visit(Move::single(heap, (size - swapped(target)) as u64))?;
    }
    // The remainder of the piece fixes both offsets, and so the sum of the two values. Two numbers
    // with a known sum and XOR share the bits of half the difference, and divide the XOR's bits
    // between them in any way.
    for remainder in 0..4 {
        let offset = OFFSETS[remainder as usize];
        let sum = size + offset + OFFSETS[((size - remainder) & 3) as usize];
        let (shared, low_bits) = ((sum - target) / 2, (remainder + offset) & 3);
        let is_possible = sum >= target && (sum - target) % 2 == 0 && shared & target == 0;
        if !is_possible || low_bits & !target != shared & 3 {
            continue;
        }
        let (free, mut chosen) = (target & !3, 0);
        loop {
            let piece = (shared | low_bits | chosen) - offset;
            if 0 < piece && piece < size {
                visit(Move::splitting(heap, 0, piece as u64))?;
            }
            // The next subset of the free bits.
            chosen = (chosen - free) & free;
            if chosen == 0 {
                break;
            }
        }
    }
    ControlFlow::Continue(())
}
