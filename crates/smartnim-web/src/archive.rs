//! Statistics and the list of games, derived from the stored records.

use serde::Serialize;
use smartnim_game::frontend::{Contents, GameRow, Progress, StatsSheet};
use smartnim_game::{Lang, Record, Stats, tr};

use crate::PAGE;
use crate::view::Player;

const MAX_LISTED: usize = 30;

/// The stored records, summed up.
#[derive(Debug, Default)]
pub(crate) struct Archive {
    stats: Stats,
    listed: Vec<(String, Record)>,
    unreadable: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    heading: [String; 6],
    /// Each table's title and rows.
    tables: Vec<(String, Vec<[String; 6]>)>,
    remarks: Vec<String>,
    games: Vec<Listed>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Listed {
    id: String,
    title: String,
    /// Where the game began and where it stands.
    progress: String,
    status: String,
    winner: Option<Player>,
}

impl Archive {
    /// Takes IDs and texts, newest first. A text that is no record is reported and stops nothing.
    pub(crate) fn of(games: Vec<(String, String)>) -> Self {
        let mut archive = Self::default();
        for (id, text) in games {
            let Ok(record) = Record::from_json(&text) else {
                archive.unreadable += 1;
                continue;
            };
            archive.stats.add(&record);
            if archive.listed.len() < MAX_LISTED {
                archive.listed.push((id, record));
            }
        }
        archive
    }

    pub(crate) fn summary(&self, progress: &Progress, lang: Lang) -> Summary {
        let StatsSheet { heading, tables, mut remarks } = StatsSheet::new(&self.stats, lang);
        let count = self.unreadable;
        remarks.extend((count > 0).then(|| tr!(PAGE, lang, "page-unreadable", count = count)));
        remarks.extend(Contents::achievements(progress, lang));
        let listed = |(id, record): &(String, Record)| {
            let GameRow { title, progress, status } = GameRow::new(record, lang);
            let winner = record.winner().map(Player::from);
            Listed { id: id.clone(), title, progress, status, winner }
        };
        let tables = tables.into_iter().map(|table| (table.title, table.rows)).collect();
        Summary { heading, tables, remarks, games: self.listed.iter().map(listed).collect() }
    }
}
