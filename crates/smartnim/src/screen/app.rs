//! Which page is open, and the requests that lead from one to another.

use std::time::Instant;

use ratatui::crossterm::event::{Event, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};
use smartnim_game::{Lang, Options, Puzzles, SetupError, tr};

use super::busy::BusySign;
use super::canvas::Canvas;
use super::input::{Input, Shortcut, read_key};
use super::look::{Look, PLAIN};
use super::note::Note;
use super::pages::{self, GamePage, Page, PuzzlePage, Request, StartPage};
use super::spelling::Spelling;
use super::{SCREEN, chrome};
use crate::seed::fresh_seed;
use crate::series::{SavedGame, Series, replay_command};
use crate::store;

/// Below this not even one heap, its prompt and the keys fit.
const SMALLEST: (u16, u16) = (28, 9);

pub struct App {
    series: Series,
    start: StartPage,
    /// It stays while the first screen is shown, so that even a game that cannot be saved is kept.
    game: Option<GamePage>,
    is_at_game: bool,
    /// The pages over the game or the first screen, the one that is seen last.
    above: Vec<Box<dyn Page>>,
    /// What a click means, as of the latest frame.
    targets: Vec<(Rect, Input)>,
    spelling: Spelling,
    warnings: Vec<Note>,
    look: Look,
    lang: Lang,
    busy_sign: BusySign,
    is_running: bool,
}

impl App {
    pub fn new(series: Series, game: Option<SavedGame>, look: Look, lang: Lang) -> Self {
        let mut app = Self {
            start: StartPage::new(&series.options),
            series,
            game: None,
            is_at_game: false,
            above: Vec::new(),
            targets: Vec::new(),
            spelling: Spelling::default(),
            warnings: Vec::new(),
            look,
            lang,
            busy_sign: BusySign::default(),
            is_running: true,
        };
        if let Some(game) = game {
            app.open_game(game);
        }
        app
    }

