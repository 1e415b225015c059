//! A game's review as a table.

use smartnim_core::{Move, Position};
use smartnim_game::frontend::{Catalog, say};
use smartnim_game::{Lang, Lesson, Localize, Record, Verdict, catalog, tr};

use super::columns::{self, Align};

pub static REVIEW: Catalog = catalog!("review");

/// Of more heaps than have letters, a row shows only the one that was played.
const MAX_HEAPS_SHOWN: usize = 26;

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
    let rows = move || std::iter::once(heading.clone()).chain(rows(record, lang));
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

fn rows(record: &Record, lang: Lang) -> impl Iterator<Item = [String; 6]> {
    let mut position = record.setup().start().clone();
    let moves = record.moves().iter().zip(record.verdicts()).enumerate();
    moves.map_while(move |(made, (chosen, (player, verdict)))| {
        let better = match &verdict {
            Verdict::Mistake { better } => say::notation(&position, better),
            _ => String::new(),
        };
        let row = [
            (made + 1).to_string(),
            player.localize(lang),
            faced(&position, chosen),
            say::notation(&position, chosen),
            verdict.localize(lang),
            better,
        ];
        position.play(chosen).ok().map(|()| row)
    })
}

fn faced(position: &Position, chosen: &Move) -> String {
    match position.heaps() {
        many if many.len() > MAX_HEAPS_SHOWN => {
            format!("... {} ...", many[chosen.first_heap().unwrap_or(0)])
        }
        few => few.iter().map(u64::to_string).collect::<Vec<_>>().join(" "),
    }
}
