//! The `stats` command.

use std::io::{self, Write};

use serde_json::{Value, json};
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Lang, Localize, Stats, StatsRow, tr};

use crate::columns::{self, Align};
use crate::failure::{Failure, warn};
use crate::store;

#[derive(clap::Args)]
pub struct StatsArgs {
    #[arg(long)]
    json: bool,
}

pub fn run(args: StatsArgs, lang: Lang) -> Result<(), Failure> {
    let mut skipped = 0;
    let stats = store::stats(|error| {
        skipped += 1;
        warn(&error.localize(lang), lang);
    });
    let stats = stats.map_err(|error| Failure::Unusable(error.localize(lang)))?;
    let text = if args.json {
        to_json(&stats, skipped).to_string()
    } else {
        lines(&stats, lang).join("\n")
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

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

fn to_json(stats: &Stats, skipped: u64) -> Value {
    let row = |row: &StatsRow| {
        json!({
            "rule": row.rules.rule().to_string(),
            "last": row.rules.last().to_string(),
            "level": row.level.map(|level| level.to_string()),
            "assisted": row.assisted,
            "games": row.games,
            "wins": row.wins,
            "losses": row.losses,
            "chances": row.chances,
            "found": row.found,
        })
    };
    json!({
        "games": stats.games(),
        "unfinished": stats.unfinished(),
        "skipped": skipped,
        "rows": stats.rows().map(row).collect::<Vec<_>>(),
    })
}