    pub fn open_puzzles(&mut self, puzzles: Puzzles, seed: u64) {
        self.above.push(Box::new(PuzzlePage::new(puzzles, seed)));
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn is_animating(&self, now: Instant) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_animating(now))
    }

    /// What went wrong in saving.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().map(|warning| self.look.spell(&warning.text(self.lang), self.lang))
    }

    /// How to play the latest game again.
    pub fn farewell(&self) -> Option<String> {
        let command = replay_command(self.game.as_ref()?.record().setup());
        Some(tr!(SCREEN, self.lang, "replay", command = command))
    }

    pub fn busy_sign(&self) -> BusySign {
        self.busy_sign.clone()
    }

    pub fn draw(&mut self, screen: Rect, now: Instant) -> Canvas {
        let mut canvas = Canvas::new(screen, self.look, self.lang);
        if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
            let plea = canvas.paragraph(&tr!(SCREEN, self.lang, "too-small"), PLAIN, screen.width);
            canvas.put_lines(screen, plea);
        } else {
            let area = chrome::page_area(&canvas);
            self.page().draw(&mut canvas, area, now);
        }
        self.targets.clone_from(&canvas.targets);
        canvas
    }

    pub fn handle(&mut self, event: Event) {
        let input = match event {
            Event::Key(key) => {
                let page = self.page();
                let lettered_heaps = page.lettered_heaps();
                read_key(key, page.shortcuts(), lettered_heaps)
                    .and_then(|input| self.spelling.filter(key, input, lettered_heaps))
            }
            Event::Paste(text) => Some(Input::Text(text)),
            Event::Mouse(mouse) => self.read_mouse(mouse),
            _ => None,
        };
        if let Some(input) = input {
            self.obey(input);
            self.keep_warning();
        }
    }

    fn page(&mut self) -> &mut dyn Page {
        match (self.above.last_mut(), &mut self.game) {
            (Some(page), _) => page.as_mut(),
            (None, Some(game)) if self.is_at_game => game,
            _ => &mut self.start,
        }
    }

    fn read_mouse(&self, mouse: MouseEvent) -> Option<Input> {
        let pointer = Position::new(mouse.column, mouse.row);
        let target = self.targets.iter().rfind(|target| target.0.contains(pointer));
        match (mouse.kind, target.map(|target| target.1.clone())) {
            (MouseEventKind::Down(MouseButton::Left), target) => target,
            (MouseEventKind::Down(MouseButton::Right), _) => Some(Input::Delete),
            (MouseEventKind::Drag(MouseButton::Left), Some(Input::Item { heap, count })) => {
                Some(Input::DragTo { heap, count })
            }
            (MouseEventKind::ScrollUp, _) => Some(Input::Up),
            (MouseEventKind::ScrollDown, _) => Some(Input::Down),
            _ => None,
        }
    }

    fn obey(&mut self, input: Input) {
        match input {
            Input::Shortcut(Shortcut::Quit) => self.is_running = false,
            Input::Shortcut(Shortcut::Language) => {
                self.lang = if self.lang == Lang::En { Lang::Zh } else { Lang::En }
            }
            Input::Shortcut(Shortcut::Help) if self.page().is_help() => self.grant(Request::Back),
            Input::Shortcut(Shortcut::Help) => {
                let game = self.game.as_ref().filter(|_| self.is_at_game);
                let setup = game.map(|game| game.record().setup());
                let rules = setup.map_or(self.start.rules(), |setup| setup.start().rules());
                self.above.push(Box::new(pages::help(rules.clone(), setup.cloned())));
            }
            input => {
                let request = self.page().handle(input);
                self.grant(request);
            }
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Nothing => {}
            Request::Open(page) => self.above.push(page),
            Request::Back => {
                if self.above.pop().is_none() {
                    self.is_at_game = !self.is_at_game && self.game.is_some();
                }
            }
            Request::Shortcut(shortcut) => self.obey(Input::Shortcut(shortcut)),
            Request::Start(options) => self.start_game(options),
            Request::Rematch => self.start_game(self.series.options.clone()),
            Request::Retry(number) => {
                if let Some(game) = &self.game {
                    let retried = self.series.retry(game.record(), number);
                    self.open_game(retried);
                }
            }
            Request::Continue => self.continue_game(),
            Request::UseRules(rules) => {
                self.above.clear();
                self.start.use_rules(rules);
            }
            Request::Puzzles(rules) => {
                let seed = fresh_seed();
                match Puzzles::new(rules, seed) {
                    Ok(puzzles) => self.open_puzzles(puzzles, seed),
                    Err(cause) => self.start.tell(vec![Note::error(cause)]),
                }
            }
            Request::Stats => {
                let mut skipped = Vec::new();
                match store::stats(|cause| skipped.push(Note::error(cause))) {
                    Ok(stats) => self.above.push(Box::new(pages::stats(stats, skipped))),
                    Err(cause) => self.start.tell(vec![Note::error(cause)]),
                }
            }
        }
    }

    fn start_game(&mut self, options: Options) {
        self.busy_sign.prepare(&options.rules, options.heaps.as_deref().unwrap_or_default());
        let previous = std::mem::replace(&mut self.series.options, options);
        match self.series.start() {
            Ok(game) => self.open_game(game),
            Err(cause) => self.refuse(previous, cause),
        }
    }

    fn refuse(&mut self, previous: Options, cause: SetupError) {
        // A rematch of the game that is still open must not inherit what failed.
        self.series.options = previous;
        self.start.tell(vec![Note::error(cause)]);
        self.above.clear();
        self.is_at_game = false;
    }

    fn continue_game(&mut self) {
        let record = self.game.as_ref().map(GamePage::record);
        let is_unfinished = record.is_some_and(|record| record.winner().is_none());
        if is_unfinished && record.is_some_and(|record| !record.moves().is_empty()) {
            self.is_at_game = true;
            return;
        }
        let mut skipped = Vec::new();
        match store::latest_unfinished(|cause| skipped.push(Note::error(cause))) {
            Ok(opened) => {
                let resumed = self.series.resume(opened);
                self.open_game(resumed);
                self.game.iter_mut().for_each(|game| game.add_notes(&skipped));
            }
            Err(_) if is_unfinished => self.is_at_game = true,
            Err(cause) => self.start.tell([vec![Note::error(cause)], skipped].concat()),
        }
    }

    fn open_game(&mut self, saved: SavedGame) {
        self.game = Some(GamePage::new(saved));
        self.is_at_game = true;
        self.above.clear();
        self.keep_warning();
    }

    fn keep_warning(&mut self) {
        self.warnings.extend(self.game.as_mut().and_then(GamePage::show_warning));
    }
}
