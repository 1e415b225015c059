//! The full-screen game.
//!
//! [`App`] turns events into actions and the view into a [`canvas::Canvas`], and never touches the
//! terminal; [`Terminal`] does that and knows nothing of Nim.

mod app;
mod board;
mod busy;
mod canvas;
mod chrome;
mod echo;
mod entry;
mod form;
mod input;
mod look;
mod move_list;
mod pages;
mod prompt;
mod remark;
mod spelling;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use ratatui::crossterm::event::Event;
use smartnim_game::frontend::{Catalog, Effect};
use smartnim_game::{Lang, catalog};

use crate::failure::{Failure, warn};
use crate::session::Session;
use app::App;
use look::Look;
use terminal::Terminal;

static SCREEN: Catalog = catalog!("screen");

const BETWEEN_FRAMES: Duration = Duration::from_millis(30);

/// Opens on what the session shows after the `opening`: a board, or the first screen.
pub fn run(session: Session, opening: &[Effect], lang: Lang) -> Result<(), Failure> {
    show(App::new(session, opening, Look::detect(), lang))
}

/// Opens on the course's table of contents.
pub fn run_contents(session: Session, lang: Lang) -> Result<(), Failure> {
    let mut app = App::new(session, &[], Look::detect(), lang);
    app.open_contents();
    show(app)
}

fn show(mut app: App) -> Result<(), Failure> {
    let ended = Terminal::take().and_then(|mut terminal| converse(&mut terminal, &mut app));
    // The screen is gone now, so what is worth keeping is said again.
    app.warnings().for_each(|warning| warn(&warning, app.lang()));
    ended?;
    Ok(app.farewell().map_or(Ok(()), |line| writeln!(io::stdout(), "{line}"))?)
}

fn converse(terminal: &mut Terminal, app: &mut App) -> io::Result<()> {
    while app.is_running() {
        // Keys that are already waiting go first; a click needs to know where things are.
        let waiting = terminal.next_event(Some(Duration::ZERO))?;
        let now = Instant::now();
        if matches!(waiting, None | Some(Event::Mouse(_))) {
            terminal.show(app.draw(terminal.area(), now))?;
        }
        let event = match waiting {
            None => terminal.next_event(app.is_animating(now).then_some(BETWEEN_FRAMES))?,
            waiting => waiting,
        };
        if let Some(event) = event {
            let busy = app.busy_sign();
            terminal
                .while_working(|| app.handle(event, Instant::now()), |canvas| busy.draw(canvas))?;
        }
    }
    Ok(())
}
