//! The reports as web pages, each one file with no script and nothing to fetch.

mod class;
mod student;

use std::collections::HashSet;

use maud::{Markup, PreEscaped, html};
use smartnim_game::Lang;

pub(crate) use class::render as class_page;
pub(crate) use student::render as student_page;

use crate::collect::{Student, safe_name};
use crate::marks::Mark;

pub(crate) const INDEX: &str = "index.html";
pub(crate) const MARKS: &str = "marks.csv";
/// By this an earlier page is known.
pub(super) const OPENING: &str = "<!DOCTYPE html><!-- Written by smartnim check. -->";

/// The name of each student's page. They differ even on a disk that ignores case.
pub(crate) fn file_names(students: &[Student]) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let name = |student: &Student| {
        let title = student.title().replace(|it: char| !it.is_alphanumeric() && it != '_', " ");
        let stem = safe_name(&title.split_whitespace().collect::<Vec<&str>>().join("-"));
        let stem = if stem.is_empty() { "_".to_owned() } else { stem };
        let numbered = (2..=students.len() + 1).map(|number| format!("{stem}-{number}.html"));
        let mut names = [format!("{stem}.html")].into_iter().chain(numbered);
        names.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    students.iter().map(name).collect()
}

/// The students' pages that a class's page links to. Their names need no escaping.
pub(crate) fn linked_pages(class_page: &str) -> impl Iterator<Item = &str> {
    let link = lazy_regex::regex!(r#"href="([\w-]+\.html)""#);
    link.captures_iter(class_page).filter_map(|found| Some(found.get(1)?.as_str()))
}

fn document(title: &str, body: &Markup, lang: Lang) -> String {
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

fn badge(mark: &Mark, lang: Lang) -> Markup {
    html! { span.badge.(mark.verdict_name()) { (mark.verdict_text(lang)) } }
}
