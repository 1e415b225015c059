//! Moves, numbers and rules as people type them.
#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use smartnim_core::{
    Move, MoveError, NumberError, Position, Rule, RuleError, Rules, heap_label, read_heaps,
    read_number,
};

fn position(rule: &str, heaps: &[u64]) -> Position {
    Position::new(Rules::new(rule.parse().unwrap()), heaps).unwrap()
}

#[test]
fn counts_are_read_in_every_usual_form() {
    let forms: &[(u64, &[&str])] = &[
        (
            3,
            &[
                "3",
                " 3 ",
                "3\r",
                "\u{feff}3",
                "03",
                "+3",
                "３",
                "　3　",
                "3.0",
                "3.00",
                "3个",
                "3。",
                "3.",
            ],
        ),
        (
            3,
            &[
                "三",
                "take 3",
                "Take 3 items.",
                "拿3",
                "我拿三个。",
                "取走 3 颗",
                "＋３",
                "3．0",
                "a3",
                "1:3",
            ],
        ),
        (2, &["两个", "二"]),
        (10, &["十", "一十", "一〇"]),
        (12, &["十二"]),
        (105, &["一百零五", "一〇五"]),
        (150, &["一百五", "一百五十"]),
        (1000, &["1,000", "1_000", "1，000", "一千", "1,000.0"]),
        (2015, &["两千零一十五", "二千零十五"]),
    ];
    for &(count, typed) in forms {
        for text in typed {
            assert_eq!(
                position("half", &[5000]).read_move(text),
                Ok(Move::single(0, count)),
                "{text:?}"
            );
        }
    }
    assert_eq!(read_number("一亿二千万零三"), Ok(120_000_003));
    assert_eq!(read_number("18,446,744,073,709,551,615"), Ok(u64::MAX));
}

#[test]
fn a_refused_count_names_its_cause() {
    let refusals: &[(MoveError, &[&str])] = &[
        (NumberError::Empty.into(), &["", " \t", "\u{feff}"]),
        (
            NumberError::NotANumber.into(),
            &[
                "abc",
                "10²",
                "1+1",
                "1 + 1",
                "\u{1b}[2J",
                "1e3",
                "0x10",
                "拿",
                "take",
                "三四",
                "十十",
                "百",
                "1__0",
                "_1",
                "+",
                ".",
                "3..",
                "x",
                "½",
            ],
        ),
        (NumberError::NotWhole.into(), &["2.5", ".5", "2。5", "-2.5"]),
        (NumberError::Several.into(), &["3 4", "3,4", "三、四", "1,00"]),
        (
            MoveError::TooFew { least: 1 },
            &["0", "-1", "−1", "零", "负一", "-0", "-99999999999999999999999"],
        ),
        (MoveError::TooMany { heap: 0, most: 2500 }, &["2501", "99999999999999999999999", "一万"]),
        (MoveError::NoSuchHeap { heaps: 1 }, &["b3", "2:3", "0:3"]),
    ];
    for &(cause, typed) in refusals {
        for text in typed {
            assert_eq!(position("half", &[5000]).read_move(text), Err(cause), "{text:?}");
        }
    }
    let beyond = position("classic", &[u64::MAX]).read_move("18446744073709551616");
    assert_eq!(beyond, Err(MoveError::TooMany { heap: 0, most: u64::MAX }));
}

#[test]
fn heaps_are_named_by_letter_or_number() {
    let classic = position("classic", &[3, 4000, 5]);
    for text in ["b3", "B 3", "2:3", "2 : 3", "ｂ３", "2：3", "b:3", "take b3", "B堆拿三个"]
    {
        assert_eq!(classic.read_move(text), Ok(Move::single(1, 3)), "{text:?}");
    }
    assert_eq!(classic.read_move("b1,000"), Ok(Move::single(1, 1000)));
    for text in ["a2 b2", "1:2 2:2", "b2,a2", "a2b2", "A 2、B 2", "1:2,2:2"] {
        assert_eq!(
            position("wythoff", &[3, 4]).read_move(text),
            Ok(Move::from_counts([2, 2])),
            "{text:?}"
        );
    }
}

