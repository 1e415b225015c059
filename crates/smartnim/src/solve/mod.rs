//! The `solve` command.

use smartnim_game::Lang;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct SolveArgs {}

pub fn run(_args: SolveArgs, _lang: Lang) -> Result<(), Failure> {
    Err(Failure::Reported(2))
}
