//! What goes into the controller, and what comes out.

use smartnim_core::Rules;

use super::course::Learn;
use super::edit::Edit;
use super::explore::Explore;
use super::form::Form;
use super::note::Note;
use super::place::{Bookmarks, List};
use super::review::Step;
use crate::progress::Progress;
use crate::{Answer, Event, Options, Record};

/// Something that a player does.
#[derive(Clone, Debug)]
pub enum Action {
    /// Begins a game from what was filled in.
    Start(Form),
    /// Begins a game from flags or a link.
    Deal {
        /// What was asked for.
        options: Options,
        /// Without one, a seed is drawn.
        seed: Option<u64>,
    },
    /// Begins another game of the kind that was asked for.
    Rematch,
    /// Begins the next game on the ladder, after a win over the computer.
    Challenge,
    /// Takes in the latest game as it has become in another window, whatever is shown.
    CatchUp(Box<Record>),
    /// Opens the exploring board.
    Explore(Explore),
    /// Shows a list in place of the board.
    List(List),
    /// Takes stored bookmarks in place of this run's.
    RecallBookmarks(Bookmarks),
    /// Goes on with a stored game, or looks at a finished one.
    Open {
        /// The game.
        record: Box<Record>,
        /// What it was dealt from, if that is still known.
        options: Option<Options>,
    },
    /// Begins a new game just before the move under review, or else the one that lost the game.
    Retry,
    /// Changes the move in hand.
    Edit(Edit),
    /// Makes the move in hand or the only one that there is, or obeys a typed word.
    Confirm,
    /// Makes the move or obeys the word that a whole line holds.
    Submit(String),
    /// Gives the idea, or, asked again, selects the move.
    Hint,
    /// Goes back to the person's previous turn. After the end of a game this begins a new one.
    Undo,
    /// Plays again what was undone.
    Redo,
    /// Opens the review of a finished game, or goes to another of its moves.
    Review(Step),
    /// Explains the position. Before the end of a game this counts as a hint.
    Why,
    /// Puts the explanation away.
    CloseWhy,
    /// Begins a run of puzzles.
    Puzzles {
        /// The rule and the ending.
        rules: Rules,
        /// Without one, a seed is drawn.
        seed: Option<u64>,
    },
    /// Answers a puzzle that asks who should start by letting the computer start.
    Pass,
    /// Opens or works through a chapter or the daily puzzle.
    Learn(Learn),
    /// Adds stored progress to that of this run.
    Recall(Progress),
    /// Shows the puzzle that is next to be answered. The first run is under the rules that were
    /// last chosen for puzzles, or else the game's.
    ShowPuzzle,
    /// Shows the latest game, if there is one.
    ShowGame,
    /// Leaves a review, the exploring board or the set-up for the game, and anything else for the set-up.
    Back,
    /// Adds a note from outside, such as a failure to save.
    Tell(Note),
    /// Puts the notes away.
    Dismiss,
}

/// What an action caused, in order. A front end that only draws the view can ignore most of these.
#[derive(Clone, Debug)]
pub enum Effect {
    /// Another game is on the table, and needs a place of its own to be saved in.
    Began {
        /// Whether it is new from its first move, not opened or retried.
        is_dealt: bool,
    },
    /// The game's record has changed. It is to be saved before anything is shown.
    Save,
    /// A move, a hint, an undo or a result.
    Happened(Event),
    /// A puzzle was answered.
    Answered(Box<Answer>),
    /// The course or the daily puzzle has another card.
    Studied,
    /// The progress has grown, and is to be saved.
    Progressed,
    /// A note was added.
    Said(Note),
    /// The view now has an explanation.
    Explained,
    /// The player typed `help`, which each front end answers with its own keys.
    Help,
    /// The player typed `quit`.
    Quit,
}
