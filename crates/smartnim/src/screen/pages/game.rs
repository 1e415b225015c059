//! A game, in progress or over.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Command, Event, Lesson, Player, Record, Turn, tr};

use super::moves::MovesPage;
use super::review::ReviewPage;
use super::{Page, Reader, Request};
use crate::screen::board::Board;
use crate::screen::canvas::{Canvas, Chip};
use crate::screen::chooser::{Choice, Chooser, lettered_heaps};
use crate::screen::input::{Input, Shortcut};
use crate::screen::look::{ACCENT, GOOD, PLAIN, RIVAL};
use crate::screen::move_list::{self, MoveList};
use crate::screen::note::Note;
use crate::screen::{SCREEN, chrome, prompt};
use crate::series::SavedGame;

const ANIMATION: Duration = Duration::from_millis(450);

pub struct GamePage {
    saved: SavedGame,
    chooser: Chooser,
    notes: Vec<Note>,
    /// How many of the notes, from the first, a small screen can do without.
    spare_notes: usize,
    /// The latest input was a move that was refused.
    is_refused: bool,
    /// Known once the game is over. It takes a replay of the whole game.
    lesson: Option<Lesson>,
    /// When the computer moved. The move is made already; only its picture takes time.
    replied_at: Option<Instant>,
    /// The heap to keep in view, where it is not the cursor's.
    watched: Option<usize>,
    top: usize,
}

impl GamePage {
    pub fn new(saved: SavedGame) -> Self {
        let record = saved.game().record();
        let latest_round = record.turns().skip(record.moves().len().saturating_sub(2)).collect();
        let mut page = Self {
            saved,
            chooser: Chooser::default(),
            notes: Vec::new(),
            spare_notes: 0,
            is_refused: false,
            lesson: None,
            replied_at: None,
            watched: None,
            top: 0,
        };
        page.show_round(latest_round);
        page
    }

    pub fn record(&self) -> &Record {
        self.saved.game().record()
    }

    pub fn is_animating(&self, now: Instant) -> bool {
        self.crossed(now) < 1.0
    }

    pub fn add_notes(&mut self, notes: &[Note]) {
        self.notes.extend_from_slice(notes);
    }

    /// Shows what has gone wrong in saving, if anything has, and gives it.
    pub fn show_warning(&mut self) -> Option<Note> {
        let warning = Note::error(self.saved.take_warning()?);
        self.spare_notes = self.notes.len();
        self.notes.push(warning.clone());
        Some(warning)
    }

    fn crossed(&self, now: Instant) -> f32 {
        let since = self.replied_at.map_or(ANIMATION, |then| now.saturating_duration_since(then));
        since.div_duration_f32(ANIMATION).min(1.0)
    }

    fn tell(&mut self, notes: Vec<Note>) {
        (self.notes, self.spare_notes) = (notes, 0);
    }

    fn show_round(&mut self, turns: Vec<Turn>) {
        let record = self.saved.game().record();
        self.chooser.reset(record.position());
        self.lesson = record.winner().map(|_| record.lesson());
        if let Some(reply) = turns.last().filter(|turn| turn.player() == Player::Computer) {
            self.replied_at = Some(Instant::now());
            self.watched = reply.chosen().takes().next().map(|(heap, _)| heap);
        }
        self.notes = turns.into_iter().map(Note::moved).collect();
        self.notes.extend(self.lesson.clone().map(|lesson| Note::of(PLAIN, lesson)));
        self.spare_notes = self.notes.len().saturating_sub(1);
    }

    fn send(&mut self, command: Command) {
        let events = match self.saved.send(command) {
            Ok(events) => events,
            Err(refusal) => return self.tell(vec![Note::error(refusal)]),
        };
        let mut turns = Vec::new();
        for event in events {
            match event {
                Event::Moved(turn) => turns.push(turn),
                Event::Hinted(hint) => {
                    hint.suggestion().iter().for_each(|winning| self.chooser.select(winning));
                    return self.tell(Note::hinted(hint, self.lettered_heaps()));
                }
                Event::Undone(_) => {
                    self.show_round(Vec::new());
                    return self.tell(vec![Note::of(PLAIN, event)]);
                }
                _ => {}
            }
        }
        self.show_round(turns);
    }

    /// The number of the move on which a lost game slipped.
    fn slip(&self) -> Option<usize> {
        self.lesson.as_ref()?.slip()
    }

    fn choose(&mut self, input: Input) -> Request {
        match self.chooser.handle(self.saved.game().position(), input) {
            Choice::Open => {}
            Choice::Made(chosen) => self.send(Command::Play(chosen)),
            Choice::Refused(note) => {
                self.is_refused = true;
                self.tell(vec![note]);
            }
            Choice::Word(shortcut) => return Request::Shortcut(shortcut),
        }
        Request::Nothing
    }

