//! One tab: its controller, joined to the browser's storage and history.

mod going;
mod mirror;

use smartnim_core::Span;
use smartnim_game::frontend::{
    self, Controller, Edit, Effect, Explore, Form, LABELS, Learn, List, Note, Section, Step,
    Subject, Tone, Word, quote,
};
use smartnim_game::{Event, Lang, Localize, Options, Record, RecordError, tr};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::action::{Action, Fields};
use crate::address::Address;
use crate::archive::Archive;
use crate::keeper::{Browser, Keeper, KeptGame};
use crate::labels::Labels;
use crate::preparation::Preparation;
use crate::view::Screen;
use crate::{PAGE, to_json};
pub(crate) use mirror::Mirror;

/// The error is a table that has to be worked out first. The action is then tried again from its
/// start, so it asks for its tables before it changes anything that matters.
type Ready<T = ()> = Result<T, Preparation>;

/// One tab of the page.
#[wasm_bindgen]
pub struct Page {
    pub(crate) controller: Controller,
    pub(crate) keeper: Keeper,
    pub(crate) lang: Lang,
    /// The address at which the tab last arrived.
    pub(crate) address: Address,
    /// None while the tab has not got to what its address names, for want of a table.
    pub(crate) mirror: Option<Mirror>,
    /// The statistics, while they are shown.
    pub(crate) archive: Archive,
    /// The ID and the record of an unfinished game that the link has begun before, until something
    /// happens in the new one.
    pub(crate) offer: Option<(String, Record)>,
    /// How many moves the latest action made, for the page to animate.
    pub(crate) new_moves: usize,
    /// Why the latest action, if it was a set-up, began nothing.
    pub(crate) form_error: Option<Note>,
    has_arrived: bool,
    /// Whether the daily puzzle was asked for by its date.
    is_daily_dated: bool,
    /// The action that is under way, the table that it waits for, and those that it has got.
    pending: Option<Action>,
    awaited: Option<Preparation>,
    prepared: Vec<Preparation>,
}

#[wasm_bindgen]
impl Page {
    /// Takes an action, as JSON, in place of any that is unfinished. [`Self::work`] carries it out.
    pub fn act(&mut self, action: &str) {
        (self.pending, self.awaited) = (serde_json::from_str(action).ok(), None);
        (self.prepared, self.new_moves, self.form_error) = (Vec::new(), 0, None);
    }

    /// Works on the action for a moment. While that waits for a table, the answer is the share of
    /// the table that is done.
    pub fn work(&mut self) -> Option<f64> {
        loop {
            if let Some(share) = self.awaited.as_ref().and_then(Preparation::step) {
                return Some(share);
            }
            self.prepared.extend(self.awaited.take());
            let action = self.pending.take()?;
            match self.perform(&action) {
                Ok(()) => self.update_mirror(&action),
                Err(table) => (self.pending, self.awaited) = (Some(action), Some(table)),
            }
        }
    }

    /// Everything that is drawn, as JSON.
    pub fn screen(&self) -> String {
        to_json(&Screen::of(self))
    }

    /// A message that takes no arguments, in the current language.
    pub fn text(&self, key: &str) -> Option<String> {
        PAGE.find(self.lang, key, &[]).or_else(|| LABELS.find(self.lang, key, &[]))
    }

    /// The names of rules, levels and players in the current language, as JSON.
    pub fn labels(&self) -> String {
        to_json(&Labels::new(self.lang))
    }

    /// The game in the terminal program's format.
    pub fn record(&self) -> String {
        self.controller.record().map(Record::to_json).unwrap_or_default()
    }

    /// The rule that the set-up's fields, as JSON, ask for, in a sentence, if it can be read.
    pub fn rule_in(&self, fields: &str) -> Option<String> {
        let fields: Fields = serde_json::from_str(fields).ok()?;
        Some(fields.form().rules().ok()?.localize(self.lang))
    }

    /// The most bytes that a record can have.
    pub fn max_record_bytes() -> usize {
        Record::MAX_BYTES
    }

    /// Whether a text is one of the words that can be typed, such as `retry`.
    pub fn is_word(text: &str) -> bool {
        Word::read(text).is_some()
    }
}

