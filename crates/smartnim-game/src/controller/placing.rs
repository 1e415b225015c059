//! What each edit of the move in hand means under a rule that splits, where a move has a place.

use smartnim_core::{Position, Span};

use super::edit::Edit;
use crate::cutting::{beside, nearest, resized, touched};

/// A board, and what is picked on it.
pub(super) struct Placing<'a> {
    pub(super) position: &'a Position,
    /// The heaps in the order in which they are drawn.
    pub(super) order: &'a [usize],
    pub(super) cursor: usize,
    pub(super) held: Option<Span>,
}

impl Placing<'_> {
    /// What is picked after an edit.
    pub(super) fn after(&self, edit: &Edit) -> Option<Span> {
        let Self { position, held, cursor, .. } = *self;
        let size = |heap: usize| position.heaps().get(heap).copied().unwrap_or(0);
        match (edit, held) {
            (&Edit::Touch { heap, item }, _) => {
                touched(position, held, Span { heap, before: item, count: 1 })
            }
            (&Edit::Cover(span), _) => nearest(position, span),
            (Edit::Pick { count: 0, .. } | Edit::Point(_) | Edit::Clear, _) => None,
            (&Edit::Pick { heap, count }, _) => {
                nearest(position, Span { heap, before: size(heap).saturating_sub(count), count })
            }
            (&Edit::More(heap), _) if held.is_none_or(|held| held.heap != heap) => {
                self.enter(heap, true)
            }
            (Edit::Left | Edit::ManyFewer, None) => self.enter(cursor, false),
            (Edit::Right | Edit::ManyMore | Edit::Toggle, None) => self.enter(cursor, true),
            (Edit::Left, Some(held)) => self.walk(held, false),
            (Edit::Right, Some(held)) => self.walk(held, true),
            (Edit::More(_), Some(held)) => resized(position, held, true).or(Some(held)),
            (Edit::Fewer(_), Some(held)) => resized(position, held, false),
            (Edit::Toggle, Some(held)) => resized(position, held, true),
            (Edit::ManyMore | Edit::ManyFewer, Some(held)) => {
                let stride = (size(held.heap) / 10).max(5);
                let before = match edit {
                    Edit::ManyMore => held.before.saturating_add(stride),
                    _ => held.before.saturating_sub(stride),
                };
                nearest(position, Span { before: before.min(size(held.heap) - held.count), ..held })
            }
            _ => held,
        }
    }

    /// The first place in a heap, coming from the left or from the right.
    fn enter(&self, heap: usize, is_rightward: bool) -> Option<Span> {
        let size = *self.position.heaps().get(heap)?;
        let least = self.position.cut_takes(heap).first().copied().unwrap_or(1);
        let count = self.held.map_or(least, |held| held.count).min(size);
        let before = if is_rightward { 0 } else { size - count };
        nearest(self.position, Span { heap, before, count })
    }

    /// The next place on the board, which may be in another heap. At the edge it stays.
    fn walk(&self, held: Span, is_rightward: bool) -> Option<Span> {
        let mut order = self.order.to_vec();
        if !is_rightward {
            order.reverse();
        }
        let mut further = order.into_iter().skip_while(|&heap| heap != held.heap).skip(1);
        beside(self.position, held, is_rightward)
            .or_else(|| further.find_map(|heap| self.enter(heap, is_rightward)))
            .or(Some(held))
    }
}
