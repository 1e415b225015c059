//! The `play` command: from the arguments to a front end.

use std::path::PathBuf;

use smartnim_game::frontend::{Action, Explore, Form};
use smartnim_game::{First, Lang, Level, Localize, Options};

use crate::args::{RulesArgs, values};
use crate::failure::{Failure, warn};
use crate::output::{at_capable_terminal, at_terminal, progress};
use crate::session::Session;
use crate::sizes::Sizes;
use crate::store::{self, StoreError, Target};
use crate::{line, screen};

#[derive(clap::Args)]
pub struct PlayArgs {
    #[arg(value_name = "HEAP", value_parser = values::sizes, allow_negative_numbers = true)]
    heaps: Vec<Sizes>,
    #[command(flatten)]
    rules: RulesArgs,
    #[arg(long, value_name = "LEVEL", value_parser = values::level())]
    level: Option<Level>,
    #[arg(long, value_name = "WHO", value_parser = values::first())]
    first: Option<First>,
    #[arg(long)]
    random: bool,
    #[arg(long, conflicts_with_all = ["level", "first"])]
    two_players: bool,
    #[arg(long)]
    #[arg(conflicts_with_all = ["level", "first", "random", "two_players", "seed", "json", "record", "resume"])]
    explore: bool,
    #[arg(long, value_name = "N", value_parser = values::number, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[arg(long)]
    plain: bool,
    #[arg(long)]
    json: bool,
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["heaps", "rule", "last", "level", "first", "random", "two_players", "seed"])]
    resume: Option<Option<PathBuf>>,
}

pub fn run(args: PlayArgs, lang: Lang) -> Result<(), Failure> {
    let unusable = |error: StoreError| Failure::Unusable(error.localize(lang));
    let heaps = Sizes::join(&args.heaps);
    let mut options = Options::default();
    options.rules = args.rules.rules();
    options.heaps = (!heaps.is_empty()).then(|| heaps.clone());
    options.level = args.level;
    options.first = args.first;
    options.random = args.random;
    options.two_players = args.two_players;

    let resumed = args.resume.map(|file| match file {
        Some(path) => store::open(&path),
        None => store::latest_unfinished(|skipped| warn(&skipped.localize(lang), lang)),
    });
    let resumed = resumed.transpose().map_err(unusable)?;
    let other_file =
        args.record.filter(|path| resumed.as_ref().is_none_or(|opened| !opened.is_at(path)));
    let record_to = other_file.map(Target::claim).transpose().map_err(unusable)?;

    let is_settled = options.heaps.is_some() || options.random;
    progress::prepare(&options.rules, &heaps, lang);
    let mut session = Session::new(options.clone(), args.seed, record_to, at_terminal());
    let opening = match resumed {
        Some(opened) => session.resume(opened),
        None if args.explore => {
            session.open_with(Action::Explore(Explore::Form(Form::of(&options))), lang)?
        }
        None if is_settled => session.open_with(Action::Deal { options, seed: None }, lang)?,
        None => Vec::new(),
    };
    if args.plain || args.json || !at_capable_terminal() {
        line::run(session, opening, args.json, lang)
    } else {
        screen::run(session, &opening, lang)
    }
}
