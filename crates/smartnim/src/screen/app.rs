//! Which page is open, and the way from an event to an action.

use std::time::Instant;

use ratatui::crossterm::event::{Event, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};
use smartnim_game::frontend::{Action, Controller, Effect, Explore, Note, Tone, Topic};
use smartnim_game::{Lang, Localize, tr};

use super::busy::BusySign;
use super::canvas::Canvas;
use super::echo::EchoFilter;
use super::input::{Input, Keys, Shortcut};
use super::look::{Look, PLAIN};
use super::pages::{self, ContentsPage, Page, Request, StartPage, TablePage};
use super::spelling::Spelling;
use super::{SCREEN, chrome};
use crate::output::replay::replay_command;
use crate::session::Session;
use crate::store::{self, StoreError};

/// Below this not even one heap, its prompt and the keys fit.
const SMALLEST: (u16, u16) = (28, 9);

pub struct App {
    session: Session,
    start: StartPage,
    /// The scene in which the first screen last looked for a game to continue.
    start_scene: Option<u32>,
    table: TablePage,
    /// The pages over the table or the first screen, the one that is seen last.
    above: Vec<Box<dyn Page>>,
    /// What a click means, as of the latest frame.
    targets: Vec<(Rect, Input)>,
    spelling: Spelling,
    echoes: EchoFilter,
    /// What has gone wrong in saving.
    warnings: Vec<Note>,
    look: Look,
    lang: Lang,
    busy_sign: BusySign,
    is_running: bool,
}

impl App {
    /// `opening` is what the session has done so far.
    pub fn new(session: Session, opening: &[Effect], look: Look, lang: Lang) -> Self {
        let mut app = Self {
            start: StartPage::new(session.controller().options()),
            start_scene: None,
            session,
            table: TablePage::default(),
            above: Vec::new(),
            targets: Vec::new(),
            spelling: Spelling::default(),
            echoes: EchoFilter::default(),
            warnings: Vec::new(),
            look,
            lang,
            busy_sign: BusySign::default(),
            is_running: true,
        };
        app.follow(opening, Instant::now());
        app
    }

    pub fn open_contents(&mut self) {
        self.above.push(Box::new(ContentsPage::new(self.session.controller())));
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn is_animating(&self, now: Instant) -> bool {
        self.table.is_animating(now)
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().map(|warning| self.look.spell(&warning.localize(self.lang), self.lang))
    }

    /// The line that shares a daily puzzle which was just solved, or how to play the latest game again.
    pub fn farewell(&self) -> Option<String> {
        let card = self.session.controller().card(self.lang);
        if let Some(card) = card.filter(|card| matches!(card.topic, Topic::Daily(_))) {
            return Some(self.look.spell(card.to_copy.first()?, self.lang));
        }
        let command = replay_command(self.session.controller().record()?.setup());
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
            let (page, controller) = self.page();
            page.draw(&mut canvas, area, controller, now);
        }
        self.targets.clone_from(&canvas.targets);
        canvas
    }

    pub fn handle(&mut self, event: Event, now: Instant) {
        if self.echoes.is_echo(&event, now, self.session.controller().scene()) {
            return;
        }
        let input = match event {
            Event::Key(key) => self.read_key(key),
            Event::Paste(text) => Some(Input::Text(text)),
            Event::Mouse(mouse) => self.read_mouse(mouse),
            _ => None,
        };
        match input {
            None => {}
            Some(Input::Shortcut(Shortcut::Quit)) => self.is_running = false,
            Some(Input::Shortcut(Shortcut::Language)) => {
                self.lang = if self.lang == Lang::En { Lang::Zh } else { Lang::En }
            }
            Some(Input::Shortcut(Shortcut::Help)) => self.toggle_help(),
            Some(input) => {
                let (page, controller) = self.page();
                let request = page.handle(input, controller);
                self.grant(request, now);
            }
        }
    }

    fn page(&mut self) -> (&mut dyn Page, &Controller) {
        let controller = self.session.controller();
        let page: &mut dyn Page = match self.above.last_mut() {
            Some(page) => page.as_mut(),
            None if controller.view().is_some() => &mut self.table,
            None => &mut self.start,
        };
        (page, controller)
    }

