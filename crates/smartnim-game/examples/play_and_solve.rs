//! Solves a position, then plays it out against the computer and reviews the game.

use std::error::Error;

use smartnim_core::{Position, Rules};
use smartnim_game::{Command, Game, Lang, Level, Localize, Options};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::new("classic".parse()?);
    let position = Position::new(rules.clone(), [3, 4, 5])?;
    println!("{:?} for the player to move, by {:?}", position.outcome(), position.winning_move());

    let mut options = Options::default();
    options.rules = rules;
    options.heaps = Some(position.heaps().to_vec());
    options.level = Some(Level::Smart);
    let mut game = Game::new(options.setup(42)?);

    while let Some(winning) = game.position().winning_move() {
        for event in game.send(Command::Play(winning))? {
            println!("{}", event.localize(Lang::En));
        }
    }
    println!("{}", game.record().lesson().localize(Lang::Zh));
    Ok(())
}
