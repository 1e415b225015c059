//! Line mode's loop: ask, turn the line into an action, tell what came of it.

use smartnim_core::fold_width;
use smartnim_game::frontend::{Action, Effect, LABELS, Subject, View, Word, say};
use smartnim_game::{Localize, tr};

use super::console::{Console, Stop};
use super::telling::tell;
use super::{LINE, Report, course, exploring, questions, text};
use crate::output::exploring::EXPLORE;
use crate::session::Session;

pub fn hold(console: &mut Console, mut session: Session, opening: Vec<Effect>) -> Result<(), Stop> {
    let (lang, view) = (console.lang, session.controller().view());
    if let Some(View { subject: Subject::Course(_), .. }) = view {
        return course::study(console, session, opening);
    }
    let rules = view.as_ref().map(|view| view.start.rules());
    let rules = rules.unwrap_or_else(|| &session.controller().options().rules);
    console.tell(Report::Aside(rules.localize(lang)));
    let opening = match view.map(|view| view.subject) {
        None => questions::set_up(console, &mut session)?,
        Some(Subject::Puzzle { seed, .. }) => {
            tell(console, session.controller(), opening, "")?;
            return pose_puzzles(console, session, seed);
        }
        Some(_) => opening,
    };
    tell(console, session.controller(), opening, "")?;
    loop {
        take_line(console, &mut session)?;
    }
}

/// Puzzles have no end of their own, so the end of the input is a way to quit.
fn pose_puzzles(
    console: &mut Console,
    mut session: Session,
    seed: Option<u64>,
) -> Result<(), Stop> {
    let lang = console.lang;
    let task = [tr!(LABELS, lang, "label-puzzle-task"), tr!(LINE, lang, "help-exists")];
    let task = task.into_iter().chain(seed.map(|seed| tr!(LINE, lang, "seed", seed = seed)));
    console.tell(Report::Aside(say::sentences(task, lang)));
    let stop = loop {
        if let Err(stop) = take_line(console, &mut session) {
            break stop;
        }
    };
    if let Some(View { subject: Subject::Puzzle { puzzles, .. }, .. }) = session.controller().view()
    {
        console.tell(Report::Aside(tr!(LINE, lang, "best-streak", best = puzzles.best_streak())));
    }
    if let Stop::InputEnded = stop { Ok(()) } else { Err(stop) }
}

fn take_line(console: &mut Console, session: &mut Session) -> Result<(), Stop> {
    let view = session.controller().view().ok_or(Stop::Quit)?;
    let asked = match view.subject {
        _ if view.is_exploring => return exploring::explore(console, session),
        // A review and a verdict are printed whole, so there is nothing to stay for.
        Subject::Review { .. } => Some((Action::ShowGame, String::new())),
        Subject::Puzzle { answer: Some(_), .. } => Some((Action::ShowPuzzle, String::new())),
        Subject::Game { lesson: Some(_), .. } => offer_more(console, &view)?,
        _ => ask_move(console, &view)?.map(|line| (Action::Submit(line.clone()), line)),
    };
    let Some((action, line)) = asked else { return Ok(()) };
    if console.json && Word::read(&line) == Some(Word::Explore) {
        console.reject(&line, tr!(EXPLORE, console.lang, "explore-not-in-json"));
        return Ok(());
    }
    let rules = view.start.rules().clone();
    let effects = session.act(action);
    if let [Effect::Began { .. }, ..] = effects[..] {
        console.tell(Report::Aside(String::new()));
        let now = session.controller().record().map(|record| record.position().rules());
        if let Some(other) = now.filter(|&now| *now != rules) {
            console.tell(Report::Aside(other.localize(console.lang)));
        }
    }
    tell(console, session.controller(), effects, &line)
}

fn ask_move(console: &mut Console, view: &View) -> Result<Option<String>, Stop> {
    let lang = console.lang;
    console.tell(view.record().map_or(Report::Board(view.position), Report::Turn));
    let mut turn = say::to_move(view.player, lang);
    if let Subject::Puzzle { number, .. } = view.subject {
        turn = tr!(LABELS, lang, "label-puzzle", number = number);
        view.condition().iter().for_each(|it| console.tell(Report::Aside(it.localize(lang))));
    }
    let question = text::move_question(view.position, lang);
    console.ask(&tr!(LINE, lang, "ask-move", turn = turn, question = question))
}

/// Reads one line after the end of a game, if there is a person to offer another to.
fn offer_more(console: &mut Console, view: &View) -> Result<Option<(Action, String)>, Stop> {
    if !console.is_interactive {
        return Err(Stop::Quit);
    }
    let (lang, slip) = (console.lang, view.allowed.retry.unwrap_or(0));
    console.tell(Report::Aside(format!("\n{}", tr!(LINE, lang, "after-game", slip = slip))));
    if let Some(challenge) = view.challenge.as_ref().map(|challenge| challenge.localize(lang)) {
        console.tell(Report::Aside(tr!(LINE, lang, "after-win", challenge = challenge)));
    }
    let asked = console.ask(&tr!(LINE, lang, "ask-rematch"));
    let Some(line) = asked.map_err(Stop::quit_at_end)? else { return Ok(None) };
    if ["next", "下一关"].contains(&fold_width(&line).as_str()) {
        return Ok(Some((Action::Challenge, line)));
    }
    Ok(match if line.trim().is_empty() { Some(Word::Yes) } else { Word::read(&line) } {
        Some(Word::No) => return Err(Stop::Quit),
        Some(Word::Yes) => Some((Action::Rematch, line)),
        Some(_) => Some((Action::Submit(line.clone()), line)),
        None => {
            console.reject(&line, tr!(LINE, lang, "yes-or-no"));
            None
        }
    })
}
