//! The `table` command. Every form is written row by row, so a table of any length starts at once.

mod data;
mod text;

use std::io::{self, BufWriter, Write};

use smartnim_core::{Position, Rules};
use smartnim_game::frontend::Catalog;
use smartnim_game::{Lang, catalog, tr};

use crate::args::{RulesArgs, values};
use crate::commands::solve;
use crate::failure::Failure;

static TABLE: Catalog = catalog!("table");

/// A wider grid fits no screen.
const MAX_GRID_HEAP: u64 = 100;

#[derive(clap::Args)]
pub struct TableArgs {
    #[arg(long, value_name = "N", value_parser = values::number, allow_negative_numbers = true)]
    #[arg(default_value = "16")]
    to: u64,
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[arg(long)]
    json: bool,
}

/// The positions with no heap above `to`: of two heaps where the rule needs two, else of one.
struct Table {
    rules: Rules,
    to: u64,
    is_grid: bool,
}

impl Table {
    /// Solves the largest position first, so that a table is whole or refused.
    fn new(rules: Rules, to: u64, lang: Lang) -> Result<Self, Failure> {
        let heap_count = rules.rule().heap_count().unwrap_or(1);
        solve::position(rules.clone(), &vec![to; heap_count], lang)?;
        Ok(Self { rules, to, is_grid: heap_count == 2 })
    }

    /// The positions whose first heap is `first`.
    fn row(&self, first: u64) -> impl Iterator<Item = Position> {
        let (last_second, heap_count) = if self.is_grid { (self.to, 2) } else { (0, 1) };
        (0..=last_second).flat_map(move |second| {
            Position::new(self.rules.clone(), &[first, second][..heap_count])
        })
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        (0..=self.to).flat_map(|first| self.row(first))
    }
}

pub fn run(args: TableArgs, lang: Lang) -> Result<(), Failure> {
    let table = Table::new(args.rules.rules(), args.to, lang)?;
    let mut out = BufWriter::new(anstream::stdout().lock());
    let written: io::Result<()> = if args.csv {
        data::write_csv(&table, &mut out)
    } else if args.json {
        data::write_json(&table, &mut out)
    } else if !table.is_grid {
        text::write_list(&table, &mut out, lang)
    } else if table.to <= MAX_GRID_HEAP {
        text::write_grid(&table, &mut out, lang)
    } else {
        return Err(Failure::Usage(tr!(TABLE, lang, "grid-too-large", most = MAX_GRID_HEAP)));
    };
    Ok(written.and_then(|()| out.flush())?)
}
