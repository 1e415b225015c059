//! One contract for every rule and both endings, checked against exhaustive search.
#![allow(clippy::unwrap_used)]

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use smartnim_core::{Last, Move, Outcome, Position, Rule, Rules};

/// Numbers that try a rule harder than its example does.
const AWKWARD: [&str; 11] = [
    "max:1",
    "max:18446744073709551615",
    "set:2",
    "set:2,4,7",
    "set:3,5,9",
    "set:1,3..6",
    "set:powers-of-2",
    "moore:1",
    "moore:3",
    "moore:9",
    "moore:18446744073709551615",
];

fn every_rules() -> Vec<Rules> {
    let endings = |rule: &str| {
        [Last::Loses, Last::Wins].map(|last| Rules::new(rule.parse().unwrap()).with_last(last))
    };
    let all = Rule::EXAMPLES.into_iter().chain(AWKWARD).flat_map(endings);
    // The rules that split have the same contract in `contract_splitting.rs`.
    all.filter(|rules| !rules.rule().splits()).collect()
}

/// Every list that is nowhere above `tops`.
fn lists_up_to(tops: &[u64]) -> Vec<Vec<u64>> {
    tops.iter().fold(vec![vec![]], |lists, &top| {
        lists
            .iter()
            .flat_map(|list| (0..=top).map(move |next| [&list[..], &[next]].concat()))
            .collect()
    })
}

/// The rules written a second time, as plainly as possible, and solved by trying everything.
struct Oracle {
    rules: Rules,
    known: HashMap<(Vec<u64>, u64), bool>,
}

impl Oracle {
    fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), known: HashMap::new() }
    }

    fn allows(&self, heaps: &[u64], limit: u64, counts: &[u64]) -> bool {
        let taken: Vec<_> = heaps.iter().zip(counts).filter(|&(_, &count)| count > 0).collect();
        if taken.iter().any(|(heap, count)| count > heap) {
            return false;
        }
        match (self.rules.rule(), &taken[..]) {
            (Rule::Half, &[(&heap, &count)]) => 2 * count <= heap || heap == 1,
            (Rule::HalfStrict, &[(&heap, &count)]) => 2 * count <= heap,
            (Rule::Classic | Rule::Wythoff, [_]) => true,
            (Rule::Max(most), &[(_, &count)]) => count <= most.get(),
            (Rule::Set(amounts), [(_, count)]) => amounts.as_slice().contains(count),
            (Rule::Fibonacci, &[(_, &count)]) => count <= limit,
            (Rule::Wythoff, [(_, first), (_, second)]) => first == second,
            (Rule::Moore(most), [_, ..]) => taken.len() as u64 <= most.get(),
            _ => false,
        }
    }

    fn moves(&self, heaps: &[u64], limit: u64) -> Vec<Vec<u64>> {
        lists_up_to(heaps).into_iter().filter(|counts| self.allows(heaps, limit, counts)).collect()
    }

    fn move_wins(&mut self, heaps: &[u64], counts: &[u64]) -> bool {
        let left: Vec<u64> = heaps.iter().zip(counts).map(|(heap, count)| heap - count).collect();
        let limit = if *self.rules.rule() == Rule::Fibonacci { 2 * counts[0] } else { 0 };
        !self.wins(&left, limit)
    }

    fn wins(&mut self, heaps: &[u64], limit: u64) -> bool {
        if let Some(&known) = self.known.get(&(heaps.to_vec(), limit)) {
            return known;
        }
        let moves = self.moves(heaps, limit);
        let wins = if moves.is_empty() {
            self.rules.last() == Last::Loses
        } else {
            moves.iter().any(|counts| self.move_wins(heaps, counts))
        };
        self.known.insert((heaps.to_vec(), limit), wins);
        wins
    }
}

fn small_positions(rules: &Rules) -> Vec<Position> {
    let shapes: &[&[u64]] = match rules.rule().heap_count() {
        Some(1) => &[&[60]],
        Some(2) => &[&[20, 20]],
        _ => &[&[70], &[11, 11], &[4, 5, 5], &[1, 1, 2, 2, 3]],
    };
    let heaps = shapes.iter().flat_map(|tops| lists_up_to(tops));
    let mut positions: Vec<_> =
        heaps.map(|heaps| Position::new(rules.clone(), heaps).unwrap()).collect();
    if positions[0].limit().is_some() {
        for start in positions.clone() {
            positions.extend((1..20).map(|limit| start.clone().with_limit(limit).unwrap()));
        }
    }
    positions
}

#[test]
fn what_a_rule_says_about_itself_is_true() {
    for kind in Rule::KINDS {
        let rule: Rule = kind.example.parse().unwrap();
        assert_eq!((rule.kind(), rule.to_string().as_str()), (kind, kind.example));
        assert_eq!(kind.pattern.split(':').next(), Some(kind.name));
        assert_eq!(kind.pattern.contains(':'), !rule.numbers().is_empty(), "{rule}");
        assert!(rule.heap_count().is_none_or(|count| count == rule.usual_heaps().count), "{rule}");
    }
    for rules in every_rules().into_iter().filter(|rules| !rules.rule().kind().can_leave_items) {
        for mut position in small_positions(&rules).into_iter().filter(|start| !start.is_over()) {
            let mut rng = ChaCha8Rng::seed_from_u64(3);
            while let Some(next) = position.random_move(|| rng.next_u64()) {
                position.play(&next).unwrap();
            }
            assert!(position.heaps().iter().all(|&heap| heap == 0), "{position:?}");
        }
    }
}