    fn keys(&self, canvas: &Canvas) -> Vec<Chip> {
        use Shortcut::{Hint, Moves, Redo, Rematch, Undo};
        let position = self.record().position();
        let (mut keys, mut shortcuts) = match position.is_over() {
            true => (Vec::new(), vec![Undo]),
            false => (prompt::arrow_keys(canvas, position), vec![Hint, Undo, Redo, Rematch]),
        };
        shortcuts.extend((!move_list::fits_beside(canvas)).then_some(Moves));
        let lettered = self.lettered_heaps();
        keys.extend(shortcuts.into_iter().map(|key| chrome::shortcut(canvas, key, lettered)));
        if canvas.is_roomy() || position.is_over() {
            let menu = tr!(SCREEN, canvas.lang, "key-menu");
            keys.push(chrome::key(canvas, "Esc", &menu, Input::Escape));
        }
        keys
    }

    fn draw_prompt(&self, canvas: &mut Canvas, area: &mut Rect) {
        let (lang, record) = (canvas.lang, self.record());
        if let Some(player) = record.to_move() {
            let style = if player == Player::Player2 { RIVAL } else { ACCENT };
            let badge = prompt::badge(canvas, &say::to_move(player, lang), style);
            prompt::ask(canvas, area, badge, record.position(), &self.chooser);
        } else if let Some(winner) = record.winner() {
            let style = if winner == Player::Computer { RIVAL } else { GOOD };
            let mut chips = vec![prompt::badge(canvas, &say::result(winner, lang), style)];
            chips.push(chrome::shortcut(canvas, Shortcut::Review, 0));
            chips.push(chrome::shortcut(canvas, Shortcut::Rematch, 0));
            chips.extend(self.slip().map(|number| {
                let label = tr!(SCREEN, lang, "retry-from", number = number);
                let retry = Shortcut::Retry;
                chrome::key(canvas, &retry.key(0), &label, Input::Shortcut(retry))
            }));
            prompt::offer(canvas, area, chips);
        }
    }
}

impl Page for GamePage {
    fn shortcuts(&self) -> &'static [Shortcut] {
        use Shortcut::{Hint, Moves, Redo, Rematch, Retry, Review, Undo};
        match self.record().winner() {
            // In mid-game a review would be a hint that is not counted as one.
            None => &[Hint, Undo, Redo, Rematch, Moves],
            Some(_) => &[Undo, Rematch, Moves, Review, Retry],
        }
    }

    fn lettered_heaps(&self) -> usize {
        lettered_heaps(self.record().position())
    }

    fn handle(&mut self, input: Input) -> Request {
        (self.replied_at, self.watched) = (None, None);
        let is_over = self.record().winner().is_some();
        let was_refused = std::mem::take(&mut self.is_refused);
        match input {
            Input::Shortcut(Shortcut::Hint) => self.send(Command::Hint),
            Input::Shortcut(Shortcut::Undo) => self.send(Command::Undo),
            Input::Shortcut(Shortcut::Redo) => self.send(Command::Redo),
            Input::Shortcut(Shortcut::Rematch) => return Request::Rematch,
            Input::Shortcut(Shortcut::Retry) => {
                return self.slip().map_or(Request::Nothing, Request::Retry);
            }
            Input::Shortcut(Shortcut::Review) | Input::Enter | Input::Row(_) if is_over => {
                let clicked = if let Input::Row(index) = input { Some(index) } else { None };
                let first = clicked.or(self.slip().map(|number| number - 1)).unwrap_or(0);
                let review = ReviewPage::new(self.record().clone(), first);
                return review.map_or(Request::Nothing, Request::open);
            }
            Input::Shortcut(Shortcut::Moves) | Input::Row(_) => {
                return Request::open(MovesPage::new(self.record().clone(), Vec::new(), None));
            }
            Input::Tab if !self.notes.is_empty() => {
                return Request::open(Reader::of_notes(self.notes.clone()));
            }
            Input::Escape if was_refused && self.chooser.is_blank() => self.tell(Vec::new()),
            Input::Escape if self.chooser.is_blank() => return Request::Back,
            // After the end the heaps can still be scrolled.
            Input::Up | Input::Down | Input::Item { count: 0, .. } => return self.choose(input),
            _ if is_over => {}
            _ => return self.choose(input),
        }
        Request::Nothing
    }

    fn draw(&mut self, canvas: &mut Canvas, mut area: Rect, now: Instant) {
        let (lang, record) = (canvas.lang, self.saved.game().record());
        let (setup, position) = (record.setup(), record.position());
        let mut facts = chrome::rule_facts(position.rules(), lang);
        facts.push(say::opponent(setup.level(), lang));
        let title = tr!(LABELS, lang, "label-title");
        chrome::header(canvas, &mut area, &title, &facts, Some(setup.seed()));
        chrome::footer(canvas, &mut area, self.keys(canvas), self.lettered_heaps());
        let legend_area =
            MoveList { record, verdicts: &[], current: None }.draw_beside(canvas, &mut area);
        self.draw_prompt(canvas, &mut area);

        let selected = self.chooser.reading(position).ok().flatten();
        let board = Board {
            position,
            start: setup.start().heaps(),
            selected: selected.as_ref(),
            just_taken: record.moves().last(),
            crossed: self.crossed(now),
            cursor: (!position.is_over()).then(|| self.chooser.cursor()),
            legend_area,
            in_view: self.watched.unwrap_or(self.chooser.cursor()),
        };
        let notes = &self.notes[if canvas.is_roomy() { 0 } else { self.spare_notes }..];
        board.draw(canvas, area, notes, &mut self.top);
    }
}
