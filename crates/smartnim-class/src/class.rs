//! A class as plain data. The marks folder stores it, so a change here must still read every
//! sample in `tests/samples`.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use smartnim_judge::{Outcome, Text};

use crate::feedback::{Points, Score, SourceFile};
use crate::names::has_chinese;

/// Students and hand-ins are numbered in one series, and a number is never used again.
pub(crate) type Number = u32;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Class {
    /// Of the stored format.
    pub version: u32,
    pub last_number: Number,
    /// Everything up to this number has been in the sheets, so a lacking row was deleted.
    pub last_listed: Number,
    /// In the roster's order, and then in the order of their work.
    pub students: Vec<Student>,
    pub hand_ins: Vec<HandIn>,
    pub points: Points,
    /// The code that the teacher gave to the class.
    pub handout: Vec<SourceFile>,
    /// The roster's file, if it is a site's own sheet.
    pub site_sheet: Vec<u8>,
    pub grade_column: Option<String>,
    /// The headings of the columns that the teacher added to marks.csv.
    pub own_columns: Vec<String>,
    /// The pages and uploads in the folder that are smartnim's to replace.
    pub written: BTreeSet<String>,
}

impl Class {
    pub fn next_number(&mut self) -> Number {
        self.last_number += 1;
        self.last_number
    }

    /// Adds a student, and gives the place in `students`.
    pub fn add_student(&mut self, person: Person, origin: Origin) -> usize {
        let number = self.next_number();
        self.students.push(Student { number, person, origin, ..Student::default() });
        self.students.len() - 1
    }

    /// Each student's place in `students`.
    pub fn places(&self) -> HashMap<Number, usize> {
        self.students.iter().enumerate().map(|(place, student)| (student.number, place)).collect()
    }

    /// The hand-ins of each student, in the order of `students`.
    pub fn work_by_student(&self) -> Vec<Vec<&HandIn>> {
        let (places, mut work) = (self.places(), vec![Vec::new(); self.students.len()]);
        for hand_in in &self.hand_ins {
            for &place in hand_in.ownership.owners.iter().filter_map(|owner| places.get(owner)) {
                work[place].push(hand_in);
            }
        }
        work
    }

    pub fn has_roster(&self) -> bool {
        self.students.iter().any(|student| student.origin == Origin::Roster)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Site {
    Moodle,
    Canvas,
    Brightspace,
    Blackboard,
    Gradescope,
    /// Also 学习通, whose names are such as people make.
    #[default]
    ByHand,
}

/// What tells a student from all others at one site. It is never the school's ID.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Account {
    pub site: Site,
    pub key: String,
}

/// Someone, as far as a roster or the name of a file tells.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Person {
    /// The school's ID.
    pub id: Option<String>,
    /// Empty where only the ID is known.
    pub name: String,
    /// Other names by which a site may know the student.
    pub logins: Vec<String>,
    pub account: Option<Account>,
    pub group: Option<String>,
}

impl Person {
    pub fn at(site: Site, key: &str, name: &str) -> Self {
        let account = Some(Account { site, key: key.to_owned() });
        Self { name: name.to_owned(), account, ..Self::default() }
    }

    pub fn full_name(given: &str, family: &str) -> String {
        let is_family_first = has_chinese(family);
        let name =
            if is_family_first { format!("{family}{given}") } else { format!("{given} {family}") };
        name.trim().to_owned()
    }

    /// The ID and the name, as far as they are known.
    pub fn title(&self) -> String {
        format!("{} {}", self.id.as_deref().unwrap_or_default(), self.name).trim().to_owned()
    }

    /// The key of this person's account, if it is at that site.
    pub fn key_at(&self, site: Site) -> Option<&str> {
        let account = self.account.as_ref().filter(|account| account.site == site)?;
        Some(&account.key)
    }
}

/// How a student came into the class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    Roster,
    /// A row that the teacher added to marks.csv, or one of a folder without a version.
    Marks,
    /// Only a hand-in names the student, who goes when it is found to be someone else's.
    #[default]
    Work,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Student {
    pub number: Number,
    pub person: Person,
    pub origin: Origin,
    /// The [`Claim::key`] of the work that brought the student in.
    pub key: String,
    /// The student's row in [`Class::site_sheet`].
    pub sheet_row: Option<usize>,
    /// That sheet says that the student has handed something in.
    pub has_submitted: bool,
    pub typed: Typed,
    /// It stands until work by the student is checked again.
    pub inherited: Option<InheritedMark>,
}

