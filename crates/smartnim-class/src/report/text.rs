//! The report for a terminal: one student's faults, or a class's table and summary.

use std::collections::HashMap;

use smartnim_game::frontend::{escape, say};
use smartnim_game::{Lang, Localize};
use smartnim_judge::{Finding, Outcome, Transcript, Verdict};
use unicode_width::UnicodeWidthStr;

use super::Report;
use super::mistakes::{count, mistakes};
use crate::class::Program;
use crate::feedback::{likely_cause, seen_at, title, trail_lines};
use crate::marks::Mark;

pub(super) fn render(report: &Report, lang: Lang) -> String {
    let (marks, mut sections) = (report.marks(), Vec::new());
    if !report.leaves_out_details() {
        sections.extend(report.programs(&marks).into_iter().map(|program| details(program, lang)));
    }
    match &marks[..] {
        [mark]
            if mark.programs.len() == 1
                && mark.remarks.len()
                    <= usize::from(mark.programs[0].outcome.unread_endings.is_some()) => {}
        [mark] => sections.push(under(
            heading(&mark.title(), &mark.verdict_text(lang), lang),
            vec![mark.reason(lang)],
        )),
        _ => sections.extend([
            table(&marks, lang),
            looks(&marks, lang),
            copies(report, &marks, lang),
            summary(&marks, lang),
        ]),
    }
    sections.retain(|lines| !lines.is_empty());
    sections.iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<String>>().join("\n")
}

fn heading(name: &str, text: &str, lang: Lang) -> String {
    say!(lang, "heading", name = name, text = text)
}

fn details(Program { path, outcome, .. }: &Program, lang: Lang) -> Vec<String> {
    let mut body = match &outcome.reason {
        None => outcome.coverage(lang),
        Some(reason) => {
            let advice = reason.advice.as_ref().map(|advice| advice.localize(lang));
            [reason.message.localize(lang)]
                .into_iter()
                .chain(quoted(&reason.transcript))
                .chain(reason.hint(lang))
                .chain(advice)
                .collect()
        }
    };
    let faults = outcome.findings.iter().chain(&outcome.notes).map(|fault| {
        let heading =
            say!(lang, "finding-heading", title = title(fault, lang), kind = fault.kind.name());
        under(heading, finding_lines(fault, lang))
    });
    let endings = under(say!(lang, "endings-unread"), ending_lines(outcome, lang));
    let trace = outcome.trace.iter().map(|line| line.localize(lang)).collect();
    for paragraph in faults.chain([endings, trace]).filter(|lines| !lines.is_empty()) {
        body.push(String::new());
        body.extend(paragraph);
    }
    let heading = heading(&escape(path), &outcome.verdict().localize(lang), lang);
    [heading].into_iter().chain(body.into_iter().map(indent)).collect()
}

pub(super) fn finding_lines(finding: &Finding, lang: Lang) -> Vec<String> {
    let mut lines = vec![finding.message.localize(lang)];
    lines.extend(quoted(&finding.transcript));
    lines.extend(finding.trail.iter().flat_map(|trail| trail_lines(trail, lang)));
    lines.extend(finding.source_line.iter().filter(|_| finding.trail.is_none()).map(|line| {
        say!(lang, "source-line", file = line.file, number = line.number, text = line.text.trim())
    }));
    lines.extend(finding.hints(lang));
    lines.extend(finding.right_move.as_ref().map(|text| text.localize(lang)));
    lines.extend(seen_at(finding, lang));
    lines.extend(likely_cause(finding, lang));
    lines.extend(finding.lesson.as_ref().map(|lesson| lesson.localize(lang)));
    lines
}

pub(super) fn ending_lines(outcome: &Outcome, lang: Lang) -> Vec<String> {
    let endings = outcome.unread_endings.iter().flat_map(|endings| {
        [("ending-player", &endings.player_won), ("ending-computer", &endings.computer_won)]
    });
    endings.flat_map(|(key, ending)| [say!(lang, key)].into_iter().chain(quoted(ending))).collect()
}

/// The bar keeps a program's output from passing for a line of the report.
pub(super) fn quoted(transcript: &Transcript) -> impl Iterator<Item = String> {
    transcript.0.iter().map(|line| format!("  | {line}"))
}

fn indent(line: String) -> String {
    if line.is_empty() { line } else { format!("  {line}") }
}

fn under(heading: String, lines: Vec<String>) -> Vec<String> {
    let heading = (!lines.is_empty()).then_some(heading);
    heading.into_iter().chain(lines.into_iter().map(indent)).collect()
}

fn table(marks: &[Mark], lang: Lang) -> Vec<String> {
    let keys = ["column-id", "column-name", "column-verdict", "column-score", "column-details"];
    let rows = marks.iter().map(|mark| {
        let person = &mark.student.person;
        let score = mark.score().map_or("?".to_owned(), |score| score.to_string());
        let typed = mark.student.typed.score.map(|_| say!(lang, "score-typed"));
        let result = say::sentences([mark.result(lang)].into_iter().chain(typed), lang);
        [
            escape(person.id.as_deref().unwrap_or_default()),
            escape(&person.name),
            mark.verdict_text(lang),
            score,
            result,
        ]
    });
    let rows: Vec<[String; 5]> =
        [keys.map(|key| say!(lang, key))].into_iter().chain(rows).collect();
    let filled =
        (0..keys.len()).filter(|column| rows[1..].iter().any(|row| !row[*column].is_empty()));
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
    let (mut texts, mut titles) = (Vec::new(), HashMap::<String, Vec<String>>::new());
    for mark in marks.iter().filter(|mark| mark.needs_a_look()) {
        let mut own: Vec<String> =
            mark.remarks.iter().map(|remark| remark.localize(lang)).collect();
        own.extend(mark.advice(lang));
        own.extend(own.is_empty().then(|| say!(lang, "looks-see-table")));
        for text in own {
            texts.extend((!titles.contains_key(&text)).then(|| text.clone()));
            titles.entry(text).or_default().push(mark.title());
        }
    }
    let lines =
        texts.iter().map(|text| heading(&say::whole_list(titles[text].clone(), lang), text, lang));
    under(say!(lang, "looks-heading"), lines.collect())
}

fn copies(report: &Report, marks: &[Mark], lang: Lang) -> Vec<String> {
    let lines = (1..).zip(report.copy_groups(marks)).map(|(number, group): (usize, _)| {
        let titles = say::whole_list(group.into_iter().map(Mark::title), lang);
        heading(&say!(lang, "copy-group", number = number), &titles, lang)
    });
    under(say!(lang, "copies-heading"), lines.collect())
}

fn summary(marks: &[Mark], lang: Lang) -> Vec<String> {
    let open = marks.iter().filter(|mark| mark.is_stand_in()).count();
    let counts = say!(
        lang,
        "summary",
        students = marks.len() - open,
        passed = count(marks, Some(Verdict::Pass)),
        failed = count(marks, Some(Verdict::Fail)),
        unchecked = count(marks, Some(Verdict::Unchecked)),
        missing = count(marks, None),
    );
    let open = (open > 0).then(|| say!(lang, "summary-open", count = open));
    let mut lines = vec![say::sentences([counts].into_iter().chain(open), lang)];
    for mistake in mistakes(marks, lang) {
        lines.push(format!("{:>5}  {}", mistake.students, mistake.title));
        lines.extend(mistake.causes.iter().map(|(cause, count)| format!("{count:>9}  {cause}")));
    }
    lines
}
