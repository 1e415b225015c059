//! What both front ends say and do on the exploring board.

use smartnim_core::{Move, Rules};
use smartnim_game::frontend::{Action, Catalog, Explore, Form, Note, Tone, View, say};
use smartnim_game::{Localize, catalog, tr};

pub static EXPLORE: Catalog = catalog!("explore");

/// Who wins and with which moves, until the game on the exploring board is over.
pub fn analysis(view: &View) -> Option<Note> {
    let (analysis, position) = (view.analysis()?, view.position.clone());
    Some(Note::new(Tone::Coach, move |lang| {
        let deed = |winning: &Move| say::deed(&position, winning, say::Verb::Do, lang);
        let either = |one, other| tr!(EXPLORE, lang, "explore-either", one = one, other = other);
        let moves = analysis.winning.iter().map(deed).reduce(either);
        let moves = moves.map(|moves| tr!(EXPLORE, lang, "explore-moves", moves = moves));
        say::sentences([analysis.localize(lang)].into_iter().chain(moves), lang)
    }))
}

/// Explores the heaps that were typed, or drawn ones if none were.
pub fn with_heaps(rules: &Rules, heaps: &str) -> Action {
    let mut form = Form::default();
    form.choose_rules(rules);
    Action::Explore(Explore::Form(Form { heaps: heaps.to_owned(), ..form }))
}
