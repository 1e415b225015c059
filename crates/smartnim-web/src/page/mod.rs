//! What the page's script can call: each method is one action, or one thing to read.

mod course;

use smartnim_core::Span;
use smartnim_game::frontend::{
    Action, Controller, Edit, Effect, GameRow, LABELS, Note, Step, Tone, Word, quote,
};
use smartnim_game::{Event, Lang, Localize, Options, Record, tr};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::labels::Labels;
use crate::link::{Link, TOPIC_NAMES, names_topic, read_form};
use crate::preparation::Preparation;
use crate::view::View;
use crate::{PAGE, to_json};

/// One tab's controller, with the language that it is drawn in.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Page {
    controller: Controller,
    lang: Lang,
    /// How many games were begun or opened. The page stores each under a key of its own.
    games: u32,
    /// How many moves the latest actions made, for the page to animate.
    new_moves: usize,
    /// Whether there is progress that the page has not yet taken to store.
    has_progressed: bool,
}

/// Reading.
#[wasm_bindgen]
impl Page {
    /// The exercise's game, in the first of some comma-separated locales that smartnim speaks.
    /// Every seed that is not given follows from `entropy`.
    #[wasm_bindgen(constructor)]
    pub fn new(locales: &str, entropy: u64) -> Self {
        let mut controller = Controller::new(Options::default(), None, entropy);
        controller.act(Action::Rematch);
        let lang = locales.split(',').find_map(Lang::from_locale).unwrap_or_default();
        Self { controller, lang, games: 0, new_moves: 0, has_progressed: false }
    }

    /// Everything that is drawn, as JSON.
    pub fn view(&self) -> String {
        to_json(&View::of(&self.controller, self.lang))
    }

    /// A message that takes no arguments, in the current language.
    pub fn text(&self, key: &str) -> Option<String> {
        PAGE.find(self.lang, key, &[]).or_else(|| LABELS.find(self.lang, key, &[]))
    }

    /// The names of rules, levels and players in the current language, as JSON.
    pub fn labels(&self) -> String {
        to_json(&Labels::new(self.lang))
    }

    /// The current language: `en` or `zh`.
    pub fn lang(&self) -> String {
        self.lang.to_string()
    }

    /// The game in the terminal program's format.
    pub fn record(&self) -> String {
        self.controller.record().map(Record::to_json).unwrap_or_default()
    }

    /// The fragment that gives everyone this game.
    pub fn share_link(&self) -> String {
        self.controller.record().map(|it| Link::of(it.setup()).to_string()).unwrap_or_default()
    }

    /// What was asked for, in a link's form.
    pub fn settings(&self) -> String {
        Link::asking(self.controller.options().clone()).to_string()
    }

    /// The rule that the set-up's fields ask for, in a sentence, if they can be read.
    pub fn rule_in(&self, fields: &str) -> Option<String> {
        Some(read_form(fields).rules().ok()?.localize(self.lang))
    }

    /// The sentence that offers to go on with a stored game.
    pub fn offer(&self, record: &str) -> Option<String> {
        let row = GameRow::new(&Record::from_bytes(record.as_bytes()).ok()?, self.lang);
        Some(tr!(PAGE, self.lang, "page-offer", progress = row.progress))
    }

    /// What the next puzzle needs. It is posed as soon as the one before it is answered.
    pub fn next_puzzle_needs(&self) -> Preparation {
        Preparation::of_next_puzzle(&self.controller)
    }

    /// Changes whenever another game is begun or opened.
    pub fn game_number(&self) -> u32 {
        self.games
    }

    /// Changes whenever the player is put before a new question.
    pub fn scene(&self) -> u32 {
        self.controller.scene()
    }

    /// How many moves were made since this was last asked.
    pub fn take_new_moves(&mut self) -> usize {
        std::mem::take(&mut self.new_moves)
    }

    /// The most bytes that a record can have.
    pub fn max_record_bytes() -> usize {
        Record::MAX_BYTES
    }

    /// Whether a text is one of the words that can be typed, such as `retry`.
    pub fn is_word(text: &str) -> bool {
        Word::read(text).is_some()
    }

    /// The names of a link's settings.
    pub fn setting_names() -> Vec<String> {
        Link::NAMES.into_iter().chain(TOPIC_NAMES).map(str::to_owned).collect()
    }
}

/// Acting.
#[wasm_bindgen]
#[expect(missing_docs, reason = "a method without a comment is the `Action` or `Edit` of its name")]
impl Page {
    pub fn pick(&mut self, heap: usize, count: u64) {
        self.act(Action::Edit(Edit::Pick { heap, count }));
    }

    pub fn more(&mut self, heap: usize) {
        self.act(Action::Edit(Edit::More(heap)));
    }

    pub fn fewer(&mut self, heap: usize) {
        self.act(Action::Edit(Edit::Fewer(heap)));
    }

    pub fn touch(&mut self, heap: usize, item: u64) {
        self.act(Action::Edit(Edit::Touch { heap, item }));
    }

    pub fn cover(&mut self, heap: usize, before: u64, count: u64) {
        self.act(Action::Edit(Edit::Cover(Span { heap, before, count })));
    }

    pub fn left(&mut self) {
        self.act(Action::Edit(Edit::Left));
    }

