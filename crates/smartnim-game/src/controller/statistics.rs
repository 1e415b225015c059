//! Statistics and stored games as rows of text, for any front end to lay out.

use super::FLOW;
use crate::text::{LABELS, say};
use crate::{Lang, Record, Stats, tr};

/// Everything that the statistics say.
#[derive(Debug)]
pub struct StatsSheet {
    /// The titles of the tables' columns.
    pub heading: [String; 6],
    /// The unassisted games, then the assisted ones; either is left out if there are none.
    pub tables: Vec<StatsTable>,
    /// Sentences on what the tables do not hold.
    pub remarks: Vec<String>,
}

/// A row for each rule and level.
#[derive(Debug)]
pub struct StatsTable {
    /// Whether these games used hints or undo.
    pub assisted: bool,
    /// That, in words.
    pub title: String,
    /// The cells.
    pub rows: Vec<[String; 6]>,
}

impl StatsSheet {
    /// The sheet in a language.
    pub fn new(stats: &Stats, lang: Lang) -> Self {
        let table = |(assisted, title): (bool, &str)| {
            let rows = stats.rows().filter(|row| row.assisted == assisted);
            let rows = rows.map(|row| say::stats_line(row, lang)).collect();
            StatsTable { assisted, title: tr!(LABELS, lang, title), rows }
        };
        let tables = [(false, "label-unassisted"), (true, "label-assisted")].map(table);
        let unfinished = stats.unfinished();
        let remarks = [
            (stats.games() == 0).then(|| tr!(LABELS, lang, "label-no-games")),
            (unfinished > 0).then(|| tr!(LABELS, lang, "label-unfinished", count = unfinished)),
        ];
        Self {
            heading: say::stats_heading(lang),
            tables: tables.into_iter().filter(|table| !table.rows.is_empty()).collect(),
            remarks: remarks.into_iter().flatten().collect(),
        }
    }
}

/// One game, told apart from others like it.
#[derive(Debug)]
pub struct GameRow {
    /// "Up to half · Smart".
    pub title: String,
    /// Where it began, where it stands, and after how many moves.
    pub progress: String,
    /// Whose turn it is, or who won.
    pub status: String,
}

impl GameRow {
    /// The row in a language.
    pub fn new(record: &Record, lang: Lang) -> Self {
        let (setup, position) = (record.setup(), record.position());
        let rule = say::rule_name(position.rules().rule(), lang);
        let result = record.winner().map(|winner| say::result(winner, lang));
        let to_move = || Some(say::to_move(record.to_move()?, lang));
        Self {
            title: format!("{rule} · {}", say::opponent(setup.level(), lang)),
            progress: tr!(
                FLOW,
                lang,
                "game-progress",
                start = say::list(setup.start().heaps(), lang),
                now = say::list(position.heaps(), lang),
                moves = record.moves().len(),
            ),
            status: result.or_else(to_move).unwrap_or_default(),
        }
    }
}
