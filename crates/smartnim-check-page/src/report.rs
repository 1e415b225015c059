//! An outcome as the page shows it.

use serde_json::json;
use smartnim_class::single;
use smartnim_game::Localize;
use smartnim_judge::{Outcome, Reason, ReasonKind};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::files::Work;
use crate::language;
use crate::rules::Chosen;

/// The report as JSON; `Report` in `web/check/engine.ts` has its shape.
#[wasm_bindgen]
pub fn report(locale: &str, outcome: &str, work: &str) -> Result<String, JsError> {
    let (lang, outcome) = (language(locale), serde_json::from_str::<Outcome>(outcome)?);
    let (main, others) = serde_json::from_str::<Work>(work)?.parted()?;
    let sources = [vec![&main], main.companions(&others)].concat();
    let reason = outcome.reason.as_ref();
    let lines = outcome.findings.iter().filter_map(|finding| finding.source_line.as_ref());
    let lines = lines.map(|line| (line.file.clone(), line.number));
    let trails = outcome.findings.iter().filter_map(|finding| finding.trail.as_ref());
    let clues = trails.flat_map(|trail| &trail.clues).map(|it| (&it.line.file, it.line.number));
    let complaint = reason.and_then(|reason| innermost_line(&reason.transcript.0));
    let other_rule = reason.filter(|reason| reason.kind == ReasonKind::OtherRule);
    let report = json!({
        "verdict": outcome.verdict().name(),
        "isForTheTerminal": reason.is_some_and(is_for_the_terminal),
        "html": single::report(&outcome, &sources, lang).into_string(),
        "page": single::report_page(&outcome, &sources, lang),
        "lines": Vec::from_iter(lines.chain(complaint)),
        "clues": Vec::from_iter(clues),
        "otherRules": other_rule.and_then(|it| Chosen::advised(&it.advice.as_ref()?.localize(lang))),
    });
    Ok(report.to_string())
}

/// Whether the terminal's packages, processes or flags may give the verdict that is missing here.
fn is_for_the_terminal(reason: &Reason) -> bool {
    use ReasonKind::{MissingTool, TooSlow, Undecided, UnknownQuestion, Unreadable};
    matches!(reason.kind, MissingTool | TooSlow | Undecided | UnknownQuestion | Unreadable)
        || reason.transcript.0.iter().any(|line| line.contains("ModuleNotFoundError"))
}

/// The file and line at which a traceback or a syntax error ends.
fn innermost_line(output: &[String]) -> Option<(String, usize)> {
    output.iter().rev().find_map(|line| {
        let (file, number) = line.trim().strip_prefix("File \"")?.split_once("\", line ")?;
        Some((file.to_owned(), number.parse().ok()?))
    })
}
