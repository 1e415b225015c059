//! The report for scripts. Counts are decimal strings, as in all of smartnim's JSON.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use smartnim_game::frontend::json_line;
use smartnim_game::{Lang, Localize};

use crate::collect::{Student, Unrunnable};
use crate::marks::{Checked, Mark, Score};
use smartnim_judge::Finding;

pub(super) fn render(programs: &[Checked], marks: &[Mark], has_trace: bool, lang: Lang) -> String {
    let programs: Vec<Value> = programs.iter().map(|it| program(it, has_trace, lang)).collect();
    let students: Vec<Value> = marks.iter().map(|mark| student(mark, lang)).collect();
    json_line(&json!({ "programs": programs, "students": students }))
}

fn program(checked: &Checked, has_trace: bool, lang: Lang) -> Value {
    let outcome = &checked.outcome;
    let entries =
        |faults: &[Finding]| -> Vec<Value> { faults.iter().map(|it| entry(it, lang)).collect() };
    let mut program = json!({
        "path": checked.program.path,
        "verdict": outcome.verdict().name(),
        "findings": entries(&outcome.findings),
        "notes": entries(&outcome.notes),
        "games": outcome.games.to_string(),
        "covered": strings(&outcome.covered),
        "reason": reason(checked, lang),
    });
    if has_trace {
        program["trace"] =
            outcome.trace.iter().map(|line| line.localize(lang)).collect::<Vec<_>>().into();
    }
    program
}

fn entry(fault: &Finding, lang: Lang) -> Value {
    let source_line = fault.source_line.as_ref();
    json!({
        "kind": fault.kind.name(),
        "message": fault.message.localize(lang),
        "transcript": fault.transcript.0.join("\n"),
        "heaps": strings(&fault.heaps),
        "games": fault.games.to_string(),
        "right_move": fault.right_move.as_ref().map(|text| text.localize(lang)),
        "cause": fault.cause.map(|it| json!({ "kind": it.name(), "message": it.localize(lang) })),
        "source_line": source_line.map(|it| json!({ "file": it.file, "number": it.number, "text": it.text })),
    })
}

fn reason(checked: &Checked, lang: Lang) -> Option<Value> {
    let obstacle = checked.outcome.reason.as_ref()?;
    Some(json!({
        "kind": checked.program.task.as_ref().err().map_or(obstacle.kind.name(), Unrunnable::name),
        "message": checked.obstacle_text(lang),
        "transcript": obstacle.transcript.0.join("\n"),
        "flag": obstacle.flag,
        "advice": obstacle.advice.as_ref().map(|text| text.localize(lang)),
    }))
}

fn student(mark: &Mark, lang: Lang) -> Value {
    let known_as = |other: &&Student| other.id.clone().unwrap_or_else(|| other.name.clone());
    let paths: Vec<&String> = mark.programs.iter().map(|it| &it.program.path).collect();
    json!({
        "id": mark.student.id,
        "name": mark.student.name,
        "verdict": mark.verdict_name(),
        "score": mark.score.map(Score::to_json),
        "programs": paths,
        "same_as": mark.same_as.iter().map(known_as).collect::<Vec<String>>(),
        "reason": mark.reason(lang),
        "needs_a_look": mark.needs_a_look(),
    })
}

fn strings(heaps: &BTreeSet<u64>) -> Vec<String> {
    heaps.iter().map(u64::to_string).collect()
}
