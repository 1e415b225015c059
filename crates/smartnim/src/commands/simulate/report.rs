//! A tournament's results as a table for people, as CSV and as JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;
use smartnim_game::frontend::{decimal_strings, say};
use smartnim_game::{Lang, Localize, tr};

use super::SIMULATE;
use super::margin::Estimate;
use super::tournament::{Pairing, Tournament};
use crate::commands::solve::answer::RuleNames;
use crate::output::columns::{self, Align};

pub fn lines(tournament: &Tournament, lang: Lang) -> Vec<String> {
    use Align::{Left, Right};
    let Tournament { options, games, seed, heap_count, extremes: (least, most), .. } = tournament;
    let start = match &options.heaps {
        Some(heaps) => tr!(SIMULATE, lang, "start-given", heaps = say::list(heaps, lang)),
        None => tr!(SIMULATE, lang, "start-drawn", count = heap_count, least = least, most = most),
    };
    let heading = [
        "heading-player",
        "heading-opponent",
        "heading-wins",
        "heading-rate",
        "heading-margin",
        "heading-moves",
    ];
    // A margin shrinks tenfold for a hundred times the games, and must not round to nothing.
    let decimals = games.ilog10().saturating_sub(2).max(1) as usize;
    let row = |pairing: &Pairing| {
        let estimate = Estimate::new(pairing.wins, *games);
        [
            pairing.player.localize(lang),
            pairing.opponent.localize(lang),
            pairing.wins.to_string(),
            format!("{:.decimals$}%", 100.0 * estimate.rate),
            format!("±{:.decimals$}%", 100.0 * estimate.margin()),
            format!("{:.1}", pairing.moves as f64 / *games as f64),
        ]
    };
    let mut rows = vec![heading.map(|key| tr!(SIMULATE, lang, key))];
    rows.extend(tournament.pairings.iter().map(row));
    let size = tr!(SIMULATE, lang, "games-and-seed", games = games, seed = seed);
    let mut lines = vec![options.rules.localize(lang), start, size, String::new()];
    lines.extend(columns::line_up(&rows, [Left, Left, Right, Right, Right, Right]));
    lines.extend([String::new(), tr!(SIMULATE, lang, "margin-note")]);
    lines
}

#[derive(Serialize)]
struct Row {
    player: String,
    opponent: String,
    games: u64,
    wins: u64,
    win_rate: f64,
    margin: f64,
    low: f64,
    high: f64,
    mean_moves: f64,
}

fn rows(tournament: &Tournament) -> impl Iterator<Item = Row> {
    let games = tournament.games;
    let rounded = |number: f64| (number * 1e9).round() / 1e9;
    tournament.pairings.iter().map(move |pairing| {
        let estimate = Estimate::new(pairing.wins, games);
        Row {
            player: pairing.player.to_string(),
            opponent: pairing.opponent.to_string(),
            games,
            wins: pairing.wins,
            win_rate: rounded(estimate.rate),
            margin: rounded(estimate.margin()),
            low: rounded(estimate.low),
            high: rounded(estimate.high),
            mean_moves: rounded(pairing.moves as f64 / games as f64),
        }
    })
}

fn starter(tournament: &Tournament) -> &'static str {
    if tournament.options.heaps.is_some() { "player" } else { "random" }
}

pub fn write_json(tournament: &Tournament, out: &mut impl Write) -> io::Result<()> {
    let RuleNames { rule, last } = RuleNames::of(&tournament.options.rules);
    let document = json!({
        "rule": rule,
        "last": last,
        "heaps": tournament.options.heaps.as_deref().map(decimal_strings),
        "first": starter(tournament),
        "seed": tournament.seed.to_string(),
        "rows": rows(tournament).collect::<Vec<_>>(),
    });
    writeln!(out, "{document}")
}

/// Every row repeats the set-up, so that the rows of several runs can share a sheet.
pub fn write_csv(tournament: &Tournament, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Run {
        heaps: Option<String>,
        first: &'static str,
        seed: u64,
    }
    let names = RuleNames::of(&tournament.options.rules);
    let heaps = tournament.options.heaps.as_deref().map(|heaps| decimal_strings(heaps).join(" "));
    let run = Run { heaps, first: starter(tournament), seed: tournament.seed };
    let mut writer = csv::Writer::from_writer(out);
    rows(tournament).try_for_each(|row| writer.serialize((row, &names, &run)))?;
    writer.flush()
}
