//! The page that is handed back to one student. It shows no path of the class and no remark for
//! the teacher, since those may name others.

use maud::{PreEscaped, html};
use smartnim_game::Lang;
use smartnim_game::frontend::escape;

use super::badge;
use crate::feedback::{Points, document, program};
use crate::marks::Mark;

pub(crate) fn render(mark: &Mark, points: &Points, lang: Lang) -> String {
    let (title, typed) = (mark.title(), &mark.student.typed);
    let body = html! {
        header {
            p.kicker { (say!(lang, "lab-title")) }
            h1 { (title) }
        }
        .card.result {
            @if let Some(score) = mark.score() { p.score { b { (score) } " / " (points.full()) } }
            div {
                p { (badge(mark, lang)) }
                p { (mark.result(lang)) }
                @if mark.is_stand_in() { p.soft { (say!(lang, "page-no-owner")) } }
                @if typed.score.is_some() { p.soft { (say!(lang, "score-typed")) } }
                @if mark.score().is_none() { p.soft { (say!(lang, "not-marked-yet")) } }
            }
        }
        @if !typed.comment.is_empty() {
            h2 { (say!(lang, "comment-heading")) }
            p.card.comment { (typed.comment) }
        }
        @if let Some(earlier) = &mark.student.inherited { (PreEscaped(&earlier.details)) }
        @for (place, version) in mark.programs.iter().enumerate().filter(|(_, one)| !one.file.is_empty()) {
            h2 {
                span.file { (escape(&version.file)) }
                @if mark.programs.len() > 1 {
                    " " small { (say!(lang, if place == 0 { "version-counted" } else { "version-other" })) }
                }
            }
            // Costs that do not add up to the teacher's score would only puzzle.
            (program(&version.outcome, &version.sources, (place == 0 && typed.score.is_none()).then_some(points), lang))
        }
    };
    document(&title, &body, lang)
}
