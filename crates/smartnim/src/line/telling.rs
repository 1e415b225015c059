//! From what an action caused to what line mode reports.

use smartnim_game::frontend::{Controller, Effect, Subject, Tone, View, say};
use smartnim_game::{Event, Lang, Localize, Player, tr};

use super::console::{Console, Stop};
use super::{LINE, Report};
use crate::output::course::LEARN;
use crate::output::exploring::EXPLORE;
use crate::output::{review, why};

/// Reports the effects that `line` had.
pub fn tell(
    console: &mut Console,
    controller: &Controller,
    effects: Vec<Effect>,
    line: &str,
) -> Result<(), Stop> {
    let (lang, view) = (console.lang, controller.view());
    let subject = view.as_ref().map(|view| view.subject);
    for effect in effects {
        match (effect, subject) {
            (Effect::Began { .. }, Some(subject @ Subject::Game { record, .. })) => {
                console.tell(Report::Start(record));
                record
                    .winner()
                    .into_iter()
                    .for_each(|winner| tell_result(console, winner, subject));
            }
            (Effect::Happened(Event::Won(winner)), Some(subject)) => {
                tell_result(console, winner, subject);
                view.iter().for_each(|view| tell_afterword(console, view));
            }
            (Effect::Happened(event), _) => console.tell(Report::Event(&event)),
            (Effect::Answered(answer), Some(Subject::Puzzle { puzzles, .. })) => {
                let streak = say::streak(puzzles, lang);
                console.tell(Report::Info(format!("{}\n{streak}", answer.localize(lang))));
            }
            (Effect::Said(note), _) => match note.tone {
                Tone::Refusal => console.reject(line, note.localize(lang)),
                Tone::Problem => console.warn(&note.localize(lang))?,
                Tone::Coach | Tone::Aside => console.tell(Report::Aside(note.localize(lang))),
            },
            (Effect::Explained, _) => {
                let lines = view.iter().flat_map(View::why).flat_map(|it| why::lines(&it, lang));
                console.tell(Report::Info(lines.collect::<Vec<_>>().join("\n")));
            }
            (Effect::Help, _) => console.tell(Report::Info(help(view.as_ref(), lang))),
            (Effect::Quit, _) => return Err(Stop::Quit),
            _ => {}
        }
    }
    if let Some(Subject::Review { record, .. }) = subject {
        console.tell(Report::Info(review::lines(record, lang).collect::<Vec<_>>().join("\n")));
    }
    Ok(())
}

fn tell_result(console: &mut Console, winner: Player, subject: Subject) {
    console.tell(Report::Event(&Event::Won(winner)));
    if let Subject::Game { lesson: Some(lesson), .. } = subject
        && winner != Player::Human
    {
        console.tell(Report::Aside(lesson.localize(console.lang)));
    }
}

/// The cheer for a win over Smart, or the way to a lost game's chapter.
fn tell_afterword(console: &mut Console, view: &View) {
    let lang = console.lang;
    // A pipe recalls no progress, so there every win would be taken for the first.
    if let Some(cheer) = view.cheer.filter(|_| console.is_interactive) {
        console.tell(Report::Aside(format!("*** {} ***", cheer.localize(lang))));
    }
    if let Some(chapter) = view.chapter_to_read() {
        let (invitation, id) = (chapter.invitation(lang), chapter.id);
        console.tell(Report::Aside(tr!(
            LEARN,
            lang,
            "learn-command",
            invitation = invitation,
            chapter = id
        )));
    }
}

fn help(view: Option<&View>, lang: Lang) -> String {
    match view {
        None => tr!(LINE, lang, "questions-help"),
        Some(View { is_exploring: true, .. }) => tr!(EXPLORE, lang, "explore-words"),
        Some(View { subject: Subject::Puzzle { .. }, .. }) => tr!(LINE, lang, "puzzle-help"),
        Some(View { subject: Subject::Course(_), .. }) => tr!(LEARN, lang, "learn-help"),
        Some(View { position, .. }) => {
            let heaps = match position.rules().rule().splits() {
                true => "pieces".to_owned(),
                false => position.heaps().len().to_string(),
            };
            let words = tr!(LINE, lang, "game-help", heaps = heaps);
            format!("{}\n{words}", position.rules().localize(lang))
        }
    }
}
