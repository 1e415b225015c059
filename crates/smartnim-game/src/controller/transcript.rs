//! A game's moves as they are typed, which is how a link carries them.

use super::FLOW;
use super::note::{Note, Tone};
use crate::text::{quote, say};
use crate::{Localize, Record, Setup, tr};

/// Both sides' moves, as they are typed.
pub fn transcript(record: &Record) -> Vec<String> {
    let typed = record.turns().map(|turn| say::notation(turn.before(), turn.chosen()));
    typed.map(|typed| typed.to_lowercase()).collect()
}

/// The game that typed moves make, up to the first that is not legal, which the note names.
///
/// Typed moves do not say whether hints were used, and anyone can write the computer's. So against
/// the computer the game counts as assisted, as a retry does.
pub fn replay(setup: Setup, moves: &[String]) -> (Record, Option<Note>) {
    let mut record = Record::new(setup);
    let mut play = |typed: &String| {
        let position = record.position();
        // An address turns the `+` of `3+4` into a space, unless it was escaped.
        let with_plus = |cause| position.read_move(&typed.replace(' ', "+")).map_err(|_| cause);
        position.read_move(typed).or_else(with_plus).and_then(|chosen| record.push(chosen))
    };
    let fault = moves.iter().zip(1..).find_map(|(typed, number): (_, usize)| {
        let (cause, typed) = (play(typed).err()?, quote(typed));
        Some(Note::new(Tone::Problem, move |lang| {
            let cause = cause.localize(lang);
            tr!(FLOW, lang, "illegal-in-link", number = number, typed = typed, cause = cause)
        }))
    });
    if record.setup().level().is_some() {
        record = record.branch(record.moves().len());
    }
    (record, fault)
}

/// `earlier` with the further moves that `later` has, which must begin with all of its own.
pub fn played_on(mut earlier: Record, later: &Record) -> Record {
    for chosen in later.moves().iter().skip(earlier.moves().len()) {
        earlier.forget_undone();
        drop(earlier.push(chosen.clone()));
    }
    earlier
}
