//! The course: the card that is shown, and the table of contents.

use serde::Serialize;
use smartnim_game::Lang;
use smartnim_game::frontend::{self, Chapter, Columns, Day, Mood, Progress, Topic};

use super::why::{ColumnsFigure, GridFigure, columns, grid};
use crate::address::chapter_link;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Card {
    is_daily: bool,
    step: usize,
    steps: usize,
    text: String,
    #[cfg_attr(test, ts(type = r#""asking" | "right" | "wrong" | "triumph""#))]
    mood: &'static str,
    code: Option<&'static str>,
    picture: Option<Picture>,
    shows_board: bool,
    choices: Vec<String>,
    onward: Option<String>,
    to_copy: Vec<String>,
    offers_hint: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Picture {
    Strip { cells: Vec<Cell> },
    Columns(ColumnsFigure),
    Grid(GridFigure),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Cell {
    label: String,
    mark: String,
    lost: bool,
    asked: bool,
}

impl Card {
    pub(super) fn new(card: frontend::Card, view: &frontend::View) -> Self {
        let cell = |frontend::Cell { label, mark, is_lost, is_asked }| Cell {
            label,
            mark,
            lost: is_lost,
            asked: is_asked,
        };
        let picture = card.picture.and_then(|picture| {
            Some(match picture {
                frontend::Picture::Strip(cells) => {
                    Picture::Strip { cells: cells.into_iter().map(cell).collect() }
                }
                frontend::Picture::Columns(position) => {
                    Picture::Columns(columns(Columns::of(&position)?, view.start))
                }
                frontend::Picture::Grid(it) => Picture::Grid(grid(it)),
            })
        });
        Self {
            is_daily: matches!(card.topic, Topic::Daily(_)),
            step: card.step,
            steps: card.steps,
            text: card.text,
            mood: match card.mood {
                Mood::Asking => "asking",
                Mood::Right => "right",
                Mood::Wrong => "wrong",
                Mood::Triumph => "triumph",
            },
            code: card.code,
            picture,
            shows_board: card.shows_board,
            choices: card.choices,
            onward: card.onward,
            to_copy: card.to_copy,
            offers_hint: card.offers_hint,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Contents {
    summary: String,
    chapters: Vec<Entry>,
    daily: Option<Entry>,
}

/// A way to a chapter or to the daily puzzle.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Entry {
    link: String,
    title: String,
    done: bool,
}

impl Entry {
    /// The way from a lost game to its chapter.
    pub(super) fn inviting(chapter: &'static Chapter, lang: Lang) -> Self {
        Self { link: chapter_link(chapter), title: chapter.invitation(lang), done: false }
    }
}

impl Contents {
    pub(crate) fn new(progress: &Progress, today: Option<Day>, lang: Lang) -> Self {
        let entry = |frontend::Entry { topic, title, is_done }| Entry {
            link: match topic {
                Topic::Chapter(chapter) => chapter_link(chapter),
                Topic::Daily(_) => "daily".to_owned(),
            },
            title,
            done: is_done,
        };
        let frontend::Contents { summary, chapters } = frontend::Contents::new(progress, lang);
        Self {
            summary,
            chapters: chapters.into_iter().map(entry).collect(),
            daily: today.map(|day| entry(frontend::Entry::new(Topic::Daily(day), progress, lang))),
        }
    }
}
