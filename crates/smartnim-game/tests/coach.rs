//! Hints, undo, review, puzzles and statistics.
#![allow(clippy::unwrap_used)]

mod common;

use std::collections::HashSet;

use common::{every_rules, game, options, play_out, rules, seeded, solve, take, timid};
use proptest::prelude::*;
use smartnim_core::{Move, MoveError, Outcome, Position, Rules};
use smartnim_game::frontend::{Dice, Purpose};
use smartnim_game::frontend::{Draft, say};
use smartnim_game::{
    Command, Event, First, Game, Hint, Lang, Lesson, Level, Localize, Player, Puzzles, Record,
    Refusal, Stats, Verdict,
};

fn hint(game: &mut Game) -> Hint {
    match game.send(Command::Hint).unwrap().remove(0) {
        Event::Hinted(hint) => hint,
        other => panic!("{other:?}"),
    }
}

fn record(heap: u64, takes: &[u64]) -> Record {
    let moves: Vec<_> = takes.iter().map(|take| format!(r#"["{take}"]"#)).collect();
    let json = format!(
        r#"{{"format":1,"rule":"half","last":"loses","heaps":["{heap}"],"moves":[{}]}}"#,
        moves.join(",")
    );
    Record::from_bytes(json.as_bytes()).unwrap()
}

#[test]
fn a_hint_gives_the_idea_first_and_then_the_move() {
    let mut game = game(100, Level::Smart, 1);
    let idea = hint(&mut game);
    assert_eq!((idea.stage(), idea.suggestion()), (1, None));
    let answer = hint(&mut game);
    assert_eq!((answer.stage(), answer.suggestion()), (2, Some(Move::single(0, 37))));
    for lang in [Lang::En, Lang::Zh] {
        assert!(!idea.localize(lang).contains(|character: char| character.is_ascii_digit()));
        assert!(answer.localize(lang).contains("37") && answer.localize(lang).contains("63"));
    }
    take(&mut game, 37);
    assert_eq!(hint(&mut game).stage(), 1);
}

#[test]
fn a_hint_in_a_lost_position_says_so_and_suggests_nothing() {
    let mut game = game(63, Level::Smart, 1);
    for _ in 0..3 {
        let hint = hint(&mut game);
        assert_eq!(hint.suggestion(), None);
        assert!(hint.localize(Lang::En).starts_with("No move wins"));
    }
}

#[test]
fn undo_stops_at_the_persons_first_turn() {
    let second = options(Rules::default(), |options| {
        (options.heaps, options.first) = (Some(vec![20]), Some(First::Computer))
    });
    let mut game = Game::new(second.setup(1).unwrap());
    assert_eq!(game.send(Command::Undo), Err(Refusal::NothingToUndo));
    assert!(!game.record().is_assisted());
    take(&mut game, 1);
    game.send(Command::Undo).unwrap();
    assert_eq!(game.position().heaps(), [15]);
    take(&mut game, 2);
    assert_eq!(game.send(Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = game(10, Level::Smart, 1);
    take(&mut game, 1);
    game.send(Command::Undo).unwrap();
    let before = game.record().clone();
    let refusal = game.send(Command::Play(Move::single(0, 6)));
    assert_eq!(refusal, Err(Refusal::Move(MoveError::TooMany { heap: 0, most: 5 })));
    assert_eq!(game.record(), &before);
}

#[test]
fn the_lesson_names_the_mistake_that_was_never_made_good() {
    let record = record(10, &[1, 1, 2, 3, 1, 1, 1]);
    let verdicts: Vec<_> = record.turns().map(|turn| turn.verdict().to_string()).collect();
    assert_eq!(verdicts, ["mistake", "mistake", "mistake", "winning", "lost", "winning", "lost"]);
    assert_eq!(
        record.turns().next().unwrap().verdict(),
        Verdict::Mistake { better: Move::single(0, 3) }
    );
    assert_eq!(
        record.lesson().localize(Lang::En),
        "The game slipped on move 3: at 8 you took 2, and taking 1 would have won."
    );

    let retried = Game::retry(&record, 3);
    assert_eq!(retried.position().heaps(), [8]);
    assert!(retried.record().is_assisted() && !retried.can_redo());
}

#[test]
fn a_lost_start_is_not_the_players_fault() {
    assert_eq!(record(3, &[1, 1, 1]).lesson(), Lesson::NeverHadAChance(Player::Human));
    assert!(matches!(
        record(7, &[1, 1, 1, 1]).lesson(),
        Lesson::Slipped { started_lost: true, .. }
    ));
    assert!(matches!(record(6, &[1, 1, 1, 1, 1, 1]).lesson(), Lesson::Ahead { mistakes: 1, .. }));
}

#[test]
fn statistics_count_assisted_and_unfinished_games_apart() {
    let mut hinted = game(2, Level::Smart, 1);
    hint(&mut hinted);
    take(&mut hinted, 1);
    let mut stats = Stats::default();
    for record in [
        &record(10, &[1, 1, 2, 3, 1, 1, 1]),
        &record(2, &[1, 1]),
        &record(9, &[2]),
        hinted.record(),
    ] {
        stats.add(record);
    }
    let rows: Vec<_> =
        stats.rows().map(|row| (row.assisted, row.wins, row.losses, row.found_percent())).collect();
    assert_eq!(rows, [(false, 1, 1, Some(33)), (true, 1, 0, Some(100))]);
    assert_eq!((stats.games(), stats.unfinished()), (3, 1));
}

#[test]
fn a_run_can_be_solved_and_never_repeats_a_position_under_any_rule() {
    let awkward =
        ["max:1", "max:18446744073709551615", "set:2,4,7", "set:1000000", "moore:99"].map(rules);
    for rules in every_rules().into_iter().chain(awkward) {
        let mut puzzles = Puzzles::new(rules.clone(), 3).unwrap();
        let mut posed = HashSet::new();
        for number in 1..=70 {
            let position = puzzles.position().clone();
            let mut heaps = position.heaps().to_vec();
            heaps.sort_unstable();
            assert!(posed.insert((position.rules().last(), heaps)), "{number}: {position:?}");
            // Hints hold the streak where it is, and so ask for many puzzles of one kind.
            if number <= 20 {
                puzzles.hint();
            }
            assert!(solve(&mut puzzles).is_right(), "{position:?}");
        }
        assert_eq!(puzzles.streak(), 50);
    }
}

#[test]
fn leaving_one_less_than_a_power_of_two_solves_under_half_of_the_default_puzzles() {
    for seed in 0..10 {
        let mut puzzles = Puzzles::new(Rules::default(), seed).unwrap();
        let by_habit = (0..20).filter(|_| {
            let answer = solve(&mut puzzles);
            matches!(answer.turn().after().heaps(), [left] if (left + 1).is_power_of_two())
        });
        assert!(by_habit.count() < 10, "{seed}");
    }
}

#[test]
fn a_hinted_puzzle_keeps_the_streak_and_a_wrong_answer_ends_it() {
    let mut puzzles = Puzzles::new(Rules::default(), 5).unwrap();
    puzzles.answer(puzzles.position().winning_move().unwrap()).unwrap();
    assert_eq!(puzzles.hint().suggestion(), None);
    let suggested = puzzles.hint().suggestion().unwrap();
    assert!(puzzles.answer(suggested).unwrap().was_hinted());
    assert!(puzzles.answer(Move::single(0, 999)).is_err());
    assert_eq!((puzzles.streak(), puzzles.number()), (1, 3));

    let right = puzzles.position().winning_move().unwrap().count(0);
    let answer = puzzles.answer(Move::single(0, if right == 1 { 2 } else { 1 })).unwrap();
    assert_eq!(answer.refutation().unwrap().after().outcome(), Outcome::Loss);
    assert_eq!((puzzles.streak(), puzzles.best_streak()), (0, 1));
}

#[test]
fn any_winning_move_solves_a_puzzle() {
    let mut other_moves = 0;
    for seed in 0..40 {
        let puzzles = Puzzles::new(rules("classic"), seed).unwrap();
        let position = puzzles.position();
        let xor = position.heaps().iter().fold(0, |xor, heap| xor ^ heap);
        for (heap, &size) in
            position.heaps().iter().enumerate().filter(|&(_, size)| size ^ xor < *size)
        {
            let winning = Move::single(heap, size - (size ^ xor));
            other_moves += usize::from(Some(&winning) != position.winning_move().as_ref());
            assert!(puzzles.clone().answer(winning).unwrap().is_right());
        }
    }
    assert!(other_moves > 0);
}

#[test]
fn explanations_show_each_rules_own_arithmetic() {
    let cases: [(&str, &[u64], &str); 10] = [
        ("half", &[3, 4, 5], "turns them into 1, 0, 0"),
        ("half", &[1], "Only the last item is left"),
        ("classic", &[9], "The whole heap can be taken"),
        ("half", &[u64::MAX - 1], "9223372036854775807"),
        ("max:3", &[23], "23 = 5 × 4 + 3"),
        ("classic", &[3, 4, 5], "The XOR of the heaps 3, 4, 5 is 2."),
        ("half-strict", &[4, 9], "Grundy values 2, 2, whose XOR is 0"),
        ("fibonacci", &[100], "100 = 89 + 8 + 3"),
        ("wythoff", &[10, 12], "(3, 5), the pair with the difference 2"),
        ("moore:2", &[1, 3, 7], "the remainders are 1, 2, 0"),
    ];
    for (rule, heaps, fact) in cases {
        let reason = say::reason(&Position::new(rules(rule), heaps).unwrap(), Lang::En);
        assert!(reason.contains(fact), "{reason}");
    }
    let columns = say::columns(&Position::new(rules("classic"), [3, 12]).unwrap());
    assert_eq!(columns, ["A  3  0 0 1 1", "B 12  1 1 0 0", "      -------", "XOR   1 1 1 1"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn undo_redo_and_replay_give_the_same_game(
        seed: u64,
        rules in prop::sample::select(every_rules()),
        two_players: bool,
    ) {
        let options = options(rules, |options| (options.random, options.two_players) = (true, two_players));
        let mut game = Game::new(options.setup(seed).unwrap());
        let start = game.position().clone();
        play_out(&mut game, timid);
        let played = game.record().moves().to_vec();
        for redoes in [true, false] {
            while game.send(Command::Undo).is_ok() {
                prop_assert_ne!(game.record().to_move(), Some(Player::Computer));
                game = Game::resume(Record::from_bytes(game.record().to_json().as_bytes()).unwrap());
            }
            prop_assert_eq!(game.position(), &start);
            while redoes && game.send(Command::Redo).is_ok() {}
            play_out(&mut game, |position| timid(position).filter(|_| !redoes));
            prop_assert_eq!(game.record().moves(), &played);
        }
    }

    #[test]
    fn everything_about_a_game_is_told_in_the_chosen_language(seed: u64, rules in prop::sample::select(every_rules())) {
        let mut game = Game::new(options(rules.clone(), |options| options.random = true).setup(seed).unwrap());
        let mut events = Vec::new();
        while let Some(next) = timid(game.position()) {
            for command in [Command::Hint, Command::Hint, Command::Play(next)] {
                events.extend(game.send(command).unwrap());
            }
        }
        let lesson = game.record().lesson();
        let told = events.iter().map(|event| event as &dyn Localize).chain([&lesson as _, &rules as _]);
        for subject in told {
            let is_han = |character| ('\u{4e00}'..='\u{9fff}').contains(&character);
            let (english, chinese) = (subject.localize(Lang::En), subject.localize(Lang::Zh));
            prop_assert!(!english.contains(is_han) && chinese.contains(is_han), "{english} {chinese}");
            prop_assert!(!english.contains(['{', '\n']) && !chinese.contains(['{', '\n']), "{english} {chinese}");
        }
    }

    #[test]
    fn a_draft_is_always_empty_or_legal(
        seed: u64,
        rules in prop::sample::select(every_rules()),
        steps in prop::collection::vec((0..5_usize, 0..25_u64), 1..12),
    ) {
        let position = options(rules, |_| {}).setup(seed).unwrap().start().clone();
        let mut draft = Draft::default();
        for (heap, count) in steps {
            match count {
                23 => draft.more(&position, heap),
                24 => draft.fewer(&position, heap),
                _ => draft.set(&position, heap, count),
            }
            prop_assert!(count > 22 || !position.takes(heap).contains(count) || draft.count(heap) == count);
            prop_assert!(draft.to_move().is_none_or(|drafted| position.check(&drafted).is_ok()));
        }
    }
}

#[test]
fn a_records_verdicts_and_later_turns_are_those_of_its_turns_under_every_rule() {
    for (seed, rules) in (0..8).flat_map(|seed| every_rules().into_iter().map(move |it| (seed, it)))
    {
        let options = options(rules, |options| options.level = Some(Level::Medium));
        let mut game = Game::new(options.setup(seed).unwrap());
        let mut dice = Dice::new(seed, Purpose::Simulation, 0);
        play_out(&mut game, |position| position.random_move(|| dice.word()));
        let (record, turns) = (game.record(), Vec::from_iter(game.record().turns()));
        assert!(record.verdicts().eq(turns.iter().map(|turn| (turn.player(), turn.verdict()))));
        assert!(record.turns_from(3).eq(turns.into_iter().skip(2)));
    }
}

#[test]
fn a_hint_in_a_lost_position_advises_no_move() {
    let advice = ["try to leave", "leave an", "leave only", "Taking", "The move", "is to be left"];
    for (rules, seed) in every_rules().into_iter().flat_map(|it| [(it.clone(), 1), (it, 2)]) {
        let options = options(rules, |options| options.first = Some(First::Human));
        let mut game = Game::new(options.setup(seed).unwrap());
        while let Some(chosen) = timid(game.position()) {
            let hints = if game.position().outcome() == Outcome::Loss { 2 } else { 0 };
            for _ in 0..hints {
                let told = hint(&mut game).localize(Lang::En);
                assert!(!advice.iter().any(|words| told.contains(words)), "{told}");
            }
            game.send(Command::Play(chosen)).unwrap();
        }
    }
}
