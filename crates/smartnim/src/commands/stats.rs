//! The `stats` command.

use std::io::{self, Write};

use serde_json::{Value, json};
use smartnim_game::frontend::{Contents, Progress};
use smartnim_game::{Lang, Localize, Stats, StatsRow};

use crate::failure::{Failure, warn};
use crate::output::stats::lines;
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
    let progress = super::progress_to_show(lang);
    let text = if args.json {
        to_json(&stats, &progress, skipped).to_string()
    } else {
        let achieved = Contents::achievements(&progress, lang);
        let parts = [lines(&stats, lang), achieved].map(|lines| lines.join("\n"));
        parts.join("\n\n").trim_end().to_owned()
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn to_json(stats: &Stats, progress: &Progress, skipped: u64) -> Value {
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
        "best_streak": progress.streaks().map(|(_, streak)| streak).max().unwrap_or(0),
        "days_solved": progress.days_solved(),
        "rows": stats.rows().map(row).collect::<Vec<_>>(),
    })
}
