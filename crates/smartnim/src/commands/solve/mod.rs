//! The `solve` command.

mod all;
pub mod answer;
mod batch;
mod contest;
mod explain;
mod input;
mod messages;
mod survey;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use smartnim_core::{Position, PositionError, Rules};
use smartnim_game::frontend::Catalog;
use smartnim_game::{Lang, Localize, catalog};

use self::batch::Layout;
use crate::args::{RulesArgs, values};
use crate::failure::Failure;
use crate::output::progress;
use crate::sizes::Sizes;

static SOLVE: Catalog = catalog!("solve");

#[derive(clap::Args)]
pub struct SolveArgs {
    #[arg(value_name = "HEAP", value_parser = values::sizes, allow_negative_numbers = true)]
    #[arg(required_unless_present_any = ["batch", "columns", "contest"])]
    heaps: Vec<Sizes>,
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long, value_name = "K", value_parser = values::number, allow_negative_numbers = true)]
    limit: Option<u64>,
    #[arg(long)]
    all: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["heaps", "limit", "all"])]
    batch: Option<PathBuf>,
    #[arg(long, value_name = "LIST", requires = "batch", conflicts_with_all = ["heaps", "limit", "all"])]
    columns: Option<String>,
    #[arg(long, requires = "batch", conflicts_with_all = ["heaps", "limit", "all", "columns"])]
    contest: bool,
    #[arg(long)]
    json: bool,
}

pub fn run(args: SolveArgs, lang: Lang) -> Result<(), Failure> {
    let rules = args.rules.rules();
    if let Some(path) = &args.batch {
        let listed = args.columns.iter().flat_map(|list| list.split([',', '，', '、']));
        let columns = listed.map(|column| column.trim().to_owned()).collect();
        let layout = if args.contest { Layout::Contest } else { Layout::Rows(columns) };
        return batch::run(path, layout, rules, args.json, lang);
    }
    let mut position = position(rules, &Sizes::join(&args.heaps), lang)?;
    if let Some(limit) = args.limit {
        position = position.with_limit(limit).map_err(|error| refused(error, lang))?;
    }
    let mut out = BufWriter::new(io::stdout().lock());
    if !args.json {
        writeln!(out, "{}", explain::lines(&position, lang).join("\n"))?;
        if args.all {
            all::write_text(&position, lang, &mut out)?;
        }
    } else if args.all {
        all::write_json(&position, &mut out)?;
    } else {
        let mut object = Vec::new();
        answer::JsonLines::new(position.rules()).push(&position, &mut object)?;
        out.write_all(&object)?;
    }
    Ok(out.flush()?)
}

/// A position that the arguments ask for, with progress shown where making it is slow.
pub fn position(rules: Rules, heaps: &[u64], lang: Lang) -> Result<Position, Failure> {
    progress::prepare(&rules, heaps, lang);
    Position::new(rules, heaps).map_err(|error| refused(error, lang))
}

pub fn refused(error: PositionError, lang: Lang) -> Failure {
    Failure::Usage(error.localize(lang))
}
