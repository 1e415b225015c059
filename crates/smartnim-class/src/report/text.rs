//! The report for a terminal: one student's faults, or a class's table and summary.

use smartnim_game::frontend::{escape, say};
use smartnim_game::{Lang, Localize, tr};
use unicode_width::UnicodeWidthStr;

use super::Report;
use super::mistakes::{count, mistakes, same_programs};
use crate::marks::{Checked, Mark};
use crate::wording::CLASS;
use smartnim_judge::Transcript;
use smartnim_judge::{Finding, Verdict, ranges};

pub(super) fn render(report: &Report, lang: Lang) -> String {
    let marks = report.marks();
    let mut sections = Vec::new();
    if !report.leaves_out_details() {
        sections.extend(report.programs.iter().map(|checked| details(checked, lang)));
    }
    match &marks[..] {
        [mark] if mark.programs.len() == 1 && mark.student.remarks.is_empty() => {}
        [mark] => {
            let (name, verdict) = (escape(&mark.student.title()), mark.verdict_text(lang));
            let heading = tr!(CLASS, lang, "heading", name = name, verdict = verdict);
            sections.push(vec![heading, indent(mark.reason(lang))]);
        }
        _ => sections.extend([
            table(&marks, lang),
            looks(&marks, lang),
            copies(&marks, lang),
            summary(&marks, lang),
        ]),
    }
    sections.retain(|lines| !lines.is_empty());
    sections.iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<String>>().join("\n")
}

fn details(checked: &Checked, lang: Lang) -> Vec<String> {
    let outcome = &checked.outcome;
    let mut body = obstacle_lines(checked, lang);
    if outcome.reason.is_none() {
        body.extend(outcome.coverage(lang));
    }
    body.extend(checked.advice(lang));
    for finding in &outcome.findings {
        let (title, kind) = (finding.kind.localize(lang), finding.kind.name());
        body.extend([
            String::new(),
            tr!(CLASS, lang, "finding-heading", title = title, kind = kind),
        ]);
        body.extend(finding_lines(finding, lang).into_iter().map(indent));
    }
    let notes = outcome.notes.iter().map(|note| {
        tr!(
            CLASS,
            lang,
            "note-line",
            kind = note.kind.name(),
            message = note.message.localize(lang)
        )
    });
    for paragraph in
        [notes.collect(), outcome.trace.iter().map(|line| line.localize(lang)).collect::<Vec<_>>()]
    {
        body.extend((!paragraph.is_empty()).then(String::new));
        body.extend(paragraph);
    }
    let (name, verdict) = (escape(&checked.program.path), outcome.verdict().localize(lang));
    let heading = tr!(CLASS, lang, "heading", name = name, verdict = verdict);
    [heading].into_iter().chain(body.into_iter().map(indent)).collect()
}

/// Why a program is unchecked; nothing if it is not.
pub(super) fn obstacle_lines(checked: &Checked, lang: Lang) -> Vec<String> {
    let Some(obstacle) = &checked.outcome.reason else { return Vec::new() };
    [checked.obstacle_text(lang)]
        .into_iter()
        .flatten()
        .chain(quoted(&obstacle.transcript))
        .collect()
}

pub(super) fn finding_lines(finding: &Finding, lang: Lang) -> Vec<String> {
    let mut lines = vec![finding.message.localize(lang)];
    lines.extend(quoted(&finding.transcript));
    lines.extend(finding.source_line.iter().map(|line| {
        tr!(
            CLASS,
            lang,
            "source-line",
            file = line.file,
            number = line.number,
            text = line.text.trim()
        )
    }));
    lines.extend(finding.right_move.as_ref().map(|text| text.localize(lang)));
    lines.extend(seen_at(finding, lang));
    lines.extend(likely_cause(finding, lang));
    lines
}

pub(super) fn seen_at(finding: &Finding, lang: Lang) -> Option<String> {
    let (games, heaps) = (finding.games, ranges(&finding.heaps, lang));
    (!finding.heaps.is_empty()).then(|| tr!(CLASS, lang, "seen-at", games = games, heaps = heaps))
}

