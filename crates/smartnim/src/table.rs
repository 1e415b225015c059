//! The `table` command.

use smartnim_game::Lang;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct TableArgs {}

pub fn run(_args: TableArgs, _lang: Lang) -> Result<(), Failure> {
    Err(Failure::Reported(2))
}
