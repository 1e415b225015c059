//! One program's outcome as a score and as HTML.
//!
//! This module is a function of the judge's plain data. It uses no file, process, thread or clock
//! and nothing else of this crate but its messages, so that a page in a browser can use it too.

mod points;
mod tests_run;
mod trail;

use std::collections::HashSet;

use maud::{Markup, PreEscaped, html};
pub(crate) use points::{Points, Score};
use serde::{Deserialize, Serialize};
use smartnim_game::frontend::escape;
use smartnim_game::{Lang, Localize};
use smartnim_judge::{Finding, Outcome, Transcript, ranges};
pub(crate) use trail::lines as trail_lines;

/// By this a page of smartnim's is known.
pub(crate) const OPENING: &str = "<!DOCTYPE html><!-- Written by smartnim check. -->";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SourceFile {
    pub name: String,
    pub text: String,
}

/// A whole page, with no script and nothing to fetch.
pub(crate) fn document(title: &str, body: &Markup, lang: Lang) -> String {
    let page = html! {
        (PreEscaped(OPENING))
        html lang=(if lang == Lang::Zh { "zh-CN" } else { "en" }) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body { main { (body) } }
        }
    };
    page.into_string() + "\n"
}

/// All that was found, and the source. With `points`, each fault shows what it costs.
pub(crate) fn program(
    outcome: &Outcome,
    sources: &[SourceFile],
    points: Option<&Points>,
    lang: Lang,
) -> Markup {
    let charges = points.cloned().unwrap_or_default().charges(outcome);
    html! {
        @if let Some(reason) = &outcome.reason {
            section.card.fault.unchecked {
                p { (reason.message.localize(lang)) }
                (transcript(&reason.transcript))
                @if let Some(hint) = reason.hint(lang) { p.hint { (hint) } }
            }
        } @else {
            @for sentence in outcome.coverage(lang) { p.soft { (sentence) } }
        }
        @if outcome.unread_endings.is_some() {
            section.card.fault.unchecked { p { (say!(lang, "endings-unread")) } (endings(outcome, lang)) }
        }
        @for (finding, cost) in charges {
            (fault(finding, if points.is_some() { cost } else { Some(Score::ZERO) }, lang))
        }
        (tests_run::section(&outcome.tests, lang))
        (listings(outcome, sources, true, lang))
    }
}

fn fault(finding: &Finding, cost: Option<Score>, lang: Lang) -> Markup {
    let is_note = finding.kind.is_note();
    html! {
        section.card.fault.fail[!is_note].missing[is_note] {
            h3 {
                span { (title(finding, lang)) }
                @match cost {
                    Some(Score::ZERO) => {}
                    Some(cost) => span.cost { "−" (cost) },
                    None => @if !is_note { small { (say!(lang, "same-cause")) } },
                }
            }
            p { (finding.message.localize(lang)) }
            (transcript(&finding.transcript))
            @if let Some(found) = &finding.trail {
                (trail::html(found, lang))
            } @else if let Some(line) = &finding.source_line {
                p.soft { (say!(lang, "source-place", file = line.file, number = line.number)) }
                pre.source { code { (line.text.trim()) } }
            }
            @for hint in finding.hints(lang) { p.hint { (hint) } }
            @if let Some(right) = &finding.right_move { p.right { (right.localize(lang)) } }
            @if let Some(cause) = likely_cause(finding, lang) { p { (cause) } }
            @if let Some(seen) = seen_at(finding, lang) { p.soft { (seen) } }
            @if let Some(lesson) = &finding.lesson {
                p.soft.lesson {
                    (lesson.localize(lang).trim_end_matches(&lesson.address()))
                    a href=(lesson.address()) target="_blank" { (lesson.address()) }
                }
            }
        }
    }
}

/// The last words of a game that each side won, side by side.
pub(crate) fn endings(outcome: &Outcome, lang: Lang) -> Markup {
    html! {
        @if let Some(endings) = &outcome.unread_endings {
            .endings {
                div { p.soft { (say!(lang, "ending-player")) } (transcript(&endings.player_won)) }
                div { p.soft { (say!(lang, "ending-computer")) } (transcript(&endings.computer_won)) }
            }
        }
    }
}

/// The source files with numbered lines, of which those at fault are marked.
pub(crate) fn listings(
    outcome: &Outcome,
    sources: &[SourceFile],
    is_open: bool,
    lang: Lang,
) -> Markup {
    let last_part = |path: &str| path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
    let lines = outcome.findings.iter().filter_map(|finding| finding.source_line.as_ref());
    let marked: HashSet<(String, String)> =
        lines.map(|line| (last_part(&line.file), line.number.to_string())).collect();
    html! {
        @for source in sources {
            details.listing open[is_open] {
                summary { (say!(lang, "source-heading", file = escape(&source.name))) }
                pre {
                    @for (number, line) in (1..).zip(source.text.lines()) {
                        @let is_marked = marked.contains(&(last_part(&source.name), number.to_string()));
                        @let line = escape(&line.replace('\t', "    ")) + "\n";
                        @if is_marked { mark { (line) } } @else { span { (line) } }
                    }
                }
            }
        }
    }
}

pub(crate) fn transcript(transcript: &Transcript) -> Markup {
    html! { @if !transcript.0.is_empty() { pre { samp { (transcript.0.join("\n")) } } } }
}

pub(crate) fn title(finding: &Finding, lang: Lang) -> String {
    let title = finding.kind.title(finding.cause, lang);
    if finding.kind.is_note() { say!(lang, "note-title", title = title) } else { title }
}

pub(crate) fn seen_at(finding: &Finding, lang: Lang) -> Option<String> {
    let (games, heaps) = (finding.games, ranges(&finding.heaps, lang));
    (!finding.heaps.is_empty()).then(|| say!(lang, "seen-at", games = games, heaps = heaps))
}

pub(crate) fn likely_cause(finding: &Finding, lang: Lang) -> Option<String> {
    finding.cause.map(|cause| say!(lang, "likely-cause", cause = cause.localize(lang)))
}
