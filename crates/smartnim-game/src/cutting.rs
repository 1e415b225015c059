//! Finding legal moves near a place, under the rules that split a heap. Each function gives a legal
//! span or none, so a board needs no rules.

use smartnim_core::{Move, Outcome, Position, Rule, Span};

/// The legal span on the same heap that is most like `wanted`: one that takes items if that does,
/// and a bare cut if it does not, as far as the rule allows.
pub(crate) fn nearest(position: &Position, wanted: Span) -> Option<Span> {
    let size = *position.heaps().get(wanted.heap)?;
    let takes = position.takes(wanted.heap);
    let from_an_end = [wanted.count, wanted.end(), size.saturating_sub(wanted.before)]
        .into_iter()
        .flat_map(|count| [takes.at_most(count), takes.above(count)]);
    let counts = position.cut_takes(wanted.heap).into_iter().chain(from_an_end.flatten());
    counts.flat_map(|count| places(position, Span { count, ..wanted })).min_by_key(|span| {
        let distance = u128::from(span.before.abs_diff(wanted.before))
            + u128::from(span.end().abs_diff(wanted.end()));
        ((span.count == 0) != (wanted.count == 0), distance, u64::MAX - span.before)
    })
}

/// The legal spans of this count that lie near this one or near an end of the heap. Only the ends
/// and the exact middle can be exceptions to a rule, so the nearest legal place is among them.
fn places(position: &Position, near: Span) -> impl Iterator<Item = Span> + '_ {
    let last = position.heaps()[near.heap].saturating_sub(near.count);
    let around = |place: u64| (-2..=2).filter_map(move |step| place.checked_add_signed(step));
    let befores = [near.before, 0, last].into_iter().flat_map(around);
    befores.map(move |before| Span { before, ..near }).filter(|&span| position.allows(span))
}

/// What pointing at an item picks. Beside what is held it joins that, and on it, it lets go.
pub(crate) fn touched(position: &Position, held: Option<Span>, item: Span) -> Option<Span> {
    let size = *position.heaps().get(item.heap).filter(|&&size| item.before < size)?;
    let takes_any_number =
        position.rules().rule().largest_take().is_none() && !position.takes(item.heap).is_empty();
    let count = if takes_any_number { size.saturating_sub(item.before) } else { 1 };
    let alone = nearest(position, Span { count, ..item });
    let Some(held) = held.filter(|held| held.heap == item.heap) else { return alone };
    let before = held.before.min(item.before);
    let joined = Span { before, count: held.end().max(item.end()) - before, ..held };
    if held.count > 0 && joined.count - held.count == 1 && position.allows(joined) {
        return Some(joined);
    }
    alone.filter(|&alone| alone != held)
}

/// The next legal place to the right or the left, in the same heap.
pub(crate) fn beside(position: &Position, held: Span, is_rightward: bool) -> Option<Span> {
    let is_further =
        |span: &Span| span.before != held.before && (span.before > held.before) == is_rightward;
    places(position, held).filter(is_further).min_by_key(|span| span.before.abs_diff(held.before))
}

/// The next larger or smaller legal count, as near to the same place as may be.
pub(crate) fn resized(position: &Position, held: Span, is_larger: bool) -> Option<Span> {
    let takes = position.takes(held.heap);
    let from_an_end = [takes.above(held.count), takes.at_most(held.count.saturating_sub(1))];
    let counts = position.cut_takes(held.heap).into_iter().chain(from_an_end.into_iter().flatten());
    let count = counts
        .filter(|&count| count != held.count && (count > held.count) == is_larger)
        .min_by_key(|count| count.abs_diff(held.count))?;
    places(position, Span { count, ..held }).min_by_key(|span| span.before.abs_diff(held.before))
}

/// One or two legal moves of different kinds, to show the notation by. An example must not give the
/// answer away, so it is a winning move only where no other of those that are tried is legal.
pub fn examples(position: &Position) -> Vec<Move> {
    let open = (0..position.heaps().len()).rev().filter(|&heap| position.has_move(heap));
    let Some(heap) = open.max_by_key(|&heap| position.heaps()[heap]) else { return Vec::new() };
    let before = (position.heaps()[heap] / 4).clamp(1, 3);
    let tried = [before, before + 1, 0].into_iter().flat_map(|it| examples_at(position, heap, it));
    let mut tried: Vec<(Position, Move)> =
        tried.filter_map(|example| Some((position.after(&example).ok()?, example))).collect();
    let loses = |(left, _): &(Position, Move)| left.outcome() == Outcome::Win;
    if tried.iter().any(loses) {
        tried.retain(loses);
    }
    let Some((left, first)) = tried.first() else { return Vec::new() };
    let kind = |example: &Move| (example.count(heap), example.split().is_some());
    let second = tried.iter().find(|(other, it)| other != left && kind(it) != kind(first));
    [first].into_iter().chain(second.map(|(_, second)| second)).cloned().collect()
}

/// A cut near this place, and a move of another kind.
fn examples_at(position: &Position, heap: usize, before: u64) -> Vec<Move> {
    let count = position.cut_takes(heap).first().copied().unwrap_or(1);
    let first = nearest(position, Span { heap, before, count });
    let second = match position.takes(heap).least() {
        Some(count) if *position.rules().rule() != Rule::Kayles => Some(Move::single(heap, count)),
        _ => first.and_then(|first| position.move_at(resized(position, first, true)?)),
    };
    first.and_then(|span| position.move_at(span)).into_iter().chain(second).collect()
}

/// The move of a position that leaves no choice, where a cut and its mirror image count as one.
pub(crate) fn only_move(position: &Position, heap: usize) -> Option<Move> {
    let size = position.heaps()[heap];
    let first = nearest(position, Span { heap, before: 0, count: 0 })?;
    let mirror = size - first.end();
    let is_alone = places(position, first)
        .all(|span| [first.before, mirror].contains(&span.before))
        && [true, false].into_iter().all(|way| resized(position, first, way).is_none());
    position.move_at(first).filter(|_| is_alone)
}
