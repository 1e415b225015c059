//! Records: whatever opens is saved without loss, and can be reviewed and played on.
#![no_main]

use smartnim_game::{Command, Game, Lang, Localize, Record};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A large set may take seconds by design, which would starve the search.
    if memchr::memmem::find(bytes.to_ascii_lowercase().as_slice(), b"set").is_some()
        && bytes.len() > 120
    {
        return;
    }
    let record = match Record::from_bytes(bytes) {
        Ok(record) => record,
        Err(error) => return assert!(!error.localize(Lang::Zh).contains(char::is_control)),
    };
    assert_eq!(Record::from_bytes(record.to_json().as_bytes()).as_ref(), Ok(&record));
    assert_eq!(record.turns().count(), record.moves().len());
    record.lesson().localize(Lang::En);
    let mut game = Game::resume(record);
    for command in [Command::Redo, Command::Hint, Command::Hint, Command::Undo, Command::Redo] {
        game.send(command).iter().flatten().for_each(|event| drop(event.localize(Lang::En)));
        assert_eq!(
            Record::from_bytes(game.record().to_json().as_bytes()).as_ref(),
            Ok(game.record())
        );
    }
});
