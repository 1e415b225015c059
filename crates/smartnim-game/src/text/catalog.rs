//! Fluent messages, parsed when a language is first used.

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use super::Lang;

/// Short labels that every front end uses.
pub static LABELS: Catalog = crate::catalog!("labels");

/// The messages of one topic in both languages.
pub struct Catalog {
    english: Messages,
    chinese: Messages,
}

struct Messages {
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalog {
    /// Use [`catalog!`](crate::catalog) instead.
    pub const fn new(english: &'static str, chinese: &'static str) -> Self {
        Self {
            english: Messages { source: english, bundle: OnceLock::new() },
            chinese: Messages { source: chinese, bundle: OnceLock::new() },
        }
    }

    /// A message whose key is made up at run time and may not exist.
    pub fn find(
        &self,
        lang: Lang,
        key: &str,
        arguments: &[(&str, &dyn Display)],
    ) -> Option<String> {
        let bundle = self.bundle(lang);
        let pattern = bundle.get_message(key)?.value()?;
        let arguments: FluentArgs =
            arguments.iter().map(|&(name, shown)| (name, value(shown))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(text.into_owned())
    }

    /// Use [`tr!`](crate::tr) instead.
    pub fn format(&self, lang: Lang, key: &str, arguments: &[(&str, &dyn Display)]) -> String {
        let found = self.find(lang, key, arguments);
        debug_assert!(found.is_some(), "no message {key} in {lang}");
        found.unwrap_or_else(|| key.to_owned())
    }

    fn bundle(&self, lang: Lang) -> &FluentBundle<FluentResource> {
        let messages = match lang {
            Lang::En => &self.english,
            Lang::Zh => &self.chinese,
        };
        messages.bundle.get_or_init(|| {
            let locale: LanguageIdentifier = lang.to_string().parse().unwrap_or_default();
            let mut bundle = FluentBundle::new_concurrent(vec![locale]);
            // Terminals show the isolation marks as stray characters.
            bundle.set_use_isolating(false);
            let parsed = FluentResource::try_new(messages.source.to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

/// Fluent's numbers are floats, which would round a large heap. Only 0 and 1 ever choose a plural
/// form, so everything else is passed as text.
fn value(shown: &dyn Display) -> FluentValue<'static> {
    let text = shown.to_string();
    match text.as_str() {
        "0" => 0.into(),
        "1" => 1.into(),
        _ => text.into(),
    }
}

/// The catalog in the calling crate's `locales/{en,zh-CN}/NAME.ftl`.
#[doc(hidden)]
#[macro_export]
macro_rules! catalog {
    ($name:literal) => {
        $crate::frontend::Catalog::new(
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en/", $name, ".ftl")),
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/zh-CN/", $name, ".ftl")),
        )
    };
}

/// A message: `tr!(CATALOG, lang, "key", name = anything_that_displays)`.
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($catalog:expr, $lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $catalog.format($lang, $key, &[$((stringify!($name), &$value)),*])
    };
}
