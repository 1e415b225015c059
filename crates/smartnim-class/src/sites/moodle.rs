//! `Full Name_101_assignsubmission_file/`, or loose files that begin so.
//!
//! The number is the student's within this assignment, or a group's. The default group has none.

use lazy_regex::regex_captures;

use super::{Piece, claim};
use crate::class::Site;
use crate::files::Entry;
use crate::names::tidy;
use crate::roster::site_sheet::is_participant;

pub(super) fn read(entries: &[Entry]) -> Vec<Piece<'_>> {
    entries.iter().filter_map(piece).collect()
}

fn piece(entry: &Entry) -> Option<Piece<'_>> {
    let (_, name, number, own_name) =
        regex_captures!(r"^(.+?)_(\d*)_?assignsubmission_[a-z]+(?:_(.*)|\.zip)?$", &entry.name)?;
    let name = tidy(name);
    let mut claim = claim(Site::Moodle, if number.is_empty() { &name } else { number }, &name);
    if is_participant(&name) {
        claim.people[0].name = format!("{name} {number}");
    }
    let own_name = if own_name.is_empty() && !entry.is_folder() { &entry.name } else { own_name };
    Some(Piece {
        entry,
        attempt: format!("{number} {name}"),
        claim,
        own_name: Some(own_name.into()),
    })
}
