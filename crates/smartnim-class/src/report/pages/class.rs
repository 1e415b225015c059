//! The teacher's page: the class at a glance, what is left to do, and the commonest mistakes.

use maud::{Markup, html};
use smartnim_game::frontend::{escape, say};
use smartnim_game::{Lang, Localize};
use smartnim_judge::{Cause, Kind, Verdict};

use super::badge;
use crate::feedback::{Points, Score, document, endings, listings, transcript};
use crate::folder::{FEEDBACK, MARKS, UPLOAD, WORK, grade_column};
use crate::marks::Mark;
use crate::names::some_of;
use crate::report::Report;
use crate::report::mistakes::{count, mistakes};

type Row<'a> = (&'a Mark<'a>, &'a String);

/// `uploads` are the names of the files that go back to the site.
pub(crate) fn render(
    report: &Report,
    marks: &[Mark],
    pages: &[String],
    uploads: &[&str],
    lang: Lang,
) -> String {
    let rows: Vec<Row> = marks.iter().zip(pages).collect();
    let (open, looks): (Vec<Row>, Vec<Row>) = rows
        .iter()
        .filter(|(mark, _)| mark.needs_a_look())
        .partition(|(mark, _)| mark.is_stand_in());
    let title = say!(lang, "class-title");
    let body = html! {
        header {
            p.kicker { (say!(lang, "lab-title")) }
            h1 { (title) }
            p.soft {
                (say!(lang, "class-size", count = marks.len() - open.len()))
                @for file in [MARKS, WORK].iter().chain(uploads) { " · " a href=(file) { (file) } }
            }
        }
        (glance(marks, lang))
        @for warning in &report.warnings { p.soft { (warning.localize(lang)) } }
        @if let Some(Ok((grades, maximum))) = grade_column(&report.class).filter(|_| uploads.contains(&UPLOAD)) {
            @let unscored = marks.iter().filter(|mark| mark.student.sheet_row.is_some() && mark.score().is_none());
            p.soft { (say!(lang, "upload-written", title = escape(&grades.title), maximum = maximum, unscored = unscored.count())) }
        }
        @if uploads.contains(&FEEDBACK) { p.soft { (say!(lang, "feedback-written")) } }
        @if !open.is_empty() {
            h2 { (say!(lang, "open-heading")) }
            p.soft { (say!(lang, "open-help")) }
            (look_list(&open, lang))
        }
        h2 { (say!(lang, "looks-heading")) }
        p.soft { (say!(lang, if looks.is_empty() { "looks-none" } else { "looks-help" })) }
        @if !looks.is_empty() { (look_list(&looks, lang)) }
        (chart(marks, lang))
        (copies(report, &rows, lang))
        (table(&rows, lang))
        footer { (costs(&report.class.points, lang)) }
    };
    document(&title, &body, lang)
}

fn glance(marks: &[Mark], lang: Lang) -> Markup {
    let verdicts = [Some(Verdict::Pass), Some(Verdict::Fail), Some(Verdict::Unchecked), None];
    let counts = verdicts.map(|verdict| {
        let text = verdict.map_or_else(|| say!(lang, "missing"), |verdict| verdict.localize(lang));
        (verdict.map_or("missing", Verdict::name), text, count(marks, verdict))
    });
    html! {
        .card {
            ul.counts { @for (name, text, count) in &counts { li.(name) { b { (count) } " " (text) } } }
            .shares aria-hidden="true" {
                @for (name, _, count) in counts.iter().filter(|(.., count)| *count > 0) {
                    span.(name) style={ "flex:" (count) } {}
                }
            }
        }
    }
}

/// Each with what its program printed and with its source, so that a look takes seconds.
fn look_list(rows: &[Row], lang: Lang) -> Markup {
    html! {
        ul.card.rows.looks {
            @for (mark, page) in rows {
                li {
                    a href=(page) { (mark.title()) }
                    div {
                        p { (mark.reason(lang)) }
                        @if let Some(advice) = mark.advice(lang) { p.soft { (advice) } }
                        @for hand_in in &mark.work { p.path { (escape(&hand_in.path)) } }
                        @if let Some(best) = mark.best() {
                            @if let Some(reason) = &best.outcome.reason { (transcript(&reason.transcript)) }
                            (endings(&best.outcome, lang))
                            (listings(&best.outcome, &best.sources, false, lang))
                        }
                    }
                }
            }
        }
    }
}

