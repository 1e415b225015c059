//! Beginning games from links, settings and records, and handing them out again.

use smartnim_game::frontend::quote;
use smartnim_game::{Game, Lesson, Localize, Options, Puzzles, Record, tr};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{Mode, Note, Page};
use crate::{Link, PAGE};

type Failure = Box<dyn Localize>;

fn failure(cause: impl Localize + 'static) -> Failure {
    Box::new(cause)
}

#[wasm_bindgen]
impl Page {
    /// Does what a URL's fragment asks, and says whether that began a game. `seed` is for a link
    /// without one. A bad link leaves the game as it is, with a message.
    pub fn follow_link(&mut self, fragment: &str, seed: u64) -> bool {
        self.lang = Link::lang_in(fragment).unwrap_or(self.lang);
        let began = if Link::asks_for_game(fragment) {
            self.begin_from(fragment, seed).map(|()| true)
        } else {
            Link::read(fragment).map(|_| false).map_err(failure)
        };
        began.unwrap_or_else(|cause| {
            self.note = Some(Note::problem(move |lang| {
                tr!(PAGE, lang, "page-bad-link", cause = cause.localize(lang))
            }));
            false
        })
    }

    /// Begins a game from settings in a link's form, or says what is wrong with them.
    pub fn new_game(&mut self, settings: &str, seed: u64) -> Option<String> {
        self.begin_from(settings, seed).err().map(|cause| cause.localize(self.lang))
    }

    /// Begins a run of puzzles from settings in a link's form, or says what is wrong with them.
    pub fn new_puzzles(&mut self, settings: &str, seed: u64) -> Option<String> {
        let puzzles = Link::read(settings).map_err(failure).and_then(|link| {
            Puzzles::new(link.options.rules, link.seed.unwrap_or(seed)).map_err(failure)
        });
        match puzzles {
            Ok(puzzles) => self.puzzles = Some(puzzles),
            Err(cause) => return Some(cause.localize(self.lang)),
        }
        self.enter(Mode::Puzzle);
        None
    }

    /// The rule that some settings ask for, in a sentence, if they can be read.
    pub fn rule_in(&self, settings: &str) -> Option<String> {
        Some(Link::read(settings).ok()?.options.rules.localize(self.lang))
    }

    /// Begins another game of the kind that was asked for.
    pub fn rematch(&mut self, seed: u64) {
        if let Err(cause) = self.begin_with(self.options.clone(), seed) {
            self.note = Some(Note::problem(move |lang| cause.localize(lang)));
        }
    }

    /// Begins a new game just before the move under review, or else the one that lost the game.
    pub fn retry(&mut self) {
        let number = match (&self.mode, self.game.record().lesson()) {
            (Mode::Review(turn), _) => turn.number(),
            (_, Lesson::Slipped { turn, .. }) => turn.number(),
            _ => return,
        };
        self.begin(Game::retry(self.game.record(), number));
    }

    /// Opens a record from a file, and says whether it could. A bad one changes only the message.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) -> bool {
        let opened = Record::from_bytes(bytes).map(|record| self.go_on_from(record, None));
        if let Err(cause) = opened {
            let name = quote(name);
            self.note = Some(Note::problem(move |lang| {
                tr!(PAGE, lang, "page-bad-record", name = name, cause = cause.localize(lang))
            }));
        }
        opened.is_ok()
    }

    /// Goes on from a stored record and its [`Page::settings`], and says whether it could.
    pub fn restore(&mut self, record: &str, settings: Option<String>) -> bool {
        let options = settings.and_then(|text| Link::read(&text).ok()).map(|link| link.options);
        Record::from_bytes(record.as_bytes()).map(|record| self.go_on_from(record, options)).is_ok()
    }

    /// The most bytes that a record can have.
    pub fn max_record_bytes() -> usize {
        Record::MAX_BYTES
    }

    /// The game in the terminal program's format.
    pub fn record(&self) -> String {
        self.game.record().to_json()
    }

    /// Changes whenever another game is begun or opened.
    pub fn game_number(&self) -> u32 {
        self.games
    }

    /// The fragment that gives everyone this game.
    pub fn share_link(&self) -> String {
        Link::of(self.game.record().setup()).to_string()
    }

    /// What was asked for, in a link's form.
    pub fn settings(&self) -> String {
        Link { options: self.options.clone(), ..Link::default() }.to_string()
    }
}

impl Page {
    fn begin_from(&mut self, fragment: &str, seed: u64) -> Result<(), Failure> {
        let link = Link::read(fragment).map_err(failure)?;
        self.begin_with(link.options, link.seed.unwrap_or(seed))
    }

    fn begin_with(&mut self, options: Options, seed: u64) -> Result<(), Failure> {
        self.begin(Game::new(options.setup(seed).map_err(failure)?));
        self.options = options;
        self.new_moves = self.game.record().moves().len();
        Ok(())
    }

    fn go_on_from(&mut self, record: Record, options: Option<Options>) {
        self.options = options.unwrap_or_else(|| record.setup().options());
        self.begin(Game::resume(record));
    }

    fn begin(&mut self, game: Game) {
        self.game = game;
        self.games = self.games.wrapping_add(1);
        self.shows_why = false;
        self.new_moves = 0;
        self.enter(Mode::Play);
    }
}
