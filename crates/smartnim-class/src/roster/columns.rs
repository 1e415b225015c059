//! Finds the students in a sheet, among its titles, other columns and signatures.

use lazy_regex::{regex, regex_captures};

use super::{RosterError, Sheet};
use crate::class::Person;
use crate::names::{fold, is_rounded};

/// What a column holds. Where several could give the ID or the name, the first here does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    StudentId,
    /// A bare "ID", which beside a student ID is only a site's own number.
    OtherId,
    Name,
    /// A bare "Student", which beside a name may be anything.
    OtherName,
    GivenName,
    Surname,
    Login,
}

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        let without_aside = regex!(r"\(.*\)").replace(cell, "");
        let heading = fold(&without_aside);
        let patterns = [
            (
                Self::StudentId,
                regex!(
                    r"^(?:(?:学生|工号)?(?:学号|學號)(?:工号|账号|studentid|id)?|学工号|学籍号|学生编号|(?:student|stu|matric\w*|roll|registration)(?:id|no|num|number)(?:number|学号)?|idnumber|idnummer|sisuserid|orgdefinedid|sid)$"
                ),
            ),
            (Self::OtherId, regex!(r"^(?:id|userid|identifier|考号|编号)$")),
            (
                Self::Name,
                regex!(
                    r"^(?:(?:学生|學生|真实)?姓名(?:name)?|(?:full|student|stu)?names?(?:姓名)?)$"
                ),
            ),
            (Self::OtherName, regex!(r"^(?:students?|学生)$")),
            (Self::GivenName, regex!(r"^(?:(?:first|given|fore)names?|first|名|名字)$")),
            (Self::Surname, regex!(r"^(?:(?:last|family|sur)name|last|姓|姓氏)$")),
            (
                Self::Login,
                regex!(
                    r"^(?:github(?:user|username|login)?|username|(?:sis)?login(?:id)?|netid|email(?:address)?|用户名|账号|(?:电子)?邮箱)$"
                ),
            ),
        ];
        patterns.into_iter().find(|(_, pattern)| pattern.is_match(&heading)).map(|it| it.0)
    }
}

/// The columns of one list. A sheet for printing may have several lists side by side.
#[derive(Debug, Default)]
struct List {
    columns: Vec<(usize, Heading)>,
}

impl List {
    fn headed(row: &[String]) -> Vec<Self> {
        let mut lists: Vec<Self> = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            let Some(heading) = Heading::of(cell) else { continue };
            let is_repeated = |list: &Self| {
                list.columns.first().is_some_and(|first| fold(&row[first.0]) == fold(cell))
            };
            match lists.last_mut() {
                Some(list) if !is_repeated(list) => list.columns.push((column, heading)),
                _ => lists.push(Self { columns: vec![(column, heading)] }),
            }
        }
        lists
    }

    /// Without headings, the IDs are the longest numbers and the names the first words that vary.
    fn guessed(sheet: &Sheet) -> Self {
        let width = sheet.values().map(Vec::len).max().unwrap_or(0);
        let distinct = |column: usize, fits: fn(&str) -> bool| {
            let cells = sheet.values().filter_map(|row| row.get(column)).filter(|it| fits(it));
            let cells: std::collections::BTreeSet<&String> = cells.collect();
            (2 * cells.len() > sheet.len()).then_some(cells)
        };
        let ids = (0..width).rev().filter_map(|column| {
            let ids = distinct(column, |it| regex!(r"^[A-Za-z]{0,3}\d[\w.,+]*$").is_match(it))?;
            Some((column, ids.iter().map(|id| id.len()).min()))
        });
        let ids = ids.max_by_key(|(_, length)| *length).map(|it| (it.0, Heading::StudentId));
        let names = (0..width).find(|column| {
            distinct(*column, |it| regex!(r"^[\p{L} .,'·-]{1,60}$").is_match(it)).is_some()
        });
        Self { columns: ids.into_iter().chain(names.map(|it| (it, Heading::Name))).collect() }
    }

    fn has(&self, heading: Heading) -> bool {
        self.columns.iter().any(|column| column.1 == heading)
    }

    fn cells<'a>(&self, row: &'a [String], heading: Heading) -> impl Iterator<Item = &'a str> {
        let columns = self.columns.iter().filter(move |column| column.1 == heading);
        columns.filter_map(|it| row.get(it.0)).map(String::as_str).filter(|it| !it.is_empty())
    }

    fn member(&self, number: usize, row: &[String]) -> Result<Option<Person>, RosterError> {
        let cell = |heading: Heading| self.cells(row, heading).next();
        let id_heading =
            if self.has(Heading::StudentId) { Heading::StudentId } else { Heading::OtherId };
        let mut name = match (cell(Heading::GivenName), cell(Heading::Surname)) {
            (Some(given), Some(surname)) => Some(Person::full_name(given, surname)),
            (None, Some(surname)) => cell(Heading::Name).map(|given| format!("{given} {surname}")),
            (given, None) => given.map(str::to_owned),
        };
        if !self.has(Heading::Surname) || name.is_none() {
            let whole = cell(Heading::Name).or(cell(Heading::OtherName));
            name = whole.or(cell(Heading::Surname)).map(str::to_owned).or(name);
        }
        let id = match cell(id_heading).filter(|id| !is_placeholder(id)) {
            Some(id) if is_rounded(id) => {
                return Err(RosterError::RoundedId(number, id.to_owned()));
            }
            Some(id) if is_aside(id) => return Ok(None),
            // An "identifier" is whatever the teacher typed, often a name.
            Some(id) if !id.contains(|sign: char| sign.is_ascii_digit()) && name.is_none() => {
                let has_names = self.has(Heading::Name) && id_heading == Heading::StudentId;
                name = (!has_names).then(|| id.to_owned());
                None
            }
            id => id.map(plain_id),
        };
        let has_real_id =
            id.as_ref().is_some_and(|id| id.bytes().filter(u8::is_ascii_digit).count() > 5);
        if !has_real_id && name.as_deref().is_some_and(is_aside) || id.is_none() && name.is_none() {
            return Ok(None);
        }
        let logins = self.cells(row, Heading::Login).filter_map(|it| it.split('@').next());
        let (name, logins) = (name.map(plain_name), logins.map(str::to_owned).collect());
        Ok(Some(Person { id, name: name.unwrap_or_default(), logins, ..Person::default() }))
    }
}

