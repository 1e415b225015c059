//! Which moves there are. A move either takes from the end of a heap, or cuts it: it takes some
//! items, or none, from inside, and leaves a piece on either side.

use super::Splitter;
use crate::chance::{Bits, ticket};
use crate::values::TableGame;
use crate::{Move, MoveError, Takes};

impl Splitter {
    fn table_game(&self) -> Option<&TableGame> {
        self.values().map(|values| values.game())
    }

    /// The most that a move takes, if there is such a ceiling.
    pub(crate) fn largest_take(&self) -> Option<u64> {
        match self.table_game()? {
            TableGame::Octal(code) => Some(code.largest_take()),
            _ => None,
        }
    }

    /// The counts that may be taken without splitting the heap.
    pub(crate) fn end_takes(&self, heap: u64) -> Takes<'static> {
        match self.table_game() {
            None => Takes::up_to(heap),
            Some(TableGame::Octal(code)) => {
                let fits = |&take: &u64| match take == heap {
                    true => code.may_empty(take),
                    false => code.may_shrink(take),
                };
                Takes::among((1..=heap.min(code.largest_take())).filter(fits))
            }
            Some(_) => Takes::up_to(0),
        }
    }

    /// The counts that a cut may take from a heap that is large enough, rising.
    pub(crate) fn cut_takes(&self) -> impl Iterator<Item = u64> + Clone {
        (0..=self.largest_take().unwrap_or(0)).filter(|&take| match self.table_game() {
            Some(TableGame::Octal(code)) => code.may_split(take),
            _ => true,
        })
    }

    /// Whether the two pieces must differ in size.
    pub(crate) fn is_unequal(&self) -> bool {
        self.table_game() == Some(&TableGame::Grundy)
    }

    /// At how many places a heap can be cut by taking `take`, which is one of [`Self::cut_takes`].
    pub(crate) fn cut_count(&self, heap: u64, take: u64) -> u64 {
        let rest = heap.saturating_sub(take);
        rest.saturating_sub(1 + u64::from(self.is_unequal() && rest.is_multiple_of(2)))
    }

    pub(crate) fn has_move(&self, heap: u64) -> bool {
        !self.end_takes(heap).is_empty()
            || self.cut_takes().any(|take| self.cut_count(heap, take) > 0)
    }

    /// Judges taking `take` from a heap and splitting off a piece of at least 1.
    pub(crate) fn check_cut(&self, heap: u64, take: u64, piece: u64) -> Result<(), MoveError> {
        let kept = heap.saturating_sub(take).saturating_sub(piece);
        if kept == 0 {
            Err(MoveError::PiecesTooLarge { size: heap })
        } else if !self.cut_takes().any(|allowed| allowed == take) {
            Err(MoveError::CannotSplit { take })
        } else if self.is_unequal() && kept == piece {
            Err(MoveError::EqualPieces)
        } else {
            Ok(())
        }
    }

    /// Each move on a small heap, as the take and the piece that is split off, which may be 0.
    pub(super) fn moves(&self, heap: u64) -> impl Iterator<Item = (u64, u64)> {
        let ends = self.end_takes(heap);
        let cuts = self.cut_takes().flat_map(move |take| {
            let rest = heap.saturating_sub(take);
            let pieces = (1..rest).filter(move |&piece| !self.is_unequal() || 2 * piece != rest);
            pieces.map(move |piece| (take, piece))
        });
        (0..ends.len()).filter_map(move |index| Some((ends.get(index)?, 0))).chain(cuts)
    }

    /// A uniformly random move. Each place to cut is a move of its own, and each take from an end.
    pub(crate) fn random_move(&self, heaps: &[u64], bits: Bits) -> Option<Move> {
        // For each heap, one group of moves for its end and then one for each take of a cut.
        let takes: Vec<u64> = self.cut_takes().collect();
        let groups = heaps.iter().flat_map(|&heap| {
            let cuts = takes.iter().map(move |&take| self.cut_count(heap, take));
            [self.end_takes(heap).len()].into_iter().chain(cuts)
        });
        let (group, index) = ticket(groups, bits)?;
        let (heap, way) = (group / (takes.len() + 1), group % (takes.len() + 1));
        let Some(take) = way.checked_sub(1).map(|way| takes[way]) else {
            return Some(Move::single(heap, self.end_takes(heaps[heap]).get(index)?));
        };
        let rest = heaps[heap] - take;
        let is_past_middle = self.is_unequal() && rest.is_multiple_of(2) && index + 1 >= rest / 2;
        Some(Move::splitting(heap, take, index + 1 + u64::from(is_past_middle)))
    }
}
