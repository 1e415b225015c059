//! The smartnim program. Its modules are listed from the top down: each uses only those below it.

mod commands;

mod args;
#[cfg(windows)]
mod last_look;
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
#[cfg(windows)]
mod windows_console;

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let lang = args::take_language(&mut arguments);
    let run = || match commands::run(arguments, lang) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(lang),
    };
    #[cfg(windows)]
    let run = || last_look::after(run, lang);
    run()
}
