//! The contract for the rules that split a heap, with both endings, against exhaustive search.
#![allow(clippy::unwrap_used)]

use std::collections::{HashMap, HashSet};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use smartnim_core::{Last, Move, MoveError, Outcome, Position, PositionError, Rule, Rules};

/// Between them these have every digit, a split that takes nothing, and gaps between the takes.
const AWKWARD: [&str; 7] = [
    "octal:0.07",
    "octal:4.12",
    "octal:4.",
    "octal:0.6",
    "octal:0.354",
    "octal:0.0401",
    "octal:0.3",
];

fn rules(name: &str, last: Last) -> Rules {
    Rules::new(name.parse().unwrap()).with_last(last)
}

fn at(name: &str, last: Last, heaps: &[u64]) -> Position {
    Position::new(rules(name, last), heaps).unwrap()
}

fn names() -> impl Iterator<Item = &'static str> {
    let splits = |name: &&str| name.parse::<Rule>().unwrap().splits();
    Rule::EXAMPLES.into_iter().filter(splits).chain(AWKWARD)
}

/// The rules written a second time: whether a heap may become `kept` and `piece` by losing `take`.
fn allows(name: &str, take: u64, kept: u64, piece: u64) -> bool {
    let pieces = u32::from(kept > 0) + u32::from(piece > 0);
    match name {
        _ if kept == 0 && piece > 0 => false,
        "kayles" => take == 1 || take == 2,
        "grundy" => take == 0 && pieces == 2 && kept != piece,
        "lasker" => (take == 0) == (pieces == 2),
        _ => {
            let digits = name.strip_prefix("octal:").unwrap().replace('.', "");
            digits
                .chars()
                .nth(take as usize)
                .is_some_and(|it| it.to_digit(8).unwrap() >> pieces & 1 == 1)
        }
    }
}

/// Each legal move, with the heaps that it leaves.
fn options(name: &str, heaps: &[u64]) -> Vec<(Move, Vec<u64>)> {
    let mut options = Vec::new();
    for (heap, &size) in heaps.iter().enumerate() {
        for (take, piece) in (0..=size).flat_map(|take| (0..=size - take).map(move |it| (take, it)))
        {
            if allows(name, take, size - take - piece, piece) {
                let mut left = heaps.to_vec();
                left[heap] -= take + piece;
                left.extend((piece > 0).then_some(piece));
                options.push((Move::splitting(heap, take, piece), left));
            }
        }
    }
    options
}

fn wins(name: &str, last: Last, heaps: &[u64], known: &mut HashMap<Vec<u64>, bool>) -> bool {
    let mut heaps: Vec<u64> = heaps.iter().copied().filter(|&heap| heap > 0).collect();
    heaps.sort();
    if let Some(&known) = known.get(&heaps) {
        return known;
    }
    let options = options(name, &heaps);
    let is_won = match options.is_empty() {
        true => last == Last::Loses,
        false => options.iter().any(|(_, left)| !wins(name, last, left, known)),
    };
    known.insert(heaps, is_won);
    is_won
}

fn small_heaps() -> Vec<Vec<u64>> {
    let pairs = (0..81).map(|both| vec![both / 9, both % 9]);
    let triples = (0..100).map(|all| vec![all / 25 + 1, all / 5 % 5, all % 5 + 1]);
    (0..=18).map(|heap| vec![heap]).chain(pairs).chain(triples).collect()
}

fn winning_moves(position: &Position, most: usize) -> Vec<Move> {
    let mut listed = Vec::new();
    position.each_winning_move(most, |winning| listed.push(winning));
    listed
}

#[test]
fn outcomes_and_all_winning_moves_match_exhaustive_search() {
    for (name, last) in names().flat_map(|name| [(name, Last::Wins), (name, Last::Loses)]) {
        let mut known = HashMap::new();
        for heaps in small_heaps() {
            let position = at(name, last, &heaps);
            let is_won = wins(name, last, &heaps, &mut known);
            assert_eq!(position.outcome() == Outcome::Win, is_won, "{position:?}");
            let mut winning = options(name, &heaps);
            winning.retain(|(_, left)| !wins(name, last, left, &mut known));
            let winning: HashSet<Move> = winning.into_iter().map(|option| option.0).collect();
            let listed = winning_moves(&position, usize::MAX);
            assert_eq!(listed.len(), winning.len(), "{position:?}");
            assert_eq!(HashSet::from_iter(listed), winning, "{position:?}");
            let chosen = position.winning_move();
            assert!(chosen.map_or(winning.is_empty(), |it| winning.contains(&it)), "{position:?}");
        }
    }
}

#[test]
fn legality_and_what_is_left_match_the_plain_rules() {
    for (name, heaps) in names().flat_map(|name| (0..10).map(move |heap| (name, [heap, 3]))) {
        let position = at(name, Last::Wins, &heaps);
        let legal: HashMap<Move, Vec<u64>> = options(name, &heaps).into_iter().collect();
        assert_eq!(position.is_over(), legal.is_empty(), "{position:?}");
        for all in 0..3 * 11 * 11 {
            let tried = Move::splitting(all as usize / 121, all / 11 % 11, all % 11);
            let left = position.after(&tried).ok().map(|left| left.heaps().to_vec());
            assert_eq!(left.as_ref(), legal.get(&tried), "{position:?} {tried:?}");
        }
    }
    let split = Move::splitting(0, 1, 2);
    assert_eq!(
        at("classic", Last::Wins, &[9]).check(&split),
        Err(MoveError::CannotSplit { take: 1 })
    );
}

