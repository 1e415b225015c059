//! One position's answer in words.

use smartnim_core::Position;
use smartnim_game::frontend::say;
use smartnim_game::{Lang, Localize, tr};

use super::{SOLVE, answer};

/// The rule, the position, who wins and how, and then why.
pub fn lines(position: &Position, lang: Lang) -> Vec<String> {
    let count = position.heaps().len();
    // Empty heaps are named too, so that the letters in the answer can be counted off.
    let heaps =
        if count == 1 { say::heaps(position, lang) } else { say::list(position.heaps(), lang) };
    let stated = match position.limit() {
        Some(limit) => tr!(SOLVE, lang, "position-with-limit", heaps = heaps, limit = limit),
        None => tr!(SOLVE, lang, "position", count = count, heaps = heaps),
    };
    let (outcome, winning) = position.solve();
    let verdict = match winning.and_then(|chosen| Some((position.after(&chosen).ok()?, chosen))) {
        Some((after, chosen)) => tr!(
            SOLVE,
            lang,
            "winning-move",
            deed = say::deed(position, &chosen, say::Verb::Do, lang),
            left = say::heaps(&after, lang),
        ),
        None if position.is_over() => tr!(SOLVE, lang, "finished", outcome = answer::name(outcome)),
        None => tr!(SOLVE, lang, "no-winning-move"),
    };
    let reason = say::reason(position, lang);
    let mut lines = vec![position.rules().localize(lang), stated, verdict, String::new(), reason];
    let columns = say::columns(position);
    if !columns.is_empty() {
        lines.push(String::new());
        lines.extend(columns);
    }
    lines
}
