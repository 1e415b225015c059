//! Games that split a heap: their records, their puzzles, and choosing a place on the board.
#![allow(clippy::unwrap_used)]

mod common;

use common::{options, rules, seeded, solve, with_both_endings};
use proptest::prelude::*;
use smartnim_core::{Move, Span};
use smartnim_game::frontend::{Action, Controller, Edit, Stretch, examples, say};
use smartnim_game::{Puzzles, Record, RecordError};

const FORMAT_2: &str = include_str!("samples/format-2.json");
const NAMES: [&str; 6] = ["kayles", "grundy", "lasker", "octal:0.137", "octal:4.12", "octal:0.6"];

fn dealt(name: &str, heaps: &[u64]) -> Controller {
    let options = options(rules(name), |options| {
        (options.heaps, options.two_players) = (Some(heaps.to_vec()), true);
    });
    let mut controller = Controller::new(options, Some(1), 0);
    controller.act(Action::Rematch);
    controller
}

#[test]
fn format_2_is_read_and_written_as_it_was_released() {
    let record = Record::from_bytes(FORMAT_2.as_bytes()).unwrap();
    assert_eq!(record.position().heaps(), [2, 3, 5]);
    assert_eq!(record.moves()[0], Move::splitting(0, 2, 5));
    assert_eq!(record.to_json(), FORMAT_2);
}

#[test]
fn a_refused_record_of_format_2_names_its_cause() {
    let edited =
        |from: &str, to: &str| Record::from_bytes(FORMAT_2.replacen(from, to, 1).as_bytes());
    assert_eq!(edited(r#","front":true"#, ""), Err(RecordError::Edited));
    assert_eq!(edited(r#""split""#, r#""piece""#), Err(RecordError::InvalidField("moves")));
    assert_eq!(edited(r#""format":2"#, r#""format":1"#), Err(RecordError::InvalidField("format")));
    let beyond = edited(r#""heap":0"#, r#""heap":2"#);
    assert!(matches!(beyond, Err(RecordError::IllegalMove { number: 1, .. })));
    let endless = format!(r#""moves":[{}"#, r#"{"heap":0,"take":"1"},"#.repeat(20_000));
    assert!(matches!(edited(r#""moves":["#, &endless), Err(RecordError::TooManyMoves { .. })));
}

#[test]
fn puzzles_stay_solvable_however_long_the_streak() {
    let sparse = ["octal:0.1", "octal:0.0000007", "octal:0.00000000001"];
    let all = with_both_endings(&["kayles", "grundy"]).into_iter().chain(sparse.map(rules));
    for rules in all {
        let mut puzzles = Puzzles::new(rules, 1).unwrap();
        let mut posed = std::collections::HashSet::new();
        for streak in 0..40 {
            let position = puzzles.position().clone();
            assert!(!position.is_over() && solve(&mut puzzles).is_right(), "{position:?}");
            posed.extend((streak > 30).then(|| position.heaps().to_vec()));
        }
        assert!(posed.len() > 1 || puzzles.position().heaps() == [11], "{posed:?}");
    }
}

#[test]
fn a_tap_picks_a_pin_joins_its_neighbour_and_lets_go() {
    let mut controller = dealt("kayles", &[7]);
    for (item, typed) in [(3, "1@4"), (2, "2@3"), (4, "1@5"), (4, ""), (0, "1@1"), (1, "2@1")] {
        controller.act(Action::Edit(Edit::Touch { heap: 0, item }));
        let view = controller.view().unwrap();
        assert_eq!(view.selection.text(view.position), typed);
    }
}

#[test]
fn the_arrows_pass_every_place_in_the_order_of_the_board() {
    let mut controller = dealt("grundy", &[10, 3]);
    controller.act(Action::Submit("a4+6".to_owned()));
    for typed in ["A1+3", "A3+1", "C1+5", "C2+4", "C4+2", "C5+1", "B1+2", "B2+1", "B2+1"] {
        controller.act(Action::Edit(Edit::Right));
        let view = controller.view().unwrap();
        assert_eq!(view.selection.text(view.position), typed);
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let count = || prop_oneof![4 => 0..12_u64, 1 => Just(u64::MAX)];
    let steps = [Edit::Left, Edit::Right, Edit::ManyMore, Edit::ManyFewer, Edit::Toggle];
    let edit = prop_oneof![
        prop::sample::select(steps.to_vec()),
        (0..5_usize)
            .prop_flat_map(|heap| prop::sample::select(vec![Edit::More(heap), Edit::Fewer(heap)])),
        (0..5_usize, count()).prop_map(|(heap, item)| Edit::Touch { heap, item }),
        (0..5_usize, count()).prop_map(|(heap, count)| Edit::Pick { heap, count }),
        (0..5_usize, count(), count()).prop_map(|(heap, before, count)| Edit::Cover(Span {
            heap,
            before,
            count
        })),
    ];
    prop_oneof![8 => edit.prop_map(Action::Edit), 4 => Just(Action::Confirm), 1 => Just(Action::Undo)]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_board_shows_the_position_and_holds_only_legal_moves(
        name in prop::sample::select(NAMES.to_vec()),
        is_huge: bool,
        actions in prop::collection::vec(any_action(), 0..40),
    ) {
        let is_huge = is_huge && ["kayles", "lasker"].contains(&name);
        let mut controller = dealt(name, &[if is_huge { u64::MAX } else { 11 }, 0, 6]);
        for action in actions {
            controller.act(action);
            let view = controller.view().unwrap();
            for shown in view.marked.clone().into_iter().chain(examples(view.position)) {
                let typed = say::notation(view.position, &shown);
                prop_assert_eq!(view.position.read_move(&typed), Ok(shown));
            }
            let mut drawn = vec![0; view.position.heaps().len()];
            for stretch in view.rows().unwrap().concat() {
                if let Stretch::Piece { heap, size } = stretch {
                    drawn[heap] += size;
                }
            }
            prop_assert_eq!(drawn, view.position.heaps());
        }
        let record = controller.record().unwrap();
        prop_assert_eq!(&Record::from_bytes(record.to_json().as_bytes()).unwrap(), record);
    }
}
