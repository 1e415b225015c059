//! Statistics and the list of games, derived from the stored records.

use serde::Serialize;
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Lang, Player, Record, Stats, tr};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::view::{game_status, game_title};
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
struct Summary {
    heading: [String; 6],
    unassisted: Vec<[String; 6]>,
    assisted: Vec<[String; 6]>,
    remarks: Vec<String>,
    games: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    id: String,
    title: String,
    heaps: String,
    status: String,
    winner: Option<String>,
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

    /// Counts a stored text. One that is no record is reported and stops nothing.
    pub fn add(&mut self, id: &str, record: &str) {
        let Ok(record) = Record::from_bytes(record.as_bytes()) else {
            return self.unreadable += 1;
        };
        self.stats.add(&record);
        if self.listed.len() < MAX_LISTED {
            self.listed.push((id.to_owned(), record));
        }
    }

    /// The tables and the latest games, as JSON.
    pub fn summary(&self, lang: &str) -> String {
        let lang: Lang = lang.parse().unwrap_or_default();
        let lines = |assisted: bool| {
            let rows = self.stats.rows().filter(|row| row.assisted == assisted);
            rows.map(|row| say::stats_line(row, lang)).collect()
        };
        let (unfinished, unreadable) = (self.stats.unfinished(), self.unreadable);
        let remarks = [
            (self.stats.games() == 0).then(|| tr!(LABELS, lang, "label-no-games")),
            (unfinished > 0).then(|| tr!(LABELS, lang, "label-unfinished", count = unfinished)),
            (unreadable > 0).then(|| tr!(PAGE, lang, "page-unreadable", count = unreadable)),
        ];
        let listed = |(id, record): &(String, Record)| Listed {
            id: id.clone(),
            title: game_title(record, lang),
            heaps: say::list(record.setup().start().heaps(), lang),
            status: game_status(record, lang),
            winner: record.winner().as_ref().map(Player::to_string),
        };
        to_json(&Summary {
            heading: say::stats_heading(lang),
            unassisted: lines(false),
            assisted: lines(true),
            remarks: remarks.into_iter().flatten().collect(),
            games: self.listed.iter().map(listed).collect(),
        })
    }
}
