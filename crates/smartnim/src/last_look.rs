//! Time to read an error in a window that Windows closes as soon as the program ends.

use std::io;
use std::panic::{self, UnwindSafe};
use std::process::ExitCode;

use smartnim_game::{Lang, tr};

use crate::failure::{FAILURE, to_stderr};
use crate::output::at_terminal;
use crate::windows_console;

/// Waits for Enter if `run` ends badly, unless a shell keeps the window open or nobody is there.
pub fn after(run: impl FnOnce() -> ExitCode + UnwindSafe, lang: Lang) -> ExitCode {
    let ended = panic::catch_unwind(run);
    let is_success = ended.as_ref().is_ok_and(|status| *status == ExitCode::SUCCESS);
    if !is_success && at_terminal() && windows_console::is_ours_alone() {
        to_stderr(&tr!(FAILURE, lang, "enter-closes"));
        let _ = io::stdin().read_line(&mut String::new());
    }
    ended.unwrap_or_else(|panicked| panic::resume_unwind(panicked))
}
