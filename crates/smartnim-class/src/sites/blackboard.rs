//! Loose files `Title_username_attempt_2026-10-06-21-10-05_nim.py`, and a receipt for each attempt.
//!
//! The title and the user name may both hold underscores, so only the receipt tells them apart.

use std::collections::HashMap;

use lazy_regex::{regex, regex_captures};

use super::{Piece, claim, text_of};
use crate::class::Site;
use crate::files::Entry;

/// The start that an attempt's files share, what stands before the word "attempt", that word, and
/// the student's own name for the file, which a receipt lacks.
fn parts(entry: &Entry) -> Option<(&str, &str, &str, &str)> {
    let (_, attempt, owner, word, own_name) =
        regex_captures!(r"^((.+?_.+?)_([^_]+)_\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$", &entry.name)?;
    Some((attempt, owner, word, own_name))
}

pub(super) fn read(entries: &[Entry]) -> Vec<Piece<'_>> {
    let named = entries.iter().filter_map(|entry| Some((entry, parts(entry)?)));
    let receipts = named.clone().filter(|(_, (.., own_name))| own_name.is_empty());
    let receipts: HashMap<&str, String> =
        receipts.filter_map(|(entry, (attempt, ..))| Some((attempt, text_of(entry)?))).collect();
    let pieces = named.filter_map(|(entry, (attempt, owner, word, own_name))| {
        let receipt =
            receipts.get(attempt).map(String::as_str).or((word == "attempt").then_some(""))?;
        // The labels are translated, so only the values after them are read.
        let values =
            receipt.lines().filter_map(|line| Some(line.split_once([':', '：'])?.1.trim()));
        let values: Vec<&str> = values.collect();
        let who = values.first().and_then(|first| regex!(r"^(.*?) ?\(([^()]+)\)$").captures(first));
        let who = who.filter(|who| owner.ends_with(&format!("_{}", &who[2])));
        let mut claim = claim(Site::Blackboard, owner, who.as_ref().map_or(owner, |who| &who[1]));
        claim.people[0].logins.extend(who.map(|who| who[2].to_owned()));
        // The original name stands just above that in the download, which may be encoded.
        let original = values.windows(2).rfind(|pair| pair[1] == entry.name).map(|pair| pair[0]);
        let original = original.filter(|name| !name.is_empty() && !name.contains(['/', '\\']));
        let own_name = (!own_name.is_empty()).then(|| original.unwrap_or(own_name).to_owned());
        Some(Piece { entry, attempt: attempt.to_owned(), claim, own_name })
    });
    pieces.collect()
}
