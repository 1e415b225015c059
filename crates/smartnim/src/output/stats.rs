//! The statistics as tables.

use smartnim_game::frontend::StatsSheet;
use smartnim_game::{Lang, Stats};

use super::columns::{self, Align};

/// A table of the unassisted games and one of the assisted ones, where there are any.
pub fn lines(stats: &Stats, lang: Lang) -> Vec<String> {
    use Align::{Left, Right};
    let sheet = StatsSheet::new(stats, lang);
    let tables = sheet.tables.into_iter().map(|table| {
        let rows = [vec![sheet.heading.clone()], table.rows].concat();
        [vec![table.title], columns::line_up(&rows, [Left, Left, Right, Right, Right, Right])]
            .concat()
    });
    let remarks = sheet.remarks.into_iter().map(|remark| vec![remark]);
    tables.chain(remarks).collect::<Vec<_>>().join(&String::new())
}
