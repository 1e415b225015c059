//! One student's own files and report, with no class around them, for the checking page.

use std::path::Path;

use maud::{Markup, html};
use smartnim_core::Rule;
use smartnim_files::{text as decode, unix_lines};
use smartnim_game::frontend::escape;
use smartnim_game::{Lang, Localize};
use smartnim_judge::Outcome;
use smartnim_run::{Language, Source};

use crate::feedback::{self, SourceFile};
use crate::files::document::{self, Code, Found};
use crate::files::kinds::stem;
use crate::programs::starts;

/// Whether programs that play by this rule can be checked.
pub fn is_checkable(rule: &Rule) -> bool {
    matches!(rule, Rule::Half | Rule::HalfStrict | Rule::Max(_) | Rule::Set(_))
}

/// The source that a file is, or those that a notebook or a document holds.
pub fn sources_in(name: &str, bytes: &[u8]) -> Vec<Source> {
    let source = |name: &str, text: String| {
        Some(Source { path: name.into(), language: Language::of(Path::new(name))?, text })
    };
    if Language::of(Path::new(name)).is_some() {
        return Vec::from_iter(source(name, unix_lines(&decode(bytes))));
    }
    let codes = match document::may_hold_code(name).then(|| document::read(name, bytes)).flatten() {
        Some(Found::Whole(code)) => vec![code],
        Some(Found::Listings(codes)) => codes,
        None => Vec::new(),
    };
    let converted = |Code { ending, text }| source(&format!("{}.{ending}", stem(name)), text);
    codes.into_iter().filter_map(converted).collect()
}

/// The files that start a version of the game, the likeliest first.
pub fn versions(sources: &[Source]) -> Vec<&Source> {
    let mut versions = starts::versions(sources);
    versions.sort_by_cached_key(|source| std::cmp::Reverse(source.likeness(sources)));
    versions
}

/// The verdict and all that was found, as HTML. The first source starts the program.
pub fn report(outcome: &Outcome, sources: &[&Source], lang: Lang) -> Markup {
    let kept = |source: &&Source| SourceFile {
        name: source.path.to_string_lossy().into_owned(),
        text: source.text.clone(),
    };
    let (verdict, files) = (outcome.verdict(), Vec::from_iter(sources.iter().map(kept)));
    html! {
        .card.result {
            div {
                p {
                    span.badge.(verdict.name()) { (verdict.localize(lang)) }
                    @if let Some(main) = files.first() { " " span.file { (escape(&main.name)) } }
                }
                @if outcome.reason.is_none() { p { (outcome.gist(lang)) } }
            }
        }
        (feedback::program(outcome, &files, None, lang))
    }
}

/// The report as a page of its own.
pub fn report_page(outcome: &Outcome, sources: &[&Source], lang: Lang) -> String {
    let title = say!(lang, "lab-title");
    feedback::document(&title, &html! { h1 { (title) } (report(outcome, sources, lang)) }, lang)
}
