//! The ways in which a player changes the move in hand.

use smartnim_core::Span;

/// A change to the move in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    /// The text beside the board is now this. A bare number counts for the heap at the cursor, and
    /// joins what is picked in other heaps.
    Type(String),
    /// The whole move is now this text, in place of whatever was picked.
    Write(String),
    /// Picks the nearest legal count in a heap; 0 puts its items back.
    Pick {
        /// The heap, from 0.
        heap: usize,
        /// How many.
        count: u64,
    },
    /// Picks the next larger legal count in a heap.
    More(usize),
    /// Picks the next smaller legal count in a heap.
    Fewer(usize),
    /// Picks a tenth of the range more at the cursor.
    ManyMore,
    /// Picks a tenth of the range fewer at the cursor.
    ManyFewer,
    /// Moves the cursor to a heap.
    Point(usize),
    /// Leaves the heap at the cursor out of the move, or brings it in with as many as the others.
    Toggle,
    /// Under a rule that splits: points at one item, to pick it, add it or put it back.
    Touch {
        /// The heap, from 0.
        heap: usize,
        /// The item, from 0.
        item: u64,
    },
    /// Under a rule that splits: picks these items, or this gap, or the nearest that are legal.
    Cover(Span),
    /// Under a rule that splits: moves what is picked to the next place on the left.
    Left,
    /// The same to the right.
    Right,
    /// Puts everything back.
    Clear,
}
