//! What a key or a click means at a board.

use smartnim_core::Span;
use smartnim_game::frontend::{self, Action, Edit, Note, Step, Subject, Tone, Topic, View};

use crate::screen::entry;
use crate::screen::input::{Input, Keys, Shortcut, lettered_heaps};
use crate::screen::pages::Request;
use crate::screen::pages::heaps::HeapsPage;
use crate::screen::pages::moves::MovesPage;
use crate::screen::pages::reader;
use crate::screen::remark;

const MOVES_PER_PAGE: isize = 10;

pub fn of(view: &View) -> Keys {
    use Shortcut::*;
    let shortcuts: &[Shortcut] = match view.subject {
        _ if view.is_exploring => &[Why, Undo, Redo, OtherHeaps, Moves],
        Subject::Game { lesson: None, .. } => &[Hint, Why, Undo, Redo, Rematch, Moves, Explore],
        Subject::Game { .. } => {
            &[Why, Undo, Rematch, Moves, Explore, Review, Retry, Learn, Challenge]
        }
        Subject::Review { .. } => &[Why, Rematch, Moves, Explore, Review, Retry],
        Subject::Puzzle { answer: None, .. } => &[Hint],
        Subject::Puzzle { .. } if view.allowed.explore => &[Why, Explore],
        Subject::Puzzle { .. } => &[Why],
        Subject::Course(study) => match (study.topic(), study.offers_hint()) {
            (Topic::Chapter(_), true) => &[Hint, Skip, Previous, Learn],
            (Topic::Chapter(_), false) => &[Skip, Previous, Learn],
            (Topic::Daily(_), true) => &[Hint, Learn],
            (Topic::Daily(_), false) => &[Learn],
        },
    };
    let lettered_heaps = if view.allowed.moving { lettered_heaps(view.position) } else { 0 };
    Keys { shortcuts, lettered_heaps, typed: view.selection.typed().to_owned() }
}

pub fn request(input: Input, view: &View, notes: &[Note]) -> Request {
    let is_blank = view.selection.is_blank();
    let is_review = matches!(view.subject, Subject::Review { .. });
    Request::Act(match input {
        Input::Shortcut(Shortcut::Hint) => Action::Hint,
        Input::Shortcut(Shortcut::Why) => Action::Why,
        Input::Shortcut(Shortcut::Undo) => Action::Undo,
        Input::Shortcut(Shortcut::Redo) => Action::Redo,
        Input::Shortcut(Shortcut::Rematch) => Action::Rematch,
        Input::Shortcut(Shortcut::Learn) => match view.chapter_to_read() {
            Some(chapter) => Action::Learn(frontend::Learn::Open(Topic::Chapter(chapter), None)),
            None => return Request::Contents,
        },
        Input::Shortcut(Shortcut::Explore) => Action::Explore(frontend::Explore::Here),
        Input::Shortcut(Shortcut::OtherHeaps) => {
            return Request::open(HeapsPage::new(view.position.rules()));
        }
        Input::Shortcut(Shortcut::Challenge) => Action::Challenge,
        Input::Shortcut(Shortcut::Retry) => Action::Retry,
        Input::Shortcut(Shortcut::Review) if is_review => Action::Back,
        Input::Shortcut(Shortcut::Review) => Action::Review(Step::Lesson),
        Input::Row(index) if view.allowed.review => Action::Review(Step::To(index + 1)),
        Input::Shortcut(Shortcut::Moves) | Input::Row(_) => {
            return Request::open(MovesPage::new(view));
        }
        Input::Tab => return reader::read(remark::under_board(view, notes, false)),
        Input::Escape if !is_blank => Action::Edit(Edit::Clear),
        Input::Escape if notes.iter().any(|note| note.tone == Tone::Refusal) => Action::Dismiss,
        Input::Escape => Action::Back,
        Input::Enter => match view.subject {
            _ if view.allowed.moving || !is_blank => Action::Confirm,
            _ if view.is_exploring => return Request::Nothing,
            Subject::Game { .. } => Action::Review(Step::Lesson),
            Subject::Review { .. } => Action::Retry,
            Subject::Puzzle { .. } => Action::ShowPuzzle,
            Subject::Course(_) => Action::Confirm,
        },
        input => match step(&input).filter(|_| is_review && is_blank) {
            Some(step) => Action::Review(step),
            None => return edit(&input, view).map_or(Request::Nothing, Request::Act),
        },
    })
}

