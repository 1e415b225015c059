//! The `puzzle` command: from the arguments to a front end.

use smartnim_game::frontend::Action;
use smartnim_game::{Lang, Options};

use crate::args::{RulesArgs, values};
use crate::failure::Failure;
use crate::output::{at_capable_terminal, at_terminal};
use crate::session::Session;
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
    let mut options = Options::default();
    options.rules = args.rules.rules();
    let puzzles = Action::Puzzles { rules: options.rules.clone(), seed: args.seed };
    let mut session = Session::new(options, None, None, at_terminal());
    let opening = session.open_with(puzzles, lang)?;
    if args.plain || !at_capable_terminal() {
        line::run(session, opening, false, lang)
    } else {
        screen::run(session, &opening, lang)
    }
}
