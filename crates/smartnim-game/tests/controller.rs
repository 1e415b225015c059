//! The flow that every front end shares.
#![allow(clippy::unwrap_used)]

mod common;

use common::{every_rules, options, rules, seeded};
use proptest::prelude::*;
use smartnim_core::{Last, Move, MoveError, Outcome, Position, Rules, Span};
use smartnim_game::frontend::{
    Action, Controller, Edit, Effect, Explore, Figure, Form, Step, Subject, Tone,
};
use smartnim_game::{Lang, Localize, Options, Record, Setup};

fn dealt(rules: Rules, heaps: &[u64]) -> Controller {
    let options = options(rules, |options| options.heaps = Some(heaps.to_vec()));
    let mut controller = Controller::new(options, Some(1), 0);
    controller.act(Action::Rematch);
    controller
}

/// A default game after these lines.
fn played(heap: u64, lines: &str) -> Controller {
    let mut controller = dealt(Rules::default(), &[heap]);
    lines.split_whitespace().for_each(|line| drop(submit(&mut controller, line)));
    controller
}

fn submit(controller: &mut Controller, line: &str) -> Vec<Effect> {
    controller.act(Action::Submit(line.to_owned()))
}

fn opened(record: &Record, entropy: u64) -> Controller {
    let mut controller = Controller::new(Options::default(), None, entropy);
    controller.act(Action::Open { record: Box::new(record.clone()), options: None });
    controller
}

fn said(controller: &Controller) -> String {
    controller.notes().iter().map(|note| note.localize(Lang::En)).collect()
}

fn heaps(controller: &Controller) -> Vec<u64> {
    controller.view().unwrap().position.heaps().to_vec()
}

fn rematch(controller: &mut Controller) -> Setup {
    controller.act(Action::Rematch);
    controller.record().unwrap().setup().clone()
}

#[test]
fn review_and_retry_wait_for_the_end_and_cost_no_hint() {
    for word in ["review", "retry", "复盘", "重试"] {
        let controller = played(10, &format!("2 {word}"));
        assert_eq!(said(&controller), "That works only after the game.");
        assert!(!controller.record().unwrap().is_assisted());
    }
    assert_eq!(heaps(&played(10, "2 1 1 1 retry")), [10]);
}

#[test]
fn a_retry_is_offered_only_where_the_person_had_a_win() {
    let mut controller = played(10, "2 1 1 1");
    let retries = (1..=7).map(|number| {
        controller.act(Action::Review(Step::To(number)));
        controller.view().unwrap().allowed.retry
    });
    assert_eq!(retries.flatten().collect::<Vec<_>>(), [1]);
    assert!(matches!(controller.act(Action::Retry)[..], [Effect::Said(_)]));
}

#[test]
fn undo_after_the_end_begins_another_game_and_saves_nothing_to_the_first() {
    let just_finished = played(4, "2 1");
    let reopened = opened(just_finished.record().unwrap(), 0);
    for mut controller in [just_finished, reopened] {
        assert!(matches!(controller.act(Action::Undo)[0], Effect::Began { .. }));
        assert_eq!(heaps(&controller), [1]);
        assert!(!controller.view().unwrap().allowed.redo);
        assert!(said(&controller).contains("keeps its result"));
    }
}

#[test]
fn a_cut_into_equal_halves_is_refused_and_picks_no_other() {
    let mut controller = dealt(rules("grundy"), &[8]);
    controller.act(Action::Edit(Edit::Cover(Span { heap: 0, before: 4, count: 0 })));
    assert_eq!(controller.view().unwrap().marked, None);
    assert_eq!(said(&controller), MoveError::EqualPieces.localize(Lang::En));
}

#[test]
fn a_rematch_of_an_opened_game_draws_what_was_drawn() {
    for random in [false, true] {
        let drawn = options(Rules::default(), |options| options.random = random);
        for seed in 0..20 {
            let record = smartnim_game::Game::new(drawn.setup(seed).unwrap()).record().clone();
            let mut controller = opened(&record, seed);
            assert!((0..5).any(|_| rematch(&mut controller).start() != record.setup().start()));
        }
    }
    let mut typed = opened(played(500, "").record().unwrap(), 0);
    assert_eq!(rematch(&mut typed).start().heaps(), [500]);
}

