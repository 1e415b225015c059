//! Sets that are written as ranges or by name.
#![allow(clippy::unwrap_used)]

use smartnim_core::{Last, Outcome, Position, Rule, Rules};

fn rules(text: &str) -> Rules {
    Rules::new(text.parse().unwrap())
}

#[test]
fn a_range_is_its_amounts_and_a_name_stays_a_name() {
    for (typed, written) in [
        ("set:1,3..6", "set:1,3,4,5,6"),
        ("set：７..８，2..2", "set:2,7,8"),
        ("set:Squares", "set:squares"),
        ("set:fibonacci", "set:fibonacci"),
        ("set:powers-of-2", "set:powers-of-2"),
    ] {
        assert_eq!(typed.parse::<Rule>().unwrap().to_string(), written);
    }
    assert_ne!(rules("set:powers-of-2"), rules("set:1,2"));
}

#[test]
fn named_sets_match_their_definitions() {
    let is_square = |number: usize| number.isqrt().pow(2) == number;
    let is_fibonacci =
        |number: usize| is_square(5 * number * number + 4) || is_square(5 * number * number - 4);
    let sets: [(&str, &dyn Fn(usize) -> bool); 3] = [
        ("set:squares", &is_square),
        ("set:fibonacci", &is_fibonacci),
        ("set:powers-of-2", &usize::is_power_of_two),
    ];
    for (rule, allows) in sets {
        let (rules, amounts) =
            (rules(rule), (1..3_000).filter(|&take| allows(take)).collect::<Vec<_>>());
        let (mut values, mut misere_wins) = (Vec::new(), Vec::<bool>::new());
        for heap in 0..3_000 {
            let left = || amounts.iter().filter(|&&take| take <= heap).map(|take| heap - take);
            values.push((0..).find(|value| left().all(|left| values[left] != *value)).unwrap());
            misere_wins.push(heap == 0 || left().any(|left| !misere_wins[left]));
            let position =
                Position::new(rules.clone().with_last(Last::Loses), [heap as u64]).unwrap();
            assert_eq!(position.takes(0).len(), left().count() as u64, "{position:?}");
            assert_eq!(position.grundy_value(0), Some(values[heap]), "{position:?}");
            assert_eq!(position.outcome() == Outcome::Win, misere_wins[heap], "{position:?}");
        }
    }
}
