//! The `simulate` command.

use smartnim_game::Lang;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct SimulateArgs {}

pub fn run(_args: SimulateArgs, _lang: Lang) -> Result<(), Failure> {
    Err(Failure::Reported(2))
}
