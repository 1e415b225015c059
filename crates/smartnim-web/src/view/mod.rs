//! The controller's view as the page draws it: worded, and ready for JSON. Counts are decimal
//! strings, since JavaScript rounds numbers past 2^53.

mod board;
mod course;
mod review;
mod rows;
mod why;

use serde::Serialize;
use smartnim_game::frontend::{self, Controller, GameRow, LABELS, Subject, say};
use smartnim_game::{Lang, Localize, Options, tr};

use crate::PAGE;
use crate::link::Link;
use board::{Hand, Heap, Step};
pub(crate) use course::Contents;
use course::{Card, Entry};
use review::Review;
use rows::Rows;
use why::Why;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    #[cfg_attr(test, ts(type = r#""play" | "review" | "puzzle" | "course""#))]
    mode: &'static str,
    title: String,
    rules: String,
    /// The rule and the ending in a link's form, with the rest of the settings in a game.
    settings: String,
    heaps: Vec<Heap>,
    /// How the heaps lie, under a rule that splits them.
    rows: Option<Rows>,
    /// Whose colour the selection has.
    player: Player,
    status: String,
    hand: Option<Hand>,
    /// The latest round.
    steps: Vec<Step>,
    note: Option<Note>,
    ending: Option<Ending>,
    /// Whether the puzzle can be answered by letting the computer start.
    can_pass: bool,
    can_undo: bool,
    can_redo: bool,
    can_review: bool,
    review: Option<Review>,
    why: Option<Why>,
    card: Option<Card>,
}

/// A side, by the name that records give it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = r#""human" | "computer" | "player1" | "player2""#))]
pub(crate) struct Player(String);

impl From<smartnim_game::Player> for Player {
    fn from(player: smartnim_game::Player) -> Self {
        Self(player.to_string())
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Note {
    #[cfg_attr(test, ts(type = r#""coach" | "refusal" | "problem""#))]
    tone: &'static str,
    text: String,
}

/// How a game or a puzzle came out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Ending {
    winner: Option<Player>,
    lesson: String,
    can_retry: bool,
    /// What is said of a win over Smart.
    cheer: Option<String>,
    /// The chapter that teaches a lost game.
    chapter: Option<Entry>,
}

impl View {
    /// None only at the set-up, which the page shows as a dialog over a board instead.
    pub(crate) fn of(controller: &Controller, lang: Lang) -> Option<Self> {
        let view = controller.view()?;
        let (rules, allowed) = (view.start.rules(), view.allowed);
        let row = view.record().map(|record| GameRow::new(record, lang));
        let (title, status) = row.map(|row| (row.title, row.status)).unwrap_or_default();
        let note = controller.notes().last().cloned().or_else(|| view.condition().and(view.task()));
        let mut page = Self {
            mode: "play",
            title,
            rules: rules.localize(lang),
            settings: Link::asking(controller.options().clone()).to_string(),
            heaps: Heap::all(&view, lang),
            rows: Rows::of(&view),
            player: view.player.into(),
            status,
            hand: allowed.moving.then(|| Hand::new(&view, lang)),
            steps: view.round.iter().map(|turn| Step::new(turn, lang)).collect(),
            note: note.map(|note| Note::new(&note, lang)),
            ending: None,
            can_pass: allowed.pass,
            can_undo: allowed.undo,
            can_redo: allowed.redo,
            can_review: allowed.review,
            review: None,
            why: view.why().map(|why| Why::new(why, lang)),
            card: None,
        };
        let ending = |lesson: String| Ending {
            winner: view.record().and_then(|record| record.winner()).map(Player::from),
            lesson,
            can_retry: allowed.retry.is_some(),
            cheer: view.cheer.map(|cheer| cheer.localize(lang)),
            chapter: view.chapter_to_read().map(|chapter| Entry::inviting(chapter, lang)),
        };
        match view.subject {
            Subject::Game { lesson, .. } => {
                page.ending = lesson.map(|it| ending(it.localize(lang)))
            }
            Subject::Review { record, review } => {
                page.mode = "review";
                page.status = tr!(PAGE, lang, "page-move-number", number = review.turn().number());
                page.review = Some(Review::new(record, review, allowed.retry.is_some(), lang));
            }
            Subject::Course(_) => {
                let card = controller.card(lang)?;
                (page.mode, page.title) = ("course", card.title.clone());
                page.card = Some(Card::new(card, &view));
            }
            Subject::Puzzle { puzzles, number, answer, .. } => {
                let mut options = Options::default();
                options.rules = puzzles.rules().clone();
                let number = tr!(LABELS, lang, "label-puzzle", number = number);
                page.mode = "puzzle";
                page.title = say::rule_name(rules.rule(), lang);
                page.settings = Link::asking(options).to_string();
                page.status = format!("{number} · {}", say::streak(puzzles, lang));
                page.ending = answer.map(|answer| ending(answer.localize(lang)));
            }
        }
        Some(page)
    }
}

impl Note {
    fn new(note: &frontend::Note, lang: Lang) -> Self {
        let tone = match note.tone {
            frontend::Tone::Coach | frontend::Tone::Aside => "coach",
            frontend::Tone::Refusal => "refusal",
            frontend::Tone::Problem => "problem",
        };
        Self { tone, text: note.localize(lang) }
    }
}
