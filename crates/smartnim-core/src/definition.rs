//! What a rule says about itself: its names, its moves, and the heaps that suit it.

use std::num::NonZeroU64;

use crate::chance::{Bits, ticket};
use crate::splitting::Splitter;
use crate::theory::{Solver, State};
use crate::{Last, Move, MoveError, RuleError, Takes, read_number};

/// The facts about a rule that hold whatever its numbers: `max:3` and `max:5` are of one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleKind {
    /// The name, such as `max`. The keys of the rule's texts are made from it.
    pub name: &'static str,
    /// How the rule is written, for help texts, such as `max:K`.
    pub pattern: &'static str,
    /// A rule of this kind, from which menus and tests begin, such as `max:3`.
    pub example: &'static str,
    /// The ending that applies unless another is asked for.
    pub usual_last: Last,
    /// Whether a game can end with items left, so that "the last item" would be the wrong words.
    pub can_leave_items: bool,
}

impl RuleKind {
    /// The numbers of the example, if rules of this kind have numbers.
    pub fn example_numbers(&self) -> Option<&'static str> {
        self.example.split_once(':').map(|(_, numbers)| numbers)
    }
}

/// The heaps that are dealt for a rule when the player names none. Seeds depend on these figures,
/// so those of a released rule never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsualHeaps {
    /// How many heaps make a good game.
    pub count: usize,
    /// What the size of a lone heap is multiplied by, so that large takes do not end the game at once.
    pub scale: u64,
    /// The most items that may be dealt in all.
    pub largest: u64,
}

impl UsualHeaps {
    /// So many heaps of ordinary sizes.
    pub(crate) const fn ordinary(count: usize) -> Self {
        Self { count, scale: 1, largest: u64::MAX }
    }
}

/// A rule with its numbers, which it borrows for `'a`. The defaults suit a rule without numbers
/// under which a move takes as much as it likes from one heap.
pub(crate) trait Definition<'a>: Solver {
    /// The heaps to deal for games and puzzles.
    fn usual_heaps(&self) -> UsualHeaps;

    /// The numbers that follow the colon in the rule's name.
    fn numbers(&self) -> Vec<String> {
        Vec::new()
    }

    /// The counts that a move may take from a heap of this size.
    fn takes(&self, heap: u64) -> Takes<'a> {
        Takes::up_to(heap)
    }

    /// The most that a move takes however large the heap, if there is such a ceiling.
    fn largest_take(&self) -> Option<u64> {
        None
    }

    /// The number of heaps, where only one number is allowed.
    fn heap_count(&self) -> Option<usize> {
        None
    }

    /// The most heaps that one move may take from.
    fn heaps_per_move(&self) -> usize {
        1
    }

    /// The game, under a rule whose moves can split a heap.
    fn splitter(&self) -> Option<&'a Splitter> {
        None
    }

    /// A cap on the next take that follows from the previous move.
    fn limit(&self, _heaps: &[u64], _previous: Option<&Move>) -> Option<u64> {
        None
    }

    /// Judges a move whose takes are each legal on their own.
    fn check_together(&self, _candidate: &Move) -> Result<(), MoveError> {
        Ok(())
    }

    /// A uniformly random move in a position that has one.
    fn random_move(&self, state: State, bits: Bits) -> Option<Move> {
        if let Some(game) = self.splitter() {
            return game.random_move(state.heaps, bits);
        }
        let takes = |heap: u64| self.takes(heap).capped(state.limit);
        let (heap, index) = ticket(state.heaps.iter().map(|&heap| takes(heap).len()), bits)?;
        Some(Move::single(heap, takes(state.heaps[heap]).get(index)?))
    }
}

/// Reads the K of a rule such as `max:K`.
pub(crate) fn read_positive(text: &str) -> Result<NonZeroU64, RuleError> {
    NonZeroU64::new(read_number(text)?).ok_or(RuleError::Zero)
}
