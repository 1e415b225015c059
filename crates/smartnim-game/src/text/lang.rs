//! The languages, and what can be told in them.

use crate::names::named;

/// A language. Read from and displayed as `en` or `zh`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

named!(Lang { En => "en", Zh => "zh" });

impl Lang {
    /// The language of a locale such as `zh_CN.UTF-8` or `en-GB`, if smartnim speaks it.
    ///
    /// ```
    /// use smartnim_game::Lang;
    ///
    /// assert_eq!(Lang::from_locale("zh-Hant-TW"), Some(Lang::Zh));
    /// assert_eq!(Lang::from_locale("fr_FR"), None);
    /// ```
    pub fn from_locale(locale: &str) -> Option<Self> {
        locale.split(['_', '-', '.', '@']).next()?.parse().ok()
    }
}

/// Something that can be told to a person. The wording may change from release to release.
///
/// ```
/// use smartnim_core::MoveError;
/// use smartnim_game::{Lang, Localize};
///
/// assert_eq!(MoveError::TooFew { least: 1 }.localize(Lang::Zh), "至少要拿 1 个。");
/// ```
pub trait Localize {
    /// The text in a language.
    fn localize(&self, lang: Lang) -> String;
}
