//! Puzzles in line mode.

use smartnim_game::frontend::{LABELS, Word, say};
use smartnim_game::{Lang, Localize, Puzzles, tr};

use super::{Console, LINE, Report, Stop, text};
use crate::failure::Failure;

/// Poses puzzles until the player quits or the input ends.
pub fn puzzles(mut puzzles: Puzzles, seed: u64, lang: Lang) -> Result<(), Failure> {
    let mut console = Console::new(false, lang);
    console.tell(Report::Aside(puzzles.position().rules().localize(lang)));
    let task = [
        tr!(LABELS, lang, "label-puzzle-task"),
        tr!(LINE, lang, "help-exists"),
        tr!(LINE, lang, "seed", seed = seed),
    ];
    console.tell(Report::Aside(say::sentences(task, lang)));
    let ended = loop {
        match take_answer(&mut console, &mut puzzles) {
            Ok(()) => {}
            Err(Stop::Quit | Stop::InputEnded) => break Ok(()),
            Err(failed) => break Err(failed),
        }
    };
    console.tell(Report::Aside(tr!(LINE, lang, "best-streak", best = puzzles.best_streak())));
    console.close(ended)
}

fn take_answer(console: &mut Console, puzzles: &mut Puzzles) -> Result<(), Stop> {
    let lang = console.lang;
    console.tell(Report::Board(puzzles.position()));
    let title = tr!(LABELS, lang, "label-puzzle", number = puzzles.number());
    let question = text::move_question(puzzles.position(), lang);
    let Some(line) =
        console.ask(&tr!(LINE, lang, "ask-move", turn = title, question = question))?
    else {
        return Ok(());
    };
    match Word::read(&line) {
        Some(Word::Hint) => console.tell(Report::Info(text::hinted(&puzzles.hint(), lang))),
        Some(Word::Help) => console.tell(Report::Info(tr!(LINE, lang, "puzzle-help"))),
        Some(Word::Undo | Word::Redo) => console.reject(&line, tr!(LINE, lang, "only-in-game")),
        _ => match puzzles.position().read_move(&line).and_then(|typed| puzzles.answer(typed)) {
            Ok(answer) => {
                let streak = say::streak(puzzles, lang);
                console.tell(Report::Info(format!("{}\n{streak}", answer.localize(lang))));
            }
            Err(cause) => console.reject(&line, cause.localize(lang)),
        },
    }
    Ok(())
}
