//! Line mode: for pipes, screen readers and `--plain`, as text or as JSON events.

mod console;
mod course;
mod dialogue;
mod events;
mod exploring;
mod input;
mod questions;
mod telling;
mod text;

use smartnim_core::Position;
use smartnim_game::frontend::{Catalog, Effect};
use smartnim_game::{Event, Lang, Record, catalog};

use crate::failure::Failure;
use crate::session::Session;
use console::Console;

static LINE: Catalog = catalog!("line");

/// What happens in line mode, before it is put as text or as JSON.
enum Report<'a> {
    /// A game begins or is resumed.
    Start(&'a Record),
    /// A person's move is about to be read.
    Turn(&'a Record),
    /// A puzzle's answer is about to be read.
    Board(&'a Position),
    Event(&'a Event),
    Rejected {
        input: &'a str,
        cause: String,
    },
    /// Help, a review or an explanation that was asked for.
    Info(String),
    /// Text that only a person needs.
    Aside(String),
}

/// Tells the `opening` and goes on from what the session shows: a game, a puzzle or the set-up.
pub fn run(session: Session, opening: Vec<Effect>, json: bool, lang: Lang) -> Result<(), Failure> {
    let mut console = Console::new(json, lang);
    let ended = dialogue::hold(&mut console, session, opening);
    console.close(ended)
}

/// Asks which chapter of the course to open, and goes on from there.
pub fn run_contents(mut session: Session, lang: Lang) -> Result<(), Failure> {
    let mut console = Console::new(false, lang);
    let opening = course::ask_chapter(&mut console, &mut session);
    let ended = opening.and_then(|opening| course::study(&mut console, session, opening));
    console.close(ended)
}
