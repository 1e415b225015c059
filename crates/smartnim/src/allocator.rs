//! Memory for the static program.
//!
//! musl's allocator hands pages back to the system the moment they are free, and asks for them
//! again at the next string, so small blocks come from dlmalloc instead. Large ones stay with musl,
//! which can grow them without a copy and zero them without touching them.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;

use dlmalloc::GlobalDlmalloc;

/// From this size on, musl gives a block a mapping of its own.
const LARGE: usize = 128 << 10;

#[global_allocator]
static ALLOCATOR: BySize = BySize;

struct BySize;

/// `check` forks while other threads allocate, and the child allocates before it runs a program.
pub fn prepare_for_forks() {
    // SAFETY: this only registers handlers that hold dlmalloc's lock across a fork.
    unsafe { dlmalloc::enable_alloc_after_fork() }
}

fn owner(size: usize) -> &'static dyn GlobalAlloc {
    if size < LARGE { &GlobalDlmalloc } else { &System }
}

// SAFETY: a block's size names the allocator that it came from, and `realloc` keeps that true.
// Everything else that the callers promise is passed on.
unsafe impl GlobalAlloc for BySize {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { owner(layout.size()).alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe { owner(layout.size()).alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { owner(layout.size()).dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        unsafe {
            if (size < LARGE) == (layout.size() < LARGE) {
                return owner(size).realloc(block, layout, size);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                ptr::copy_nonoverlapping(block, moved, size.min(layout.size()));
                self.dealloc(block, layout);
            }
            moved
        }
    }
}