#[test]
fn equal_wythoff_heaps_are_passed_over_unless_the_seed_is_given() {
    let options = options(rules("wythoff"), |_| {});
    let is_equal = |setup: &Setup| setup.start().heaps()[0] == setup.start().heaps()[1];
    let seed = (0..).find(|&seed| is_equal(&options.setup(seed).unwrap())).unwrap();
    let mut controller = Controller::new(options.clone(), Some(seed), 0);
    assert!(is_equal(&rematch(&mut controller)));
    for _ in 0..300 {
        let setup = rematch(&mut controller);
        assert!(!is_equal(&setup));
        assert_eq!(options.setup(setup.seed()), Ok(setup));
    }
}

#[test]
fn wythoffs_other_heap_joins_only_with_the_same_count_and_says_so() {
    let mut controller = dealt(rules("wythoff"), &[5, 8]);
    let steps = [
        (Edit::Pick { heap: 0, count: 3 }, [3, 0], ""),
        (Edit::Pick { heap: 1, count: 2 }, [0, 2], "Pick 3 there"),
        (Edit::Pick { heap: 1, count: 3 }, [3, 3], "Both heaps"),
        (Edit::More(1), [4, 4], ""),
        (Edit::Pick { heap: 1, count: 7 }, [0, 7], "Only B"),
        (Edit::Pick { heap: 0, count: 1 }, [1, 0], "B is put back"),
    ];
    for (edit, counts, words) in steps {
        controller.act(Action::Edit(edit));
        assert_eq!(controller.view().unwrap().marked, Some(Move::from_counts(counts)));
        let said = said(&controller);
        assert!(said.contains(words) && said.is_empty() == words.is_empty(), "{said}");
    }
}

#[test]
fn confirming_nothing_says_only_that() {
    let mut controller = played(10, "");
    controller.act(Action::Confirm);
    assert_eq!(said(&controller), "First choose how many to take.");
}

#[test]
fn a_form_is_refused_by_its_fields_and_forgives_a_repeated_name() {
    let form = |numbers: &str, heaps: &str, seed: &str| {
        let [rule, numbers, heaps, seed] = ["max", numbers, heaps, seed].map(str::to_owned);
        let mut controller = Controller::new(Options::default(), None, 0);
        controller.act(Action::Start(Form { rule, numbers, heaps, seed, ..Form::default() }));
        controller
            .view()
            .map_or_else(|| said(&controller), |it| it.start.rules().rule().to_string())
    };
    assert_eq!(form("MAX：3", "1,000", "7"), "max:3");
    assert_eq!(form("", "", ""), "This rule needs a number.");
    assert!(form("x", "", "").starts_with("Rule: That is not a number"));
    assert!(form("3", "2.5", "").starts_with("Heaps: That is not a whole number"));
    assert!(form("3", "", "x").starts_with("Seed: That is not a number"));
}

#[test]
fn a_puzzle_states_its_limit() {
    for rules in every_rules() {
        let mut controller = Controller::new(Options::default(), None, 0);
        controller.act(Action::Puzzles { rules, seed: None });
        let view = controller.view().unwrap();
        let task = view.task().unwrap().localize(Lang::En);
        match view.position.limit() {
            Some(limit) => assert!(task.ends_with(&format!("at most {limit}.")), "{task}"),
            None => assert_eq!(task, "Find a winning move."),
        }
    }
}

