//! The smartnim program. Its modules are listed from the top down: each uses only those below it.

mod commands;

mod args;
mod line;
mod screen;

mod session;
mod store;
mod today;

mod output;

mod failure;
mod seed;
#[cfg(unix)]
mod signals;
mod sizes;

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let lang = args::take_language(&mut arguments);
    match commands::run(arguments, lang) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(lang),
    }
}
