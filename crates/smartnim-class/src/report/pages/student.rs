//! The page that is handed back to one student. It shows no path of the class and no remark for
//! the teacher, since those may name others.

use maud::{Markup, html};
use smartnim_game::frontend::escape;
use smartnim_game::{Lang, Localize, tr};

use super::{badge, document};
use crate::collect::Remark;
use crate::marks::{Checked, Mark, Points, Score};
use crate::report::text::{likely_cause, seen_at};
use crate::wording::CLASS;
use smartnim_judge::Finding;
use smartnim_judge::Transcript;

pub(crate) fn render(mark: &Mark, points: &Points, lang: Lang) -> String {
    let title = escape(&mark.student.title());
    let may_be_several =
        mark.student.remarks.iter().any(|it| matches!(it, Remark::MaybeSeveral(_)));
    let is_withheld = may_be_several || mark.is_in_doubt();
    let body = html! {
        header {
            p.kicker { (tr!(CLASS, lang, "lab-title")) }
            h1 { (title) }
        }
        .card.result {
            @if let Some(score) = mark.score { p.score { b { (score) } " / " (points.full()) } }
            div {
                p { (badge(mark, lang)) }
                p { @if is_withheld { (tr!(CLASS, lang, "details-withheld")) } @else { (mark.result(lang)) } }
                @if mark.score.is_none() { p.soft { (tr!(CLASS, lang, "not-marked-yet")) } }
            }
        }
        @for (place, checked) in mark.programs.iter().enumerate().filter(|_| !is_withheld) {
            h2 {
                span.file { (escape(&checked.program.file)) }
                @if mark.programs.len() > 1 {
                    " " small { (tr!(CLASS, lang, if place == 0 { "version-counted" } else { "version-other" })) }
                }
            }
            (program(checked, (place == 0).then_some(points), lang))
        }
    };
    document(&title, &body, lang)
}

/// `points` are those that its faults cost, if it is the version that counts.
fn program(checked: &Checked, points: Option<&Points>, lang: Lang) -> Markup {
    let outcome = &checked.outcome;
    html! {
        @if let Some(obstacle) = &outcome.reason {
            section.card.fault.unchecked {
                @if let Some(text) = checked.obstacle_text(lang) { p { (text) } }
                (transcript(&obstacle.transcript))
            }
        } @else {
            @for sentence in outcome.coverage(lang) { p.soft { (sentence) } }
        }
        @for finding in checked.faults() {
            (fault(finding, points.map_or(Score::ZERO, |it| it.cost(finding.kind)), lang))
        }
    }
}

fn fault(finding: &Finding, cost: Score, lang: Lang) -> Markup {
    let (title, is_note) = (finding.kind.localize(lang), finding.kind.is_note());
    html! {
        section.card.fault.fail[!is_note].missing[is_note] {
            h3 {
                span { @if is_note { (tr!(CLASS, lang, "note-title", title = title)) } @else { (title) } }
                @if cost != Score::ZERO { span.cost { "−" (cost) } }
            }
            p { (finding.message.localize(lang)) }
            (transcript(&finding.transcript))
            @if let Some(line) = &finding.source_line {
                p.soft { (tr!(CLASS, lang, "source-place", file = line.file, number = line.number)) }
                pre.source { code { (line.text.trim()) } }
            }
            @if let Some(right) = finding.right_move.as_ref().map(|text| text.localize(lang)) { p.right { (right) } }
            @if let Some(cause) = likely_cause(finding, lang) { p { (cause) } }
            @if let Some(seen) = seen_at(finding, lang) { p.soft { (seen) } }
        }
    }
}

fn transcript(transcript: &Transcript) -> Markup {
    html! { @if !transcript.0.is_empty() { pre { samp { (transcript.0.join("\n")) } } } }
}
