//! The `puzzle` command: from the arguments to a front end.

use smartnim_game::{Lang, Localize, Puzzles};

use crate::args::{RulesArgs, values};
use crate::failure::Failure;
use crate::output::at_capable_terminal;
use crate::seed::fresh_seed;
use crate::{line, screen};

#[derive(clap::Args)]
pub struct PuzzleArgs {
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long, value_name = "N", value_parser = values::number, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[arg(long)]
    plain: bool,
}

pub fn run(args: PuzzleArgs, lang: Lang) -> Result<(), Failure> {
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let puzzles = Puzzles::new(args.rules.rules(), seed)
        .map_err(|error| Failure::Usage(error.localize(lang)))?;
    if args.plain || !at_capable_terminal() {
        line::puzzles(puzzles, seed, lang)
    } else {
        screen::puzzles(puzzles, seed, lang)
    }
}
