//! Choosing the language, which has to happen before any argument can be refused.

use std::ffi::OsString;

use smartnim_game::Lang;

/// The language of `--lang`, else of the locale, else English.
///
/// A valid `--lang` is taken out of the arguments, so it may stand before the command too.
pub fn take_language(arguments: &mut Vec<OsString>) -> Lang {
    let mut chosen = None;
    let mut index = 1;
    while let Some(argument) = arguments.get(index).filter(|argument| *argument != "--") {
        let (value, length) = match argument.to_str() {
            Some("--lang") => (arguments.get(index + 1).and_then(|value| value.to_str()), 2),
            other => (other.and_then(|text| text.strip_prefix("--lang=")), 1),
        };
        match value.and_then(Lang::from_locale) {
            Some(lang) => {
                chosen = Some(lang);
                arguments.drain(index..index + length);
            }
            None => index += 1,
        }
    }
    chosen.or_else(from_locale).unwrap_or_default()
}

/// The variables come first on every platform: macOS terminals and MSYS set them.
fn from_locale() -> Option<Lang> {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    // As with gettext, LANGUAGE lists preferences, unless the locale asks for no translation.
    let is_plain = matches!(locale.as_deref(), Some("C" | "POSIX"));
    let preferred = variable("LANGUAGE")
        .filter(|_| !is_plain)
        .and_then(|list| list.split(':').find_map(Lang::from_locale));
    preferred.or_else(|| Lang::from_locale(&locale.or_else(sys_locale::get_locale)?))
}
