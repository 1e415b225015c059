//! The rules that a program can be held to.

use serde::{Deserialize, Serialize};
use serde_json::json;
use smartnim_class::single::is_checkable;
use smartnim_core::{Last, Rule, Rules};
use smartnim_game::frontend::{LABELS, say};
use smartnim_game::{Lang, Localize, tr};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::language;

/// Rules as the page's fields hold them: `max`, `3` and `wins`.
#[derive(Deserialize, Serialize)]
pub(crate) struct Chosen {
    name: String,
    numbers: String,
    last: String,
}

impl Chosen {
    /// Reads the flags out of a sentence that advises them.
    pub fn advised(advice: &str) -> Option<Self> {
        let (rule, last) = advice.split_once("--rule ")?.1.split_once(" --last ")?;
        let (name, numbers) = rule.split_once(':').unwrap_or((rule, ""));
        let last = last.chars().take_while(char::is_ascii_lowercase).collect();
        Some(Self { name: name.to_owned(), numbers: numbers.to_owned(), last })
    }

    pub fn rules(&self, lang: Lang) -> Result<Rules, String> {
        let Self { name, numbers, last } = self;
        let written = if numbers.is_empty() { name.clone() } else { format!("{name}:{numbers}") };
        let rule = written.parse::<Rule>().map_err(|error| error.localize(lang))?;
        let last = if *last == Last::Wins.to_string() { Last::Wins } else { Last::Loses };
        Ok(Rules::new(rule).with_last(last))
    }
}

/// What is wrong with the chosen rules, if anything.
#[wasm_bindgen]
pub fn rules_problem(locale: &str, chosen: &str) -> Result<Option<String>, JsError> {
    Ok(serde_json::from_str::<Chosen>(chosen)?.rules(language(locale)).err())
}

/// The rules and the endings that the page offers, as JSON.
#[wasm_bindgen]
pub fn rule_choices(locale: &str) -> String {
    let lang = language(locale);
    let rules = Rule::KINDS.iter().filter_map(|kind| {
        let numbers = kind.example_numbers().unwrap_or_default().to_owned();
        let usual = Chosen { name: kind.name.into(), numbers, last: kind.usual_last.to_string() };
        is_checkable(usual.rules(lang).ok()?.rule())
            .then(|| json!({ "title": say::rule_in_menu(kind, lang), "usual": usual }))
    });
    let endings = [Last::Loses, Last::Wins].map(|last| {
        json!({ "title": tr!(LABELS, lang, "label-last", last = last), "last": last.to_string() })
    });
    json!({ "rules": Vec::from_iter(rules), "endings": endings }).to_string()
}
