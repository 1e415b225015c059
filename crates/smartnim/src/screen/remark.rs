//! Notes in their colours, and which of them stand under a board.

use ratatui::style::Style;
use ratatui::text::Line;
use smartnim_game::frontend::{Note, Subject, Tone, View, say};
use smartnim_game::{Hint, Lang, Localize, Player, Turn, tr};

use super::SCREEN;
use super::canvas::Canvas;
use super::input::{Shortcut, lettered_heaps};
use super::look::{BAD, FAINT, GOOD, PLAIN, RIVAL, STRONG, bold};
use crate::output::exploring;

/// With more heaps, saying what a move left would push the board off the screen.
pub const MAX_HEAPS_RECITED: usize = 5;

/// A note with the style that it is drawn in.
#[derive(Clone)]
pub struct Remark {
    style: Style,
    note: Note,
}

impl From<Note> for Remark {
    fn from(note: Note) -> Self {
        let style = if matches!(note.tone, Tone::Coach | Tone::Aside) { PLAIN } else { BAD };
        Self { style, note }
    }
}

impl Remark {
    fn new(style: Style, words: impl Fn(Lang) -> String + Send + Sync + 'static) -> Self {
        Self { style, note: Note::new(Tone::Coach, words) }
    }

    fn plain(subject: impl Localize + Send + Sync + 'static) -> Self {
        Note::of(Tone::Coach, subject).into()
    }

    fn moved(turn: &Turn) -> Self {
        let (turn, style) =
            (turn.clone(), if turn.player() == Player::Computer { RIVAL } else { PLAIN });
        Self::new(style, move |lang| {
            if turn.after().heaps().len() <= MAX_HEAPS_RECITED {
                return turn.localize(lang);
            }
            let deed = say::deed(turn.before(), turn.chosen(), say::Verb::By(turn.player()), lang);
            tr!(SCREEN, lang, "moved-briefly", player = turn.player(), deed = deed)
        })
    }

    /// How to get the answer to a hint, or the binary columns behind it.
    fn after_hint(hint: &Hint) -> Option<Self> {
        if hint.stage() == 1 {
            let key = Shortcut::Hint.key(lettered_heaps(hint.position()));
            return Some(Self::new(FAINT, move |lang| tr!(SCREEN, lang, "hint-again", key = key)));
        }
        let columns = say::columns(hint.position()).join("\n");
        (!columns.is_empty()).then(|| Self::new(PLAIN, move |_| columns.clone()))
    }

    pub fn lines(&self, canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
        canvas.paragraph(&self.note.localize(canvas.lang), self.style, width)
    }
}

pub fn of_notes(notes: &[Note]) -> Vec<Remark> {
    let with_more =
        |note: &Note| [Some(note.clone().into()), note.hint.as_ref().and_then(Remark::after_hint)];
    notes.iter().flat_map(with_more).flatten().collect()
}

/// What happened last, unless the notes answer something newer. `is_brief` keeps only what a small
/// screen cannot do without.
pub fn under_board(view: &View, notes: &[Note], is_brief: bool) -> Vec<Remark> {
    let is_answered = notes.iter().any(|note| is_brief || note.tone != Tone::Problem);
    let happened = match view.subject {
        _ if view.is_exploring => {
            let latest = view.round.last().filter(|_| !is_brief && !is_answered).map(Remark::moved);
            let analysis = exploring::analysis(view).map(|note| Remark { style: STRONG, note });
            latest.into_iter().chain(analysis).collect()
        }
        // No answer makes sense without the puzzle's condition.
        Subject::Puzzle { .. } if is_answered => Vec::from_iter(view.condition().map(Remark::from)),
        _ if is_answered => Vec::new(),
        Subject::Game { lesson, .. } => {
            let lesson = lesson.cloned().map(Remark::plain);
            let cheer = view.cheer.map(|cheer| Remark { style: bold(GOOD), note: cheer.clone() });
            let told = view.round.iter().map(Remark::moved).chain(cheer.or(lesson));
            if is_brief { told.last().into_iter().collect() } else { told.collect() }
        }
        Subject::Review { review, .. } => {
            let turn = review.turn().clone();
            vec![Remark::moved(&turn), Remark::new(PLAIN, move |lang| say::verdict(&turn, lang))]
        }
        Subject::Course(_) => view.round.iter().map(Remark::moved).collect(),
        Subject::Puzzle { answer: Some(answer), .. } => vec![Remark::plain(answer.clone())],
        Subject::Puzzle { .. } => view.task().map(Remark::from).into_iter().collect(),
    };
    [happened, of_notes(notes)].concat()
}

pub fn lines(remarks: &[Remark], canvas: &Canvas, width: u16) -> Vec<Line<'static>> {
    remarks.iter().flat_map(|remark| remark.lines(canvas, width)).collect()
}
