//! Short ways to set games up and play them.
#![allow(dead_code, reason = "each test file uses a part")]
#![allow(clippy::unwrap_used)]

use proptest::test_runner::{Config, RngSeed};
use smartnim_core::{Last, Move, Position, Rule, Rules};
use smartnim_game::{Answer, Command, Event, Game, Level, Options, Puzzles};

/// The example of each rule, with both endings.
pub fn every_rules() -> Vec<Rules> {
    with_both_endings(&Rule::EXAMPLES)
}

pub fn with_both_endings(names: &[&str]) -> Vec<Rules> {
    let endings = |name: &&str| [Last::Loses, Last::Wins].map(|last| rules(name).with_last(last));
    names.iter().flat_map(endings).collect()
}

pub fn rules(name: &str) -> Rules {
    Rules::new(name.parse().unwrap())
}

pub fn options(rules: Rules, change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    options.rules = rules;
    change(&mut options);
    options
}

/// The default game on one heap, with the person to start.
pub fn game(heap: u64, level: Level, seed: u64) -> Game {
    let mut options = Options::default();
    options.heaps = Some(vec![heap]);
    options.level = Some(level);
    Game::new(options.setup(seed).unwrap())
}

pub fn take(game: &mut Game, count: u64) -> Vec<Event> {
    game.send(Command::Play(Move::single(0, count))).unwrap()
}

/// The least that can be taken from the first heap that has a move.
pub fn timid(position: &Position) -> Option<Move> {
    (0..position.heaps().len())
        .find_map(|heap| Some(Move::single(heap, position.takes(heap).least()?)))
        .or_else(|| position.random_move(|| 0))
}

pub fn play_out(game: &mut Game, mut choose: impl FnMut(&Position) -> Option<Move>) {
    while let Some(chosen) = choose(game.position()) {
        game.send(Command::Play(chosen)).unwrap();
    }
}

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Gives the right answer to the puzzle that is due.
pub fn solve(puzzles: &mut Puzzles) -> Answer {
    match puzzles.position().winning_move() {
        Some(winning) => puzzles.answer(winning).unwrap(),
        None => puzzles.pass().unwrap(),
    }
}

/// Every list that is nowhere above `tops`.
pub fn lists_up_to(tops: &[u64]) -> Vec<Vec<u64>> {
    tops.iter().fold(vec![vec![]], |lists, &top| {
        let longer = |list: Vec<u64>| (0..=top).map(move |next| [&list[..], &[next]].concat());
        lists.into_iter().flat_map(longer).collect()
    })
}

pub fn legal_moves(position: &Position) -> Vec<Move> {
    let moves = lists_up_to(position.heaps()).into_iter().map(Move::from_counts);
    let cuts = position.heaps().iter().enumerate().flat_map(|(heap, &size)| {
        let pieces = move |take| (1..size).map(move |piece| Move::splitting(heap, take, piece));
        position.cut_takes(heap).into_iter().flat_map(pieces)
    });
    moves.chain(cuts).filter(|chosen| position.check(chosen).is_ok()).collect()
}