/// What the teacher typed into a student's row of marks.csv.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Typed {
    pub score: Option<Score>,
    pub comment: String,
    /// The cells of the teacher's own columns, by heading.
    pub cells: BTreeMap<String, String>,
    /// The digest of the work that the score was given for, once that work is known.
    pub for_work: Option<String>,
}

impl Typed {
    pub fn is_empty(&self) -> bool {
        self.score.is_none() && self.comment.is_empty() && self.cells.is_empty()
    }
}

/// A result from a folder without a version, which kept its pages but not the work.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct InheritedMark {
    /// Its name in the JSON.
    pub verdict: String,
    pub score: Option<Score>,
    pub reason: String,
    /// The paths of the programs, as marks.csv listed them.
    pub files: String,
    /// The HTML of the student's page below the score.
    pub details: String,
}

/// A file, a folder or an archive that was handed in, or the loose files of one attempt.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HandIn {
    pub number: Number,
    /// As the teacher would write it.
    pub path: String,
    /// The same path from the root, or a site's own name for it. Later work with the same place
    /// replaces it.
    pub place: String,
    /// A digest of all its files, whatever they are called.
    pub content: String,
    pub claim: Claim,
    /// At least one.
    pub programs: Vec<Program>,
    /// The names of the files that are no part of a program.
    pub other_files: Vec<String>,
    /// Some of its versions were left unchecked.
    pub has_more_versions: bool,
    /// The game that it was held to.
    pub rules: String,
    /// The students that the teacher named in work.csv. With none, the work is set aside.
    pub typed_owners: Option<Vec<Number>>,
    pub ownership: Ownership,
}

/// What the name of a hand-in says about it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Claim {
    pub site: Site,
    /// One person, unless the site lists a group's members.
    pub people: Vec<Person>,
    /// The name as it was written, in which the roster's IDs and names are sought.
    pub wording: String,
    /// The same for all of one person's work, as far as the names alone tell.
    pub key: String,
    /// The name says only what the work is, as `nim.py` does.
    pub is_nameless: bool,
    pub is_late: bool,
    pub doubts: Vec<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Doubt {
    /// It lies in the work of another student, at this path.
    InsideOthersWork(String),
    /// It is one of several in this folder, which may all be one student's.
    MayBeOneStudent(String),
    SeveralIds,
    /// It lies loose among others' work, and was given this file, which names nobody.
    Borrows(String),
    /// It was not given this file, which may be a classmate's.
    Lacks(String),
}

/// Whose a hand-in is.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ownership {
    /// Work whose owner is open has a stand-in here, so that it gets a row and a page.
    pub owners: Vec<Number>,
    pub is_open: bool,
    /// The owners by its name alone, as work.csv shows them.
    #[serde(skip)]
    pub read_as: String,
    /// Who else may have made it. They get no 0 for handing in nothing.
    #[serde(skip)]
    pub may_be_by: MayBeBy,
    /// What the teacher should look at. It may name other students.
    #[serde(skip)]
    pub remark: Option<Text>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum MayBeBy {
    #[default]
    Nobody,
    OneOf(Vec<Number>),
    Anyone,
}

/// A program, or something that was handed in instead of one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Program {
    /// As the teacher would write it.
    pub path: String,
    /// Its name within the student's own work, which names nobody else.
    pub file: String,
    pub form: Form,
    /// The file that starts it, and then those that it uses.
    pub sources: Vec<SourceFile>,
    /// A digest of the names and bytes of all its files.
    pub content: String,
    /// A digest of the content, the settings and the checker that gave the outcome.
    pub stamp: String,
    pub outcome: Outcome,
}

/// What a program came as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Form {
    #[default]
    Source,
    /// A notebook or a text file, which may hold more than the program.
    Converted,
    /// A listing in a report, which may be only a part of the program.
    Listing,
    /// A file that cannot be opened, and so may hold the student's best version.
    Unopened,
    /// Files with no program in them.
    NoProgram,
}

/// A short text that is the same only for the same parts, in every release.
pub(crate) fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hash = sha1_smol::Sha1::new();
    for part in parts {
        hash.update(&(part.as_ref().len() as u64).to_le_bytes());
        hash.update(part.as_ref());
    }
    hash.digest().to_string()
}
