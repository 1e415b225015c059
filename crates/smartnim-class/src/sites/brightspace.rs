//! `152711-351765 - Given Family - May 18, 2026 926 PM/` for each attempt, or loose files that
//! begin so. Neither number is in the grade export, so only the name leads to the roster.

use lazy_regex::regex_captures;

use super::{Piece, claim};
use crate::class::Site;
use crate::files::Entry;
use crate::names::tidy;

pub(super) fn read(entries: &[Entry]) -> Vec<Piece<'_>> {
    let mut pieces: Vec<Piece> = entries.iter().filter_map(piece).collect();
    let index = entries.iter().find(|entry| entry.name == "index.html" && !pieces.is_empty());
    pieces.extend(index.map(Piece::of_site));
    pieces
}

fn piece(entry: &Entry) -> Option<Piece<'_>> {
    // The time is in the site's language, but always has a year and then a time of day.
    let (_, numbers, name, time, own_name) = regex_captures!(
        r"^(\d+-\d+) - (.+?) - ((?:[^-]|\S-)*?20\d\d(?:[^-]|\S-)*?\d(?:[^-]|\S-)*?)(?: - (.+))?$",
        &entry.name
    )?;
    let own_name = if own_name.is_empty() && !entry.is_folder() { &entry.name } else { own_name };
    let claim = claim(Site::Brightspace, numbers, &tidy(name));
    Some(Piece {
        entry,
        attempt: format!("{numbers} {time}"),
        claim,
        own_name: Some(own_name.into()),
    })
}