#[test]
fn outcomes_and_winning_moves_match_exhaustive_search() {
    for rules in every_rules() {
        let mut oracle = Oracle::new(&rules);
        for position in small_positions(&rules) {
            let (heaps, limit) = (position.heaps(), position.limit().unwrap_or(0));
            let wins = oracle.wins(heaps, limit);
            assert_eq!(position.outcome() == Outcome::Win, wins, "{position:?}");
            match position.winning_move() {
                Some(winning) => {
                    let counts = winning.counts(heaps.len());
                    assert!(oracle.allows(heaps, limit, &counts), "{position:?} {winning:?}");
                    assert!(oracle.move_wins(heaps, &counts), "{position:?} {winning:?}");
                }
                None => assert!(!wins || position.is_over(), "{position:?}"),
            }
        }
    }
}

#[test]
fn the_list_of_winning_moves_matches_exhaustive_search() {
    for rules in every_rules() {
        let mut oracle = Oracle::new(&rules);
        for position in small_positions(&rules) {
            let (heaps, limit) = (position.heaps(), position.limit().unwrap_or(0));
            let mut expected = oracle.moves(heaps, limit);
            expected.retain(|counts| oracle.move_wins(heaps, counts));
            let mut listed = Vec::new();
            let has_more = position
                .each_winning_move(expected.len(), |found| listed.push(found.counts(heaps.len())));
            listed.sort();
            assert_eq!((listed, has_more), (expected, false), "{position:?}");
        }
    }
}

#[test]
fn legality_matches_the_plain_rules() {
    for rules in every_rules().into_iter().step_by(2) {
        let oracle = Oracle::new(&rules);
        for position in small_positions(&rules) {
            let (heaps, limit) = (position.heaps(), position.limit().unwrap_or(0));
            assert_eq!(position.is_over(), oracle.moves(heaps, limit).is_empty(), "{position:?}");
            let beyond: Vec<u64> = heaps.iter().map(|heap| heap + 1).collect();
            for counts in lists_up_to(&beyond) {
                let legal = position.check(&Move::from_counts(counts.clone())).is_ok();
                assert_eq!(legal, oracle.allows(heaps, limit, &counts), "{position:?} {counts:?}");
            }
        }
    }
}

#[test]
fn every_legal_move_is_equally_likely() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for rules in every_rules().into_iter().step_by(2) {
        let heaps = &[9, 2, 4, 0, 1][..rules.rule().heap_count().unwrap_or(5)];
        let position = Position::new(rules.clone(), heaps).unwrap();
        let legal = Oracle::new(&rules).moves(heaps, 8);
        let mut drawn: HashMap<Vec<u64>, f64> = HashMap::new();
        for _ in 0..200 * legal.len() {
            let random = position.random_move(|| rng.next_u64()).unwrap();
            *drawn.entry(random.counts(heaps.len())).or_default() += 1.0;
        }
        assert_eq!(drawn.len(), legal.len(), "{rules:?}");
        let chi_square: f64 =
            legal.iter().map(|counts| (drawn[counts] - 200.0).powi(2) / 200.0).sum();
        let freedom = legal.len() as f64;
        assert!(chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(), "{rules:?}: {chi_square}");
    }
}

#[test]
fn many_heaps_of_the_largest_sizes_are_solved() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let heaps: Vec<u64> = (0..100_000).map(|_| rng.next_u64() | 1 << 63).collect();
    for rule in ["half", "classic", "max:1000", "set:2,5,7", "moore:6", "moore:500"] {
        let mut position = Position::new(Rules::new(rule.parse().unwrap()), &heaps).unwrap();
        if position.outcome() == Outcome::Loss {
            position.play(&position.random_move(|| rng.next_u64()).unwrap()).unwrap();
        }
        let mut listed = 0;
        let has_more = position.each_winning_move(1_000, |_| listed += 1);
        assert!(listed == 1_000 || listed > 0 && !has_more, "{rule}");
        let next = position.after(&position.winning_move().unwrap()).unwrap();
        assert_eq!(next.outcome(), Outcome::Loss, "{rule}");
        let reply = next.random_move(|| rng.next_u64()).unwrap();
        assert_eq!(next.after(&reply).unwrap().outcome(), Outcome::Win, "{rule}");
    }
}

fn any_heap() -> impl Strategy<Value = u64> {
    let near_power = (0..64_u32, 0..4_u64)
        .prop_map(|(shift, off)| (u64::MAX >> shift).wrapping_add(off).wrapping_sub(2));
    prop_oneof![any::<u64>(), near_power, 0..9_u64]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn at_any_size_a_win_leads_to_a_loss_and_a_loss_only_to_wins(
        heaps in prop::collection::vec(any_heap(), 2..6),
        lone: bool,
        seed: u64,
    ) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for rules in every_rules() {
            let count = rules.rule().heap_count().unwrap_or(if lone { 1 } else { heaps.len() });
            let mut position = Position::new(rules, &heaps[..count]).unwrap();
            for _ in 0..6 {
                let (before, winning) = position.solve();
                let _ = position.reason();
                prop_assert_eq!(winning.is_some(), before == Outcome::Win && !position.is_over());
                let mut listed = Vec::new();
                let has_more = position.each_winning_move(4, |found| listed.push(found));
                prop_assert!(has_more || winning.as_ref().is_none_or(|best| listed.contains(best)));
                for found in &listed {
                    prop_assert_eq!(position.after(found).unwrap().outcome(), Outcome::Loss);
                }
                let Some(next) = winning.or_else(|| position.random_move(|| rng.next_u64())) else { break };
                position.play(&next).unwrap();
                prop_assert_ne!(position.outcome(), before, "{:?}", position);
            }
        }
    }
}
