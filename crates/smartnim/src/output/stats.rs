//! The statistics as tables.

use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Lang, Stats, tr};

use super::columns::{self, Align};

/// A table of the unassisted games and one of the assisted ones, where there are any.
pub fn lines(stats: &Stats, lang: Lang) -> Vec<String> {
    use Align::{Left, Right};
    let mut sections = Vec::new();
    for (assisted, title) in [(false, "label-unassisted"), (true, "label-assisted")] {
        let rows = stats
            .rows()
            .filter(|row| row.assisted == assisted)
            .map(|row| say::stats_line(row, lang));
        let table: Vec<_> = std::iter::once(say::stats_heading(lang)).chain(rows).collect();
        if table.len() > 1 {
            let table = columns::line_up(&table, [Left, Left, Right, Right, Right, Right]);
            sections.push([vec![tr!(LABELS, lang, title)], table].concat());
        }
    }
    if sections.is_empty() {
        sections.push(vec![tr!(LABELS, lang, "label-no-games")]);
    }
    if stats.unfinished() > 0 {
        sections.push(vec![tr!(LABELS, lang, "label-unfinished", count = stats.unfinished())]);
    }
    sections.join(&String::new())
}
