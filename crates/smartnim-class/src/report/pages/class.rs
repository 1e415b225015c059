//! The teacher's page: the class at a glance, who needs a look, and the commonest mistakes.

use maud::{Markup, html};
use smartnim_game::frontend::{escape, say};
use smartnim_game::{Lang, Localize, tr};

use super::{MARKS, badge, document, file_names};
use crate::marks::{Mark, Points};
use crate::report::Report;
use crate::report::mistakes::{count, mistakes, same_programs};
use crate::wording::{CLASS, some_of};
use smartnim_judge::{Kind, Verdict};

pub(crate) fn render(report: &Report, lang: Lang) -> String {
    let (marks, pages) = (report.marks(), file_names(&report.students));
    let rows: Vec<(&Mark, &String)> = marks.iter().zip(&pages).collect();
    let (title, copies) = (tr!(CLASS, lang, "class-title"), same_programs(&marks));
    let body = html! {
        header {
            p.kicker { (tr!(CLASS, lang, "lab-title")) }
            h1 { (title) }
            p.soft { (tr!(CLASS, lang, "class-size", count = marks.len())) " · " a href=(MARKS) { (MARKS) } }
        }
        (glance(&marks, lang))
        @for warning in &report.warnings { p.soft { (warning.localize(lang)) } }
        (looks(&rows, lang))
        (chart(&marks, lang))
        @if !copies.is_empty() {
            h2 { (tr!(CLASS, lang, "same-heading")) }
            p.soft { (tr!(CLASS, lang, "same-caution")) }
            ul.card.rows { @for group in copies { li { (escape(&say::whole_list(group, lang))) } } }
        }
        (table(&rows, lang))
        footer { (costs(&report.points, lang)) }
    };
    document(&title, &body, lang)
}

fn glance(marks: &[Mark], lang: Lang) -> Markup {
    let verdicts = [Some(Verdict::Pass), Some(Verdict::Fail), Some(Verdict::Unchecked), None];
    let counts = verdicts.map(|verdict| {
        let text = verdict.map_or_else(|| tr!(CLASS, lang, "missing"), |it| it.localize(lang));
        (verdict.map_or("missing", Verdict::name), text, count(marks, verdict))
    });
    html! {
        .card {
            ul.counts { @for (name, text, count) in &counts { li.(name) { b { (count) } " " (text) } } }
            .shares aria-hidden="true" {
                @for (name, _, count) in counts.iter().filter(|it| it.2 > 0) {
                    span.(name) style={ "flex:" (count) } {}
                }
            }
        }
    }
}

fn looks(rows: &[(&Mark, &String)], lang: Lang) -> Markup {
    let rows: Vec<_> = rows.iter().filter(|(mark, _)| mark.needs_a_look()).collect();
    html! {
        h2 { (tr!(CLASS, lang, "looks-heading")) }
        @if rows.is_empty() { p.soft { (tr!(CLASS, lang, "looks-none")) } } @else {
            ul.card.rows.looks {
                @for (mark, page) in rows {
                    li {
                        a href=(page) { (escape(&mark.student.title())) }
                        div {
                            p { (mark.reason(lang)) }
                            @if let Some(advice) = mark.best().and_then(|it| it.advice(lang)) { p.soft { (advice) } }
                            @for checked in &mark.programs { p.path { (escape(&checked.program.path)) } }
                        }
                    }
                }
            }
        }
    }
}

/// Each bar is a share of the students who handed something in.
fn chart(marks: &[Mark], lang: Lang) -> Markup {
    let (mistakes, present) = (mistakes(marks, lang), marks.len() - count(marks, None));
    html! {
        h2 { (tr!(CLASS, lang, "mistakes-heading")) }
        @if mistakes.is_empty() { p.soft { (tr!(CLASS, lang, "mistakes-none")) } } @else {
            p.soft { (tr!(CLASS, lang, "mistakes-scale", count = present)) }
            ul.card.chart {
                @for mistake in &mistakes {
                    li.note[mistake.is_note] {
                        span { @if mistake.is_note { (tr!(CLASS, lang, "note-title", title = mistake.title)) } @else { (mistake.title) } }
                        span.bar { span style={ "width:" (100 * mistake.students / present.max(1)) "%" } {} }
                        b { (mistake.students) }
                        @for (cause, count) in &mistake.causes { small { (tr!(CLASS, lang, "cause-count", count = count, cause = cause)) } }
                    }
                }
            }
        }
    }
}

fn table(rows: &[(&Mark, &String)], lang: Lang) -> Markup {
    let has_ids = rows.iter().any(|(mark, _)| mark.student.id.is_some());
    html! {
        h2 { (tr!(CLASS, lang, "students-heading")) }
        .card.scrolls {
            table {
                thead { tr {
                    @if has_ids { th { (tr!(CLASS, lang, "column-id")) } }
                    th { (tr!(CLASS, lang, "column-name")) }
                    th { (tr!(CLASS, lang, "column-verdict")) }
                    th.number { (tr!(CLASS, lang, "column-score")) }
                    th { (tr!(CLASS, lang, "column-reason")) }
                } }
                tbody { @for (mark, page) in rows { (row(mark, page, has_ids, lang)) } }
            }
        }
    }
}

fn row(mark: &Mark, page: &str, has_ids: bool, lang: Lang) -> Markup {
    let student = mark.student;
    html! {
        tr {
            @if has_ids { td.whole { @if let Some(id) = &student.id { a href=(page) { (escape(id)) } } } }
            td.name { @if !student.name.is_empty() { a href=(page) { (escape(&student.name)) } } }
            td.whole { (badge(mark, lang)) }
            td.number { @if mark.score.is_some() { (mark.score_text()) } @else { "?" } }
            td.reason {
                (mark.reason(lang))
                @if !student.other_files.is_empty() {
                    small { (tr!(CLASS, lang, "other-files", names = some_of(&student.other_files, lang))) }
                }
            }
        }
    }
}

fn costs(points: &Points, lang: Lang) -> String {
    let kinds = Kind::ALL.map(|kind| (kind.localize(lang), points.cost(kind)));
    let compiling = (tr!(CLASS, lang, "does-not-compile"), points.cost_of_not_compiling());
    let costs =
        kinds.into_iter().chain([compiling]).filter(|(_, cost)| *cost != Default::default());
    let costs = costs.map(|(title, cost)| tr!(CLASS, lang, "costs", title = title, points = cost));
    tr!(CLASS, lang, "costs-explained", full = points.full(), costs = say::list(costs, lang))
}
