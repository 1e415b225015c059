//! The teacher's list of students.

mod columns;
mod lookup;
mod sheet;
#[cfg(test)]
mod tests;
mod text;
mod workbook;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::words::{fold, id_key};
pub(crate) use lookup::Mentions;
use sheet::Book;
pub(crate) use sheet::{LARGEST_MIB, MOST_CELLS, MOST_ROWS};
use smartnim_files::{is_workbook, text as decode};

/// Far more than any class, so the file is something else.
pub(crate) const MOST_STUDENTS: usize = 10_000;

/// One student on the roster, with an ID or a name or both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Member {
    pub id: Option<String>,
    pub name: Option<String>,
    /// User names by which a site may know the student.
    pub logins: Vec<String>,
    /// The course site's own number for the student, which tells namesakes apart.
    pub account: Option<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Roster {
    pub members: Vec<Member>,
    index: lookup::Index,
}

/// Why a roster cannot be used.
#[derive(Debug)]
pub enum RosterError {
    /// The file could not be read.
    Io(io::Error),
    /// It is past a limit of bytes, rows, cells or students.
    TooLarge,
    /// It is neither a table in text nor a workbook.
    NotATable,
    /// No column holds IDs or names.
    NoStudents,
    /// A spreadsheet has rounded the ID in this row, as in `2.02301E+11`.
    RoundedId(usize, String),
    /// Two names have this ID.
    RepeatedId(String),
}

impl Roster {
    pub fn read(path: &Path) -> Result<Self, RosterError> {
        let mut bytes = Vec::new();
        let file = File::open(path).map_err(RosterError::Io)?;
        file.take((LARGEST_MIB << 20) + 1).read_to_end(&mut bytes).map_err(RosterError::Io)?;
        Self::from_bytes(&bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RosterError> {
        if bytes.len() as u64 > LARGEST_MIB << 20 {
            return Err(RosterError::TooLarge);
        }
        let mut book = Book::default();
        if is_workbook(bytes) {
            workbook::read(bytes, &mut book)?;
        } else {
            text::read(&decode(bytes), &mut book)?;
        }
        Self::of(columns::members(&book.sheets)?)
    }

    /// A student who is listed twice, as on two sheets of a workbook, is kept once.
    pub fn of(listed: Vec<Member>) -> Result<Self, RosterError> {
        if listed.len() > MOST_STUDENTS {
            return Err(RosterError::TooLarge);
        }
        let mut names_by_id = std::collections::HashMap::new();
        let mut members = Vec::new();
        for member in listed {
            if let Some(id) = &member.id {
                let name = member.name.as_deref().map(fold);
                match names_by_id.insert(id_key(id), name.clone()) {
                    None => {}
                    Some(earlier) if earlier == name || name.is_none() => continue,
                    Some(_) => return Err(RosterError::RepeatedId(id.clone())),
                }
            }
            members.push(member);
        }
        if members.is_empty() {
            return Err(RosterError::NoStudents);
        }
        Ok(Self { index: lookup::Index::of(&members), members })
    }
}
