//! The exploring board in line mode.

use smartnim_core::{Rules, fold_width};
use smartnim_game::frontend::{Action, Word, read_sizes, say};
use smartnim_game::{Lang, Localize, tr};

use super::console::{Console, Stop};
use super::telling::tell;
use super::{LINE, Report, text};
use crate::output::exploring::{self, EXPLORE};
use crate::output::progress;
use crate::session::Session;

/// Takes lines until the board is left.
pub fn explore(console: &mut Console, session: &mut Session) -> Result<(), Stop> {
    let lang = console.lang;
    let is_in_game = session.controller().record().is_some_and(|game| game.winner().is_none());
    console.tell(Report::Aside(tr!(EXPLORE, lang, "explore-words")));
    while let Some(view) = session.controller().view().filter(|view| view.is_exploring) {
        let prompt = match exploring::analysis(&view) {
            Some(analysis) => {
                console.tell(Report::Board(view.position));
                console.tell(Report::Aside(analysis.localize(lang)));
                let question = text::move_question(view.position, lang);
                tr!(
                    LINE,
                    lang,
                    "ask-move",
                    turn = say::to_move(view.player, lang),
                    question = question
                )
            }
            None => tr!(EXPLORE, lang, "explore-ask-word"),
        };
        let asked = console.ask(&prompt);
        let asked = if is_in_game { asked } else { asked.map_err(Stop::quit_at_end) };
        let Some(line) = asked? else { continue };
        let action = action(&line, view.position.rules(), lang);
        let effects = session.act(action);
        tell(console, session.controller(), effects, &line)?;
    }
    Ok(())
}

fn action(line: &str, rules: &Rules, lang: Lang) -> Action {
    let folded = fold_width(line);
    let (word, heaps) =
        folded.split_at(folded.find(|next: char| !next.is_alphabetic()).unwrap_or(folded.len()));
    if Word::read(word) == Some(Word::Explore) {
        progress::prepare(rules, &read_sizes(heaps).unwrap_or_default(), lang);
        return exploring::with_heaps(rules, heaps);
    }
    match folded.as_str() {
        "back" | "返回" => Action::Back,
        _ => Action::Submit(line.to_owned()),
    }
}
