//! What the page draws. Counts are decimal strings, since JavaScript rounds numbers past 2^53.

mod board;
mod figure;
mod review;
mod why;

use serde::Serialize;
use smartnim_core::{Move, Position};
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Lang, Localize, Player, Record, Turn, tr};

use crate::page::Mode;
use crate::{Link, PAGE, Page};
use board::{Hand, Heap, Step};
use review::Review;
use why::Why;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    mode: &'static str,
    title: String,
    rules: String,
    /// The rule and the ending in a link's form, with the rest of the settings in a game.
    settings: String,
    heaps: Vec<Heap>,
    /// Whose colour the selection has.
    player: String,
    status: String,
    hand: Option<Hand>,
    /// The latest round.
    steps: Vec<Step>,
    note: Option<NoteView>,
    ending: Option<Ending>,
    can_undo: bool,
    can_redo: bool,
    can_review: bool,
    review: Option<Review>,
    why: Option<Why>,
}

#[derive(Serialize)]
struct NoteView {
    tone: &'static str,
    text: String,
}

/// How a game or a puzzle came out.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ending {
    winner: Option<String>,
    lesson: String,
    can_retry: bool,
}

/// A position on the board, with the way that led to it and, in a review, the move made from it.
struct Scene {
    start: Position,
    turns: Vec<Turn>,
    position: Position,
}

impl Scene {
    fn after(start: &Position, turns: impl IntoIterator<Item = Turn>) -> Self {
        let turns: Vec<Turn> = turns.into_iter().collect();
        let position = turns.last().map_or(start, Turn::after).clone();
        Self { start: start.clone(), turns, position }
    }

    fn of(page: &Page) -> Self {
        let (record, start) = (page.game.record(), page.game.record().setup().start());
        match (&page.mode, &page.puzzles) {
            (Mode::Review(turn), _) => Self {
                position: turn.before().clone(),
                ..Self::after(start, record.turns().take(turn.number()))
            },
            (Mode::Puzzle, Some(puzzles)) => Self::after(puzzles.position(), []),
            (Mode::Answered(answer), _) => {
                let turns = [answer.turn().clone()].into_iter().chain(answer.refutation());
                Self::after(answer.turn().before(), turns)
            }
            _ => Self::after(start, record.turns()),
        }
    }
}

pub(crate) fn is_by_person(turn: &Turn) -> bool {
    turn.player() != Player::Computer
}

/// "Up to half · Smart".
pub(crate) fn game_title(record: &Record, lang: Lang) -> String {
    let rule = say::rule_name(record.position().rules().rule(), lang);
    format!("{rule} · {}", say::opponent(record.setup().level(), lang))
}

/// Whose turn it is, or who won.
pub(crate) fn game_status(record: &Record, lang: Lang) -> String {
    let result = record.winner().map(|winner| say::result(winner, lang));
    result.or_else(|| Some(say::to_move(record.to_move()?, lang))).unwrap_or_default()
}

impl View {
    pub(crate) fn of(page: &Page) -> Self {
        let (lang, record, scene) = (page.lang, page.game.record(), Scene::of(page));
        let in_game = page.mode == Mode::Play;
        let chosen = page.selection.chosen().unwrap_or_default();
        let round = &scene.turns[scene.turns.len().saturating_sub(2)..];
        let mut view = Self {
            mode: "play",
            title: game_title(record, lang),
            rules: scene.position.rules().localize(lang),
            settings: page.settings(),
            heaps: Heap::all(&scene, &chosen, &Move::default(), lang),
            player: record.to_move().unwrap_or(Player::Human).to_string(),
            status: game_status(record, lang),
            hand: page.open_position().map(|open| Hand::new(open, &page.selection, lang)),
            steps: round.iter().map(|turn| Step::new(turn, lang)).collect(),
            note: page
                .note
                .as_ref()
                .map(|note| NoteView { tone: note.tone, text: note.localize(lang) }),
            ending: record.winner().filter(|_| in_game).map(|_| Ending::new(record, lang)),
            can_undo: in_game && page.game.can_undo(),
            can_redo: in_game && page.game.can_redo(),
            can_review: in_game && !scene.turns.is_empty(),
            review: None,
            why: (page.shows_why && page.mode != Mode::Puzzle).then(|| Why::new(page, &scene)),
        };
        match &page.mode {
            Mode::Play => {}
            Mode::Review(turn) => view.show_review(record, turn, &scene, lang),
            Mode::Puzzle | Mode::Answered(_) => view.show_puzzle(page, &scene),
        }
        view
    }

    fn show_review(&mut self, record: &Record, turn: &Turn, scene: &Scene, lang: Lang) {
        self.mode = "review";
        self.heaps = Heap::all(scene, turn.chosen(), &review::better(turn), lang);
        self.player = turn.player().to_string();
        self.status = tr!(PAGE, lang, "page-move-number", number = turn.number());
        self.steps.clear();
        self.review = Some(Review::new(record, turn, lang));
    }

    fn show_puzzle(&mut self, page: &Page, scene: &Scene) {
        let (Some(puzzles), lang) = (&page.puzzles, page.lang) else { return };
        let mut link = Link::default();
        link.options.rules = scene.start.rules().clone();
        let streak = say::streak(puzzles, lang);
        let mut number = puzzles.number();
        if let Mode::Answered(answer) = &page.mode {
            let lesson = answer.localize(lang);
            self.ending = Some(Ending { winner: None, lesson, can_retry: false });
            number -= 1;
        }
        self.mode = "puzzle";
        self.title = say::rule_name(link.options.rules.rule(), lang);
        self.settings = link.to_string();
        self.player = Player::Human.to_string();
        self.status = format!("{} · {streak}", tr!(LABELS, lang, "label-puzzle", number = number));
    }
}

impl Ending {
    fn new(record: &Record, lang: Lang) -> Self {
        let lesson = record.lesson();
        Self {
            winner: record.winner().as_ref().map(Player::to_string),
            can_retry: lesson.slip().is_some(),
            lesson: lesson.localize(lang),
        }
    }
}
