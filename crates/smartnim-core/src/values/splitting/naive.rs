//! The solver that tries every move of every heap. The tests hold the fast ones against it.

use super::Moves;

/// The value of the heap that follows those in `values`.
pub(super) fn next_value(moves: &Moves, values: &[u16]) -> usize {
    let heap = values.len();
    let largest = values.iter().copied().max().unwrap_or(0);
    let mut reached = vec![false; (usize::from(largest) + 1).next_power_of_two()];
    reached[0] = moves.emptying.contains(&heap);
    for &take in moves.shrinking.iter().filter(|&&take| take < heap) {
        reached[usize::from(values[heap - take])] = true;
    }
    for rest in moves.splitting.iter().filter_map(|&take| heap.checked_sub(take)) {
        for piece in (1..rest).filter(|piece| !moves.unequal || 2 * piece != rest) {
            reached[usize::from(values[piece] ^ values[rest - piece])] = true;
        }
    }
    reached.iter().take_while(|&&reached| reached).count()
}
