//! The teacher's list of students, which may be a course site's own sheet of grades.

mod columns;
mod index;
pub(crate) mod site_sheet;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use columns::is_aside;
pub(crate) use index::Index;
use lazy_regex::{regex, regex_captures};
use site_sheet::SiteSheet;
use smartnim_files::{LARGEST_MIB, MOST_CELLS, MOST_ROWS, Row, Table, TableError};
use smartnim_game::frontend::quote;

use crate::class::{Class, Origin, Person};
use crate::names::{fold, id_key, tidy};
use crate::problem::{Problem, shown};

/// Far more than any class, so the file is something else.
const MOST_STUDENTS: usize = 10_000;
/// Cells further to the right hold marks or attendance.
const MOST_COLUMNS: usize = 256;
/// A cell of more bytes is a comment, and no ID or name.
const LONGEST_CELL: usize = 1_000;

/// Tidied cells, by the number that a spreadsheet shows beside their row.
type Sheet = BTreeMap<usize, Vec<String>>;

#[derive(Debug, Default)]
pub(crate) struct Roster {
    /// Each student, and the row in a site's own sheet.
    pub members: Vec<(Person, Option<usize>)>,
    /// The file, if it is a site's own sheet.
    site_sheet: Vec<u8>,
    /// The rows of that sheet whose students have handed something in.
    submitted: HashSet<usize>,
}

#[derive(Debug)]
pub(crate) enum RosterError {
    Table(TableError),
    UnclearEncoding,
    NoStudents,
    /// The row, and what a spreadsheet has left of its ID.
    RoundedId(usize, String),
    /// Two names have this ID.
    RepeatedId(String),
}

impl RosterError {
    pub fn about(self, file: &Path) -> Problem {
        let path = shown(file);
        Problem::Unusable(match self {
            Self::Table(TableError::TooLarge) => text!(
                "table-large",
                path = path,
                mebibytes = LARGEST_MIB,
                students = MOST_STUDENTS,
                rows = MOST_ROWS,
                cells = MOST_CELLS
            ),
            Self::Table(TableError::NotATable) => text!("table-unreadable", path = path),
            Self::Table(TableError::UnclosedQuote { line }) => {
                text!("table-quote", path = path, line = line)
            }
            Self::UnclearEncoding => text!("table-encoding", path = path),
            Self::NoStudents => text!("roster-no-students", path = path),
            Self::RoundedId(row, id) => {
                text!("id-rounded", path = path, row = row, id = quote(&id))
            }
            Self::RepeatedId(id) => text!("roster-repeated", path = path, id = quote(&id)),
        })
    }
}

/// A short table in Big5 or Windows-1251 may be valid GBK too, and is then read as that. Real GBK
/// has a known heading, or mostly the commonest characters, which form one block. It may also pass for
/// Western text, in which no word is all accents.
pub(crate) fn table(bytes: &[u8]) -> Result<Table, RosterError> {
    let table = Table::read(bytes).map_err(RosterError::Table)?;
    let mut cells = table.sheets.iter().flatten().flat_map(|row| &row.cells);
    let encoding = table.dialect.map_or("", |dialect| dialect.encoding.name());
    if encoding == "windows-1252" && cells.any(|cell| regex!(r"\b[À-ÿ]{3,}\b").is_match(cell)) {
        return Err(RosterError::UnclearEncoding);
    }
    if encoding == "GBK" && !cells.any(|cell| cell.contains("姓名")) {
        let (mut rest, mut common, mut rare) = (bytes.iter(), 0, 0);
        while let Some(first) = rest.find(|byte| !byte.is_ascii()) {
            let is_common =
                matches!((first, rest.next()), (0xa1 | 0xa3 | 0xb0..=0xd7, Some(0xa1..)));
            *(if is_common { &mut common } else { &mut rare }) += 1;
        }
        if 2 * rare > common {
            return Err(RosterError::UnclearEncoding);
        }
    }
    Ok(table)
}

