//! A game's review as a table.

use smartnim_game::frontend::{Catalog, say};
use smartnim_game::{Lang, Lesson, Localize, Record, Turn, Verdict, catalog, tr};

use super::columns::{self, Align};

pub static REVIEW: Catalog = catalog!("review");

/// Every move with its verdict, then the result, the lesson and why the missed move wins.
pub fn lines(record: &Record, lang: Lang) -> impl Iterator<Item = String> {
    use Align::{Left, Right};
    let heading = [
        "column-number",
        "column-player",
        "column-faced",
        if record.position().rules().rule().splits() { "column-played" } else { "column-took" },
        "column-verdict",
        "column-better",
    ]
    .map(|key| tr!(REVIEW, lang, key));
    // The rows are made twice, since a record's millions of them need not fit in memory.
    let rows = move || {
        std::iter::once(heading.clone()).chain(record.turns().map(move |turn| row(&turn, lang)))
    };
    let widths = columns::widths(rows());
    let result = record
        .winner()
        .map_or_else(|| tr!(REVIEW, lang, "unfinished"), |winner| say::result(winner, lang));
    let table =
        rows().map(move |row| columns::line(&row, widths, [Right, Left, Right, Right, Left, Left]));
    let lesson = record.lesson();
    let why = match &lesson {
        Lesson::Slipped { turn, .. } => turn
            .before()
            .winning_move()
            .map(|better| say::why_it_wins(turn.before(), &better, lang)),
        _ => None,
    };
    table.chain([String::new(), result, lesson.localize(lang)]).chain(why)
}

fn row(turn: &Turn, lang: Lang) -> [String; 6] {
    let (before, verdict) = (turn.before(), turn.verdict());
    let better = match &verdict {
        Verdict::Mistake { better } => say::notation(before, better),
        _ => String::new(),
    };
    let faced = before.heaps().iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
    let took = say::notation(before, turn.chosen());
    [
        turn.number().to_string(),
        turn.player().localize(lang),
        faced,
        took,
        verdict.localize(lang),
        better,
    ]
}
