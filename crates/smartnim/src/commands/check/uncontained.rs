//! Asks before other people's programs are run with nothing to contain them.

use std::io::{self, IsTerminal};

use smartnim_core::fold_width;
use smartnim_game::frontend::Catalog;
use smartnim_game::{Lang, catalog, tr};

use crate::failure::{Failure, to_stderr};

static UNCONTAINED: Catalog = catalog!("uncontained");

/// Succeeds if `count`, the number of such programs, is 0, or after a yes at the terminal.
pub fn ask(count: usize, lang: Lang) -> Result<(), Failure> {
    if count == 0 {
        return Ok(());
    }
    to_stderr(&tr!(UNCONTAINED, lang, "uncontained-stakes", count = count));
    let mut answer = String::new();
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        to_stderr(&tr!(UNCONTAINED, lang, "uncontained-question"));
        // An answer that cannot be read is no yes.
        let _ = io::stdin().read_line(&mut answer);
    }
    match fold_width(&answer).trim().to_lowercase().as_str() {
        "y" | "yes" | "是" => Ok(()),
        _ => Err(Failure::Unusable(tr!(UNCONTAINED, lang, "uncontained-refused"))),
    }
}
