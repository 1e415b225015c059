//! marks.csv, into which the teacher types scores and comments.
//!
//! Each row carries the checker's score beside the one that counts. A score was typed if the two
//! differ, so even a sheet from before the last check is read rightly.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use smartnim_files::Row;
use smartnim_game::Lang;
use smartnim_game::frontend::{quote, say};

use super::sheet::{Sheet, cell, number};
use crate::class::{Class, Number, Origin, Person, Typed};
use crate::feedback::Score;
use crate::marks::Mark;
use crate::names::{fold, id_key, is_rounded};
use crate::problem::{Problem, shown};
use crate::report::table::{self, id_cell, text_cell, typed_cell, typed_text};
use crate::roster::{Index, RosterError, content, is_aside};

const COLUMNS: [&str; 10] = [
    "column-id",
    "column-name",
    "column-score",
    "column-comment",
    "column-checked",
    "column-reason",
    "column-verdict",
    "column-copies",
    "column-files",
    "column-key",
];

pub(super) fn write(class: &Class, marks: &[Mark], lang: Lang) -> io::Result<Vec<u8>> {
    let own = class.own_columns.iter().map(|heading| typed_cell(heading));
    let headings = COLUMNS.iter().map(|key| say!(lang, key)).chain(own).collect();
    let text = |score: Option<Score>| score.map(|score| score.to_string()).unwrap_or_default();
    let rows = marks.iter().map(|mark| {
        let (person, typed) = (&mark.student.person, &mark.student.typed);
        let copies = mark.copy_groups.iter().map(|group| say!(lang, "copy-group", number = group));
        let files = mark.student.inherited.as_ref().map(|earlier| earlier.files.clone());
        let files =
            files.unwrap_or_else(|| say::list(mark.programs.iter().map(|one| &one.path), lang));
        let cells = [
            id_cell(person.id.as_deref().unwrap_or_default()),
            id_cell(&person.name),
            text(mark.score()),
            typed_cell(&typed.comment),
            text(mark.checked),
            text_cell(&mark.reason(lang)),
            mark.verdict_text(lang),
            say::whole_list(copies, lang),
            text_cell(&files),
            mark.student.number.to_string(),
        ];
        let own = class
            .own_columns
            .iter()
            .map(|heading| typed.cells.get(heading).map_or("", |cell| cell));
        cells.into_iter().chain(own.map(typed_cell)).collect()
    });
    table::write(headings, rows)
}

/// Takes in what was typed, and gives the students whose rows were deleted.
pub(super) fn read(path: &Path, class: &mut Class) -> Result<HashSet<Number>, Problem> {
    let Some(sheet) = Sheet::read(path, "column-score")? else { return Ok(HashSet::new()) };
    let (score, checked) = (sheet.column("column-score")?, sheet.column("column-checked")?);
    let (key, comment) = (sheet.column("column-key")?, sheet.find("column-comment"));
    let (own, columns) = (sheet.own_columns(&COLUMNS), person_columns(&sheet)?);
    let everyone = Index::of(class.students.iter().map(|student| &student.person).enumerate());
    let (places, mut seen) = (class.places(), HashSet::new());
    for row in &sheet.rows {
        let person = person(row, columns);
        let refuse = |key: &str| {
            Problem::Unusable(text!(
                key,
                path = shown(path),
                row = row.line,
                name = quote(&person.title())
            ))
        };
        let place = match number(row, key).and_then(|number| places.get(&number)) {
            Some(&place) if may_be(&person, &class.students[place].person) => place,
            Some(_) => return Err(refuse("sheet-other-student")),
            None if is_no_student(&person) => continue,
            None => match (person.id.as_deref(), everyone.named(&person.name)) {
                (Some(id), _) if is_rounded(id) => {
                    return Err(RosterError::RoundedId(row.line, id.into()).about(path));
                }
                (Some(id), _) => everyone.with_id(id),
                (None, namesakes) => namesakes
                    .iter()
                    .find(|place| !seen.contains(*place))
                    .or(namesakes.first())
                    .copied(),
            }
            .unwrap_or_else(|| class.add_student(person.clone(), Origin::Marks)),
        };
        if !seen.insert(place) {
            return Err(refuse("sheet-twice"));
        }
        let (typed, given) = (&mut class.students[place].typed, read_score(&sheet, row, score)?);
        if given != typed.score {
            (typed.score, typed.for_work) =
                (given.filter(|_| given != Score::read(cell(row, checked))), None);
        }
        if let Some(comment) = comment {
            typed.comment = typed_text(cell(row, comment));
        }
        read_own_cells(row, &own, typed);
    }
    class.own_columns = own.into_iter().map(|(_, heading)| heading).collect();
    let deleted = places
        .into_iter()
        .filter(|(number, at)| *number <= class.last_listed && !seen.contains(at));
    Ok(deleted.map(|(number, _)| number).collect())
}

pub(super) fn person_columns(sheet: &Sheet) -> Result<[usize; 2], Problem> {
    Ok([sheet.column("column-id")?, sheet.column("column-name")?])
}

pub(super) fn person(row: &Row, columns: [usize; 2]) -> Person {
    let [id, name] = columns.map(|column| content(cell(row, column)));
    Person { id: Some(id).filter(|id| !id.is_empty()), name, ..Person::default() }
}

/// The teacher may have put an average below the students.
pub(super) fn is_no_student(row: &Person) -> bool {
    [row.id.as_deref().unwrap_or_default(), &row.name].iter().all(|cell| is_aside(cell))
}

pub(super) fn read_score(
    sheet: &Sheet,
    row: &Row,
    column: usize,
) -> Result<Option<Score>, Problem> {
    match cell(row, column) {
        "" => Ok(None),
        text => Score::read(text).map(Some).ok_or_else(|| {
            Problem::Unusable(text!(
                "sheet-score",
                path = shown(sheet.path),
                row = row.line,
                cell = quote(text)
            ))
        }),
    }
}

pub(super) fn read_own_cells(row: &Row, own: &[(usize, String)], typed: &mut Typed) {
    let cells =
        own.iter().map(|(column, heading)| (heading.clone(), typed_text(cell(row, *column))));
    typed.cells = cells.filter(|(_, text)| !text.is_empty()).collect();
}

/// Whether a row can be that of the student whose key it has. A spreadsheet rounds long IDs, reads
/// some names as numbers, and writes `?` for what its code page lacks.
fn may_be(row: &Person, student: &Person) -> bool {
    let ids = row.id.as_deref().zip(student.id.as_deref()).filter(|(id, _)| !is_rounded(id));
    let is_legible = !row.name.contains('?') && student.name.contains(char::is_alphabetic);
    let names_agree = is_legible.then(|| {
        fold(&row.name) == fold(&content(&smartnim_game::frontend::escape(&student.name)))
    });
    let ids_agree = ids.map(|(one, other)| id_key(one) == id_key(other));
    // Either may have been corrected, but not both.
    ids_agree.max(names_agree) != Some(false)
}
