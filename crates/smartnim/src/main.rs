//! The smartnim program: it reads the arguments and runs one command.

mod args;
mod check;
mod columns;
mod failure;
mod line;
mod play;
mod progress;
mod review;
mod screen;
mod series;
mod simulate;
mod sizes;
mod solve;
mod stats;
mod store;
mod table;

use std::process::ExitCode;

use args::Subcommand;
use failure::Failure;
use smartnim_game::Lang;

fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let lang = args::take_language(&mut arguments);
    match run(arguments, lang) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(lang),
    }
}

fn run(arguments: Vec<std::ffi::OsString>, lang: Lang) -> Result<(), Failure> {
    let Some(subcommand) = args::parse(arguments, lang)? else {
        return Ok(());
    };
    match subcommand {
        Subcommand::Play(args) => play::run(args, lang),
        Subcommand::Puzzle(args) => play::run_puzzles(args, lang),
        Subcommand::Review(args) => review::run(args, lang),
        Subcommand::Stats(args) => stats::run(args, lang),
        Subcommand::Solve(args) => solve::run(args, lang),
        Subcommand::Table(args) => table::run(args, lang),
        Subcommand::Simulate(args) => simulate::run(args, lang),
        Subcommand::Check(args) => check::run(args, lang),
        Subcommand::Completions { shell } => args::print_completions(shell, lang),
    }
}
