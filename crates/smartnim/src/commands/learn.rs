//! The `learn` command: from the arguments to a front end, or the list of chapters.

use std::io::{self, Write};

use serde_json::json;
use smartnim_game::frontend::{Action, Chapter, Contents, Learn, Topic};
use smartnim_game::{Lang, Localize, Options};

use crate::failure::Failure;
use crate::output::{at_capable_terminal, at_terminal, course};
use crate::session::Session;
use crate::{line, screen};

#[derive(clap::Args)]
pub struct LearnArgs {
    #[arg(value_name = "CHAPTER", conflicts_with = "list")]
    chapter: Option<String>,
    #[arg(long)]
    plain: bool,
    #[arg(long)]
    list: bool,
    #[arg(long, requires = "list", conflicts_with = "chapter")]
    json: bool,
}

pub fn run(args: LearnArgs, lang: Lang) -> Result<(), Failure> {
    if args.list {
        return list(args.json, lang);
    }
    let chapter = args.chapter.map(|name| Chapter::named(&name)).transpose();
    let chapter = chapter.map_err(|refusal| Failure::Usage(refusal.localize(lang)))?;
    let mut session =
        Session::new(Options::default(), None, None, at_terminal()).keeping_progress();
    let is_plain = args.plain || !at_capable_terminal();
    let Some(chapter) = chapter else {
        return if is_plain {
            line::run_contents(session, lang)
        } else {
            screen::run_contents(session, lang)
        };
    };
    let opening =
        session.open_with(Action::Learn(Learn::Open(Topic::Chapter(chapter), None)), lang)?;
    if is_plain {
        line::run(session, opening, false, lang)
    } else {
        screen::run(session, &opening, lang)
    }
}

fn list(json: bool, lang: Lang) -> Result<(), Failure> {
    let progress = super::progress_to_show(lang);
    let entry = |chapter: &Chapter| {
        let done = progress.has_finished(chapter.id);
        json!({ "id": chapter.id, "title": chapter.title(lang), "done": done })
    };
    let text = match json {
        true => json!({ "chapters": Chapter::all().map(entry).collect::<Vec<_>>() }).to_string(),
        false => course::contents(&Contents::new(&progress, lang), lang).join("\n"),
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}