fn step(input: &Input) -> Option<Step> {
    Some(match input {
        Input::Left | Input::Up => Step::By(-1),
        Input::Right | Input::Down => Step::By(1),
        Input::PageUp => Step::By(-MOVES_PER_PAGE),
        Input::PageDown => Step::By(MOVES_PER_PAGE),
        Input::Home => Step::To(1),
        Input::End => Step::To(usize::MAX),
        _ if input.is_space() => Step::NextMistake,
        _ => return None,
    })
}

/// The inputs that mean something else where a move has a place in a row.
fn place(input: &Input, view: &View) -> Option<Edit> {
    let heap = view.selection.playable_heap(view.position);
    let held = view.marked.as_ref().map(|held| view.position.span_of(held));
    let count = held.map_or(0, |held| held.count);
    Some(match *input {
        Input::Item { heap, count: nth } => Edit::Touch { heap, item: nth.checked_sub(1)? },
        Input::DragTo { heap, count: nth } => match held.filter(|held| held.heap == heap) {
            Some(held) if held.count > 0 => {
                let before = held.before.min(nth.checked_sub(1)?);
                Edit::Cover(Span { heap, before, count: held.end().max(nth) - before })
            }
            _ => Edit::Cover(Span { heap, before: nth, count: 0 }),
        },
        Input::Gap(gap) => Edit::Cover(gap),
        Input::Left => Edit::Left,
        Input::Right => Edit::Right,
        Input::Up => Edit::More(heap),
        Input::Down => Edit::Fewer(heap),
        Input::Home => Edit::Cover(Span { heap, before: 0, count }),
        Input::End => Edit::Cover(Span {
            heap,
            before: view.position.heaps()[heap].saturating_sub(count),
            count,
        }),
        _ => return None,
    })
}

fn edit(input: &Input, view: &View) -> Option<Action> {
    if view.position.rules().rule().splits()
        && let Some(edit) = place(input, view)
    {
        return Some(Action::Edit(edit));
    }
    let (typed, heap) = (view.selection.typed(), view.selection.cursor());
    let (takes, has_heaps) = (view.position.takes(heap), view.position.heaps().len() > 1);
    Some(Action::Edit(match *input {
        Input::Item { heap, count: 0 } if !view.allowed.moving => Edit::Point(heap),
        Input::Item { heap, count } | Input::DragTo { heap, count } => Edit::Pick { heap, count },
        Input::Up if has_heaps => Edit::Point(heap.saturating_sub(1)),
        Input::Down if has_heaps => Edit::Point(heap + 1),
        Input::Right | Input::Up => Edit::More(heap),
        Input::Left | Input::Down => Edit::Fewer(heap),
        Input::PageUp => Edit::ManyMore,
        Input::PageDown => Edit::ManyFewer,
        Input::Home => Edit::Pick { heap, count: takes.least()? },
        Input::End => Edit::Pick { heap, count: takes.most()? },
        Input::Delete => Edit::Clear,
        Input::Backspace if typed.is_empty() => Edit::Pick { heap, count: 0 },
        _ if input.is_space() && typed.is_empty() => Edit::Toggle,
        Input::Text(_) | Input::Backspace => match entry::edited(typed, input) {
            Ok(text) => Edit::Type(text),
            Err(refusal) => return Some(Action::Tell(refusal)),
        },
        _ => return None,
    }))
}
