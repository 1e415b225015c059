//! The `puzzle` command: from the arguments to a front end.

use smartnim_game::frontend::{Action, Day, Learn, NotADay, Topic, quote};
use smartnim_game::{Lang, Localize, Options, tr};

use crate::args::{ARGS, RulesArgs, values};
use crate::failure::Failure;
use crate::output::{at_capable_terminal, at_terminal};
use crate::session::Session;
use crate::today::today;
use crate::{line, screen};

#[derive(clap::Args)]
pub struct PuzzleArgs {
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long, value_name = "N", value_parser = values::number, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["rule", "last", "seed"])]
    daily: Option<Option<String>>,
    #[arg(long)]
    plain: bool,
}

pub fn run(args: PuzzleArgs, lang: Lang) -> Result<(), Failure> {
    let mut options = Options::default();
    options.rules = args.rules.rules();
    let puzzles = match args.daily {
        Some(date) => Action::Learn(Learn::Open(Topic::Daily(read_day(date, lang)?), None)),
        None => Action::Puzzles { rules: options.rules.clone(), seed: args.seed },
    };
    let mut session = Session::new(options, None, None, at_terminal()).keeping_progress();
    let opening = session.open_with(puzzles, lang)?;
    if args.plain || !at_capable_terminal() {
        line::run(session, opening, false, lang)
    } else {
        screen::run(session, &opening, lang)
    }
}

/// The date that was given, or else today's.
fn read_day(date: Option<String>, lang: Lang) -> Result<Day, Failure> {
    date.as_ref().map_or_else(today, |date| date.parse().ok()).ok_or_else(|| {
        let (value, cause) = (quote(&date.unwrap_or_default()), NotADay.localize(lang));
        Failure::Usage(tr!(
            ARGS,
            lang,
            "invalid-value",
            value = value,
            argument = "--daily",
            cause = cause
        ))
    })
}
