//! A number as a sum of Fibonacci numbers, no two of them neighbours.

/// 1, 1, 2, 3, 5, …, up to the first that exceeds 2^64.
pub(crate) const FIBONACCI: [u128; 94] = {
    let mut numbers = [1; 94];
    let mut index = 2;
    while index < numbers.len() {
        numbers[index] = numbers[index - 1] + numbers[index - 2];
        index += 1;
    }
    numbers
};

/// The terms' places in [`FIBONACCI`], largest first. Place 0 is never used.
pub(crate) fn places(number: u64) -> impl Iterator<Item = usize> {
    let mut rest = u128::from(number);
    let fitting = FIBONACCI.partition_point(|&term| term <= rest);
    (1..fitting).rev().filter(move |&place| {
        let fits = FIBONACCI[place] <= rest;
        if fits {
            rest -= FIBONACCI[place];
        }
        fits
    })
}

/// The terms, largest first.
pub(crate) fn terms(number: u64) -> impl Iterator<Item = u64> {
    places(number).map(|place| FIBONACCI[place] as u64)
}