/// Whether a cell belongs to a total, a signature or a site's own row, and to no student.
pub(crate) fn is_aside(cell: &str) -> bool {
    regex!(
        r"(?i)^(?:合计|总计|小计|平均|人数|共 ?\d|备注|说明|注:|任课|教师|制表|打印|第 ?\d+ ?页|#|(?:totals?|average|mean|count|sum|notes?|source|page|points possible|student, test|test student)\b[^\p{L}]*$)|:|^[^\p{L}\d]*$"
    )
    .is_match(cell)
}

/// What an export writes where a student has no ID.
fn is_placeholder(id: &str) -> bool {
    regex!(r"(?i)^(?:n/?a|nan|inf|null|none|暂?无)$").is_match(id)
}

/// An ID without the decimals and the groups of thousands that a number format gives it.
pub(super) fn plain_id(id: &str) -> String {
    match regex_captures!(r"^(\d{1,3}(?:[,. ']\d{3})+|\d+)(?:[.,]0{1,2})?$", id) {
        Some((_, number)) => number.chars().filter(char::is_ascii_digit).collect(),
        None => id.to_owned(),
    }
}

/// Chinese lists pad a name of two characters with spaces, and mark some names with a star.
fn plain_name(name: String) -> String {
    let name = name.trim_matches(['*', ' ']);
    if regex!(r"^[\p{Han} ]+$").is_match(name) { name.replace(' ', "") } else { name.to_owned() }
}

/// The students of every sheet with headings, or else of the first sheet that has any.
pub(super) fn members(sheets: &[Sheet]) -> Result<Vec<Person>, RosterError> {
    let mut members = Vec::new();
    for sheet in sheets {
        members.extend(under_headings(sheet)?);
    }
    let has_headings = |sheet: &Sheet| sheet.values().flatten().any(|it| Heading::of(it).is_some());
    for sheet in sheets.iter().filter(|sheet| !has_headings(sheet)) {
        if members.is_empty() {
            let list = List::guessed(sheet);
            for (number, row) in sheet {
                members.extend(list.member(*number, row)?);
            }
            // What has no ID among rows that have one is a title or unknown headings.
            let has_id = |member: &Person| member.id.iter().any(|id| id.contains(char::is_numeric));
            members.retain(|member| has_id(member) || !list.has(Heading::StudentId));
        }
    }
    Ok(members)
}

/// The heading row is the one with the most headings. It may come again on each printed page.
fn under_headings(sheet: &Sheet) -> Result<Vec<Person>, RosterError> {
    let count = |row: &[String]| row.iter().filter_map(|cell| Heading::of(cell)).count();
    let top = sheet.iter().take(30).collect::<Vec<_>>();
    let Some((first, row)) = top.into_iter().rev().max_by_key(|(_, row)| count(row)) else {
        return Ok(Vec::new());
    };
    let mut lists = List::headed(row);
    if let [list] = &mut lists[..] {
        // One heading may be known and the other not, as in "Matrikelnummer, Name".
        let rows = sheet.range(first + 1..).map(|(number, row)| (*number, row.clone())).collect();
        for (column, heading) in List::guessed(&rows).columns {
            let is_lacking = match heading {
                Heading::StudentId => {
                    let is_long = |row: &Vec<String>| row.get(column).is_none_or(|it| it.len() > 4);
                    !list.has(heading) && !list.has(Heading::OtherId) && rows.values().any(is_long)
                }
                _ => list.columns.iter().all(|it| it.1 == Heading::StudentId),
            };
            if is_lacking && list.columns.iter().all(|it| it.0 != column) {
                list.columns.push((column, heading));
            }
        }
    }
    let mut members = Vec::new();
    for list in &lists {
        for (number, cells) in sheet.range(first + 1..) {
            let is_heading = |(column, heading): &(usize, Heading)| {
                cells.get(*column).and_then(|cell| Heading::of(cell)) == Some(*heading)
            };
            if !list.columns.iter().any(is_heading) {
                members.extend(list.member(*number, cells)?);
            }
        }
    }
    Ok(members)
}