    pub fn right(&mut self) {
        self.act(Action::Edit(Edit::Right));
    }

    /// Takes the text field's content.
    pub fn type_move(&mut self, text: &str) {
        self.act(Action::Edit(Edit::Write(text.to_owned())));
    }

    pub fn confirm(&mut self) {
        self.act(Action::Confirm);
    }

    pub fn hint(&mut self) {
        self.act(Action::Hint);
    }

    pub fn pass(&mut self) {
        self.act(Action::Pass);
    }

    pub fn undo(&mut self) {
        self.act(Action::Undo);
    }

    pub fn redo(&mut self) {
        self.act(Action::Redo);
    }

    pub fn rematch(&mut self) {
        self.act(Action::Rematch);
    }

    pub fn retry(&mut self) {
        self.act(Action::Retry);
    }

    pub fn show_game(&mut self) {
        self.act(Action::ShowGame);
    }

    pub fn show_puzzle(&mut self) {
        self.act(Action::ShowPuzzle);
    }

    /// Reviews a move by its number; without one, the move that teaches most.
    pub fn review(&mut self, number: Option<usize>) {
        self.act(Action::Review(number.map_or(Step::Lesson, Step::To)));
    }

    /// Opens or closes the explanation.
    pub fn toggle_why(&mut self) {
        let is_open = self.controller.view().is_some_and(|view| view.shows_why);
        self.act(if is_open { Action::CloseWhy } else { Action::Why });
    }

    /// Changes to a language, if it is one.
    pub fn speak(&mut self, lang: &str) {
        self.lang = lang.parse().unwrap_or(self.lang);
    }

    /// Does what a URL's fragment asks, and says whether that began a game. A bad link leaves the
    /// game as it is, with a message.
    pub fn follow_link(&mut self, fragment: &str) -> bool {
        self.lang = Link::lang_in(fragment).unwrap_or(self.lang);
        // A topic is for `follow_topic`, and a language alone begins nothing.
        if !Link::asks_for_game(fragment) && (names_topic(fragment) || Link::read(fragment).is_ok())
        {
            return false;
        }
        let refusal = match Link::read(fragment) {
            Ok(Link { options, seed, .. }) => self.attempt(Action::Deal { options, seed }),
            Err(cause) => Some(Note::of(Tone::Problem, cause)),
        };
        let Some(cause) = refusal else { return true };
        self.complain(move |lang| tr!(PAGE, lang, "page-bad-link", cause = cause.localize(lang)));
        false
    }

    /// Begins a game from the set-up's fields, or says what is wrong with them.
    pub fn new_game(&mut self, fields: &str) -> Option<String> {
        self.attempt(Action::Start(read_form(fields))).map(|cause| cause.localize(self.lang))
    }

    /// Begins a run of puzzles from the set-up's fields, or says what is wrong with them.
    pub fn new_puzzles(&mut self, fields: &str) -> Option<String> {
        let form = read_form(fields);
        match form.rules().and_then(|rules| Ok(Action::Puzzles { rules, seed: form.seed()? })) {
            Ok(action) => self.attempt(action).map(|cause| cause.localize(self.lang)),
            Err(cause) => Some(cause.localize(self.lang)),
        }
    }

    /// Opens a record from a file, and says whether it could. A bad one changes only the message.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) -> bool {
        let opened = Record::from_bytes(bytes).map(|record| self.open(record, None));
        if let Err(cause) = opened {
            let name = quote(name);
            self.complain(move |lang| {
                tr!(PAGE, lang, "page-bad-record", name = name, cause = cause.localize(lang))
            });
        }
        opened.is_ok()
    }

    /// Goes on from a stored record and its [`Page::settings`], and says whether it could.
    pub fn restore(&mut self, record: &str, settings: Option<String>) -> bool {
        let options = settings.and_then(|text| Link::read(&text).ok()).map(|link| link.options);
        Record::from_bytes(record.as_bytes()).map(|record| self.open(record, options)).is_ok()
    }
}

impl Page {
    /// Acts, and gives the refusal if there was one.
    fn act(&mut self, action: Action) -> Option<Note> {
        for effect in self.controller.act(action) {
            let round = self.controller.view().map_or(0, |view| view.round.len());
            match effect {
                Effect::Began { is_dealt } => {
                    self.games = self.games.wrapping_add(1);
                    self.new_moves = if is_dealt { round } else { 0 };
                }
                Effect::Happened(Event::Moved(_)) => self.new_moves += 1,
                Effect::Progressed => self.has_progressed = true,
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

    /// Acts, and leaves a refusal to the caller to show.
    fn attempt(&mut self, action: Action) -> Option<Note> {
        self.act(action).inspect(|_| drop(self.controller.act(Action::Dismiss)))
    }

    fn open(&mut self, record: Record, options: Option<Options>) {
        self.act(Action::Open { record: Box::new(record), options });
    }

    fn complain(&mut self, words: impl Fn(Lang) -> String + Send + Sync + 'static) {
        self.tell(Note::new(Tone::Problem, words));
    }

    fn tell(&mut self, note: Note) {
        self.controller.act(Action::Dismiss);
        self.controller.act(Action::Tell(note));
    }
}
