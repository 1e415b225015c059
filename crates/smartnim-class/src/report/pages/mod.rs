//! The reports as web pages, each one file.

mod class;
mod student;

use std::collections::{HashMap, HashSet};

pub(crate) use class::render as class_page;
use maud::{Markup, html};
use smartnim_game::Lang;
pub(crate) use student::render as student_page;

use crate::class::Student;
use crate::files::safe_name;
use crate::folder::INDEX;
use crate::marks::Mark;

/// The name of each student's page. They differ even on a disk that ignores case.
pub(crate) fn file_names(students: &[Student]) -> Vec<String> {
    let (mut taken, mut namesakes) = (HashSet::from([INDEX.to_owned()]), HashMap::new());
    let name = |student: &Student| {
        let title = student
            .person
            .title()
            .replace(|sign: char| !sign.is_alphanumeric() && sign != '_', " ");
        let stem = safe_name(&title.split_whitespace().collect::<Vec<&str>>().join("-"));
        let stem = if stem.is_empty() { "_".to_owned() } else { stem };
        let count: &mut usize = namesakes.entry(stem.to_lowercase()).or_default();
        loop {
            *count += 1;
            let name =
                if *count == 1 { format!("{stem}.html") } else { format!("{stem}-{count}.html") };
            if taken.insert(name.to_lowercase()) {
                return name;
            }
        }
    };
    students.iter().map(name).collect()
}

fn badge(mark: &Mark, lang: Lang) -> Markup {
    html! { span.badge.(mark.verdict_name()) { (mark.verdict_text(lang)) } }
}
