//! The sheets of grades that Moodle, Canvas, Brightspace and Blackboard export and take back.
//!
//! Sites translate their headings, so each is known by its shape wherever that is enough.

use lazy_regex::{regex, regex_captures};
use smartnim_files::{Row, Table};

use super::columns::{Heading, plain_id};
use super::{RosterError, content};
use crate::class::{Account, Person, Site};
use crate::feedback::Score;
use crate::names::{fold, is_rounded};

/// A column that takes one assignment's grades.
#[derive(Clone, Debug)]
pub(crate) struct GradeColumn {
    pub column: usize,
    /// The assignment's name, without what the site adds to it.
    pub title: String,
    /// The highest grade, as the sheet writes it.
    pub maximum: String,
}

#[derive(Debug, Default)]
pub(crate) struct SiteSheet<'a> {
    pub site: Site,
    /// The headings are the first.
    pub rows: &'a [Row],
    pub grades: Vec<GradeColumn>,
    pub comment: Option<usize>,
    /// When the student last handed something in.
    submitted: Option<usize>,
    account: Option<usize>,
    id: Option<usize>,
    name: Option<usize>,
    given_name: Option<usize>,
    family_name: Option<usize>,
    group: Option<usize>,
    logins: Vec<usize>,
}

impl<'a> SiteSheet<'a> {
    pub fn of(table: &'a Table) -> Option<Self> {
        let rows = table.sheets.first().filter(|rows| rows.len() > 1)?;
        let readers = [Self::canvas, Self::brightspace, Self::blackboard, Self::moodle];
        readers.into_iter().find_map(|read| read(Self { rows, ..Self::default() }))
    }

