//! What goes back to the course site: its own sheet with the grades, and Moodle's zip of feedback.

use std::collections::HashSet;
use std::io::{Cursor, Write};

use lazy_regex::regex;
use smartnim_files::{Dialect, Table};
use smartnim_game::Lang;
use smartnim_game::frontend::{escape, quote, say};
use smartnim_judge::Text;
use zip::write::SimpleFileOptions;

use super::Content;
use crate::class::{Class, HandIn, Origin, Site};
use crate::feedback::Score;
use crate::files::safe_name;
use crate::marks::Mark;
use crate::names::fold;
use crate::report::pages::student_page;
use crate::roster::site_sheet::{GradeColumn, SiteSheet};

/// The column of the site's sheet that takes the grades and its maximum, or why there is none.
/// Without a site's sheet there is nothing to choose.
pub(crate) fn grade_column(class: &Class) -> Option<Result<(GradeColumn, Score), Text>> {
    let table = Table::read(&class.site_sheet).ok()?;
    let sheet = SiteSheet::of(&table)?;
    let heading = |grades: &GradeColumn| sheet.cell(0, grades.column);
    let chosen = |grades: &&GradeColumn| {
        let is_named =
            |name: &String| name.trim() == heading(grades) || fold(name) == fold(&grades.title);
        class.grade_column.as_ref().is_none_or(is_named)
    };
    let choices = |lang| {
        say::whole_list(
            sheet.grades.iter().map(|one| format!("\"{}\"", escape(heading(one)))),
            lang,
        )
    };
    Some(match (&Vec::from_iter(sheet.grades.iter().filter(chosen))[..], &class.grade_column) {
        ([grades], _) => {
            match Score::read(&grades.maximum).filter(|maximum| *maximum > Score::ZERO) {
                Some(maximum) => Ok(((*grades).clone(), maximum)),
                None => Err(text!("upload-no-maximum", title = escape(&grades.title))),
            }
        }
        _ if sheet.grades.is_empty() => Err(text!("upload-no-column")),
        ([], Some(name)) => Err(Text::new(|lang| {
            say!(lang, "upload-unknown", title = quote(name), choices = choices(lang))
        })),
        _ => Err(Text::new(|lang| say!(lang, "upload-choose", choices = choices(lang)))),
    })
}

pub(super) fn grades<'a>(class: &'a Class, marks: &'a [Mark]) -> Option<Content<'a>> {
    let (grades, maximum) = grade_column(class)?.ok()?;
    let table = Table::read(&class.site_sheet).ok()?;
    let (sheet, dialect) = (SiteSheet::of(&table)?, table.dialect.unwrap_or(Dialect::SPREADSHEET));
    let has_decimal_comma =
        grades.maximum.contains(',') || dialect.delimiter == b';' && !grades.maximum.contains('.');
    let mut rows: Vec<Vec<String>> = sheet.rows.iter().map(|row| row.cells.clone()).collect();
    let width = rows[0].len();
    for mark in marks {
        let Some(cells) = mark.student.sheet_row.and_then(|row| rows.get_mut(row)) else {
            continue;
        };
        cells.resize(cells.len().max(width), String::new());
        let (typed, cell) = (&mark.student.typed, &mut cells[grades.column]);
        // The site knows better why a student has handed in nothing, or is excused.
        let is_settled = cell.trim().eq_ignore_ascii_case("EX")
            || mark.verdict.is_none() && !cell.trim().is_empty();
        if let Some(score) = typed.score.or(mark.checked.filter(|_| !is_settled)) {
            let grade = score.scaled(class.points.full(), maximum).to_string();
            *cell = if has_decimal_comma { grade.replace('.', ",") } else { grade };
        }
        if let Some(column) = sheet.comment.filter(|_| !typed.comment.is_empty()) {
            cells[column].clone_from(&typed.comment);
        }
    }
    Some(Box::new(move || dialect.write(&rows)))
}

/// Moodle looks a number up among its students, so a group's number would reach a stranger.
fn moodle_number<'a>(mark: &Mark<'a>) -> Option<&'a str> {
    let is_group = regex!(r"(?i)group|gruppe|grupo|team|[eé]quip|[组組队隊]|\d");
    if mark.student.sheet_row.is_some()
        && let Some(number) = mark.student.person.key_at(Site::Moodle)
    {
        return Some(number);
    }
    let own =
        mark.work.iter().filter(|work| work.typed_owners.is_none() && !work.ownership.is_open);
    let is_known = mark.student.origin == Origin::Roster || mark.student.person.id.is_some();
    let is_person = |work: &&&HandIn| is_known || !is_group.is_match(&work.claim.wording);
    own.filter(is_person)
        .find_map(|work| work.claim.people.first()?.key_at(Site::Moodle))
        .filter(|key| key.parse::<u64>().is_ok())
}

pub(super) fn feedback<'a>(class: &'a Class, marks: &'a [Mark], lang: Lang) -> Option<Content<'a>> {
    class.hand_ins.iter().find(|hand_in| hand_in.claim.site == Site::Moodle)?;
    Some(Box::new(move || {
        let (mut zip, mut numbers) = (zip::ZipWriter::new(Cursor::new(Vec::new())), HashSet::new());
        for mark in
            marks.iter().filter(|mark| mark.verdict.is_some() || !mark.student.typed.is_empty())
        {
            let Some(number) = moodle_number(mark).filter(|number| numbers.insert(*number)) else {
                continue;
            };
            let name = safe_name(&format!("{} ", mark.student.person.name)).replace('_', " ");
            let name = Some(name.trim_matches([' ', '.', '~']))
                .filter(|name| !name.is_empty())
                .unwrap_or(number);
            zip.start_file(
                format!("{name}_{number}_assignsubmission_file_/feedback.html"),
                SimpleFileOptions::default(),
            )?;
            zip.write_all(student_page(mark, &class.points, lang).as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    }))
}