pub(super) fn likely_cause(finding: &Finding, lang: Lang) -> Option<String> {
    finding.cause.map(|cause| tr!(CLASS, lang, "likely-cause", cause = cause.localize(lang)))
}

/// The bar keeps a program's output from passing for a line of the report.
fn quoted(transcript: &Transcript) -> impl Iterator<Item = String> {
    transcript.0.iter().map(|line| format!("  | {line}"))
}

fn indent(line: String) -> String {
    if line.is_empty() { line } else { format!("  {line}") }
}

fn table(marks: &[Mark], lang: Lang) -> Vec<String> {
    let keys = ["column-id", "column-name", "column-verdict", "column-score", "column-details"];
    let rows = marks.iter().map(|mark| {
        let id = escape(mark.student.id.as_deref().unwrap_or_default());
        let score = mark.score.map_or("?".to_owned(), |score| score.to_string());
        let result = if mark.is_in_doubt() {
            tr!(CLASS, lang, "reason-in-doubt")
        } else {
            mark.result(lang)
        };
        [id, escape(&mark.student.name), mark.verdict_text(lang), score, result]
    });
    let rows: Vec<[String; 5]> =
        [keys.map(|key| tr!(CLASS, lang, key))].into_iter().chain(rows).collect();
    let filled =
        (0..keys.len()).filter(|column| rows[1..].iter().any(|it| !it[*column].is_empty()));
    let widths: Vec<(usize, usize)> = filled
        .map(|column| (column, rows.iter().map(|row| row[column].width()).max().unwrap_or(0)))
        .collect();
    let line = |row: &[String; 5]| {
        let padded = widths
            .iter()
            .map(|&(at, width)| row[at].clone() + &" ".repeat(width - row[at].width()));
        padded.collect::<Vec<String>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

/// Those who need a look, with what the table does not say. Each text is given once for all.
fn looks(marks: &[Mark], lang: Lang) -> Vec<String> {
    let mut said: Vec<(String, Vec<String>)> = Vec::new();
    for mark in marks.iter().filter(|mark| mark.needs_a_look()) {
        let advice = mark.best().and_then(|best| best.advice(lang));
        let mut texts: Vec<String> =
            mark.student.remarks.iter().map(|it| it.localize(lang)).chain(advice).collect();
        if texts.is_empty() {
            texts.push(tr!(CLASS, lang, "looks-see-table"));
        }
        for text in texts {
            let title = escape(&mark.student.title());
            match said.iter_mut().find(|(known, _)| *known == text) {
                Some((_, titles)) => titles.push(title),
                None => said.push((text, vec![title])),
            }
        }
    }
    let lines = said.into_iter().map(|(text, titles)| {
        tr!(CLASS, lang, "heading", name = say::whole_list(titles, lang), verdict = text)
    });
    under(tr!(CLASS, lang, "looks-heading"), lines.collect())
}

fn copies(marks: &[Mark], lang: Lang) -> Vec<String> {
    let lines = same_programs(marks).into_iter().map(|group| escape(&say::whole_list(group, lang)));
    under(tr!(CLASS, lang, "same-heading"), lines.collect())
}

fn under(heading: String, lines: Vec<String>) -> Vec<String> {
    let heading = (!lines.is_empty()).then_some(heading);
    heading.into_iter().chain(lines.into_iter().map(indent)).collect()
}

fn summary(marks: &[Mark], lang: Lang) -> Vec<String> {
    let mut lines = vec![tr!(
        CLASS,
        lang,
        "summary",
        students = marks.len(),
        passed = count(marks, Some(Verdict::Pass)),
        failed = count(marks, Some(Verdict::Fail)),
        unchecked = count(marks, Some(Verdict::Unchecked)),
        missing = count(marks, None),
    )];
    for mistake in mistakes(marks, lang) {
        let title = if mistake.is_note {
            tr!(CLASS, lang, "note-title", title = mistake.title)
        } else {
            mistake.title
        };
        lines.push(format!("{:>5}  {title}", mistake.students));
        lines.extend(mistake.causes.iter().map(|(cause, count)| format!("{count:>9}  {cause}")));
    }
    lines
}