/// Each bar is a share of the students who handed something in.
fn chart(marks: &[Mark], lang: Lang) -> Markup {
    let (mistakes, present) = (mistakes(marks, lang), marks.iter().filter_map(Mark::best).count());
    html! {
        h2 { (say!(lang, "mistakes-heading")) }
        @if mistakes.is_empty() { p.soft { (say!(lang, "mistakes-none")) } } @else {
            p.soft { (say!(lang, "mistakes-scale", count = present)) }
            ul.card.chart {
                @for mistake in &mistakes {
                    li.note[mistake.is_note] {
                        span { (mistake.title) }
                        span.bar { span style={ "width:" (100 * mistake.students / present.max(1)) "%" } {} }
                        b { (mistake.students) }
                        @for (cause, count) in &mistake.causes { small { (say!(lang, "cause-count", count = count, cause = cause)) } }
                    }
                }
            }
        }
    }
}

fn copies(report: &Report, rows: &[Row], lang: Lang) -> Markup {
    let mut groups = vec![Vec::new(); report.copies.len()];
    for row in rows {
        row.0.copy_groups.iter().for_each(|group| groups[group - 1].push(row));
    }
    html! {
        @if !groups.is_empty() {
            h2 { (say!(lang, "copies-heading")) }
            p.soft { (say!(lang, "copies-caution")) }
            ul.card.rows {
                @for (number, group) in (1..).zip(groups) {
                    li {
                        b { (say!(lang, "copy-group", number = number)) }
                        @for (mark, page) in group { " · " a href=(page) { (mark.title()) } }
                    }
                }
            }
        }
    }
}

fn table(rows: &[Row], lang: Lang) -> Markup {
    let has_ids = rows.iter().any(|(mark, _)| mark.student.person.id.is_some());
    html! {
        h2 { (say!(lang, "students-heading")) }
        .card.scrolls {
            table {
                thead { tr {
                    @if has_ids { th { (say!(lang, "column-id")) } }
                    th { (say!(lang, "column-name")) }
                    th { (say!(lang, "column-verdict")) }
                    th.number { (say!(lang, "column-score")) }
                    th { (say!(lang, "column-reason")) }
                } }
                tbody { @for (mark, page) in rows { (row(mark, page, has_ids, lang)) } }
            }
        }
    }
}

fn row(mark: &Mark, page: &str, has_ids: bool, lang: Lang) -> Markup {
    let (person, typed) = (&mark.student.person, &mark.student.typed);
    let others: Vec<String> =
        mark.work.iter().flat_map(|hand_in| hand_in.other_files.clone()).collect();
    html! {
        tr {
            @if has_ids { td.whole { @if let Some(id) = &person.id { a href=(page) { (escape(id)) } } } }
            td.name { @if !person.name.is_empty() { a href=(page) { (escape(&person.name)) } } }
            td.whole { (badge(mark, lang)) }
            td.number { @if let Some(score) = mark.score() { (score) } @else { "?" } }
            td.reason {
                (mark.reason(lang))
                @if typed.score.is_some() {
                    small { (say!(lang, "score-typed")) @if let Some(checked) = mark.checked { " " (say!(lang, "score-checked", score = checked)) } }
                }
                @if !typed.comment.is_empty() { small { (say!(lang, "heading", name = say!(lang, "column-comment"), text = typed.comment)) } }
                @if !others.is_empty() { small { (say!(lang, "other-files", names = some_of(&others, lang))) } }
            }
        }
    }
}

fn costs(points: &Points, lang: Lang) -> String {
    let kinds = Kind::ALL.map(|kind| (kind.localize(lang), points.cost(kind)));
    let others = [
        (Kind::MissedWin.title(Some(Cause::NeverSmart), lang), points.cost_of_no_smart_mode()),
        (say!(lang, "does-not-compile"), points.cost_of_not_compiling()),
    ];
    let costs = kinds.into_iter().chain(others).filter(|(_, cost)| *cost != Score::ZERO);
    let costs = costs.map(|(title, cost)| say!(lang, "costs", title = title, points = cost));
    say!(lang, "costs-explained", full = points.full(), costs = say::whole_list(costs, lang))
}
