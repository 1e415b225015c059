//! The page with a board on it: a game, a review, a puzzle or a card of the course.

mod bars;
mod card;
mod keys;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use smartnim_game::frontend::{Action, Controller, Effect, Subject, View};
use smartnim_game::{Event, Lang, Player, Turn};

use super::{Page, Request};
use crate::screen::board::{Board, draw_remarks};
use crate::screen::canvas::Canvas;
use crate::screen::input::{Input, Keys};
use crate::screen::move_list::MoveList;
use crate::screen::remark;

const ANIMATION: Duration = Duration::from_millis(450);

#[derive(Default)]
pub struct TablePage {
    /// When the computer moved. The move is made already; only its picture takes time.
    replied_at: Option<Instant>,
    /// The heap to keep in view, where it is not the cursor's.
    watched: Option<usize>,
    /// The item that the latest input clicked; a second click on it makes the move.
    clicked: Option<Input>,
    /// The first heap that is shown.
    top: usize,
    /// Whether the exploring board, if it is shown, was opened from a puzzle.
    explores_puzzle: bool,
}

fn first_heap(turn: &Turn) -> Option<usize> {
    turn.chosen().first_heap()
}

impl TablePage {
    pub fn is_animating(&self, now: Instant) -> bool {
        self.crossed(now) < 1.0
    }

    /// Turns to the computer's move, if the effects have brought one.
    pub fn follow(&mut self, effects: &[Effect], view: Option<&View>, now: Instant) {
        let has_moved = |effect: &Effect| {
            matches!(
                effect,
                Effect::Began { .. } | Effect::Happened(Event::Moved(_)) | Effect::Answered(_)
            )
        };
        let latest = view.and_then(|view| view.round.last());
        if let Some(reply) = latest.filter(|turn| turn.player() == Player::Computer)
            && effects.iter().any(has_moved)
        {
            (self.replied_at, self.watched) = (Some(now), first_heap(reply));
        }
    }

    fn crossed(&self, now: Instant) -> f32 {
        let since = self.replied_at.map_or(ANIMATION, |then| now.saturating_duration_since(then));
        since.div_duration_f32(ANIMATION).min(1.0)
    }
}

impl Page for TablePage {
    fn keys(&self, controller: &Controller) -> Keys {
        controller.view().map(|view| keys::of(&view)).unwrap_or_default()
    }

    fn handle(&mut self, input: Input, controller: &Controller) -> Request {
        let Some(view) = controller.view() else { return Request::Nothing };
        (self.replied_at, self.watched) = (None, None);
        let is_second_click = self.clicked.take().as_ref() == Some(&input);
        // A click beyond the legal range selects the nearest count, but never takes it.
        let splits = view.position.rules().rule().splits();
        self.clicked = match input {
            _ if !view.allowed.moving || is_second_click => None,
            Input::Item { .. } | Input::Gap(_) if splits => Some(input.clone()),
            Input::Item { heap, count } | Input::DragTo { heap, count } if !splits => {
                view.position.takes(heap).contains(count).then_some(Input::Item { heap, count })
            }
            _ => None,
        };
        let whole = || card::reader([Lang::En, Lang::Zh].map(|lang| controller.card(lang)));
        let on_card =
            controller.card(Lang::En).and_then(|it| card::request(&input, &it, &view, whole));
        if let Some(request) = on_card {
            return request;
        }
        if !view.is_exploring {
            self.explores_puzzle = matches!(view.subject, Subject::Puzzle { .. });
        }
        let input = if is_second_click { Input::Enter } else { input };
        match keys::request(input, &view, controller.notes()) {
            Request::Act(Action::Back) if view.is_exploring && self.explores_puzzle => {
                Request::Act(Action::ShowPuzzle)
            }
            request => request,
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, controller: &Controller, now: Instant) {
        let Some(view) = controller.view() else { return };
        let card = controller.card(canvas.lang);
        match &card {
            Some(card) => card::header(canvas, &mut area, card),
            None => bars::header(canvas, &mut area, &view),
        }
        bars::footer(canvas, &mut area, &view);
        let legend_area = MoveList::of(&view).and_then(|list| list.draw_beside(canvas, &mut area));
        match &card {
            Some(card) if !view.allowed.moving => card::prompt(canvas, &mut area, card, &view),
            _ => bars::prompt(canvas, &mut area, &view),
        }
        if let Some(card) = &card {
            if !card.shows_board {
                draw_remarks(canvas, &mut area, &remark::of_notes(controller.notes()), 2);
                return card::draw(canvas, &mut area, card);
            }
            card::draw(canvas, &mut area, card);
        }

        let cursor = view.selection.cursor();
        let in_view = match view.subject {
            Subject::Review { review, .. } => first_heap(review.turn()),
            _ => self.watched,
        };
        let remarks = remark::under_board(&view, controller.notes(), !canvas.is_roomy());
        let rows = view.rows();
        let board = Board {
            position: view.position,
            start: view.start.heaps(),
            rows: rows.as_deref(),
            round: view.round.len(),
            selected: view.marked.as_ref(),
            just_taken: view.round.last().map(Turn::chosen),
            crossed: self.crossed(now),
            cursor: view.allowed.moving.then_some(cursor),
            // A whole round and then a lesson or a problem.
            has_spare_remark: remarks.len() > 2,
            legend_area,
            in_view: in_view.unwrap_or(cursor),
        };
        board.draw(canvas, area, &remarks, &mut self.top);
    }
}
