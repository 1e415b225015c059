//! The controller's view as the page draws it: worded, and ready for JSON. Counts are decimal
//! strings, since JavaScript rounds numbers past 2^53.

mod board;
mod course;
mod review;
mod rows;
mod screen;
mod why;

use serde::Serialize;
use smartnim_game::frontend::{self, GameRow, LABELS, Subject, say};
use smartnim_game::{Lang, Localize, tr};

use crate::{PAGE, Page};
use board::{Hand, Heap, Step};
use course::{Card, Contents, Entry};
use review::Review;
use rows::Rows;
pub(crate) use screen::Screen;
use why::Why;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    #[cfg_attr(test, ts(type = r#""play" | "review" | "explore" | "puzzle" | "course""#))]
    mode: &'static str,
    title: String,
    rules: String,
    heaps: Vec<Heap>,
    /// How the heaps lie, under a rule that splits them.
    rows: Option<Rows>,
    /// Whose colour the selection has.
    player: Player,
    status: String,
    hand: Option<Hand>,
    /// The latest round.
    steps: Vec<Step>,
    /// What a puzzle asks.
    task: Option<String>,
    note: Option<Note>,
    analysis: Option<Analysis>,
    ending: Option<Ending>,
    /// Whether the puzzle can be answered by letting the computer start.
    can_pass: bool,
    can_undo: bool,
    can_redo: bool,
    can_review: bool,
    can_explore: bool,
    /// Whether a move was just made that the other player may be waiting for elsewhere.
    can_send: bool,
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
    /// The next game on the ladder.
    challenge: Option<String>,
}

/// Who wins on the exploring board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Analysis {
    verdict: String,
    /// The winning moves, as they are typed and in words.
    moves: Vec<(String, String)>,
}

impl View {
    /// None only at the set-up, which the page shows as a dialog instead.
    pub(crate) fn of(tab: &Page, lang: Lang) -> Option<Self> {
        let controller = &tab.controller;
        let view = controller.view()?;
        let (rules, allowed) = (view.start.rules(), view.allowed);
        let row = view.record().map(|record| GameRow::new(record, lang));
        let (title, status) = row.map(|row| (row.title, row.status)).unwrap_or_default();
        let analysis = view.analysis().map(|analysis| {
            let told = |winning| {
                let deed = say::opening_deed(view.position, winning, say::Verb::Do, lang);
                (say::notation(view.position, winning), deed)
            };
            let moves = analysis.winning.iter().map(told).collect();
            Analysis { verdict: analysis.localize(lang), moves }
        });
        let mut page = Self {
            mode: "play",
            title,
            rules: rules.localize(lang),
            heaps: Heap::all(&view, lang),
            rows: Rows::of(&view),
            player: view.player.into(),
            status,
            hand: allowed.moving.then(|| Hand::new(&view, lang)),
            steps: view.round.iter().map(|turn| Step::new(turn, lang)).collect(),
            task: view.task().map(|task| task.localize(lang)),
            note: controller.notes().last().map(|note| Note::new(note, lang)),
            analysis,
            ending: None,
            can_pass: allowed.pass,
            can_undo: allowed.undo,
            can_redo: allowed.redo,
            can_review: allowed.review,
            can_explore: allowed.explore,
            can_send: false,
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
            challenge: view.challenge.as_ref().map(|challenge| challenge.localize(lang)),
        };
        match view.subject {
            Subject::Game { .. } if view.is_exploring => {
                let rule = say::rule_name(rules.rule(), lang);
                page.mode = "explore";
                page.title = format!("{} · {rule}", tr!(PAGE, lang, "page-explore"));
            }
            Subject::Game { record, lesson } => {
                page.ending = lesson.map(|lesson| ending(lesson.localize(lang)));
                page.can_send = record.setup().level().is_none()
                    && (view.is_played_on || tab.has_moves_beyond_its_link());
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
                let number = tr!(LABELS, lang, "label-puzzle", number = number);
                page.mode = "puzzle";
                page.title = say::rule_name(rules.rule(), lang);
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
