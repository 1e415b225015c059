//! The names of heaps.

/// What a heap is called: `A` to `Z`, and from the 27th on its number.
///
/// ```
/// assert_eq!(smartnim_core::heap_label(1), "B");
/// assert_eq!(smartnim_core::heap_label(26), "27");
/// ```
pub fn heap_label(heap: usize) -> String {
    ('A'..='Z').nth(heap).map_or_else(|| heap.saturating_add(1).to_string(), String::from)
}
