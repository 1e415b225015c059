//! The chapters, in an order in which each needs the ones before it. Their texts are in
//! `chapters.ftl`.

mod linked_moves;
mod nim;
mod one_heap;
mod values;

use super::chapter::Chapter;

pub(super) static ALL: &[&Chapter] = &[
    &one_heap::UP_TO_THREE,
    &one_heap::HALF,
    &one_heap::CODE,
    &nim::MIRROR,
    &nim::XOR,
    &nim::LAST_LOSES,
    &values::GRUNDY,
    &values::SUMS,
    &linked_moves::FIBONACCI,
    &linked_moves::WYTHOFF,
    &values::KAYLES,
];
