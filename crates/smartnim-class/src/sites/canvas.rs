//! Loose files `lastfirst_LATE_4321_98765_nim.py`, or `LATE_anon_CODE_98765_nim.py`.
//!
//! The first number is the gradebook's ID of the student, or of one member of a group.

use lazy_regex::{regex, regex_captures};

use super::by_hand::{is_common, is_date};
use super::{Piece, claim};
use crate::class::Site;
use crate::files::Entry;
use crate::names::tidy;

pub(super) fn read(entries: &[Entry]) -> Vec<Piece<'_>> {
    let pieces: Vec<Piece> = entries.iter().filter_map(piece).collect();
    // People make such names too, but not a whole class of them.
    if 2 * pieces.len() >= entries.len() { pieces } else { Vec::new() }
}

fn piece(entry: &Entry) -> Option<Piece<'_>> {
    let anonymous = regex_captures!(
        r"^(LATE_)?(anon_[a-zA-Z0-9]{5})_(\d.*|text\.html|link\.html)$",
        &entry.name
    );
    let (late, name, account, rest) = match anonymous {
        Some((_, late, code, rest)) => (late, code, code, rest),
        None => {
            let (_, name, late, account, rest) = regex_captures!(
                r"^([\p{Ll}\p{Lo}][\w'\-&&\P{Lu}]*?)_((?i:late)_)?(\d+)_(.+)$",
                &entry.name
            )?;
            (late, Some(name).filter(|name| !is_common(name))?, account, rest)
        }
    };
    let own_name = match regex_captures!(r"^(\d{3,})_(.+)$", rest) {
        Some((_, file, own_name)) if !is_date(file) => own_name,
        _ => Some(rest).filter(|rest| matches!(*rest, "text.html" | "link.html"))?,
    };
    // A file that is handed in again gets a number, but the student's other files know it without.
    let own_name = regex!(r"-\d{1,2}(\.\w+)$").replace(own_name, "$1").into_owned();
    let mut claim = claim(Site::Canvas, account, &tidy(name));
    claim.is_late = !late.is_empty();
    Some(Piece { entry, attempt: account.to_owned(), claim, own_name: Some(own_name) })
}