impl Page {
    /// A tab that has not arrived anywhere yet. It speaks the stored language, or the first of some
    /// comma-separated locales that it knows. Every seed that is not given follows from `entropy`.
    pub fn new(browser: Box<dyn Browser>, locales: &str, entropy: u64) -> Self {
        let chosen = browser.read("lang");
        let mut locales = chosen.as_deref().into_iter().chain(locales.split(','));
        Self {
            controller: Controller::new(Options::default(), None, entropy),
            lang: locales.find_map(Lang::from_locale).unwrap_or_default(),
            keeper: Keeper::new(browser),
            address: Address::default(),
            mirror: None,
            archive: Archive::default(),
            offer: None,
            new_moves: 0,
            form_error: None,
            has_arrived: false,
            is_daily_dated: false,
            pending: None,
            awaited: None,
            prepared: Vec::new(),
        }
    }

    fn perform(&mut self, action: &Action) -> Ready {
        use frontend::Action as Does;
        let is_board_new = self.catch_up();
        let number = |text: &String| text.parse().unwrap_or(0);
        let does = match *action {
            Action::Arrive { ref address, ref entry } => return self.arrive(address, entry),
            Action::Go(ref fragment) => return self.go(fragment),
            Action::Start(ref fields) => return self.start(fields.clone().form()),
            Action::OpenFile { ref name, ref text } => {
                return self.read_file(name, text.as_deref());
            }
            Action::OpenStored(ref id) => {
                let mut game = KeptGame::stored_as(id.clone());
                if self.offer.as_ref().is_some_and(|(offered, _)| offered == id) {
                    let KeptGame { link, settings, .. } = self.keeper.game.clone();
                    (game.link, game.settings) = (link, settings);
                }
                return self.open(game).map(drop);
            }
            Action::Speak(ref lang) => {
                self.lang = lang.parse().unwrap_or(self.lang);
                self.keeper.browser.write("lang", &self.lang.to_string());
                return Ok(());
            }
            Action::CatchUp => match self.controller.place().section {
                Section::List(list) => return self.show_list(list),
                _ => return Ok(()),
            },
            // The rest were meant for the board as it was.
            _ if is_board_new => return Ok(()),
            Action::Pick { heap, ref count } => {
                Does::Edit(Edit::Pick { heap, count: number(count) })
            }
            Action::More(heap) => Does::Edit(Edit::More(heap)),
            Action::Fewer(heap) => Does::Edit(Edit::Fewer(heap)),
            Action::Touch { heap, ref item } => {
                Does::Edit(Edit::Touch { heap, item: number(item) })
            }
            Action::Cover { heap, ref before, ref count } => {
                Does::Edit(Edit::Cover(Span { heap, before: number(before), count: number(count) }))
            }
            Action::Left => Does::Edit(Edit::Left),
            Action::Right => Does::Edit(Edit::Right),
            Action::Write(ref text) => Does::Edit(Edit::Write(text.clone())),
            Action::Confirm => Does::Confirm,
            Action::Submit(ref line) => Does::Submit(line.clone()),
            Action::Hint => Does::Hint,
            Action::Pass => Does::Pass,
            Action::Undo => Does::Undo,
            Action::Redo => Does::Redo,
            Action::Rematch => Does::Rematch,
            Action::Retry => Does::Retry,
            Action::Challenge => Does::Challenge,
            Action::Explore => Does::Explore(Explore::Here),
            Action::Review(number) => Does::Review(number.map_or(Step::Lesson, Step::To)),
            Action::Why => Does::Why,
            Action::CloseWhy => Does::CloseWhy,
            Action::Choose(choice) => Does::Learn(Learn::Choose(choice)),
            Action::Onward => Does::Learn(Learn::Onward),
            Action::Skip => Does::Learn(Learn::Skip),
            Action::Rewind => Does::Learn(Learn::Rewind),
            Action::Previous => Does::Learn(Learn::Previous),
        };
        // The next puzzle is posed as soon as one is answered.
        if let (Does::Confirm | Does::Pass, Some(Subject::Puzzle { puzzles, .. })) =
            (&does, self.controller.view().map(|view| view.subject))
        {
            self.need(Some(Preparation::of_puzzle(puzzles.rules(), puzzles.streak() + 1)))?;
        }
        self.send(does);
        Ok(())
    }

