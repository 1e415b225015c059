//! The move in hand: the board and the text field are two ways of editing it.

use smartnim_core::{Move, Position};
use smartnim_game::frontend::{Draft, say};

#[derive(Clone, Debug, Default)]
pub(crate) struct Selection {
    draft: Draft,
    typed: String,
    /// The heap that was touched last.
    touched: Option<usize>,
}

impl Selection {
    pub(crate) fn of(position: &Position, chosen: &Move) -> Self {
        let touched = chosen.takes().last().map(|(heap, _)| heap);
        Self { draft: Draft::of(chosen), typed: say::notation(position, chosen), touched }
    }

    /// Keeps the text as it was typed, and selects what it says if that is a legal move.
    pub(crate) fn typed_as(position: &Position, text: &str) -> Self {
        let chosen = position.read_move(text).unwrap_or_default();
        Self { typed: text.to_owned(), ..Self::of(position, &chosen) }
    }

    pub(crate) fn edit(&mut self, position: &Position, heap: usize, change: impl Fn(&mut Draft)) {
        change(&mut self.draft);
        self.touched = Some(heap);
        self.typed = say::notation(position, &self.chosen().unwrap_or_default());
    }

    pub(crate) fn chosen(&self) -> Option<Move> {
        self.draft.to_move()
    }

    pub(crate) fn typed(&self) -> &str {
        &self.typed
    }

    /// The heap that "more" and "fewer" act on.
    pub(crate) fn active_heap(&self, position: &Position) -> usize {
        let has_move = |&heap: &usize| !position.takes(heap).is_empty();
        self.touched.into_iter().chain(0..position.heaps().len()).find(has_move).unwrap_or(0)
    }
}
