//! The `simulate` command: each level plays each level many times.

mod margin;
mod report;
mod tournament;

use std::io::{self, Write};

use smartnim_game::frontend::Catalog;
use smartnim_game::{Lang, Localize, catalog, tr};

use crate::args::{RulesArgs, values};
use crate::failure::Failure;
use crate::output::progress::{self, Progress};
use crate::seed::fresh_seed;
use crate::sizes::Sizes;
use tournament::{MAX_MOVES, MAX_PIECES, Stopped, Tournament};

static SIMULATE: Catalog = catalog!("simulate");

/// This many take hours, and leave a margin of 0.003 percentage points.
const MAX_GAMES: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub struct SimulateArgs {
    #[arg(value_name = "HEAP", value_parser = values::sizes, allow_negative_numbers = true)]
    heaps: Vec<Sizes>,
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long, value_name = "N", value_parser = values::number, allow_negative_numbers = true)]
    #[arg(default_value = "10000")]
    games: u64,
    #[arg(long, value_name = "N", value_parser = values::number, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(args: SimulateArgs, lang: Lang) -> Result<(), Failure> {
    if !(1..=MAX_GAMES).contains(&args.games) {
        return Err(Failure::Usage(tr!(SIMULATE, lang, "games-out-of-range", most = MAX_GAMES)));
    }
    let refused = |stopped: Stopped| {
        Failure::Usage(match stopped {
            Stopped::Setup(error) => error.localize(lang),
            Stopped::TooLong => tr!(SIMULATE, lang, "game-too-long", most = MAX_MOVES),
            Stopped::TooManyPieces => tr!(SIMULATE, lang, "too-many-pieces", most = MAX_PIECES),
        })
    };
    let rules = args.rules.rules();
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let heaps = Sizes::join(&args.heaps);
    let mut tournament = Tournament::new(rules.clone(), &heaps, seed).map_err(refused)?;
    progress::prepare(&rules, &heaps, lang);
    let mut progress = Progress::new(tr!(SIMULATE, lang, "simulating", seed = seed));
    while tournament.games < args.games {
        tournament.play_round().map_err(refused)?;
        progress.report(tournament.games, args.games);
    }
    drop(progress);
    let mut text = Vec::new();
    if args.csv {
        report::write_csv(&tournament, &mut text)?;
    } else if args.json {
        report::write_json(&tournament, &mut text)?;
    } else {
        writeln!(text, "{}", report::lines(&tournament, lang).join("\n"))?;
    }
    Ok(io::stdout().write_all(&text)?)
}
