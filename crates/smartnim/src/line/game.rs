//! The course of a game in line mode.

use smartnim_game::frontend::{Word, say};
use smartnim_game::{Command, Event, Localize, tr};

use super::{Console, LINE, Report, Stop, questions, text};
use crate::output::review;
use crate::series::{SavedGame, Series};

pub fn play(
    console: &mut Console,
    mut series: Series,
    game: Option<SavedGame>,
) -> Result<(), Stop> {
    console.tell(Report::Aside(series.options.rules.localize(console.lang)));
    let mut saved = match game {
        Some(saved) => saved,
        None => questions::set_up(console, &mut series)?,
    };
    begin(console, &saved);
    loop {
        if let Some(warning) = saved.take_warning() {
            console.warn(&warning.localize(console.lang))?;
        }
        if !saved.game().position().is_over() {
            take_turn(console, &mut saved)?;
        } else if !console.is_interactive {
            return Ok(());
        } else if let Some(next) = offer_more(console, &mut series, &mut saved)? {
            saved = next;
            console.tell(Report::Aside(String::new()));
            begin(console, &saved);
        }
    }
}

fn begin(console: &mut Console, saved: &SavedGame) {
    let game = saved.game();
    console.tell(Report::Start(game));
    if let Some(winner) = game.record().winner() {
        console.tell(Report::Event(game, &Event::Won(winner)));
    }
}

/// Reads and answers one line.
fn take_turn(console: &mut Console, saved: &mut SavedGame) -> Result<(), Stop> {
    let (game, lang) = (saved.game(), console.lang);
    console.tell(Report::Turn(game));
    let turn = game.record().to_move().map(|player| say::to_move(player, lang)).unwrap_or_default();
    let question = text::move_question(game.position(), lang);
    let Some(line) = console.ask(&tr!(LINE, lang, "ask-move", turn = turn, question = question))?
    else {
        return Ok(());
    };
    if !obey_word(console, saved, &line) {
        match saved.game().position().read_move(&line) {
            Ok(typed) => send(console, saved, Command::Play(typed), &line),
            Err(cause) => console.reject(&line, cause.localize(lang)),
        }
    }
    Ok(())
}

/// Carries out a word that works during a game and after it, if the line is one.
fn obey_word(console: &mut Console, saved: &mut SavedGame, line: &str) -> bool {
    let (game, lang) = (saved.game(), console.lang);
    match Word::read(line) {
        Some(Word::Hint) => send(console, saved, Command::Hint, line),
        Some(Word::Undo) => send(console, saved, Command::Undo, line),
        Some(Word::Redo) => send(console, saved, Command::Redo, line),
        Some(Word::Help) => {
            let help = tr!(LINE, lang, "game-help", heaps = game.position().heaps().len());
            console
                .tell(Report::Info(format!("{}\n{help}", game.position().rules().localize(lang))));
        }
        // In mid-game a review would be a hint that is not counted as one.
        Some(Word::Review | Word::Retry) if !game.position().is_over() => {
            console.reject(line, tr!(LINE, lang, "only-after-game"));
        }
        Some(Word::Review) => console
            .tell(Report::Info(review::lines(game.record(), lang).collect::<Vec<_>>().join("\n"))),
        _ => return false,
    }
    true
}

fn send(console: &mut Console, saved: &mut SavedGame, command: Command, line: &str) {
    match saved.send(command) {
        Ok(events) => {
            events.iter().for_each(|event| console.tell(Report::Event(saved.game(), event)))
        }
        Err(refusal) => console.reject(line, refusal.localize(console.lang)),
    }
}

/// Reads one line after the end: the next game, or none while this one is still the subject.
fn offer_more(
    console: &mut Console,
    series: &mut Series,
    saved: &mut SavedGame,
) -> Result<Option<SavedGame>, Stop> {
    let lang = console.lang;
    let slip = saved.game().record().lesson().slip();
    console.tell(Report::Aside(format!(
        "\n{}",
        tr!(LINE, lang, "after-game", slip = slip.unwrap_or(0))
    )));
    let line = match console.ask(&tr!(LINE, lang, "ask-rematch")) {
        Ok(Some(line)) => line,
        Ok(None) => return Ok(None),
        Err(Stop::InputEnded) => return Err(Stop::Quit),
        Err(stop) => return Err(stop),
    };
    let word = if line.trim().is_empty() { Some(Word::Yes) } else { Word::read(&line) };
    match (word, slip) {
        (Some(Word::No), _) => return Err(Stop::Quit),
        (Some(Word::Yes), _) => return questions::start(series, lang).map(Some),
        (Some(Word::Retry), Some(slip)) => {
            return Ok(Some(series.retry(saved.game().record(), slip)));
        }
        _ if obey_word(console, saved, &line) => {}
        _ => console.reject(&line, tr!(LINE, lang, "yes-or-no")),
    }
    Ok(None)
}
