//! What the page is showing, and the actions that change it.

mod moves;
mod note;
mod opening;

use smartnim_core::Position;
use smartnim_game::frontend::LABELS;
use smartnim_game::{Answer, Command, Game, Lang, Options, Puzzles, Turn, Verdict};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::selection::Selection;
use crate::{PAGE, labels, to_json, view};
pub(crate) use note::Note;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    /// Looking at one move of the game.
    Review(Box<Turn>),
    Puzzle,
    /// Looking at how a puzzle was answered, before the next is shown.
    Answered(Box<Answer>),
}

/// One tab's game, puzzles and half-made move.
#[wasm_bindgen]
#[derive(Debug)]
pub struct Page {
    pub(crate) lang: Lang,
    /// What was asked for, which a rematch draws from again.
    pub(crate) options: Options,
    pub(crate) game: Game,
    pub(crate) puzzles: Option<Puzzles>,
    pub(crate) mode: Mode,
    pub(crate) selection: Selection,
    pub(crate) note: Option<Note>,
    pub(crate) shows_why: bool,
    /// How many games were begun or opened. The page stores each under a key of its own.
    pub(crate) games: u32,
    /// How many moves the latest action made, for the page to animate.
    pub(crate) new_moves: usize,
}

#[wasm_bindgen]
impl Page {
    /// The exercise's game, in the first of some comma-separated locales that smartnim speaks.
    #[wasm_bindgen(constructor)]
    pub fn new(locales: &str, seed: u64) -> Result<Self, String> {
        let options = Options::default();
        Ok(Self {
            lang: locales.split(',').find_map(Lang::from_locale).unwrap_or_default(),
            game: Game::new(options.setup(seed).map_err(|error| error.to_string())?),
            options,
            puzzles: None,
            mode: Mode::Play,
            selection: Selection::default(),
            note: None,
            shows_why: false,
            games: 0,
            new_moves: 0,
        })
    }

    /// Everything that is drawn, as JSON; web/src/view.ts describes it.
    pub fn view(&self) -> String {
        to_json(&view::View::of(self))
    }

    /// A message that takes no arguments, in the current language.
    pub fn text(&self, key: &str) -> Option<String> {
        PAGE.find(self.lang, key, &[]).or_else(|| LABELS.find(self.lang, key, &[]))
    }

    /// The names of rules, levels and players in the current language, as JSON.
    pub fn labels(&self) -> String {
        to_json(&labels::Labels::new(self.lang))
    }

    /// The current language: `en` or `zh`.
    pub fn lang(&self) -> String {
        self.lang.to_string()
    }

    /// Changes to a language, if it is one.
    pub fn speak(&mut self, lang: &str) {
        self.lang = lang.parse().unwrap_or(self.lang);
    }

    /// How many moves were made since this was last asked.
    pub fn take_new_moves(&mut self) -> usize {
        std::mem::take(&mut self.new_moves)
    }

    /// Goes back to the game from a review or the puzzles.
    pub fn show_game(&mut self) {
        self.shows_why &= self.game.position().is_over() || self.game.record().is_assisted();
        self.enter(Mode::Play);
    }

    /// Shows the next puzzle. The first run is under the game's rules.
    pub fn show_puzzle(&mut self, seed: u64) {
        if self.puzzles.is_none() {
            match Puzzles::new(self.game.position().rules().clone(), seed) {
                Ok(puzzles) => self.puzzles = Some(puzzles),
                Err(error) => return self.note = Some(Note::refused(error)),
            }
        }
        self.enter(Mode::Puzzle);
    }

    /// Reviews a move by its number; without one, the last mistake or else the first move.
    pub fn review(&mut self, number: Option<usize>) {
        let record = self.game.record();
        let is_wanted = |turn: &Turn| match number {
            Some(number) => turn.number() == number,
            None => view::is_by_person(turn) && matches!(turn.verdict(), Verdict::Mistake { .. }),
        };
        let found = record.turns().filter(is_wanted).last().or(record.turns().next());
        if let Some(turn) = found {
            self.count_as_help();
            self.enter(Mode::Review(Box::new(turn)));
        }
    }

    /// Opens or closes the "why" view.
    pub fn toggle_why(&mut self) {
        self.shows_why = !self.shows_why;
        if self.mode == Mode::Play {
            self.count_as_help();
        }
    }
}

impl Page {
    /// The position that waits for a person's move, if the board shows one.
    pub(crate) fn open_position(&self) -> Option<&Position> {
        match self.mode {
            Mode::Play => Some(self.game.position()).filter(|position| !position.is_over()),
            Mode::Puzzle => self.puzzles.as_ref().map(Puzzles::position),
            Mode::Review(_) | Mode::Answered(_) => None,
        }
    }

    fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.selection = Selection::default();
        self.note = None;
    }

    /// Seeing the answers before the end makes a game assisted, as a hint does.
    fn count_as_help(&mut self) {
        if !self.game.record().is_assisted() && self.game.send(Command::Hint).is_ok() {
            // Resuming puts the next real hint back at its first stage.
            self.game = Game::resume(self.game.record().clone());
        }
    }
}
