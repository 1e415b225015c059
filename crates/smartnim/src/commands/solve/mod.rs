//! The `solve` command.

pub mod answer;
mod batch;
mod explain;
mod input;

use std::io::{self, Write};
use std::path::PathBuf;

use smartnim_core::{Position, PositionError, Rules};
use smartnim_game::frontend::Catalog;
use smartnim_game::{Lang, Localize, catalog};

use crate::args::{RulesArgs, values};
use crate::failure::Failure;
use crate::output::progress;
use crate::sizes::Sizes;

static SOLVE: Catalog = catalog!("solve");

#[derive(clap::Args)]
pub struct SolveArgs {
    #[arg(value_name = "HEAP", value_parser = values::sizes, allow_negative_numbers = true)]
    #[arg(required_unless_present = "batch")]
    heaps: Vec<Sizes>,
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long, value_name = "K", value_parser = values::number, allow_negative_numbers = true)]
    limit: Option<u64>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["heaps", "limit"])]
    batch: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: SolveArgs, lang: Lang) -> Result<(), Failure> {
    let rules = args.rules.rules();
    if let Some(path) = &args.batch {
        return batch::run(path, rules, args.json, lang);
    }
    let mut position = position(rules, &Sizes::join(&args.heaps), lang)?;
    if let Some(limit) = args.limit {
        position = position.with_limit(limit).map_err(|error| refused(error, lang))?;
    }
    let mut text = Vec::new();
    if args.json {
        answer::JsonLines::new(position.rules()).push(&position, &mut text)?;
    } else {
        writeln!(text, "{}", explain::lines(&position, lang).join("\n"))?;
    }
    Ok(io::stdout().write_all(&text)?)
}

/// A position that the arguments ask for, with progress shown where making it is slow.
pub fn position(rules: Rules, heaps: &[u64], lang: Lang) -> Result<Position, Failure> {
    progress::prepare(&rules, heaps, lang);
    Position::new(rules, heaps).map_err(|error| refused(error, lang))
}

pub fn refused(error: PositionError, lang: Lang) -> Failure {
    Failure::Usage(error.localize(lang))
}
