//! Statistics and the list of games, derived from the stored records.

use serde::Serialize;
use smartnim_game::frontend::{GameRow, StatsSheet};
use smartnim_game::{Lang, Record, Stats, tr};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::link::Link;
use crate::view::Player;
use crate::{PAGE, to_json};

const MAX_LISTED: usize = 30;

/// Takes the stored records, newest first, and sums them up.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Archive {
    stats: Stats,
    listed: Vec<(String, Record)>,
    unreadable: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Summary {
    heading: [String; 6],
    unassisted: Vec<[String; 6]>,
    assisted: Vec<[String; 6]>,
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

#[wasm_bindgen]
impl Archive {
    /// An archive without games.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a stored text is a game that can be continued.
    pub fn is_unfinished(record: &str) -> bool {
        Record::from_bytes(record.as_bytes()).is_ok_and(|record| record.winner().is_none())
    }

    /// Whether a stored text is a game that was begun from this link, played on and not finished.
    pub fn continues(record: &str, fragment: &str) -> bool {
        // A game that the link cannot have begun is not opened, since its table may be slow.
        let (Some(stated), Ok(link)) = (Record::peek(record.as_bytes()), Link::read(fragment))
        else {
            return false;
        };
        let has_other_heaps = link.options.heaps.is_some() && link.options.heaps != stated.heaps;
        if stated.rules != link.options.rules || has_other_heaps {
            return false;
        }
        let Ok(record) = Record::from_bytes(record.as_bytes()) else { return false };
        let is_under_way = record.winner().is_none() && !record.moves().is_empty();
        is_under_way && Link::asks_for_game(fragment) && link.leads_to(record.setup())
    }

    /// Counts a stored text. One that is no record is reported and stops nothing.
    pub fn add(&mut self, id: &str, record: &str) {
        let Ok(record) = Record::from_bytes(record.as_bytes()) else {
            self.unreadable += 1;
            return;
        };
        self.stats.add(&record);
        if self.listed.len() < MAX_LISTED {
            self.listed.push((id.to_owned(), record));
        }
    }

    /// The tables and the latest games, as JSON.
    pub fn summary(&self, lang: &str) -> String {
        let lang: Lang = lang.parse().unwrap_or_default();
        let StatsSheet { heading, tables, mut remarks } = StatsSheet::new(&self.stats, lang);
        let rows = |assisted: bool| {
            let table = tables.iter().find(|table| table.assisted == assisted);
            table.map(|table| table.rows.clone()).unwrap_or_default()
        };
        let count = self.unreadable;
        remarks.extend((count > 0).then(|| tr!(PAGE, lang, "page-unreadable", count = count)));
        let listed = |(id, record): &(String, Record)| {
            let GameRow { title, progress, status } = GameRow::new(record, lang);
            let winner = record.winner().map(Player::from);
            Listed { id: id.clone(), title, progress, status, winner }
        };
        let games = self.listed.iter().map(listed).collect();
        to_json(&Summary { heading, unassisted: rows(false), assisted: rows(true), remarks, games })
    }
}