    fn read_key(&mut self, key: KeyEvent) -> Option<Input> {
        let (page, controller) = self.page();
        let keys: Keys = page.keys(controller);
        self.spelling.filter(key, keys.read(key)?, keys.lettered_heaps)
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

    fn toggle_help(&mut self) {
        if self.above.pop_if(|page| page.is_help()).is_none() {
            let view = self.session.controller().view();
            let rules =
                view.as_ref().map_or_else(|| self.start.rules(), |it| it.start.rules().clone());
            let setup = view.as_ref().and_then(|view| Some(view.record()?.setup().clone()));
            self.above.push(Box::new(pages::help(rules, setup)));
        }
    }

    fn grant(&mut self, request: Request, now: Instant) {
        let effects = match request {
            Request::Nothing => return,
            Request::Open(page) => return self.above.push(page),
            Request::Close => return drop(self.above.pop()),
            Request::Act(action) => {
                if let Action::Start(form) | Action::Explore(Explore::Form(form)) = &action
                    && let Ok(options) = form.options()
                {
                    self.busy_sign.prepare(&options.rules, &options.heaps.unwrap_or_default());
                }
                let (explores, scene) =
                    (matches!(action, Action::Explore(_)), self.session.controller().scene());
                let effects = self.session.act(action);
                // The page that asks for heaps stays until they are accepted.
                if explores && self.session.controller().scene() != scene {
                    self.above.clear();
                }
                effects
            }
            Request::UseRules(rules) => {
                self.above.clear();
                self.start.use_rules(&rules);
                self.session.act(Action::Dismiss)
            }
            Request::Contents => return self.open_contents(),
            Request::Continue => self.continue_game(),
            Request::Stats => {
                let mut skipped = Vec::new();
                match store::stats(|cause| skipped.push(Note::of(Tone::Problem, cause))) {
                    Ok(stats) => self.above.push(Box::new(pages::stats(
                        stats,
                        self.session.controller().progress().clone(),
                        &skipped,
                    ))),
                    Err(cause) => self.tell_instead([cause]),
                }
                return;
            }
        };
        self.follow(&effects, now);
    }

    fn follow(&mut self, effects: &[Effect], now: Instant) {
        let view = self.session.controller().view();
        let scene = Some(self.session.controller().scene());
        if view.is_none() && std::mem::replace(&mut self.start_scene, scene) != scene {
            self.start.offer_to_continue(self.session.has_unfinished_game());
        }
        self.table.follow(effects, view.as_ref(), now);
        let why = view.filter(|_| effects.iter().any(|it| matches!(it, Effect::Explained)));
        if let Some(why) = why.and_then(|view| view.why()) {
            self.above.push(Box::new(pages::why(why)));
        }
        for effect in effects {
            match effect {
                Effect::Said(note) if note.tone == Tone::Problem => {
                    self.warnings.push(note.clone())
                }
                Effect::Studied => self.above.clear(),
                Effect::Help => self.toggle_help(),
                Effect::Quit => self.is_running = false,
                _ => {}
            }
        }
    }

    /// The game of this run goes first if it has begun, so that one that cannot be saved is kept.
    fn continue_game(&mut self) -> Vec<Effect> {
        let unfinished = self.session.controller().record().filter(|it| it.winner().is_none());
        let has_begun = unfinished.map(|record| !record.moves().is_empty());
        if has_begun == Some(true) {
            return self.session.act(Action::ShowGame);
        }
        let mut skipped = Vec::new();
        match store::latest_unfinished(|cause| skipped.push(cause)) {
            Ok(opened) => {
                let effects = self.session.resume(opened);
                self.tell(skipped);
                effects
            }
            Err(_) if has_begun.is_some() => self.session.act(Action::ShowGame),
            Err(cause) => {
                self.tell_instead([cause].into_iter().chain(skipped));
                Vec::new()
            }
        }
    }

    fn tell_instead(&mut self, problems: impl IntoIterator<Item = StoreError>) {
        self.session.act(Action::Dismiss);
        self.tell(problems);
    }

    fn tell(&mut self, problems: impl IntoIterator<Item = StoreError>) {
        for problem in problems {
            self.session.act(Action::Tell(Note::of(Tone::Problem, problem)));
        }
    }
}
