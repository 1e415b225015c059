//! The report for scripts. Counts are decimal strings, as in all of smartnim's JSON.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use smartnim_game::frontend::json_line;
use smartnim_game::{Lang, Localize};
use smartnim_judge::{Endings, Finding, Reason};

use super::Report;
use crate::class::Program;
use crate::feedback::Score;
use crate::marks::Mark;

/// Listing all of a group for each of its members would take the square of its size.
const MOST_SAME_AS: usize = 20;

pub(super) fn render(report: &Report, lang: Lang) -> String {
    let marks = report.marks();
    let groups = report.copy_groups(&marks);
    let programs =
        report.programs(&marks).into_iter().map(|one| program(one, report.has_trace, lang));
    json_line(&json!({
        "programs": Value::from_iter(programs),
        "students": Value::from_iter(marks.iter().map(|mark| student(mark, &groups, lang))),
        "copies": Value::from_iter(groups.iter().map(|group| Value::from_iter(group.iter().map(|one| known_as(one))))),
    }))
}

fn program(Program { path, outcome, .. }: &Program, has_trace: bool, lang: Lang) -> Value {
    let entries =
        |faults: &[Finding]| Value::from_iter(faults.iter().map(|fault| entry(fault, lang)));
    let endings = |Endings { player_won, computer_won }: &Endings| {
        let [player, computer] = [player_won, computer_won].map(|lines| lines.0.join("\n"));
        json!({ "player_won": player, "computer_won": computer })
    };
    let mut program = json!({
        "path": path,
        "verdict": outcome.verdict().name(),
        "findings": entries(&outcome.findings),
        "notes": entries(&outcome.notes),
        "games": outcome.games.to_string(),
        "covered": strings(&outcome.covered),
        "reason": outcome.reason.as_ref().map(|why| reason(why, lang)),
        "unread_endings": outcome.unread_endings.as_ref().map(endings),
    });
    if has_trace {
        program["trace"] = outcome.trace.iter().map(|line| line.localize(lang)).collect();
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
        "cause": fault.cause.map(|cause| json!({ "kind": cause.name(), "message": cause.localize(lang) })),
        "source_line": source_line.map(|line| json!({ "file": line.file, "number": line.number, "text": line.text })),
    })
}

fn reason(reason: &Reason, lang: Lang) -> Value {
    json!({
        "kind": reason.kind.name(),
        "message": reason.message.localize(lang),
        "transcript": reason.transcript.0.join("\n"),
        "flag": reason.flag,
        "advice": reason.advice.as_ref().map(|text| text.localize(lang)),
    })
}

fn known_as<'a>(mark: &Mark<'a>) -> &'a str {
    mark.student.person.id.as_ref().unwrap_or(&mark.student.person.name)
}

fn student(mark: &Mark, groups: &[Vec<&Mark>], lang: Lang) -> Value {
    let alike = mark.copy_groups.iter().flat_map(|group| &groups[group - 1]);
    let others =
        alike.filter(|other| other.student.number != mark.student.number).take(MOST_SAME_AS);
    let comment = &mark.student.typed.comment;
    json!({
        "id": mark.student.person.id,
        "name": mark.student.person.name,
        "verdict": mark.verdict_name(),
        "score": mark.score().map(Score::to_json),
        "checked_score": mark.checked.map(Score::to_json),
        "comment": (!comment.is_empty()).then_some(comment),
        "programs": Value::from_iter(mark.programs.iter().map(|program| &*program.path)),
        "same_as": Value::from_iter(others.map(|other| known_as(other)).collect::<BTreeSet<&str>>()),
        "reason": mark.reason(lang),
        "needs_a_look": mark.needs_a_look(),
        "needs_an_owner": mark.is_stand_in(),
    })
}

fn strings(heaps: &BTreeSet<u64>) -> Vec<String> {
    heaps.iter().map(u64::to_string).collect()
}
