//! The messages about classes.

use smartnim_game::frontend::{Catalog, escape, say};
use smartnim_game::{Lang, catalog, tr};

pub(crate) static CLASS: Catalog = catalog!("class");

/// The first few of other people's names or paths, safe to print, and a count of the rest.
pub(crate) fn some_of(names: &[String], lang: Lang) -> String {
    const MOST: usize = 4;
    let first = say::list(names.iter().take(MOST).map(|name| escape(name)), lang);
    match names.len().saturating_sub(MOST) {
        0 => first,
        more => tr!(CLASS, lang, "and-more", first = first, more = more),
    }
}