#[test]
fn every_legal_move_is_equally_likely() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for name in names() {
        let heaps = [8, 2, 0, 5, 1];
        let (position, legal) = (at(name, Last::Wins, &heaps), options(name, &heaps));
        let mut drawn: HashMap<Move, f64> = HashMap::new();
        for _ in 0..200 * legal.len() {
            *drawn.entry(position.random_move(|| rng.next_u64()).unwrap()).or_default() += 1.0;
        }
        assert_eq!(drawn.len(), legal.len(), "{name}");
        let chi_square: f64 = legal.iter().map(|it| (drawn[&it.0] - 200.0).powi(2) / 200.0).sum();
        let freedom = legal.len() as f64;
        assert!(chi_square < freedom + 4.0 * (2.0 * freedom).sqrt(), "{name}: {chi_square}");
    }
}

/// These heaps are long enough for the search for a cut to skip over repeating values.
#[test]
fn no_winning_move_is_skipped_on_a_periodic_heap() {
    for name in ["kayles", "lasker", "octal:0.07", "octal:4.12"] {
        at(name, Last::Wins, &[u64::MAX]);
        for heaps in (0..24).map(|step| [260 + step, 3 * step]) {
            let position = at(name, Last::Wins, &heaps);
            let mut winning = options(name, &heaps);
            winning.retain(|(_, left)| at(name, Last::Wins, left).outcome() == Outcome::Loss);
            let listed: HashSet<Move> = HashSet::from_iter(winning_moves(&position, usize::MAX));
            assert_eq!(
                listed,
                winning.into_iter().map(|option| option.0).collect(),
                "{position:?}"
            );
        }
    }
}

#[test]
fn at_any_size_a_win_leads_to_a_loss_and_a_loss_only_to_wins() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for name in ["kayles", "lasker", "octal:0.137", "octal:4.12"] {
        for shift in 0..64 {
            let heaps = [u64::MAX - shift % 5, rng.next_u64() >> shift, shift % 3];
            let mut position = at(name, Last::Wins, &heaps[..1 + shift as usize % 3]);
            for _ in 0..6 {
                let (before, winning) = position.solve();
                let _ = position.reason();
                for other in winning_moves(&position, 5) {
                    assert_eq!(position.after(&other).unwrap().outcome(), Outcome::Loss);
                }
                let Some(next) = winning.or_else(|| position.random_move(|| rng.next_u64())) else {
                    break;
                };
                position.play(&next).unwrap();
                assert_ne!(position.outcome(), before, "{position:?}");
            }
        }
    }
}

#[test]
fn the_last_move_losing_is_searched_up_to_forty_items_and_refused_beyond() {
    for name in ["kayles", "grundy"] {
        let position = at(name, Last::Loses, &[40]);
        let next = position.winning_move().or_else(|| position.random_move(|| 0)).unwrap();
        assert_ne!(position.after(&next).unwrap().outcome(), position.outcome());
        for heaps in [[40, 1], [u64::MAX, u64::MAX]] {
            let refused = Position::new(rules(name, Last::Loses), heaps);
            assert_eq!(refused, Err(PositionError::BeyondSearch { most: 40 }));
        }
    }
    // Every heap of 1 has one move, so the parity decides.
    assert_eq!(at("kayles", Last::Loses, &[1; 40]).outcome(), Outcome::Win);
    assert_eq!(at("kayles", Last::Loses, &[1; 39]).outcome(), Outcome::Loss);
}

#[test]
fn splits_are_read_as_people_type_them() {
    let rows = at("kayles", Last::Wins, &[7, 0, 5]);
    for typed in ["a2+3", "A 2 + 3", "1:2@3", "ａ２＠３", "a堆二+三"] {
        assert_eq!(rows.read_move(typed), Ok(Move::splitting(0, 2, 3)), "{typed}");
    }
    assert_eq!(rows.read_move("c@5"), Ok(Move::single(2, 1)));
    assert_eq!(rows.after(&rows.read_move("c2@1").unwrap()).unwrap().heaps(), [7, 0, 3]);
    let lone = at("grundy", Last::Wins, &[2, 8]);
    assert_eq!(lone.read_move("3+5"), Ok(Move::splitting(1, 0, 5)));
    for (position, typed, cause) in [
        (&rows, "2+3", MoveError::SplitHeapNotNamed),
        (&rows, "a1+1", MoveError::CannotSplit { take: 5 }),
        (&rows, "a4+4", MoveError::PiecesTooLarge { size: 7 }),
        (&rows, "a2@7", MoveError::OutsideHeap { size: 7 }),
        (&rows, "a1@0", MoveError::OutsideHeap { size: 7 }),
        (&rows, "a1 c1", MoveError::NotASplit),
        (&rows, "b1", MoveError::NoMoveOnHeap { heap: 1 }),
        (&lone, "4+4", MoveError::EqualPieces),
        (&lone, "3", MoveError::MustSplit),
        (&lone, "8+0", MoveError::MustSplit),
    ] {
        assert_eq!(position.read_move(typed), Err(cause), "{typed}");
    }
}
