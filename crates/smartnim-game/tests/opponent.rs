//! The computer's play, against a naive solver and against earlier releases.
#![allow(clippy::unwrap_used)]

mod common;

use std::collections::HashSet;

use common::{every_rules, game, options, play_out, seeded, timid};
use proptest::prelude::*;
use smartnim_core::{Move, Outcome, Rules};
use smartnim_game::frontend::say;
use smartnim_game::{First, Game, Level, Options, Player};

fn most(heap: u64) -> u64 {
    (heap / 2).max(1)
}

/// Whether the player to move wins each heap, by trying every move. Facing 0 is a win.
fn naive_wins(largest: u64) -> Vec<bool> {
    let mut wins = vec![true];
    for heap in 1..=largest {
        wins.push((1..=most(heap)).any(|take| !wins[(heap - take) as usize]));
    }
    wins
}

fn opening(heap: u64, level: Level, seed: u64) -> u64 {
    let computer_first = options(Rules::default(), |options| {
        options.heaps = Some(vec![heap]);
        options.level = Some(level);
        options.first = Some(First::Computer);
    });
    Game::new(computer_first.setup(seed).unwrap()).record().moves()[0].count(0)
}

#[test]
fn smart_is_legal_and_wins_whenever_a_win_exists() {
    let wins = naive_wins(2000);
    for heap in 1..=2000 {
        let take = opening(heap, Level::Smart, heap);
        assert!((1..=most(heap)).contains(&take), "{take} of {heap}");
        assert_eq!(!wins[(heap - take) as usize], wins[heap as usize], "{take} of {heap}");
    }
}

#[test]
fn a_perfect_player_beats_smart_from_every_won_heap() {
    let wins = naive_wins(2000);
    for heap in (1..=2000).filter(|&heap| wins[heap as usize]) {
        let mut game = game(heap, Level::Smart, heap);
        play_out(&mut game, |position| {
            let heap = Some(position.heaps()[0]).filter(|&heap| heap > 0)?;
            (1..=most(heap))
                .find(|take| !wins[(heap - take) as usize])
                .map(|take| Move::single(0, take))
        });
        assert_eq!(game.record().winner(), Some(Player::Human), "{heap}");
    }
}

#[test]
fn smart_is_random_at_seven_and_exact_at_eight() {
    let takes =
        |heap| (0..200).map(|seed| opening(heap, Level::Smart, seed)).collect::<HashSet<_>>();
    assert_eq!(takes(7), HashSet::from([1, 2, 3]));
    assert_eq!(takes(8), HashSet::from([1]));
}

#[test]
fn medium_finds_the_winning_move_about_half_the_time() {
    let found = |level| (0..2000).filter(|&seed| opening(1500, level, seed) == 477).count();
    assert!((900..1100).contains(&found(Level::Medium)));
    assert!(found(Level::Dumb) < 15);
}

#[test]
fn a_drawn_game_can_be_won_whoever_starts() {
    for rules in every_rules() {
        for seed in 0..20 {
            let start = options(rules.clone(), |_| {}).setup(seed).unwrap().start().clone();
            assert_eq!(start.outcome(), Outcome::Win, "{start:?}");
        }
    }
    let second = options(Rules::default(), |options| options.first = Some(First::Computer));
    let heaps: HashSet<u64> =
        (0..50).map(|seed| second.setup(seed).unwrap().start().heaps()[0]).collect();
    assert_eq!(heaps, HashSet::from([15, 31, 63]));
}

#[test]
fn random_draws_the_heap_the_level_and_the_starter() {
    let random = options(Rules::default(), |options| options.random = true);
    let setups: Vec<_> = (0..2000).map(|seed| random.setup(seed).unwrap()).collect();
    let heaps: HashSet<u64> = setups.iter().map(|setup| setup.start().heaps()[0]).collect();
    assert_eq!(heaps, (10..=100).collect());
    let sides: HashSet<_> =
        setups.iter().map(|setup| (setup.level().unwrap(), setup.first())).collect();
    assert_eq!(sides.len(), 4);
    assert!(sides.iter().all(|side| side.0 != Level::Medium));
}

/// People share seeds, so this file may gain lines and never change one.
#[test]
fn seeds_give_the_games_that_they_always_gave() {
    let mut games = String::new();
    let mut describe = |options: Options, seed| {
        let mut game = Game::new(options.setup(seed).unwrap());
        play_out(&mut game, timid);
        let setup = game.record().setup();
        let (start, level) = (setup.start(), setup.level().unwrap());
        let moves: Vec<_> =
            game.record().moves().iter().map(|made| say::notation(start, made)).collect();
        let (rule, last) = (start.rules().rule(), start.rules().last());
        games += &format!(
            "{rule} {last} {seed} {level} {} {:?}: {}\n",
            setup.first(),
            start.heaps(),
            moves.join(",")
        );
    };
    let released =
        ["half", "half-strict", "classic", "max:3", "set:2,4,7", "fibonacci", "wythoff", "moore:2"];
    for (seed, rules) in (40..).zip(common::with_both_endings(&released)) {
        describe(options(rules.clone(), |options| options.random = true), seed);
        describe(options(rules, |options| options.level = Some(Level::Medium)), seed);
    }
    let largest = |options: &mut Options| {
        (options.heaps, options.level) = (Some(vec![u64::MAX]), Some(Level::Dumb))
    };
    describe(options(common::rules("classic"), largest), u64::MAX);
    assert_eq!(games, include_str!("samples/seeded-games.txt"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_level_is_legal_at_any_heap(bits: u64, shift in 0..64_u32, seed: u64) {
        let heap = (bits >> shift).max(1);
        for &level in Level::ALL {
            prop_assert!((1..=most(heap)).contains(&opening(heap, level, seed)));
        }
        let is_rung = |heap: u64| heap & heap.wrapping_add(1) == 0;
        prop_assert!(is_rung(heap) || is_rung(heap - opening(heap, Level::Smart, seed)));
    }

    #[test]
    fn smart_wins_every_won_start_under_every_rule(seed: u64, rules in prop::sample::select(every_rules())) {
        let heaps = options(rules.clone(), |_| {}).setup(seed).unwrap().start().heaps().to_vec();
        let options = options(rules, |options| (options.heaps, options.first) = (Some(heaps), Some(First::Computer)));
        let mut game = Game::new(options.setup(seed).unwrap());
        play_out(&mut game, timid);
        prop_assert_eq!(game.record().winner(), Some(Player::Computer));
    }
}
