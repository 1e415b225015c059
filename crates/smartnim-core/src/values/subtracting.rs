//! The values of games in which a move takes one of some amounts.

/// Heaps times amounts in one step.
const WORK_PER_STEP: usize = 10_000_000;

/// Adds values for a bounded time, up to `goal` at most. The amounts rise.
pub(super) fn extend(amounts: &[u64], values: &mut Vec<u16>, goal: usize) {
    // reached_by[v] is the latest heap that can move to value v, so it never needs clearing.
    let mut reached_by = vec![u32::MAX; amounts.len() + 2];
    for heap in values.len()..goal.min(values.len() + WORK_PER_STEP / (amounts.len() + 8)) {
        let fitting = amounts.partition_point(|&amount| amount <= heap as u64);
        for &amount in &amounts[..fitting] {
            reached_by[usize::from(values[heap - amount as usize])] = heap as u32;
        }
        let least_missing = reached_by.iter().take_while(|&&by| by == heap as u32).count();
        values.push(least_missing as u16);
    }
}
