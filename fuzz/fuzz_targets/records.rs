//! Records: whatever opens is saved without loss, and can be reviewed and played on.
#![no_main]

use smartnim_game::{Command, Game, Lang, Localize, Options, Record};

/// Such a table takes seconds by design, which would starve the search.
fn needs_a_long_table(stated: &Options) -> bool {
    let rule = stated.rules.rule().to_string();
    ["set", "octal", "grundy"].iter().any(|name| rule.starts_with(name))
        && stated.heaps.iter().flatten().any(|&heap| heap > 2000)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if Record::peek(&String::from_utf8_lossy(bytes))
        .is_some_and(|stated| needs_a_long_table(&stated))
    {
        return;
    }
    let record = match Record::from_bytes(bytes) {
        Ok(record) => record,
        Err(error) => return smartnim_fuzz::assert_plain(&error.localize(Lang::Zh)),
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