    /// Takes in what other tabs have stored, and says whether that changed the game on the board.
    fn catch_up(&mut self) -> bool {
        self.keeper.recall(&mut self.controller);
        let news = self.controller.record().and_then(|_| self.keeper.take_news());
        let Some(record) = news else { return false };
        self.offer = None;
        self.send(frontend::Action::CatchUp(Box::new(record)));
        matches!(self.controller.place().section, Section::Game | Section::Review(_))
    }

    fn start(&mut self, form: Form) -> Ready {
        let table = || Preparation::of_game(form.options().ok()?);
        let action = match self.controller.place().section {
            Section::Puzzles(_) if self.mirror.is_some() => match form.rules() {
                Ok(rules) => {
                    self.need(Some(Preparation::of_puzzle(&rules, 0)))?;
                    Ok(frontend::Action::Puzzles { rules, seed: None })
                }
                Err(cause) => Err(Note::of(Tone::Refusal, cause)),
            },
            Section::Explore(_) if self.mirror.is_some() => {
                self.need(table())?;
                Ok(frontend::Action::Explore(Explore::Form(form)))
            }
            _ => {
                self.need(table())?;
                Ok(frontend::Action::Start(form))
            }
        };
        self.form_error = action.and_then(|action| self.attempt(action)).err();
        Ok(())
    }

    /// A bad file changes only the message.
    fn read_file(&mut self, name: &str, text: Option<&str>) -> Ready {
        self.need(text.and_then(Preparation::of_record))?;
        let name = quote(name);
        match text.ok_or(RecordError::TooLarge).and_then(Record::from_json) {
            Ok(record) => self.put_on_table(record, None),
            Err(cause) => self.tell(Note::new(Tone::Problem, move |lang| {
                tr!(PAGE, lang, "page-bad-record", name = name, cause = cause.localize(lang))
            })),
        }
        Ok(())
    }

    fn show_list(&mut self, list: List) -> Ready {
        if list == List::Statistics {
            let games = self.keeper.games();
            for (_, record) in &games {
                self.need(Preparation::of_record(record))?;
            }
            self.archive = Archive::of(games);
        }
        self.send(frontend::Action::List(list));
        Ok(())
    }

    /// Only a few tables are kept, so one that this action has had is not asked for again.
    fn need(&self, table: Option<Preparation>) -> Ready {
        let is_missing = |table: &Preparation| {
            !self.prepared.iter().any(|done| done.covers(table)) && table.step().is_some()
        };
        table.filter(is_missing).map_or(Ok(()), Err)
    }

    /// Passes an action to the controller and carries out its effects. A refusal is returned too.
    fn send(&mut self, action: frontend::Action) -> Option<Note> {
        for effect in self.controller.act(action) {
            let round = self.controller.view().map_or(0, |view| view.round.len());
            match effect {
                Effect::Began { is_dealt } => {
                    self.keeper.begin(self.record());
                    (self.offer, self.new_moves) = (None, if is_dealt { round } else { 0 });
                }
                Effect::Save if self.record() != self.keeper.game.record => {
                    self.keeper.save_game(self.record());
                    self.offer = None;
                }
                Effect::Progressed => self.keeper.save_progress(self.controller.progress()),
                Effect::Happened(Event::Moved(_)) => self.new_moves += 1,
                Effect::Answered(_) => self.new_moves = round,
                Effect::Said(note) if note.tone == Tone::Refusal => return Some(note),
                // A tab cannot close itself, so `quit` is answered with what can be typed.
                Effect::Help | Effect::Quit => {
                    self.tell(Note::new(Tone::Coach, |lang| tr!(PAGE, lang, "page-how-to-move")));
                }
                _ => {}
            }
        }
        None
    }

    /// As [`Self::send`], but it leaves a refusal to the caller to show.
    fn attempt(&mut self, action: frontend::Action) -> Result<(), Note> {
        let Some(refusal) = self.send(action) else { return Ok(()) };
        self.controller.act(frontend::Action::Dismiss);
        Err(refusal)
    }

    fn put_on_table(&mut self, record: Record, options: Option<Options>) {
        self.send(frontend::Action::Open { record: Box::new(record), options });
    }

    fn tell(&mut self, note: Note) {
        self.controller.act(frontend::Action::Dismiss);
        self.controller.act(frontend::Action::Tell(note));
    }
}
