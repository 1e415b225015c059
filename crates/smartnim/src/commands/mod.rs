//! The commands: a module for each, with its arguments.

mod check;
mod learn;
mod period;
mod play;
mod puzzle;
mod review;
mod simulate;
mod solve;
mod stats;
mod table;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use smartnim_game::frontend::Progress;
use smartnim_game::{Lang, Localize};

use crate::args::{errors, help, values};
use crate::failure::{Failure, warn};
use crate::store;

#[derive(Parser)]
#[command(name = "smartnim", version, args_conflicts_with_subcommands = true)]
#[command(disable_help_flag = true, disable_version_flag = true, disable_help_subcommand = true)]
struct Cli {
    #[command(subcommand)]
    subcommand: Option<Subcommand>,
    #[command(flatten)]
    play: play::PlayArgs,
    #[arg(long, global = true, value_name = "zh|en", value_parser = values::lang(), display_order = 100)]
    lang: Option<Lang>,
    #[arg(long, short, global = true, action = clap::ArgAction::Help, display_order = 101)]
    help: Option<bool>,
    #[arg(long, short = 'V', action = clap::ArgAction::Version, display_order = 102)]
    version: Option<bool>,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    Play(play::PlayArgs),
    Learn(learn::LearnArgs),
    Puzzle(puzzle::PuzzleArgs),
    Review(review::ReviewArgs),
    Stats(stats::StatsArgs),
    Solve(solve::SolveArgs),
    Table(table::TableArgs),
    Period(period::PeriodArgs),
    Simulate(simulate::SimulateArgs),
    Check(Box<check::CheckArgs>),
    Completions {
        #[arg(value_name = "SHELL")]
        shell: Shell,
    },
}

/// Reads the arguments and runs the command that they name.
pub fn run(arguments: Vec<OsString>, lang: Lang) -> Result<(), Failure> {
    let Some(subcommand) = parse(arguments, lang)? else {
        return Ok(());
    };
    match subcommand {
        Subcommand::Play(args) => play::run(args, lang),
        Subcommand::Learn(args) => learn::run(args, lang),
        Subcommand::Puzzle(args) => puzzle::run(args, lang),
        Subcommand::Review(args) => review::run(args, lang),
        Subcommand::Stats(args) => stats::run(args, lang),
        Subcommand::Solve(args) => solve::run(args, lang),
        Subcommand::Table(args) => table::run(args, lang),
        Subcommand::Period(args) => period::run(args, lang),
        Subcommand::Simulate(args) => simulate::run(args, lang),
        Subcommand::Check(args) => check::run(*args, lang),
        Subcommand::Completions { shell } => print_completions(shell, lang),
    }
}

/// The command to run; none where help or the version was asked for, and has been printed.
fn parse(mut arguments: Vec<OsString>, lang: Lang) -> Result<Option<Subcommand>, Failure> {
    if arguments.get(1).is_some_and(|first| first == "help" || first == "帮助") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    let error = match Cli::try_parse_from(&arguments) {
        Ok(cli) => return Ok(Some(cli.subcommand.unwrap_or(Subcommand::Play(cli.play)))),
        Err(error) => error,
    };
    match error.kind() {
        ErrorKind::DisplayVersion => error.print()?,
        // The texts are attached only now, so that a game does not pay for them.
        ErrorKind::DisplayHelp => {
            let mut top = help::described(Cli::command(), lang);
            let names_command =
                arguments.get(1).is_some_and(|it| top.find_subcommand(it).is_some());
            if !names_command && !arguments.iter().any(|argument| argument == "--help") {
                top = help::shortened(top, lang);
            }
            top.try_get_matches_from(&arguments).err().unwrap_or(error).print()?;
        }
        _ => {
            return Err(Failure::Usage(errors::explain(&error, &Cli::command(), &arguments, lang)));
        }
    }
    Ok(None)
}

/// The stored progress or, after a warning, none.
fn progress_to_show(lang: Lang) -> Progress {
    store::progress().inspect_err(|cause| warn(&cause.localize(lang), lang)).unwrap_or_default()
}

fn print_completions(shell: Shell, lang: Lang) -> Result<(), Failure> {
    // The generator panics on a write error, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut help::described(Cli::command(), lang),
        "smartnim",
        &mut script,
    );
    Ok(io::stdout().write_all(&script)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_is_described_in_both_languages() {
        for lang in [Lang::En, Lang::Zh] {
            let top = help::described(Cli::command(), lang);
            top.clone().debug_assert();
            for command in top.get_subcommands().chain([&top]) {
                assert!(command.get_about().is_some(), "{} in {lang}", command.get_name());
                for argument in command.get_arguments() {
                    assert!(
                        argument.get_help().is_some(),
                        "{} {} in {lang}",
                        command.get_name(),
                        argument.get_id()
                    );
                }
            }
        }
    }
}
