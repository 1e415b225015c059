//! The course and the daily puzzle in line mode: print the card, and read what it waits for.

use std::io::{self, IsTerminal};

use smartnim_core::heap_label;
use smartnim_game::frontend::{Action, Card, Chapter, Contents, Effect, Learn, Topic, View, Word};
use smartnim_game::{Localize, tr};

use super::console::{Console, Stop};
use super::telling::tell;
use super::{Report, text};
use crate::output::course::{self, LEARN};
use crate::session::Session;

const WIDTH: usize = 78;

/// Lists the chapters, and opens the one that is asked for.
pub fn ask_chapter(console: &mut Console, session: &mut Session) -> Result<Vec<Effect>, Stop> {
    let (lang, progress) = (console.lang, session.controller().progress());
    let due = Chapter::due(progress);
    console.tell(Report::Aside(course::contents(&Contents::new(progress, lang), lang).join("\n")));
    let chapter = loop {
        let asked = console.ask(&tr!(LEARN, lang, "ask-chapter", due = due.number()));
        let Some(line) = asked.map_err(Stop::quit_at_end)? else { continue };
        match Chapter::named(&line) {
            Ok(chapter) => break chapter,
            Err(_) if line.trim().is_empty() => break due,
            Err(_) if Word::read(&line) == Some(Word::Quit) => return Err(Stop::Quit),
            Err(refusal) => console.reject("", refusal.localize(lang)),
        }
    };
    Ok(session.act(Action::Learn(Learn::Open(Topic::Chapter(chapter), None))))
}

pub fn study(
    console: &mut Console,
    mut session: Session,
    opening: Vec<Effect>,
) -> Result<(), Stop> {
    let lang = console.lang;
    let (mut effects, mut line) = (opening, String::new());
    let (mut told_topic, mut told_rules, mut told_text) = (None, None, None);
    loop {
        let controller = session.controller();
        let (view, card) = controller.view().zip(controller.card(lang)).ok_or(Stop::Quit)?;
        if told_topic.replace(card.topic) != Some(card.topic) {
            console.tell(Report::Aside(format!("\n{}", card.title)));
        }
        let rules = view.start.rules();
        if told_rules.replace(rules.clone()).as_ref() != Some(rules) {
            console.tell(Report::Aside(rules.localize(lang)));
        }
        let is_new = effects.iter().any(|effect| matches!(effect, Effect::Studied));
        tell(console, controller, effects, &line)?;
        // In the middle of a game the words stay as they were, and are not said again.
        if is_new
            && told_text
                .replace(card.text.clone())
                .is_some_and(|told| told == card.text && view.allowed.moving)
        {
            console.tell(Report::Board(view.position));
        } else if is_new {
            show(console, &card, &view);
        }
        // Someone who only pipes the output elsewhere could not see what is asked.
        if io::stdin().is_terminal() && !console.is_interactive {
            return Ok(());
        }
        let prompt = match (&card.onward, card.choices.len()) {
            _ if view.allowed.moving => text::move_question(view.position, lang),
            (Some(onward), _) => tr!(LEARN, lang, "ask-onward", onward = onward),
            (None, 0) => return Ok(()),
            (None, count) => tr!(LEARN, lang, "ask-choice", last = heap_label(count - 1)),
        };
        (line, effects) = match console.ask(&prompt).map_err(Stop::quit_at_end)? {
            Some(line) => (line.clone(), session.act(Action::Submit(line))),
            None => Default::default(),
        };
    }
}

fn show(console: &mut Console, card: &Card, view: &View) {
    let lang = console.lang;
    console.tell(Report::Aside(format!("\n{}", card.text)));
    let picture = card.picture.iter().flat_map(|picture| course::picture(picture, WIDTH, lang));
    let code = card.code.map(|code| format!("    {code}"));
    for line in code.into_iter().chain(picture) {
        console.tell(Report::Aside(line));
    }
    for paragraph in &card.to_copy {
        console.tell(Report::Aside(format!("\n{paragraph}")));
    }
    if card.shows_board && (view.allowed.moving || !card.choices.is_empty()) {
        console.tell(Report::Board(view.position));
    }
    // With a bracket, a choice's letter cannot be taken for a heap's.
    for (index, choice) in card.choices.iter().enumerate() {
        console.tell(Report::Aside(format!("  {}) {choice}", heap_label(index))));
    }
}
