//! Everything that the page's script can ask for. `web/src/view.ts` has the same type.

use serde::{Deserialize, Serialize};
use smartnim_game::frontend::Form;
use smartnim_game::{First, Options};

/// Counts are decimal strings, since JavaScript rounds numbers past 2^53. A variant without a
/// comment is the controller's `Action`, `Edit` or `Learn` of that name.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Action {
    /// The tab has come to an address, with the history entry that it left there before, if any.
    Arrive {
        address: String,
        entry: Option<String>,
    },
    /// Goes where a link's fragment leads. The empty one leads to the game.
    Go(String),
    /// Another tab may have written to the storage.
    CatchUp,
    /// Changes the language, and remembers the choice.
    Speak(String),
    /// Begins a game, or puzzles or an exploring board where that is what is shown.
    Start(Fields),
    /// Opens the stored game with this ID.
    OpenStored(String),
    /// Opens a record. A file that is too large for one is not read, and so has no text.
    OpenFile {
        name: String,
        text: Option<String>,
    },
    Pick {
        heap: usize,
        count: String,
    },
    More(usize),
    Fewer(usize),
    Touch {
        heap: usize,
        item: String,
    },
    Cover {
        heap: usize,
        before: String,
        count: String,
    },
    Left,
    Right,
    Write(String),
    Confirm,
    Submit(String),
    Hint,
    Pass,
    Undo,
    Redo,
    Rematch,
    Retry,
    Challenge,
    Explore,
    /// Reviews a move by its number; without one, the move that teaches most.
    Review(Option<usize>),
    Why,
    CloseWhy,
    Choose(usize),
    Onward,
    Skip,
    Rewind,
    Previous,
}

/// The set-up's fields. What is typed stays text, for the controller to judge in its own words.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fields {
    heaps: String,
    /// A level, or `two-players`.
    level: String,
    first: String,
    rule: String,
    numbers: String,
    last: String,
    seed: String,
}

pub(crate) const TWO_PLAYERS: &str = "two-players";

impl Fields {
    pub(crate) fn of(options: &Options) -> Self {
        let Form { heaps, rule, numbers, seed, .. } = Form::of(options);
        let level = match options.two_players {
            true => TWO_PLAYERS.to_owned(),
            false => options.level.unwrap_or_default().to_string(),
        };
        let first = options.first.unwrap_or(First::Human).to_string();
        Self { heaps, level, first, rule, numbers, last: options.rules.last().to_string(), seed }
    }

    pub(crate) fn form(self) -> Form {
        let Self { heaps, level, first, rule, numbers, last, seed } = self;
        let two_players = level == TWO_PLAYERS;
        let (level, first, last) = (level.parse().ok(), first.parse().ok(), last.parse().ok());
        Form { rule, numbers, last, heaps, level, first, two_players, seed }
    }
}
