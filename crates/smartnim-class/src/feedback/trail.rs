//! The faulty line in its context, and what led there, for a page and for a terminal.

use maud::{Markup, html};
use smartnim_game::{Lang, Localize};
use smartnim_judge::{Step, Trail};

pub(super) fn html(trail: &Trail, lang: Lang) -> Markup {
    html! {
        p { (heading(trail, lang)) }
        pre.excerpt {
            @for (number, text) in excerpt(trail) {
                @if number == trail.step.line.number {
                    mark data-line=(number) { (text) "\n" }
                } @else {
                    span data-line=(number) { (text) "\n" }
                }
            }
        }
        @if let Some(state) = state(trail, lang) { p.soft { (state) } }
        @if !trail.clues.is_empty() {
            p { (say!(lang, "trail-clues")) }
            ul.clues {
                @for clue in &trail.clues {
                    li {
                        span.soft { (place(clue, trail, lang)) }
                        code { (clue.line.text) }
                        small { (clue.state(lang)) }
                    }
                }
            }
        }
    }
}

pub(crate) fn lines(trail: &Trail, lang: Lang) -> Vec<String> {
    let mut lines = vec![heading(trail, lang)];
    lines.extend(excerpt(trail).into_iter().map(|(number, text)| {
        let marker = if number == trail.step.line.number { '>' } else { ' ' };
        format!("{marker} {number:>3} | {text}").trim_end().to_owned()
    }));
    lines.extend(state(trail, lang));
    lines.extend((!trail.clues.is_empty()).then(|| say!(lang, "trail-clues")));
    for clue in &trail.clues {
        let name = place(clue, trail, lang);
        lines.push(format!("  {}", say!(lang, "heading", name = name, text = clue.line.text)));
        let state = clue.state(lang);
        lines.extend((!state.is_empty()).then(|| format!("      {state}")));
    }
    lines
}

fn heading(Trail { step, role, .. }: &Trail, lang: Lang) -> String {
    let (file, number) = (&step.line.file, step.line.number);
    say!(lang, "trail-heading", file = file, number = number, role = role.localize(lang))
}

fn state(trail: &Trail, lang: Lang) -> Option<String> {
    let state = trail.step.state(lang);
    (!state.is_empty()).then(|| say!(lang, "trail-state", state = state))
}

fn place(Step { line, .. }: &Step, trail: &Trail, lang: Lang) -> String {
    let key = if line.file == trail.step.line.file { "trail-clue" } else { "trail-clue-elsewhere" };
    say!(lang, key, file = line.file, number = line.number)
}

/// The context without its empty lines, or the indentation that all the others share.
fn excerpt(trail: &Trail) -> Vec<(usize, &str)> {
    let lines: Vec<_> = trail.numbered().filter(|(_, text)| !text.is_empty()).collect();
    let indent = |text: &str| text.len() - text.trim_start_matches(' ').len();
    let shared = lines.iter().map(|(_, text)| indent(text)).min().unwrap_or(0);
    lines.into_iter().map(|(number, text)| (number, &text[shared..])).collect()
}
