//! What the latest action has to say.

use std::fmt;

use smartnim_game::{Lang, Localize};

/// A message that is worded when it is drawn, so that it follows a change of language.
pub(crate) struct Note {
    pub(crate) tone: &'static str,
    words: Box<dyn Fn(Lang) -> String>,
}

impl Note {
    /// The coach speaks.
    pub(crate) fn coaching(words: impl Fn(Lang) -> String + 'static) -> Self {
        Self { tone: "coach", words: Box::new(words) }
    }

    /// A move or a command was not accepted.
    pub(crate) fn refused(cause: impl Localize + 'static) -> Self {
        Self { tone: "refusal", words: Box::new(move |lang| cause.localize(lang)) }
    }

    /// A link or a record could not be used.
    pub(crate) fn problem(words: impl Fn(Lang) -> String + 'static) -> Self {
        Self { tone: "problem", words: Box::new(words) }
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
