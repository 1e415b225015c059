//! Rules in words. Each rule's texts are found by its name, so nothing here lists the rules.

use smartnim_core::{Rule, RuleKind, Rules};

use super::play::{PLAY, list};
use super::{Catalog, Lang, Localize, splits};
use crate::{catalog, tr};

static RULES: Catalog = catalog!("rules");

fn text(kind: &RuleKind, part: &str, numbers: &[String], lang: Lang) -> String {
    tr!(RULES, lang, &format!("rule-{}-{part}", kind.name), numbers = list(numbers, lang))
}

/// A rule's short title, such as "Up to 3".
pub fn rule_name(rule: &Rule, lang: Lang) -> String {
    text(rule.kind(), "title", &rule.numbers(), lang)
}

/// A rule's title in a menu, where its numbers are still to be chosen: "Up to K".
pub fn rule_in_menu(kind: &RuleKind, lang: Lang) -> String {
    let part = if kind.example_numbers().is_some() { "menu" } else { "title" };
    text(kind, part, &[], lang)
}

/// How each rule is written: "half, half-strict, classic, max:K, …".
pub fn rule_patterns(lang: Lang) -> String {
    list(Rule::KINDS.iter().map(|kind| kind.pattern), lang)
}

/// An indented line for each rule, with how it is written and what a move may take.
pub fn rule_table(lang: Lang) -> String {
    let width = Rule::KINDS.iter().map(|kind| kind.pattern.chars().count()).max().unwrap_or(0);
    let line =
        |kind: &RuleKind| format!("  {:width$}  {}", kind.pattern, text(kind, "help", &[], lang));
    Rule::KINDS.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// The rule in a sentence, with who loses.
impl Localize for Rules {
    fn localize(&self, lang: Lang) -> String {
        let kind = self.rule().kind();
        // A code means nothing to most players, so the moves that it stands for are spelled out.
        let numbers = match self.rule() {
            Rule::Octal(code) => vec![splits::octal_moves(code, lang)],
            rule => rule.numbers(),
        };
        let ending = if kind.can_leave_items { "ending-last-move" } else { "ending-last-item" };
        tr!(
            PLAY,
            lang,
            "rules",
            moves = text(kind, "move", &numbers, lang),
            ending = tr!(PLAY, lang, ending, last = self.last()),
        )
    }
}