/// Enough of a file for [`Table::read`] to read or to refuse it.
pub(crate) fn table_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take((LARGEST_MIB << 20) + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(Problem::reading(path))
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self, Problem> {
        Self::from_bytes(&table_bytes(path)?).map_err(|error| error.about(path))
    }

    /// A student who is listed twice, as on two sheets of a workbook, is kept once.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RosterError> {
        let table = table(bytes)?;
        let mut roster = Self::default();
        let listed: Vec<(Person, Option<usize>)> = match SiteSheet::of(&table) {
            Some(sheet) => {
                (roster.site_sheet, roster.submitted) =
                    (bytes.to_vec(), sheet.submitted().collect());
                sheet.members()?.into_iter().map(|(row, person)| (person, Some(row))).collect()
            }
            None => {
                let sheets = table.sheets.iter().map(|rows| sheet(rows, table.dialect.is_some()));
                let members = columns::members(&sheets.collect::<Vec<Sheet>>())?;
                members.into_iter().map(|person| (person, None)).collect()
            }
        };
        if listed.len() > MOST_STUDENTS {
            return Err(RosterError::Table(TableError::TooLarge));
        }
        let mut names_by_id: HashMap<String, String> = HashMap::new();
        for (person, row) in listed {
            if let Some(id) = &person.id {
                let name = fold(&person.name);
                match names_by_id.get(&id_key(id)) {
                    None => drop(names_by_id.insert(id_key(id), name)),
                    Some(earlier) if *earlier == name || name.is_empty() => continue,
                    Some(_) => return Err(RosterError::RepeatedId(id.clone())),
                }
            }
            roster.members.push((person, row));
        }
        if roster.members.is_empty() { Err(RosterError::NoStudents) } else { Ok(roster) }
    }

    /// Adds the students that are new to the class, and brings the others up to date.
    pub fn join(&self, class: &mut Class) {
        if !self.site_sheet.is_empty() {
            class.site_sheet.clone_from(&self.site_sheet);
            class.students.iter_mut().for_each(|student| student.sheet_row = None);
        }
        let (index, mut taken) = (Index::of_listed(class), HashSet::new());
        let known = self.members.iter().map(|(member, _)| {
            let may_be = |place: &&usize| {
                let Person { id, account, .. } = &class.students[**place].person;
                let ids = id.as_deref().zip(member.id.as_deref());
                let accounts = account.as_ref().zip(member.account.as_ref());
                ids.is_none() && accounts.is_none_or(|(one, other)| one.site != other.site)
            };
            let by_account =
                member.account.as_ref().and_then(|account| index.with_account(account));
            let by_id = member.id.as_deref().and_then(|id| index.with_id(id));
            // Namesakes that nothing else tells apart are taken in their order.
            let mut namesakes = index.named(&member.name).iter().filter(may_be);
            let place = by_id
                .or(by_account)
                .or_else(|| namesakes.find(|place| !taken.contains(*place)).copied());
            place.filter(|place| taken.insert(*place))
        });
        for (place, (member, row)) in known.collect::<Vec<_>>().into_iter().zip(&self.members) {
            let place = place.unwrap_or_else(|| class.add_student(member.clone(), Origin::Roster));
            let student = &mut class.students[place];
            let earlier = std::mem::replace(&mut student.person, member.clone());
            let person = &mut student.person;
            person.id = person.id.take().or(earlier.id);
            if person.account.is_none() && earlier.account.is_some() {
                (person.account, person.group) = (earlier.account, earlier.group);
                person.logins = earlier.logins;
            }
            if let Some(row) = row {
                student.has_submitted = self.submitted.contains(row);
            }
            (student.origin, student.sheet_row) = (Origin::Roster, row.or(student.sheet_row));
        }
    }
}

fn sheet(rows: &[Row], is_text: bool) -> Sheet {
    let is_typed =
        is_text && 2 * rows.iter().filter(|row| row.cells.len() > 1).count() < rows.len();
    let tidied = rows.iter().map(|row| {
        let cells: Vec<&str> = match &row.cells[..] {
            [line] if is_typed => typed_cells(line),
            cells => cells.iter().map(String::as_str).collect(),
        };
        (row.line, cells.into_iter().take(MOST_COLUMNS).map(content).collect::<Vec<String>>())
    });
    tidied.filter(|(_, cells)| cells.iter().any(|cell| !cell.is_empty())).collect()
}

/// In a list that was typed by hand, a single space may be part of a name.
fn typed_cells(line: &str) -> Vec<&str> {
    if line.contains('，') {
        return line.split('，').collect();
    }
    let cell = regex!(
        r"(?i)\S*\d\S*|\p{Han}\s{1,2}\p{Han}\b|(?:student )?id\b|\S*\p{Han}\S*|[^\s\d]+(?: [^\s\d]+\b\.?)*"
    );
    cell.find_iter(line).map(|found| found.as_str()).collect()
}

/// A cell as an ID or a name. It is empty where the cell holds a formula's error.
pub(crate) fn content(cell: &str) -> String {
    if cell.len() > LONGEST_CELL {
        return String::new();
    }
    let cell = tidy(cell).replace(['\u{200b}', '\u{feff}', '\0', '\u{1a}'], "");
    let cell = cell.split_whitespace().collect::<Vec<&str>>().join(" ");
    // These are the ways of making a spreadsheet keep an ID as it is.
    let cell = regex_captures!(r#"^="?([^"]*)"?$"#, &cell).map_or(cell.as_str(), |found| found.1);
    let cell = cell.trim_matches('"').trim_start_matches(['\'', '`']);
    let is_error = regex!(r"^#(?:N/A|[A-Z/0]+[!?])$").is_match(cell);
    if is_error { String::new() } else { cell.to_owned() }
}
