//! Words that are ready in both languages, so that an outcome can be saved and shown later.

use serde::{Deserialize, Serialize};
use smartnim_game::{Lang, Localize};

/// A message that is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    en: String,
    zh: String,
}

impl Text {
    /// Asks `words` once for each language.
    pub fn new(words: impl Fn(Lang) -> String) -> Self {
        Self { en: words(Lang::En), zh: words(Lang::Zh) }
    }
}

impl Localize for Text {
    fn localize(&self, lang: Lang) -> String {
        if lang == Lang::Zh { self.zh.clone() } else { self.en.clone() }
    }
}
