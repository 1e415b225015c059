//! Positions, moves and players in words.

use smartnim_core::Position;

use super::{Catalog, LABELS, Lang, Localize};
use crate::{Level, Player, catalog, tr};

pub(super) static PLAY: Catalog = catalog!("play");

/// A longer list is cut in the middle.
const MAX_LISTED: usize = 26;

/// Joins items with the language's comma, and cuts a long list in the middle.
pub fn list(items: impl IntoIterator<Item = impl ToString>, lang: Lang) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > MAX_LISTED {
        items.splice(8..items.len() - 1, ["…".to_owned()]);
    }
    whole_list(items, lang)
}

/// Joins items with the language's comma, where none may be left out.
pub fn whole_list(items: impl IntoIterator<Item = String>, lang: Lang) -> String {
    items.into_iter().collect::<Vec<_>>().join(&tr!(PLAY, lang, "list-separator"))
}

/// Joins sentences: with spaces in English, without in Chinese.
pub fn sentences(parts: impl IntoIterator<Item = String>, lang: Lang) -> String {
    parts.into_iter().collect::<Vec<_>>().join(&tr!(PLAY, lang, "sentence-separator"))
}

/// A game that splits leaves many empty heaps, which go unsaid.
fn told_sizes(position: &Position) -> Vec<u64> {
    let mut sizes = position.heaps().to_vec();
    if position.rules().rule().splits() {
        sizes.retain(|&size| size > 0);
        sizes.resize(sizes.len().max(1), 0);
    }
    sizes
}

/// The heaps as bare numbers.
pub fn sizes(position: &Position, lang: Lang) -> String {
    list(told_sizes(position), lang)
}

/// What is left: "7", or "3, 1, 5".
pub fn heaps(position: &Position, lang: Lang) -> String {
    let sizes = told_sizes(position);
    tr!(PLAY, lang, "heaps", count = sizes.len(), sizes = list(&sizes, lang))
}

/// What may be taken from a heap: "1 to 5", "1, 3, 4", "1" or "nothing".
pub fn legal_range(position: &Position, heap: usize, lang: Lang) -> String {
    let takes = position.takes(heap);
    match (takes.least(), takes.most()) {
        (Some(least), Some(most)) if least == most => least.to_string(),
        (Some(least), Some(most)) if most - least == takes.len() - 1 => {
            tr!(PLAY, lang, "range", least = least, most = most)
        }
        (Some(_), Some(_)) => list((0..takes.len()).filter_map(|index| takes.get(index)), lang),
        _ => tr!(PLAY, lang, "range-empty"),
    }
}

/// The level's name, or "two players".
pub fn opponent(level: Option<Level>, lang: Lang) -> String {
    level.map_or_else(|| tr!(LABELS, lang, "label-two-players"), |level| level.localize(lang))
}

/// "Your turn", or "Player 2's turn".
pub fn to_move(player: Player, lang: Lang) -> String {
    tr!(PLAY, lang, "to-move", player = player)
}

/// "You win!", or "The computer wins."
pub fn result(winner: Player, lang: Lang) -> String {
    tr!(PLAY, lang, "result", winner = winner)
}

impl Localize for Level {
    fn localize(&self, lang: Lang) -> String {
        tr!(PLAY, lang, "level", level = self)
    }
}

impl Localize for Player {
    fn localize(&self, lang: Lang) -> String {
        tr!(PLAY, lang, "player", player = self)
    }
}