#[test]
fn a_refused_move_names_its_cause() {
    let refusals = [
        ("classic", "3", MoveError::HeapNotNamed),
        ("classic", "2 3", MoveError::HeapNotNamed),
        ("classic", "c1", MoveError::NoSuchHeap { heaps: 2 }),
        ("classic", "a1 b1", MoveError::TooManyHeaps { most: 1 }),
        ("classic", "a1 a1", MoveError::HeapRepeated { heap: 0 }),
        ("classic", "a1 2", NumberError::Several.into()),
        ("classic", "b-1", MoveError::TooFew { least: 1 }),
        ("half-strict", "b1", MoveError::TooMany { heap: 1, most: 0 }),
        ("set:2,4", "a3", MoveError::NotInSet { heap: 0 }),
        ("wythoff", "a2 b1", MoveError::UnequalCounts),
    ];
    for (rule, text, cause) in refusals {
        assert_eq!(position(rule, &[5, 1]).read_move(text), Err(cause), "{text:?}");
    }
}

#[test]
fn a_refused_rule_names_its_cause() {
    let amounts = |count: u64| (1..=count).map(|amount| format!("{amount},")).collect::<String>();
    assert!(format!("set:{}", amounts(1000)).parse::<Rule>().is_ok());
    assert!("set:1000000".parse::<Rule>().is_ok());
    let refusals = [
        ("", RuleError::UnknownRule),
        ("halve", RuleError::UnknownRule),
        ("half:2", RuleError::UnexpectedNumber),
        ("max", RuleError::MissingNumber),
        ("set:,", RuleError::MissingNumber),
        ("moore:0", RuleError::Zero),
        ("set:0,1", RuleError::Zero),
        ("max:-1", NumberError::Negative.into()),
        ("set:1,000", NumberError::Ambiguous.into()),
        ("set:5..2", RuleError::BadRange),
        ("set:1..", RuleError::BadRange),
        ("set:1,2,...,9", RuleError::BadRange),
        ("set:0..3", RuleError::Zero),
        ("set:1..18446744073709551615", RuleError::TooManyAmounts),
        ("set:cubes", NumberError::NotANumber.into()),
        ("set:1000001", RuleError::AmountTooLarge),
        (&format!("set:{}", amounts(1001)), RuleError::TooManyAmounts),
    ];
    for (text, cause) in refusals {
        assert_eq!(text.parse::<Rule>(), Err(cause), "{text:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_written_move_reads_back(counts in prop::collection::vec(1..=u64::MAX, 1..26), by_letter: bool) {
        let name = |heap: usize| if by_letter { heap_label(heap) } else { format!("{}:", heap + 1) };
        let words: Vec<_> = counts.iter().enumerate().map(|(heap, count)| format!("{}{count}", name(heap))).collect();
        prop_assert_eq!(position("moore:26", &counts).read_move(&words.join(" ")), Ok(Move::from_counts(counts)));
    }

    #[test]
    fn written_heaps_read_back(heaps in prop::collection::vec(any::<u64>(), 1..9), separator in "[ ,，、;]{1,2}") {
        let words: Vec<_> = heaps.iter().map(u64::to_string).collect();
        prop_assert_eq!(read_heaps(&words.join(&separator)), Ok(heaps));
    }

    #[test]
    fn whatever_is_accepted_is_legal(text in "[a-c0-3 :,.+一二十百零拿个３-]{0,7}") {
        for position in [position("half", &[30]), position("wythoff", &[3, 20])] {
            if let Ok(typed) = position.read_move(&text) {
                prop_assert_eq!(position.check(&typed), Ok(()));
            }
        }
    }

    #[test]
    fn an_accepted_rule_reads_back(text in "(half|max|set|moore|MAX)[:：]?[0-9,， ]{0,9}") {
        if let Ok(rule) = text.parse::<Rule>() {
            prop_assert_eq!(rule.to_string().parse(), Ok(rule));
        }
    }
}
