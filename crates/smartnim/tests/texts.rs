//! Every crate's messages: both languages have the same ones, and the source uses just those.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use regex_lite::Regex;
use smartnim_core::Rule;

/// Help texts are found by the names of commands and arguments, and have a test of their own.
const FOUND_BY_NAME: [&str; 4] = ["about-", "usage-", "after-", "help-"];
/// So are the texts of the rules.
const RULE_TEXTS: &str = "smartnim-game/locales/en/rules.ftl";

fn crates() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// All code, the page's included.
fn source() -> String {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web");
    let paths = crates()
        .into_iter()
        .map(|root| root.join("src"))
        .chain([web.join("src"), web.join("check")])
        .flat_map(|folder| files(&folder));
    paths.filter_map(|path| fs::read_to_string(path).ok()).collect()
}

/// Each message's variables, with those of the messages that it includes.
fn messages(path: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let text = fs::read_to_string(path).unwrap();
    let resource = fluent_syntax::parser::parse(text.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
    let reference =
        Regex::new(r#"(Variable|Message)Reference \{ id: Identifier \{ name: "([^"]+)""#).unwrap();
    let mut messages: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut included = Vec::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let (key, mut variables) = (message.id.name.to_owned(), BTreeSet::new());
        for found in reference.captures_iter(&format!("{:?}", message.value)) {
            match &found[1] {
                "Variable" => drop(variables.insert(found[2].to_owned())),
                _ => included.push((key.clone(), found[2].to_owned())),
            }
        }
        assert!(
            messages.insert(key, variables).is_none(),
            "{path:?} has {} twice",
            message.id.name
        );
    }
    for (key, other) in included {
        let variables = messages[&other].clone();
        messages.get_mut(&key).unwrap().extend(variables);
    }
    messages
}

fn english_files() -> Vec<PathBuf> {
    crates().iter().flat_map(|root| files(&root.join("locales/en"))).collect()
}

#[test]
fn both_languages_have_the_same_messages() {
    assert!(!english_files().is_empty());
    for english in english_files() {
        let chinese =
            english.parent().unwrap().with_file_name("zh-CN").join(english.file_name().unwrap());
        assert_eq!(messages(&english), messages(&chinese), "{english:?}");
    }
}

#[test]
fn every_message_is_used() {
    let source = source();
    for path in english_files().into_iter().filter(|path| !path.ends_with(RULE_TEXTS)) {
        let text = fs::read_to_string(&path).unwrap();
        for key in messages(&path).into_keys() {
            // A step of the course finds its other texts by its name.
            let step = key.trim_end_matches("-nudge").trim_end_matches("-done");
            let is_named = |name: &str| source.contains(&format!("\"{name}\""));
            let is_used = is_named(&key)
                || path.ends_with("chapters.ftl") && is_named(step)
                || text.contains(&format!("{{ {key} }}"));
            assert!(
                is_used || FOUND_BY_NAME.iter().any(|prefix| key.starts_with(prefix)),
                "{key} in {path:?}"
            );
        }
    }
}

#[test]
fn every_rule_has_its_own_texts() {
    let needed = Rule::KINDS.iter().flat_map(|kind| {
        let menu = kind.example_numbers().map(|_| "menu");
        let parts = ["title", "move", "help"].into_iter().chain(menu);
        parts.map(|part| format!("rule-{}-{part}", kind.name))
    });
    let path = english_files().into_iter().find(|path| path.ends_with(RULE_TEXTS)).unwrap();
    assert_eq!(messages(&path).into_keys().collect::<BTreeSet<_>>(), needed.collect());
}

#[test]
fn every_key_in_the_source_has_a_message() {
    let keys: BTreeSet<String> =
        english_files().iter().flat_map(|path| messages(path).into_keys()).collect();
    let source = source();
    let uses =
        Regex::new(r#"(?:tr!\(\s*[A-Z_]+,\s*[\w.]+,|wording!\()\s*"([a-z]+-[a-z0-9-]+)""#).unwrap();
    let used: BTreeSet<String> =
        uses.captures_iter(&source).map(|found| found[1].to_owned()).collect();
    assert!(used.len() > 100);
    assert_eq!(used.difference(&keys).collect::<Vec<_>>(), [""; 0]);
}
