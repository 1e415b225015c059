//! The flow around a game, written once for line mode, the full screen and the page.
//!
//! A front end turns a key, a tap or a line into an [`Action`], carries out the [`Effect`]s that
//! [`Controller::act`] returns, and draws [`Controller::view`].

mod action;
mod course;
mod dealer;
mod edit;
mod explore;
mod figure;
mod form;
mod games;
mod ladder;
mod learning;
mod moves;
mod note;
mod place;
mod placing;
mod puzzles;
mod review;
mod rows;
mod selection;
mod statistics;
mod transcript;
mod view;
mod why;

pub use action::{Action, Effect};
pub use course::{Card, Cell, Chapter, Contents, Entry, Learn, Mood, Picture, Study, Topic};
pub use edit::Edit;
pub use explore::{Analysis, Explore};
pub use figure::{Figure, Grid, Hop, NumberLine, Point, Stop};
pub use form::{Form, FormError, read_rule, read_sizes};
pub use ladder::Challenge;
pub use note::{Note, Tone};
pub use place::{Bookmarks, List, Place, Section};
pub use review::{Review, Step};
pub use rows::{Picking, Stretch};
pub use selection::Selection;
pub use statistics::{GameRow, StatsSheet, StatsTable};
pub use transcript::{played_on, replay, transcript};
pub use view::{Allowed, Subject, View};
pub use why::Why;

use crate::progress::Progress;
use crate::text::Catalog;
use crate::{Answer, Command, Options, Record, Turn, catalog};
use dealer::Dealer;
use games::OpenGame;
use puzzles::Run;

static FLOW: Catalog = catalog!("flow");

/// What the player is looking at.
#[derive(Debug)]
enum Mode {
    SetUp,
    Game,
    Review(Box<Review>),
    Explore(Box<OpenGame>),
    Puzzle,
    /// A puzzle's verdict, with the answer and the computer's refutation of a wrong one.
    Answered(Box<Answer>, Vec<Turn>),
    /// A chapter or the daily puzzle.
    Course,
}

/// What an action did, or why it did nothing.
type Acted = Result<Vec<Effect>, Note>;

/// One player's games, puzzles and half-made move.
#[derive(Debug)]
pub struct Controller {
    mode: Mode,
    list: Option<List>,
    dealer: Dealer,
    /// The game, the puzzles and the chapter stay while something else is shown.
    current: Option<OpenGame>,
    run: Option<Run>,
    study: Option<Study>,
    progress: Progress,
    bookmarks: Bookmarks,
    selection: Selection,
    notes: Vec<Note>,
    shows_why: bool,
    scene: u32,
}

impl Controller {
    /// Begins at the set-up. `seed` is for the first game; every other seed follows from `entropy`.
    pub fn new(options: Options, seed: Option<u64>, entropy: u64) -> Self {
        Self {
            mode: Mode::SetUp,
            list: None,
            dealer: Dealer::new(options, seed, entropy),
            current: None,
            run: None,
            study: None,
            progress: Progress::default(),
            bookmarks: Bookmarks::default(),
            selection: Selection::default(),
            notes: Vec::new(),
            shows_why: false,
            scene: 0,
        }
    }

    /// Carries an action out. One that is refused changes only the notes.
    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        let effects = self.obey(action).unwrap_or_else(|refusal| {
            self.notes.clear();
            vec![Effect::Said(refusal)]
        });
        for effect in &effects {
            if let Effect::Said(note) = effect {
                self.notes.push(note.clone());
            }
        }
        effects
    }

    /// What is said besides the moves: a hint, a refusal or a problem. The latest comes last.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// The latest game, whatever is shown.
    pub fn record(&self) -> Option<&Record> {
        self.current.as_ref().map(|current| current.game.record())
    }

    /// What a rematch is dealt from, and what the set-up begins with.
    pub fn options(&self) -> &Options {
        self.dealer.options()
    }

    /// A number that changes whenever the player is put before a new question: another turn, a
    /// result, another game or mode. Front ends ignore the second half of a double press that spans
    /// such a change, since it was not meant for what appeared.
    pub fn scene(&self) -> u32 {
        self.scene
    }

    fn obey(&mut self, action: Action) -> Acted {
        match action {
            Action::Start(form) => self.start(&form),
            Action::Deal { options, seed } => self.deal(options, seed),
            Action::Rematch => self.deal(self.options().clone(), None),
            Action::Open { record, options } => Ok(self.open(*record, options)),
            Action::Challenge => self.take_challenge(),
            Action::CatchUp(record) => Ok(self.catch_up(*record)),
            Action::Explore(what) => self.explore(what),
            Action::List(list) => {
                self.list = Some(list);
                self.next_scene();
                Ok(Vec::new())
            }
            Action::Retry => self.retry(),
            Action::Edit(edit) => Ok(self.edit(edit)),
            Action::Confirm => self.confirm(),
            Action::Submit(line) => self.submit(line),
            Action::Hint if matches!(self.mode, Mode::Puzzle) => self.hint_at_puzzle(),
            Action::Hint if matches!(self.mode, Mode::Course) => self.hint_in_course(),
            Action::Hint => self.send(Command::Hint),
            Action::Undo => self.undo(),
            Action::Redo => self.send(Command::Redo),
            Action::Review(step) => self.review(step),
            Action::Why => self.explain(),
            Action::CloseWhy => {
                self.shows_why = false;
                Ok(Vec::new())
            }
            Action::Puzzles { rules, seed } => {
                let effects = self.begin_puzzles(rules.clone(), seed)?;
                self.bookmarks.mark_puzzles(&rules);
                Ok(effects)
            }
            Action::Pass => self.pass(),
            Action::Learn(wish) => self.learn(wish),
            Action::Recall(stored) => {
                self.progress.merge(stored);
                self.study.iter_mut().for_each(|study| study.recall(&self.progress));
                Ok(Vec::new())
            }
            Action::RecallBookmarks(stored) => {
                self.bookmarks = stored;
                Ok(Vec::new())
            }
            Action::ShowPuzzle if self.run.is_none() => {
                self.begin_puzzles(self.puzzle_rules(), None)
            }
            Action::ShowPuzzle => self.show_puzzle(),
            Action::ShowGame => Ok(self.show_game()),
            Action::Back => Ok(self.go_back()),
            Action::Tell(note) => Ok(vec![Effect::Said(note)]),
            Action::Dismiss => {
                self.notes.clear();
                Ok(Vec::new())
            }
        }
    }

    fn go_back(&mut self) -> Vec<Effect> {
        let covers_game = matches!(self.mode, Mode::SetUp | Mode::Review(_) | Mode::Explore(_));
        if covers_game && self.current.is_some() {
            return self.show_game();
        }
        self.enter(Mode::SetUp);
        Vec::new()
    }

    fn enter(&mut self, mode: Mode) {
        (self.mode, self.list) = (mode, None);
        self.next_scene();
    }

    fn next_scene(&mut self) {
        self.scene = self.scene.wrapping_add(1);
        self.clear_table();
    }

    /// Forgets the notes and the half-made move, which were about another position.
    fn clear_table(&mut self) {
        self.notes.clear();
        if let Some(position) = self.position() {
            self.selection = self.selection.afresh(position);
        }
    }
}
