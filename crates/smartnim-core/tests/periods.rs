//! The tables of Grundy values: their periods, their steps and their budgets.

#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use smartnim_core::values::{Octal, Period, Step, Table, TableGame, Values};
use smartnim_core::{PositionError, RuleError};

fn octal(code: &str) -> TableGame {
    TableGame::Octal(code.parse().unwrap())
}

fn work_out(game: TableGame, last: Option<u64>) -> Table {
    Table::work_out(game, last, &mut |_, _| {})
}

/// The code, preperiod and period, from the tables of solved games at
/// github.com/tczajka/octal-games. `bench/period` checks 0.354, which takes too long here.
const PUBLISHED: [(&str, u64, u64); 14] = [
    ("4.", 1, 2),
    ("0.51", 1, 1),
    ("4.12", 6, 7),
    ("0.17", 33, 34),
    ("0.137", 52, 34),
    ("0.07", 53, 34),
    ("0.4", 54, 34),
    ("0.77", 71, 12),
    ("0.45", 498, 20),
    ("0.156", 3_479, 349),
    ("0.127", 46_578, 4),
    ("0.16", 105_351, 149_459),
    ("0.56", 326_640, 144),
    ("0.376", 2_268_248, 4),
];

#[test]
fn published_periods_are_proved_within_the_budget() {
    for (code, start, length) in PUBLISHED {
        assert_eq!(work_out(octal(code), None).period(), Some(Period { start, length }), "{code}");
    }
}

#[test]
fn a_period_is_claimed_exactly_when_the_guy_smith_theorem_applies() {
    for (code, start, length) in &PUBLISHED[..10] {
        let largest_take = code.parse::<Octal>().unwrap().largest_take();
        let heaps = 2 * start + 2 * length + largest_take;
        assert_eq!(work_out(octal(code), Some(heaps - 2)).period(), None, "{code}");
        assert!(work_out(octal(code), Some(heaps - 1)).period().is_some(), "{code}");
    }
}

#[test]
fn a_table_is_the_same_however_it_grew() {
    let whole = work_out(octal("0.6"), Some(20_000));
    let grown = Values::new(octal("0.6"));
    for heap in (0..=20_000).step_by(1_250) {
        grown.tabulate(heap, &mut |_, _| {}).unwrap();
    }
    assert_eq!(whole.heaps(), 20_001);
    assert!((0..=20_000).all(|heap| grown.table().value(heap) == whole.value(heap)));
}

#[test]
fn a_large_heap_is_reached_in_many_steps() {
    let grundy = Values::new(TableGame::Grundy);
    let mut done = vec![0];
    grundy.tabulate(300_000, &mut |heaps, _| done.push(heaps)).unwrap();
    assert!(done.windows(2).all(|pair| (1..=50_000).contains(&(pair[1] - pair[0]))), "{done:?}");
    assert_eq!(grundy.step(300_000), Ok(Step::Covered));
}

#[test]
fn a_heap_beyond_the_table_of_grundys_game_is_refused_without_work() {
    let grundy = Values::new(TableGame::Grundy);
    assert_eq!(grundy.step(1 << 22), Err(PositionError::BeyondTable { largest: (1 << 22) - 1 }));
    assert_eq!(grundy.table().heaps(), 0);
}

#[test]
fn an_octal_game_without_a_period_names_its_largest_heap() {
    let game = Values::new(octal("0.00700700700700700700700700700704"));
    let Err(PositionError::BeyondTable { largest }) = game.tabulate(u64::MAX, &mut |_, _| {})
    else {
        panic!("a period was claimed");
    };
    assert!(largest >= (1 << 14) - 1);
    assert_eq!(game.step(largest), Ok(Step::Covered));
    assert_eq!(game.step(largest + 1), Err(PositionError::BeyondTable { largest }));
}

#[test]
fn octal_codes_are_read_in_their_usual_forms() {
    for (text, code) in [(".07", "0.07"), ("0.1370", "0.137"), ("4", "4."), (" 4.12 ", "4.12")] {
        assert_eq!(text.parse::<Octal>().unwrap().to_string(), code);
    }
    for text in ["77", "0.8", "1.7", "0.7.7", "-0.7", "kayles"] {
        assert_eq!(text.parse::<Octal>(), Err(RuleError::NotOctal), "{text}");
    }
    assert_eq!("0.00".parse::<Octal>(), Err(RuleError::OctalWithoutMove));
    assert_eq!(format!("0.{}", "7".repeat(33)).parse::<Octal>(), Err(RuleError::OctalTooLong));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_sets_period_holds_and_is_the_least(amounts in prop::collection::btree_set(1..14_u64, 1..5)) {
        let mut values: Vec<u64> = Vec::new();
        for heap in 0..2_000 {
            let leaves = |value| amounts.range(..=heap).any(|take| values[(heap - take) as usize] == value);
            values.push((0..).find(|&value| !leaves(value)).unwrap());
        }
        let holds = |start: usize, length: usize| values[start..2_000 - length] == values[start + length..];
        let length = (1..).find(|&length| holds(1_000, length)).unwrap();
        let start = (0..).find(|&start| holds(start, length)).unwrap();

        let table = work_out(TableGame::Set(amounts.into_iter().collect()), None);
        prop_assert_eq!(table.period(), Some(Period { start: start as u64, length: length as u64 }));
        prop_assert!((0..2_000).all(|heap| table.value(heap) == values[heap as usize]));
    }
}