#[test]
fn why_says_that_another_winning_answer_wins_too() {
    let mut other_answers = 0;
    for seed in 0..20 {
        let puzzle = || {
            let mut controller = Controller::new(Options::default(), None, 0);
            controller.act(Action::Puzzles { rules: rules("classic"), seed: Some(seed) });
            controller
        };
        let position = puzzle().view().unwrap().position.clone();
        for (heap, count) in (0..3).flat_map(|heap| (1..=5).map(move |count| (heap, count))) {
            let answer = Move::single(heap, count);
            let Ok(after) = position.after(&answer) else { continue };
            let mut controller = puzzle();
            for action in [Action::Edit(Edit::Pick { heap, count }), Action::Confirm, Action::Why] {
                controller.act(action);
            }
            let is_other =
                after.outcome() == Outcome::Loss && position.winning_move() != Some(answer);
            let outcome = controller.view().unwrap().why().unwrap().outcome(Lang::En);
            assert_eq!(outcome.contains("wins too"), is_other, "{outcome}");
            other_answers += usize::from(is_other);
        }
    }
    assert!(other_answers > 0);
}

#[test]
fn the_fibonacci_line_marks_a_lone_item_as_play_finds_it() {
    for last in [Last::Loses, Last::Wins] {
        let rules = rules("fibonacci").with_last(last);
        let in_play =
            Position::new(rules.clone(), [2]).unwrap().after(&Move::single(0, 1)).unwrap();
        let mut controller = dealt(rules, &[20]);
        controller.act(Action::Why);
        let Some(Figure::Line(line)) = controller.view().unwrap().why().unwrap().figure else {
            panic!("one heap has a line")
        };
        assert_eq!(line.stops[1].losing, in_play.outcome() == Outcome::Loss);
        assert_eq!(line.stops[1].losing, last == Last::Loses);
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    (0..22_u8, 0..4_usize, 0..9_u64).prop_map(|(kind, heap, count)| match kind {
        0..=2 => Action::Edit(Edit::Pick { heap, count }),
        3 => Action::Edit(Edit::Type(count.to_string())),
        4 => Action::Edit(Edit::More(heap)),
        5..=10 => Action::Confirm,
        11 | 12 => Action::Hint,
        13 => Action::Undo,
        14 => Action::Redo,
        15 => Action::Review(Step::To(count as usize)),
        16 => Action::Retry,
        17 => Action::Why,
        20 => Action::Explore(Explore::Here),
        21 => Action::Challenge,
        18 => [Action::ShowPuzzle, Action::Rematch][heap % 2].clone(),
        _ => [Action::Back, Action::ShowGame][heap % 2].clone(),
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_allowed_is_accepted_and_every_change_is_saved(
        rules in prop::sample::select(every_rules()),
        actions in prop::collection::vec(any_action(), 60),
    ) {
        let count = rules.rule().heap_count().unwrap_or(2);
        let mut controller = dealt(rules, &[4, 3][..count]);
        for action in actions {
            let before = controller.record().cloned();
            let is_allowed = controller.view().and_then(|view| match action {
                Action::Hint => Some(view.allowed.moving),
                Action::Undo => Some(view.allowed.undo),
                Action::Redo => Some(view.allowed.redo),
                Action::Review(_) => Some(view.allowed.review),
                Action::Retry => Some(view.allowed.retry.is_some()),
                Action::Why => Some(view.allowed.why),
                Action::Explore(_) => Some(view.allowed.explore),
                Action::Challenge => Some(view.challenge.is_some()),
                _ => None,
            });
            let effects = controller.act(action);
            let is_refused = matches!(&effects[..], [Effect::Said(note)] if note.tone == Tone::Refusal);
            prop_assert_ne!(is_allowed, Some(is_refused));
            let saves = effects.iter().any(|effect| matches!(effect, Effect::Save));
            prop_assert!(saves || controller.record() == before.as_ref());
            let Some(view) = controller.view() else { continue };
            prop_assert!(view.marked.iter().all(|marked| view.position.check(marked).is_ok()));
            if let Subject::Game { record, lesson } = view.subject && !view.is_exploring {
                prop_assert_eq!(lesson.is_some(), record.winner().is_some());
                prop_assert!(!view.shows_why || record.is_assisted() || lesson.is_some());
            }
        }
    }
}
