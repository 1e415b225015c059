//! `solve --all`: the winning moves, written as they are found, since each can be as long as the
//! position.

use std::io::{self, Write};

use smartnim_core::{Move, Position};
use smartnim_game::frontend::say;
use smartnim_game::{Lang, Setup, tr};

use super::SOLVE;
use super::answer::{JsonLines, WinningMove};

const MAX_LISTED: usize = 1_000;

/// The object of `solve --json`, with `moves` and `more` added.
pub fn write_json(position: &Position, out: &mut impl Write) -> io::Result<()> {
    let mut object = Vec::new();
    JsonLines::new(position.rules()).push(position, &mut object)?;
    out.write_all(object.strip_suffix(b"}\n").unwrap_or(&object))?;
    out.write_all(br#","moves":["#)?;
    let (_, has_more) = write_each(position, |index, chosen| {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        Ok(serde_json::to_writer(&mut *out, &WinningMove::of(position, chosen))?)
    })?;
    writeln!(out, r#"],"more":{has_more}}}"#)
}

/// A line for each move, and then their number.
pub fn write_text(position: &Position, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    // A longer list of heaps would be shortened, most often by just the heap that changes.
    let shows_heaps = position.heaps().len() <= Setup::MAX_HEAPS;
    writeln!(out)?;
    let (count, has_more) = write_each(position, |index, chosen| {
        if index == 0 {
            writeln!(out, "{}", tr!(SOLVE, lang, "all-heading"))?;
        }
        let deed = say::deed(position, chosen, say::Verb::Do, lang);
        let line = match shows_heaps.then(|| position.after(chosen)) {
            Some(Ok(after)) => {
                tr!(SOLVE, lang, "all-move-leaving", deed = deed, left = say::heaps(&after, lang))
            }
            _ => deed,
        };
        writeln!(out, "  {line}")
    })?;
    let key = if has_more { "all-first" } else { "all-count" };
    writeln!(out, "{}", tr!(SOLVE, lang, key, count = count))
}

/// Gives how many moves were written, and whether there are others.
fn write_each(
    position: &Position,
    mut write: impl FnMut(usize, &Move) -> io::Result<()>,
) -> io::Result<(usize, bool)> {
    let mut written = Ok(0);
    let has_more = position.each_winning_move(MAX_LISTED, |chosen| {
        if let Ok(count) = written {
            written = write(count, &chosen).map(|()| count + 1);
        }
    });
    Ok((written?, has_more))
}
