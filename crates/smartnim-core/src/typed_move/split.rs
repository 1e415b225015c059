//! Moves as people type them under a rule that splits: `3+4` for the two heaps that are left,
//! `2@5` for two items from the fifth on, and `2` for two from the end. The heap goes in front.

use super::split_heap;
use crate::notation::{read_folded, without_verb};
use crate::{Move, MoveError, NumberError, Position, Span};

impl Position {
    pub(super) fn read_split(&self, folded: &str) -> Result<Move, MoveError> {
        let text = without_verb(folded);
        let (heap, rest) = match split_heap(text) {
            Some(named) => named,
            None if folded.is_empty() => return Err(NumberError::Empty.into()),
            None => (self.only_open_heap()?, text),
        };
        let heaps = self.heaps().len();
        let size = *self.heaps().get(heap).ok_or(MoveError::NoSuchHeap { heaps })?;
        let number = |text: &str| match read_folded(text.trim()) {
            Err(NumberError::Empty | NumberError::NotANumber | NumberError::Several) => {
                Err(MoveError::NotASplit)
            }
            read => Ok(read?),
        };
        let typed = if let Some((kept, piece)) = rest.trim_start_matches('+').split_once('+') {
            let (before, piece) = (number(kept)?, number(piece)?);
            let count = size.checked_sub(before).and_then(|rest| rest.checked_sub(piece));
            let span = count.map(|count| Span { heap, before, count });
            span.and_then(|span| self.move_at(span)).ok_or(MoveError::PiecesTooLarge { size })?
        } else if let Some((count, first)) = rest.split_once('@') {
            let count = if count.trim().is_empty() { 1 } else { number(count)? };
            let span = number(first)?.checked_sub(1).map(|before| Span { heap, before, count });
            span.and_then(|span| self.move_at(span)).ok_or(MoveError::OutsideHeap { size })?
        } else {
            Move::single(heap, number(rest)?)
        };
        self.check(&typed)?;
        Ok(typed)
    }

    /// The heap that a move means when it names none.
    fn only_open_heap(&self) -> Result<usize, MoveError> {
        let mut open = (0..self.heaps().len()).filter(|&heap| self.has_move(heap));
        let heap = open.next().ok_or(MoveError::GameOver)?;
        open.next().map_or(Ok(heap), |_| Err(MoveError::SplitHeapNotNamed))
    }
}
