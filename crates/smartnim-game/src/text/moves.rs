//! Moves in words, and as they are typed.

use smartnim_core::{Move, Position, Rule, Span, heap_label};

use super::play::{PLAY, heaps, list, result};
use super::{Catalog, Lang, Localize};
use crate::{Event, Player, Turn, catalog, cutting, tr};

static MOVES: Catalog = catalog!("moves");

/// The form of a move's verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    /// "take".
    Do,
    /// "take" or "takes", to follow this player's name.
    By(Player),
    /// "took".
    Did,
    /// "taking".
    Doing,
    /// "taking", of a move that would have been better.
    Instead,
}

/// Whether the items are Kayles' pins, which are knocked out by their places in a row.
pub fn has_pins(position: &Position) -> bool {
    *position.rules().rule() == Rule::Kayles
}

/// A legal move with its verb: "take 3", "split B into 3 and 4", "knock out pin 5".
pub fn deed(position: &Position, chosen: &Move, verb: Verb, lang: Lang) -> String {
    let form = match verb {
        Verb::Do | Verb::By(Player::Human) => "do",
        Verb::By(_) => "does",
        Verb::Did => "did",
        Verb::Doing => "doing",
        Verb::Instead => "instead",
    };
    let span = position.span_of(chosen);
    let key = match chosen.split() {
        _ if has_pins(position) => "deed-knock",
        Some(_) if span.count == 0 => "deed-split",
        Some(_) => "deed-take-and-split",
        None => "deed-take",
    };
    tr!(
        MOVES,
        lang,
        key,
        form = form,
        taken = taken(position, chosen, lang),
        heap = if position.heaps().len() == 1 { "0".to_owned() } else { heap_label(span.heap) },
        count = span.count,
        kept = span.before,
        piece = chosen.split().map_or(0, |(_, piece)| piece),
        first = span.before.saturating_add(1),
        last = span.end(),
    )
}

/// What a move takes, to follow the verb: "3", or "2 from A, 2 from B".
fn taken(position: &Position, chosen: &Move, lang: Lang) -> String {
    if position.heaps().len() == 1 {
        return tr!(MOVES, lang, "taken", count = chosen.count(0));
    }
    let part = |(heap, count): (usize, u64)| {
        tr!(MOVES, lang, "taken-from", count = count, heap = heap_label(heap))
    };
    list(chosen.takes().map(part), lang)
}

/// A [`deed`] that begins a sentence.
pub fn opening_deed(position: &Position, chosen: &Move, verb: Verb, lang: Lang) -> String {
    let mut words = deed(position, chosen, verb, lang);
    if let Some(initial) = words.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    words
}

/// A move from this position as it is typed: "3", "A2 B2", "B3+4" or "2@5".
pub fn notation(position: &Position, chosen: &Move) -> String {
    let name = |heap: usize| match position.heaps().len() {
        1 => String::new(),
        ..=26 => heap_label(heap),
        _ => format!("{}:", heap + 1),
    };
    let Span { heap, before, count } = position.span_of(chosen);
    if has_pins(position) || chosen.is_at_front() {
        return format!("{}{count}@{}", name(heap), before + 1);
    }
    if let Some((_, piece)) = chosen.split() {
        return format!("{}{before}+{piece}", name(heap));
    }
    let parts = chosen.takes().map(|(heap, count)| format!("{}{count}", name(heap)));
    parts.collect::<Vec<_>>().join(" ")
}

/// The notation of a rule that splits, shown by moves that are legal now.
pub fn how_to_type(position: &Position, lang: Lang) -> String {
    let told = |example: &Move| {
        let typed = notation(position, example).to_lowercase();
        tr!(
            MOVES,
            lang,
            "typed-example",
            typed = typed,
            deed = deed(position, example, Verb::Do, lang)
        )
    };
    match &cutting::examples(position)[..] {
        [one, other] => tr!(MOVES, lang, "typed-examples", one = told(one), other = told(other)),
        [one] => tr!(MOVES, lang, "typed-only-example", one = told(one)),
        _ => String::new(),
    }
}

/// Who did what, and what is left.
impl Localize for Turn {
    fn localize(&self, lang: Lang) -> String {
        let deed = deed(self.before(), self.chosen(), Verb::By(self.player()), lang);
        tr!(
            PLAY,
            lang,
            "moved",
            player = self.player(),
            deed = deed,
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