    pub fn cell(&self, row: usize, column: usize) -> &'a str {
        self.rows.get(row).and_then(|row| row.cells.get(column)).map_or("", |cell| cell.trim())
    }

    fn headings(&self) -> impl DoubleEndedIterator<Item = (usize, &'a str)> + use<'a> {
        self.rows[0].cells.iter().map(|cell| cell.trim()).enumerate()
    }

    fn headed(&self, names: &[&str]) -> Option<usize> {
        self.headings().find(|(_, cell)| names.contains(&&*fold(cell))).map(|(column, _)| column)
    }

    fn canvas(mut self) -> Option<Self> {
        let (account, login) = (self.headed(&["id"])?, self.headed(&["sisloginid"])?);
        self.name = self.headed(&["student"]).or((account == 1).then_some(0));
        (self.family_name, self.given_name) =
            (self.headed(&["lastname"]), self.headed(&["firstname"]));
        // The row of points possible is one of those above the students.
        let above = (1..self.rows.len()).take_while(|row| self.cell(*row, account).is_empty());
        let grades = self.headings().filter_map(|(column, heading)| {
            let (_, title) = regex_captures!(r"^(.+) \(\d+\)$", heading)?;
            let mut cells = above.clone().map(|row| self.cell(row, column));
            let maximum = cells.find(|cell| Score::read(cell).is_some()).unwrap_or_default();
            Some(GradeColumn { column, title: title.to_owned(), maximum: maximum.to_owned() })
        });
        let (grades, id) = (grades.collect(), self.headed(&["sisuserid"]));
        Some(Self {
            site: Site::Canvas,
            grades,
            id,
            account: Some(account),
            logins: vec![login],
            ..self
        })
    }

    fn brightspace(self) -> Option<Self> {
        let (id, login) = (self.headed(&["orgdefinedid"]), self.headed(&["username"]));
        id.or(self.headed(&["endoflineindicator"]).and(login))?;
        let grades = self.headings().filter_map(|(column, heading)| {
            let (_, title, maximum) =
                regex_captures!(r"^(.+) Points Grade(?:.*MaxPoints:([\d.,]+))?", heading)?;
            Some(GradeColumn { column, title: title.to_owned(), maximum: maximum.to_owned() })
        });
        Some(Self {
            site: Site::Brightspace,
            grades: grades.collect(),
            id,
            given_name: self.headed(&["firstname"]),
            family_name: self.headed(&["lastname"]),
            logins: login.into_iter().chain(self.headed(&["email"])).collect(),
            ..self
        })
    }

    fn blackboard(self) -> Option<Self> {
        let grades = self.headings().filter_map(|(column, heading)| {
            let (_, title, maximum) =
                regex_captures!(r"^(.+?) ?\[[^\[\d]*([\d.,]*)[^\[]*\] ?\|\d+$", heading)?;
            Some(GradeColumn { column, title: title.to_owned(), maximum: maximum.to_owned() })
        });
        let grades: Vec<GradeColumn> = grades.collect();
        let id = Some(3).filter(|_| grades.first().is_some_and(|first| first.column > 3));
        let (family_name, given_name, logins) = (Some(0), Some(1), vec![2]);
        (grades.first()?.column > 2).then_some(Self {
            site: Site::Blackboard,
            grades,
            id,
            family_name,
            given_name,
            logins,
            ..self
        })
    }

    /// The first column is a word and a number, and the grade stands before its maximum.
    fn moodle(mut self) -> Option<Self> {
        let word =
            |row: usize| regex_captures!(r"^(\D{3,})\d+$", self.cell(row, 0)).map(|found| found.1);
        let participant = word(1)?;
        // The teacher may have put a total below the students.
        let students = (1..self.rows.len()).take_while(|row| word(*row) == Some(participant));
        self.rows = Some(&self.rows[..=students.count()])
            .filter(|rows| 2 * rows.len() > self.rows.len())?;
        let is_id = |heading: &str| Heading::of(heading) == Some(Heading::StudentId);
        let width = self.rows[0].cells.len();
        let maximum = (3..width.saturating_sub(2)).rev().find(|&column| {
            let first = self.cell(1, column);
            Score::read(first).is_some()
                && !is_id(self.cell(0, column))
                && (2..self.rows.len()).all(|row| self.cell(row, column) == first)
        });
        let has_decimals = maximum.is_some_and(|column| self.cell(1, column).contains(['.', ',']));
        // A school's own IDs may begin with capitals.
        let is_word = participant.contains(|sign: char| !sign.is_ascii_uppercase());
        if !(is_participant(participant) || has_decimals && is_word) {
            return None;
        }
        self.grades.extend(maximum.map(|column| GradeColumn {
            column: column - 1,
            title: self.cell(0, column - 1).to_owned(),
            maximum: self.cell(1, column).to_owned(),
        }));
        let is_blind = maximum == Some(3)
            || self.headed(&["status", "状态", "狀態", "statut", "estado"]) == Some(1);
        let comments = regex!(r"(?i)^[^(（]*(?:feedback|[ck]omm?ent|评语|評語|反馈|回饋)[^(（]*$");
        let is_address = |column: &usize| regex!(r"^\S+@\S+$").is_match(self.cell(1, *column));
        Some(Self {
            site: Site::Moodle,
            comment: Some(width - 1).filter(|last| comments.is_match(self.cell(0, *last))),
            submitted: maximum.map(|column| column + 2),
            account: Some(0),
            id: self
                .headings()
                .skip(1)
                .find(|(_, heading)| is_id(heading))
                .map(|(column, _)| column),
            name: Some(usize::from(!is_blind)),
            group: self
                .headed(&["group", "gruppe", "groupe", "grupo", "小组", "分组", "组", "群組"]),
            // Under blind marking, the folders of a download are named as the first column is.
            logins: [0].into_iter().chain((1..maximum.unwrap_or(width)).find(is_address)).collect(),
            ..self
        })
    }

    /// The places among `rows` of those who are said to have handed something in.
    pub fn submitted(&self) -> impl Iterator<Item = usize> {
        let is_dated = |cell: &str| cell.contains(|sign: char| sign.is_ascii_digit());
        (1..self.rows.len())
            .filter(move |row| self.submitted.is_some_and(|at| is_dated(self.cell(*row, at))))
    }

    /// Each student, with the place among `rows`.
    pub fn members(&self) -> Result<Vec<(usize, Person)>, RosterError> {
        let mut members = Vec::new();
        for row in 1..self.rows.len() {
            // Brightspace puts `#` before IDs and user names.
            let cell = |column: Option<usize>| {
                let cell = content(self.cell(row, column?).trim_start_matches('#'));
                (!cell.is_empty()).then_some(cell)
            };
            let id = cell(self.id);
            if let Some(id) = id.as_ref().filter(|id| is_rounded(id)) {
                return Err(RosterError::RoundedId(self.rows[row].line, id.clone()));
            }
            let [given, family] =
                [self.given_name, self.family_name].map(|at| cell(at).unwrap_or_default());
            let logins = self.logins.iter().filter_map(|column| cell(Some(*column)));
            let logins: Vec<String> =
                logins.filter_map(|login| Some(login.split('@').next()?.into())).collect();
            let mut name = cell(self.name).unwrap_or_else(|| Person::full_name(&given, &family));
            if name.is_empty() && id.is_none() {
                name = logins.concat();
            }
            let key = cell(self.account)
                .map(|cell| cell.replace(|sign: char| !sign.is_ascii_digit(), ""));
            let is_test_student = self.site == Site::Canvas
                && id.is_none()
                && (name == "Student, Test"
                    || regex!("^[0-9a-f]{16,}$").is_match(&logins.concat()));
            if is_test_student
                || key.is_some() != self.account.is_some()
                || name.is_empty() && id.is_none()
            {
                continue;
            }
            let (id, account) =
                (id.as_deref().map(plain_id), key.map(|key| Account { site: self.site, key }));
            members.push((row, Person { id, name, logins, account, group: cell(self.group) }));
        }
        Ok(members)
    }
}

/// Whether this is Moodle's word for a student without a name.
pub(crate) fn is_participant(word: &str) -> bool {
    regex!("^(?:participante?|teilnehmer(?:in)?|参与者|參與者)$").is_match(&fold(word))
}
