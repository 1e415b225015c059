//! The record format.
#![allow(clippy::unwrap_used)]

mod common;

use common::seeded;
use proptest::prelude::*;
use smartnim_core::{Move, MoveError};
use smartnim_game::{Command, Game, Level, Player, Record, RecordError, SetupError};

/// Written by the first release. It must open in every later one.
const FORMAT_1: &str = include_str!("samples/format-1.json");

fn read(text: &str) -> Result<Record, RecordError> {
    Record::from_bytes(text.as_bytes())
}

fn edited(from: &str, to: &str) -> Result<Record, RecordError> {
    assert!(FORMAT_1.contains(from));
    read(&FORMAT_1.replacen(from, to, 1))
}

#[test]
fn format_1_opens_whole() {
    let record = read(FORMAT_1).unwrap();
    let setup = record.setup();
    assert_eq!(
        (setup.level(), setup.first(), setup.seed()),
        (Some(Level::Medium), Player::Computer, u64::MAX)
    );
    assert_eq!(setup.start().heaps(), [u64::MAX, 5, 9]);
    assert_eq!(setup.start().rules().rule().to_string(), "max:4");
    assert_eq!((record.moves().len(), &record.moves()[1]), (3, &Move::single(1, 2)));
    assert!(record.is_assisted());
    assert_eq!(record.to_json(), FORMAT_1);

    let mut game = Game::resume(record);
    game.send(Command::Redo).unwrap();
    assert_eq!(game.record().moves()[3], Move::single(2, 3));
}

#[test]
fn a_record_that_an_editor_saved_again_opens() {
    let pretty =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(FORMAT_1).unwrap())
            .unwrap();
    for bom in ["", "\u{feff}"] {
        let text = format!("{bom}{}\r\n", pretty.replace('\n', "\r\n"));
        let marked = format!("\u{feff}{}", text.trim_start_matches(bom));
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(Record::from_bytes(&bytes), Ok(read(FORMAT_1).unwrap()));
        }
    }
}

#[test]
fn unknown_fields_are_written_back_but_not_into_a_retry() {
    let added =
        "{\"note\": \"学生甲 \\n\",\r\n \"id\": [\r\n  123456789012345678901234567890\r\n ],";
    let mut game = Game::resume(edited("{", added).unwrap());
    game.send(Command::Undo).unwrap();
    let json = game.record().to_json();
    let kept = ",\"id\":[123456789012345678901234567890],\"note\":\"学生甲 \\n\"}\n";
    assert!(json.ends_with(kept), "{json}");
    assert_eq!(read(&json).unwrap().to_json(), json);
    assert!(!Game::retry(game.record(), 1).record().to_json().contains("note"));
}

#[test]
fn undo_retraces_a_long_game_with_its_limits() {
    let long = common::options(common::rules("fibonacci"), |options| {
        (options.heaps, options.two_players) = (Some(vec![1000]), true)
    });
    let mut game = Game::new(long.setup(1).unwrap());
    let mut positions = Vec::new();
    // The second round follows checkpoints that the first one left behind.
    for (moves, undos, most) in [(300, 200, 2), (100, 200, 1)] {
        for made in 0..moves {
            positions.push(game.position().clone());
            common::take(&mut game, 1 + made % most);
        }
        for undone in 0..undos {
            if undone == 150 {
                game = Game::resume(read(&game.record().to_json()).unwrap());
            }
            game.send(Command::Undo).unwrap();
            assert_eq!(Some(game.position()), positions.pop().as_ref());
        }
    }
}

#[test]
fn a_record_cut_anywhere_is_refused_as_cut() {
    for length in 0..FORMAT_1.trim_end().len() {
        assert_eq!(read(&FORMAT_1[..length]), Err(RecordError::Cut), "{length}");
    }
}

#[test]
fn a_refused_record_names_its_cause() {
    let own_move = r#"["0","2","0"]"#;
    assert_eq!(edited(own_move, r#"["0","1","0"]"#), Err(RecordError::Edited));
    assert_eq!(edited(r#""hints":1"#, r#""hints":0"#), Err(RecordError::Edited));
    assert_eq!(edited(own_move, r#"["0","2"]"#), Err(RecordError::InvalidField("moves")));
    assert_eq!(edited(own_move, r#"["0","-2","0"]"#), Err(RecordError::InvalidField("moves")));
    assert_eq!(edited("max:4", "chomp"), Err(RecordError::InvalidField("rule")));
    assert_eq!(edited("computer", "player2"), Err(RecordError::InvalidField("first")));
    assert_eq!(edited(r#""last""#, r#""lost""#), Err(RecordError::MissingField("last")));
    assert_eq!(read("{}"), Err(RecordError::MissingField("format")));
    assert_eq!(
        edited(r#"["18446744073709551615","5","9"]"#, r#"["0"]"#),
        Err(RecordError::Setup(SetupError::NoMove))
    );
    assert!(matches!(
        edited(own_move, r#"["0","2","1"]"#),
        Err(RecordError::IllegalMove { number: 2, cause: MoveError::TooManyHeaps { most: 1 }, .. })
    ));
    assert!(matches!(
        read(r#"{"format":3,"heaps":7}"#),
        Err(RecordError::NewerFormat { format: 3, .. })
    ));
    assert!(matches!(read("\n hello"), Err(RecordError::NotJson { line: 2, column: 2, .. })));
}

#[test]
fn the_size_limit_is_exact() {
    let mut bytes = FORMAT_1.as_bytes().to_vec();
    bytes.resize(Record::MAX_BYTES, b' ');
    assert!(Record::from_bytes(&bytes).is_ok());
    bytes.push(b' ');
    assert_eq!(Record::from_bytes(&bytes), Err(RecordError::TooLarge));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_digit_is_never_read_as_another_game(place in 0..FORMAT_1.len(), digit in b'0'..=b'9') {
        let mut bytes = FORMAT_1.as_bytes().to_vec();
        prop_assume!(bytes[place] != digit);
        let is_in_a_key = bytes[place].is_ascii_alphabetic();
        bytes[place] = digit;
        if let Ok(record) = Record::from_bytes(&bytes) {
            prop_assert!(is_in_a_key);
            prop_assert_eq!(record, read(FORMAT_1).unwrap());
        }
    }
}
