//! Positions, moves and players in words.

use smartnim_core::{Move, Position, heap_label};

use super::{Catalog, LABELS, Lang, Localize};
use crate::{Event, Level, Player, Turn, catalog, tr};

pub(super) static PLAY: Catalog = catalog!("play");

/// A longer list is cut in the middle.
const MAX_LISTED: usize = 26;

/// Joins items with the language's comma.
pub fn list(items: impl IntoIterator<Item = impl ToString>, lang: Lang) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > MAX_LISTED {
        items.splice(8..items.len() - 1, ["…".to_owned()]);
    }
    items.join(&tr!(PLAY, lang, "list-separator"))
}

/// Joins sentences: with spaces in English, without in Chinese.
pub fn sentences(parts: impl IntoIterator<Item = String>, lang: Lang) -> String {
    parts.into_iter().collect::<Vec<_>>().join(&tr!(PLAY, lang, "sentence-separator"))
}

/// What is left: "7", or "3, 1, 5".
pub fn heaps(position: &Position, lang: Lang) -> String {
    tr!(PLAY, lang, "heaps", count = position.heaps().len(), sizes = list(position.heaps(), lang))
}

/// What a move takes, to follow the verb: "3", or "2 from A, 2 from B".
pub fn taken(position: &Position, chosen: &Move, lang: Lang) -> String {
    if position.heaps().len() == 1 {
        return tr!(PLAY, lang, "taken", count = chosen.count(0));
    }
    let part = |(heap, count): (usize, u64)| {
        tr!(PLAY, lang, "taken-from", count = count, heap = heap_label(heap))
    };
    list(chosen.takes().map(part), lang)
}

/// A move as it is typed: "3", or "A2 B2".
pub fn notation(position: &Position, chosen: &Move) -> String {
    let part = |(heap, count): (usize, u64)| match position.heaps().len() {
        1 => count.to_string(),
        ..=26 => format!("{}{count}", heap_label(heap)),
        _ => format!("{}:{count}", heap + 1),
    };
    chosen.takes().map(part).collect::<Vec<_>>().join(" ")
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

/// Who took what, and what is left.
impl Localize for Turn {
    fn localize(&self, lang: Lang) -> String {
        let taken = taken(self.before(), self.chosen(), lang);
        tr!(
            PLAY,
            lang,
            "moved",
            player = self.player(),
            taken = taken,
            left = heaps(self.after(), lang)
        )
    }
}

impl Localize for Event {
    fn localize(&self, lang: Lang) -> String {
        match self {
            Self::Moved(turn) => turn.localize(lang),
            Self::Hinted(hint) => hint.localize(lang),
            Self::Undone(position) => tr!(PLAY, lang, "undone", left = heaps(position, lang)),
            Self::Won(winner) => result(*winner, lang),
        }
    }
}
