//! Published answers, and answers worked out by other methods than the solver's.
#![allow(clippy::unwrap_used)]

use smartnim_core::{Amounts, Last, Move, Outcome, Position, PositionError, Rule, Rules};

fn position(rule: &str, heaps: &[u64]) -> Position {
    Position::new(Rules::new(rule.parse().unwrap()), heaps).unwrap()
}

#[test]
fn half_strict_values_are_oeis_a025480() {
    let values = [
        0, 0, 1, 0, 2, 1, 3, 0, 4, 2, 5, 1, 6, 3, 7, 0, 8, 4, 9, 2, 10, 5, 11, 1, 12, 6, 13, 3, 14,
        7, 15, 0, 16, 8, 17, 4, 18, 9, 19, 2, 20, 10, 21, 5, 22, 11, 23, 1, 24, 12, 25, 6, 26, 13,
        27, 3, 28, 14, 29, 7, 30, 15, 31, 0, 32, 16, 33, 8, 34, 17, 35, 4, 36, 18, 37, 9, 38, 19,
        39, 2, 40, 20, 41, 10,
    ];
    for (heap, value) in (0..).zip(values) {
        assert_eq!(position("half-strict", &[heap]).grundy_value(0), Some(value));
    }
}

#[test]
fn wythoff_pairs_are_oeis_a001950() {
    let pairs = [
        [1, 2],
        [3, 5],
        [4, 7],
        [6, 10],
        [8, 13],
        [9, 15],
        [11, 18],
        [12, 20],
        [14, 23],
        [16, 26],
        [17, 28],
        [19, 31],
        [21, 34],
        [22, 36],
        [24, 39],
        [25, 41],
        [27, 44],
        [29, 47],
        [30, 49],
        [32, 52],
    ];
    for smaller in 1..=32 {
        for larger in smaller..=60 {
            let lost = position("wythoff", &[larger, smaller]).outcome() == Outcome::Loss;
            assert_eq!(lost, pairs.contains(&[smaller, larger]));
        }
    }
}

#[test]
fn programming_judges_agree() {
    let samples: &[(&str, &str, Last, &[u64], Outcome)] = &[
        ("UVa 1482", "half-strict", Last::Wins, &[4, 4], Outcome::Loss),
        ("UVa 1482", "half-strict", Last::Wins, &[1, 2, 3], Outcome::Win),
        ("UVa 1482", "half-strict", Last::Wins, &[2, 4, 6], Outcome::Loss),
        ("UVa 1482", "half-strict", Last::Wins, &[1, 2, 1], Outcome::Win),
        ("UVa 12293", "half", Last::Loses, &[2], Outcome::Win),
        ("UVa 12293", "half", Last::Loses, &[3], Outcome::Loss),
        ("UVa 12293", "half", Last::Loses, &[4], Outcome::Win),
        ("HDU 1846", "max:2", Last::Wins, &[23], Outcome::Win),
        ("HDU 1846", "max:3", Last::Wins, &[4], Outcome::Loss),
        ("HDU 2516", "fibonacci", Last::Wins, &[2], Outcome::Loss),
        ("HDU 2516", "fibonacci", Last::Wins, &[13], Outcome::Loss),
        ("HDU 2516", "fibonacci", Last::Wins, &[10000], Outcome::Win),
        ("HDU 1907", "classic", Last::Loses, &[3, 5, 1], Outcome::Win),
        ("HDU 1907", "classic", Last::Loses, &[1], Outcome::Loss),
        ("CSES 1730", "classic", Last::Wins, &[5, 7, 2, 5], Outcome::Win),
        ("CSES 1730", "classic", Last::Wins, &[4, 1], Outcome::Win),
        ("CSES 1730", "classic", Last::Wins, &[3, 5, 6], Outcome::Loss),
    ];
    for &(judge, rule, last, heaps, outcome) in samples {
        let rules = Rules::new(rule.parse().unwrap()).with_last(last);
        assert_eq!(Position::new(rules, heaps).unwrap().outcome(), outcome, "{judge}");
    }
}

#[test]
fn half_leaves_a_power_of_two_less_one() {
    for exponent in 2..64 {
        let power = 1_u64 << exponent;
        assert_eq!(position("half", &[power - 1]).winning_move(), None);
        assert_eq!(position("half", &[power]).winning_move(), Some(Move::single(0, 1)));
        assert_eq!(
            position("half", &[power + (power - 2)]).winning_move(),
            Some(Move::single(0, power - 1))
        );
    }
    assert_eq!(position("half", &[u64::MAX]).outcome(), Outcome::Loss);
}

#[test]
fn huge_wythoff_pairs_match_an_integer_square_root() {
    for step in 0..500_u128 {
        let difference = 7_000_000_000_000_000_000 - step * 13_999_999_999_999_937;
        let smaller = ((difference + (5 * difference * difference).isqrt()) / 2) as u64;
        let larger = smaller + difference as u64;
        assert_eq!(position("wythoff", &[smaller, larger]).outcome(), Outcome::Loss);
        assert_eq!(position("wythoff", &[smaller + 1, larger + 1]).outcome(), Outcome::Win);
        assert_eq!(position("wythoff", &[smaller - 1, larger - 1]).outcome(), Outcome::Win);
    }
}

#[test]
fn a_proved_period_gives_the_values_of_a_plain_table() {
    for amounts in
        [&[2, 4, 7][..], &[1], &[9], &[2, 5, 7], &[4, 9, 12], &[1, 8, 31, 38, 39], &[6, 17, 40, 41]]
    {
        let set = Rule::Set(Amounts::new(amounts.iter().copied()).unwrap());
        set.prepare(&[u64::MAX], |_, _| {}).unwrap();
        let mut values: Vec<u64> = Vec::new();
        for heap in 0..20_000 {
            let reaches = |value| {
                amounts.iter().any(|&take| take <= heap && values[(heap - take) as usize] == value)
            };
            values.push((0..).find(|&value| !reaches(value)).unwrap());
            let solved = Position::new(Rules::new(set.clone()), [heap]).unwrap();
            assert_eq!(solved.grundy_value(0), values.last().copied(), "{amounts:?} {heap}");
        }
    }
}

#[test]
fn a_set_is_tabulated_only_as_far_as_needed() {
    let mut furthest = 0;
    "set:3,1000000".parse::<Rule>().unwrap().prepare(&[500], |done, _| furthest = done).unwrap();
    assert_eq!(furthest, 501);
}

#[test]
fn a_set_without_a_proved_period_names_its_largest_heap() {
    let rules = Rules::new("set:130003,211112,341115,450007,654324,791122,999983".parse().unwrap());
    let largest = (1 << 25) - 1;
    assert_eq!(
        Position::new(rules.clone(), [u64::MAX]),
        Err(PositionError::BeyondTable { largest })
    );
    assert!(Position::new(rules.clone(), [largest]).is_ok());
    assert!(Position::new(rules, [largest + 1]).is_err());
}
