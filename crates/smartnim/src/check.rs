//! The `check` command.

use smartnim_game::Lang;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct CheckArgs {}

pub fn run(_args: CheckArgs, _lang: Lang) -> Result<(), Failure> {
    Err(Failure::Reported(2))
}
