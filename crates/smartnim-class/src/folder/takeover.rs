//! Reads a marks folder without a version, which has only pages and a marks.csv.
//!
//! Its index.html tells what the checker wrote, so whatever differs in marks.csv was typed.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use lazy_regex::{regex, regex_captures};

use super::marks_sheet::{is_no_student, person, person_columns, read_own_cells, read_score};
use super::replace::{is_report, occupied};
use super::sheet::{Sheet, cell};
use super::{CLASS, INDEX, MARKS};
use crate::class::{Class, InheritedMark, Origin, Person};
use crate::feedback::{Points, Score};
use crate::names::{fold, is_rounded};
use crate::problem::{Problem, shown};
use crate::report::table::typed_text;
use crate::roster::Index;

const COLUMNS: [&str; 8] = [
    "column-id",
    "column-name",
    "column-score",
    "column-reason",
    "column-verdict",
    "column-same-as",
    "column-files",
    "column-comment",
];

/// A folder that is new or holds no marks gives an empty class.
pub(super) fn read(folder: &Path) -> Result<Class, Problem> {
    let (path, mut class) = (folder.join(MARKS), Class::default());
    let sheet = Sheet::read(&path, "column-score").map_err(|problem| {
        if is_report(&folder.join(INDEX)) { problem } else { occupied(&path) }
    })?;
    if sheet.as_ref().is_some_and(|sheet| sheet.find("column-key").is_some()) {
        return Err(Problem::Unusable(text!("folder-lost", path = shown(&folder.join(CLASS)))));
    }
    read_pages(folder, &mut class);
    if let Some(sheet) = sheet.filter(|sheet| sheet.find("column-reason").is_some()) {
        read_sheet(&sheet, &mut class)?;
        class.written.insert(MARKS.to_owned());
    }
    Ok(class)
}

fn read_pages(folder: &Path, class: &mut Class) {
    let page = |name: &str| {
        let path = folder.join(name);
        is_report(&path).then(|| fs::read_to_string(path).ok()).flatten().unwrap_or_default()
    };
    let plain = |html: &str| {
        let text = regex!("<[^>]*>").replace_all(html, "");
        quick_xml::escape::unescape(&text).map(String::from).unwrap_or_default()
    };
    let row = regex!(
        r#"<tr>(<td class="whole">.*?</td>)?(<td class="name">.*?</td>)<td class="whole"><span class="badge (\w+)">.*?<td class="number">(.*?)</td><td class="reason">([^<]*)"#
    );
    for found in row.captures_iter(&page(INDEX)) {
        let id = found.get(1).map(|id| plain(id.as_str())).filter(|id| !id.is_empty());
        let place = class
            .add_student(Person { id, name: plain(&found[2]), ..Person::default() }, Origin::Marks);
        let link = regex_captures!(r#"href="([\w-]+\.html)""#, &found[0]).map_or("", |link| link.1);
        let own = page(link);
        let full =
            regex_captures!(r"</b> / ([\d.]+)</p>", &own).map(|found| format!("full={}", found.1));
        if let Some(points) = full.and_then(|full| Points::read(&full).ok()) {
            class.points = points;
        }
        let details =
            regex_captures!(r"(?s)(<h2>.*)</main>", &own).map_or("", |found| found.1).to_owned();
        let (verdict, score, reason) =
            (found[3].to_owned(), Score::read(&found[4]), plain(&found[5]));
        let student = &mut class.students[place];
        // Only a roster can have told of someone who handed in nothing.
        student.origin = if verdict == "missing" { Origin::Roster } else { Origin::Marks };
        student.inherited =
            Some(InheritedMark { verdict, score, reason, details, files: String::new() });
        class.written.insert(link.to_owned());
    }
}

fn read_sheet(sheet: &Sheet, class: &mut Class) -> Result<(), Problem> {
    let (columns, score) = (person_columns(sheet)?, sheet.column("column-score")?);
    let (own, index) = (sheet.own_columns(&COLUMNS), Index::of_listed(class));
    let mut by_names: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, student) in class.students.iter().enumerate() {
        by_names.entry(fold(&student.person.name)).or_default().push(place);
    }
    let mut seen = HashSet::new();
    for row in &sheet.rows {
        let text = |key: &str| {
            sheet.find(key).map(|column| typed_text(cell(row, column))).unwrap_or_default()
        };
        let (person, files) = (person(row, columns), text("column-files"));
        if is_no_student(&person) && files.is_empty() {
            continue;
        }
        // Where a spreadsheet has rounded the ID, the name or a file's name may still tell.
        let by_id =
            person.id.as_deref().filter(|id| !is_rounded(id)).and_then(|id| index.with_id(id));
        let by_name =
            || by_names.get(&fold(&person.name)).filter(|all| all.len() == 1).map(|all| all[0]);
        let place = by_id.or_else(by_name).or_else(|| index.mentions(&files).only());
        let place = place.filter(|place| seen.insert(*place)).unwrap_or_else(|| {
            let id = person.id.clone().filter(|id| !is_rounded(id));
            class.add_student(Person { id, ..person }, Origin::Marks)
        });
        let (student, reason) = (&mut class.students[place], text("column-reason"));
        let unknown = || InheritedMark {
            verdict: "unchecked".into(),
            reason: reason.clone(),
            ..InheritedMark::default()
        };
        let earlier = student.inherited.get_or_insert_with(unknown);
        earlier.files = files;
        student.typed.score =
            read_score(sheet, row, score)?.filter(|given| Some(*given) != earlier.score);
        // With no column for comments, a teacher wrote them into the reason.
        let is_rewritten = !reason.contains('?') && fold(&reason) != fold(&earlier.reason);
        let comments = [text("column-comment"), if is_rewritten { reason } else { String::new() }];
        student.typed.comment = comments.join("\n").trim().to_owned();
        read_own_cells(row, &own, &mut student.typed);
    }
    class.own_columns = own.into_iter().map(|(_, heading)| heading).collect();
    Ok(())
}
