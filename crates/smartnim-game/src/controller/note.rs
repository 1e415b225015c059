//! Things that are said to the player.

use std::fmt;
use std::sync::Arc;

use super::FLOW;
use crate::{Hint, Lang, Localize, tr};

/// What kind of thing a note says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Help or an explanation. It stays while a move is put together.
    Coach,
    /// A remark on the move in hand, which goes with the next change to it.
    Aside,
    /// Why a move, a word or a set-up was not accepted.
    Refusal,
    /// A link, a record or the storage could not be used.
    Problem,
}

/// A message that is worded when it is drawn, so that it follows a change of language.
#[derive(Clone)]
pub struct Note {
    /// What kind of thing it says.
    pub tone: Tone,
    /// The hint that it words, to which a front end may add how to ask for more.
    pub hint: Option<Hint>,
    words: Arc<dyn Fn(Lang) -> String + Send + Sync>,
}

impl Note {
    /// A note in any words.
    pub fn new(tone: Tone, words: impl Fn(Lang) -> String + Send + Sync + 'static) -> Self {
        Self { tone, hint: None, words: Arc::new(words) }
    }

    /// A note in its subject's own words.
    pub fn of(tone: Tone, subject: impl Localize + Send + Sync + 'static) -> Self {
        Self::new(tone, move |lang| subject.localize(lang))
    }

    pub(super) fn hinting(hint: Hint) -> Self {
        Self { hint: Some(hint.clone()), ..Self::of(Tone::Coach, hint) }
    }

    pub(super) fn refusal(cause: impl Localize + Send + Sync + 'static) -> Self {
        Self::of(Tone::Refusal, cause)
    }

    /// A message of the controller's own that takes no arguments.
    pub(super) fn fixed(tone: Tone, key: &'static str) -> Self {
        Self::new(tone, move |lang| tr!(FLOW, lang, key))
    }

    pub(super) fn only_in_game() -> Self {
        Self::fixed(Tone::Refusal, "only-in-game")
    }
}

impl Localize for Note {
    fn localize(&self, lang: Lang) -> String {
        (self.words)(lang)
    }
}

impl fmt::Debug for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.localize(Lang::En))
    }
}
