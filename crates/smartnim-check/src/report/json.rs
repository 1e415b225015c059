//! The report for scripts. Counts are decimal strings, as in all of smartnim's JSON.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use smartnim_game::frontend::json_line;
use smartnim_game::{Lang, Localize};

use crate::outcome::Finding;
use crate::outcome::{Obstacle, Outcome};

pub(super) fn render(programs: &[(String, Outcome)], lang: Lang) -> String {
    let programs = programs.iter().map(|(name, outcome)| {
        let entries = |faults: &[Finding]| -> Vec<Value> {
            faults.iter().map(|fault| entry(fault, lang)).collect()
        };
        json!({
            "path": name,
            "verdict": outcome.verdict().name(),
            "findings": entries(&outcome.findings),
            "notes": entries(&outcome.notes),
            "games": outcome.games.to_string(),
            "covered": strings(&outcome.covered),
            "reason": outcome.obstacle.as_ref().map(|obstacle| reason(obstacle, lang)),
        })
    });
    json_line(&json!({ "programs": programs.collect::<Vec<Value>>() }))
}

fn entry(fault: &Finding, lang: Lang) -> Value {
    json!({
        "kind": fault.kind.name(),
        "message": fault.localize(lang),
        "transcript": fault.transcript.0.join("\n"),
        "heaps": strings(&fault.heaps),
        "games": fault.games.to_string(),
        "right_move": fault.right_move(lang),
        "cause": fault.cause.map(|it| json!({ "kind": it.name(), "message": it.localize(lang) })),
    })
}

fn reason(obstacle: &Obstacle, lang: Lang) -> Value {
    json!({
        "kind": obstacle.name(),
        "message": obstacle.localize(lang),
        "transcript": obstacle.transcript().0.join("\n"),
        "flag": obstacle.flag(),
        "advice": obstacle.advice(lang),
    })
}

fn strings(heaps: &BTreeSet<u64>) -> Vec<String> {
    heaps.iter().map(u64::to_string).collect()
}
