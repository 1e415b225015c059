//! The report for people: each student's faults, then the teacher's table and summary.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use smartnim_game::frontend::escape;
use smartnim_game::{Lang, Localize, tr};
use unicode_width::UnicodeWidthStr;

use super::CLASS;
use crate::outcome::ranges;
use crate::outcome::{Cause, Finding, Kind};
use crate::outcome::{Outcome, Verdict};
use crate::transcript::Transcript;

pub(super) fn render(programs: &[(String, Outcome)], lang: Lang) -> String {
    let mut sections: Vec<Vec<String>> =
        programs.iter().map(|(name, outcome)| details(name, outcome, lang)).collect();
    // Last, where it stays on the screen.
    if programs.len() > 1 {
        sections.push(table(programs, lang));
        sections.push(summary(programs, lang));
    }
    sections.iter().map(|lines| lines.join("\n") + "\n").collect::<Vec<String>>().join("\n")
}

fn details(name: &str, outcome: &Outcome, lang: Lang) -> Vec<String> {
    let mut body = Vec::new();
    if let Some(obstacle) = &outcome.obstacle {
        body.push(obstacle.localize(lang));
        body.extend(quoted(&obstacle.transcript()));
        body.extend(obstacle.advice(lang));
    } else {
        body.extend(outcome.coverage(lang));
    }
    for fault in outcome.findings.iter().chain(&outcome.notes) {
        body.push(String::new());
        body.extend(fault_lines(fault, lang));
    }
    let trace = outcome.trace.lines(lang);
    if !trace.is_empty() {
        body.push(String::new());
        body.extend(trace);
    }
    let verdict = outcome.verdict().localize(lang);
    let heading = tr!(CLASS, lang, "heading", name = escape(name), verdict = verdict);
    [heading].into_iter().chain(body.into_iter().map(indent)).collect()
}

fn fault_lines(fault: &Finding, lang: Lang) -> Vec<String> {
    let key = if fault.kind.is_note() { "note-heading" } else { "finding-heading" };
    let (title, kind) = (fault.kind.localize(lang), fault.kind.name());
    let heading = tr!(CLASS, lang, key, title = title, kind = kind);
    let mut body = vec![fault.localize(lang)];
    body.extend(quoted(&fault.transcript));
    body.extend(fault.right_move(lang));
    if !fault.heaps.is_empty() {
        body.push(tr!(
            CLASS,
            lang,
            "seen-at",
            games = fault.games,
            heaps = ranges(&fault.heaps, lang)
        ));
    }
    body.extend(
        fault.cause.map(|cause| tr!(CLASS, lang, "likely-cause", cause = cause.localize(lang))),
    );
    [heading].into_iter().chain(body.into_iter().map(indent)).collect()
}

/// The bar keeps a program's output from passing for a line of the report.
fn quoted(transcript: &Transcript) -> impl Iterator<Item = String> {
    transcript.0.iter().map(|line| format!("  | {line}"))
}

fn indent(line: String) -> String {
    if line.is_empty() { line } else { format!("  {line}") }
}

fn table(programs: &[(String, Outcome)], lang: Lang) -> Vec<String> {
    let heading =
        ["column-program", "column-verdict", "column-details"].map(|key| tr!(CLASS, lang, key));
    let rows = programs.iter().map(|(name, outcome)| {
        [escape(name), outcome.verdict().localize(lang), outcome.gist(lang)]
    });
    let rows: Vec<[String; 3]> = [heading].into_iter().chain(rows).collect();
    let widths = [0, 1].map(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let padded = |row: &[String; 3], column: usize| {
        row[column].clone() + &" ".repeat(widths[column] - row[column].width())
    };
    rows.iter().map(|row| format!("{}  {}  {}", padded(row, 0), padded(row, 1), row[2])).collect()
}

fn summary(programs: &[(String, Outcome)], lang: Lang) -> Vec<String> {
    let count =
        |verdict: Verdict| programs.iter().filter(|(_, it)| it.verdict() == verdict).count();
    let mut lines = vec![tr!(
        CLASS,
        lang,
        "summary",
        programs = programs.len(),
        passed = count(Verdict::Pass),
        failed = count(Verdict::Fail),
        unchecked = count(Verdict::Unchecked),
    )];
    let faults = || programs.iter().flat_map(|(_, it)| it.findings.iter().chain(&it.notes));
    let kinds: BTreeSet<Kind> = faults().map(|fault| fault.kind).collect();
    for kind in kinds {
        let of_kind = || faults().filter(|fault| fault.kind == kind);
        lines.push(format!("{:>5}  {}", of_kind().count(), kind.localize(lang)));
        let mut causes: BTreeMap<Cause, usize> = BTreeMap::new();
        of_kind()
            .filter_map(|fault| fault.cause)
            .for_each(|it| *causes.entry(it).or_default() += 1);
        let mut causes: Vec<(Cause, usize)> = causes.into_iter().collect();
        causes.sort_by_key(|(_, count)| Reverse(*count));
        lines.extend(
            causes.iter().map(|(cause, count)| format!("{count:>9}  {}", cause.localize(lang))),
        );
    }
    lines
}
