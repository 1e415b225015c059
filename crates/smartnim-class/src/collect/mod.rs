//! Finds out who handed in which programs, from folders and zips as course sites export them.
//!
//! 1. `tree` reads the paths, unpacking zips and making plain sources of notebooks and texts.
//! 2. `hand_in` divides the tree into hand-ins, asking `layout` whether a folder is one student's.
//! 3. `owners` gathers the hand-ins by student, from their `label`s and the roster.
//! 4. `stage` copies each student's files apart, and lists the `versions` of the game among them.
//!
//! No step credits a student with work on a guess. What it cannot tell becomes a [`Remark`].

mod archive;
mod bench;
pub(crate) mod convert;
mod facts;
mod given;
mod hand_in;
mod kinds;
mod label;
mod layout;
mod limits;
mod owners;
mod stage;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
mod versions;
mod vocabulary;

use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

pub(crate) use archive::safe_name;
use bench::Workbench;
pub use facts::Warning;
pub(crate) use facts::{Remark, Unrunnable};
pub(crate) use given::expand;
use hand_in::{Divider, Given, set_classmates_work_aside};

use owners::{Owner, owners};
pub(crate) use tokens::fingerprint;
use tree::{Content, Entry, Reader};

use crate::problem::Problem;
use crate::roster::Roster;
use smartnim_run::Submission;

/// A folder with more is a term's work, and checking it all would hold up the class.
const MOST_VERSIONS: usize = 12;

/// One row of the report: a program, or something that was handed in instead of one.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    /// As the teacher would write it.
    pub path: String,
    /// Its name within the student's own work, which names nobody else.
    pub file: String,
    pub task: Result<Submission, Unrunnable>,
    /// Equal for programs that differ only in spacing and comments.
    pub fingerprint: Option<String>,
}

impl Program {
    fn unrunnable(entry: &Entry, why: Unrunnable) -> Self {
        Self {
            path: entry.shown.clone(),
            file: entry.name.clone(),
            task: Err(why),
            fingerprint: None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Student {
    pub id: Option<String>,
    /// Empty where only the ID is known.
    pub name: String,
    /// That of the student's first hand-in, if there is one.
    pub path: String,
    /// Places in [`Class::programs`]; none if nothing was handed in.
    pub programs: Range<usize>,
    /// The names of the files that are no part of a program.
    pub other_files: Vec<String>,
    /// The course site calls the work late.
    pub is_late: bool,
    pub remarks: Vec<Remark>,
}

impl Student {
    /// The ID and the name, as far as they are known.
    pub fn title(&self) -> String {
        format!("{} {}", self.id.as_deref().unwrap_or_default(), self.name).trim().to_owned()
    }
}

/// The students in the roster's order, and then the others in the order of their files.
#[derive(Debug, Default)]
pub(crate) struct Class {
    pub students: Vec<Student>,
    pub programs: Vec<Program>,
    pub warnings: Vec<Warning>,
    /// Holds the files that the programs are run from.
    bench: Workbench,
}

/// What to collect.
pub(crate) struct Request<'a> {
    pub paths: &'a [PathBuf],
    pub roster: &'a Roster,
    /// The paths are said to be one student's.
    pub expects_one: bool,
    /// Says which files are the teacher's own, such as the roster and earlier reports.
    pub is_ignored: &'a dyn Fn(&Path) -> bool,
    pub interrupted: &'a AtomicBool,
}

impl Class {
    pub fn of_command(words: Vec<OsString>) -> Self {
        let command = Submission::Command(words);
        let name = command.name();
        let program = Program {
            path: name.clone(),
            file: name.clone(),
            task: Ok(command),
            fingerprint: None,
        };
        let students = vec![Student { name, programs: 0..1, ..Student::default() }];
        Self { students, programs: vec![program], ..Self::default() }
    }

    pub fn collect(request: &Request) -> Result<Self, Problem> {
        let mut class = Self::default();
        let mut reader = Reader::new(&class.bench, request.is_ignored, request.interrupted);
        let given = given::read(request.paths, &mut reader)?;
        class.warnings = reader.warnings;
        refuse_unopened_class(&given, request.roster)?;
        let mut divider =
            Divider { roster: request.roster, hand_ins: Vec::new(), skipped: Vec::new() };
        for given in &given {
            let before = divider.hand_ins.len();
            divider.divide(given, request.expects_one);
            if divider.hand_ins.len() == before {
                return Err(Problem::NoPrograms(given.folder.path.clone()));
            }
        }
        if !divider.skipped.is_empty() {
            class.warnings.push(Warning::Skipped(divider.skipped));
        }
        set_classmates_work_aside(&mut divider.hand_ins, request.roster);
        let owners = owners(divider.hand_ins, request.roster);
        let mut students = Vec::new();
        for owner in &owners {
            students.push((owner.member, class.enrol(owner, &given, request.roster)));
        }
        if let [(_, only)] = &mut students[..] {
            // There is nobody else whose module it could be.
            only.remarks.retain(|remark| !matches!(remark, Remark::Borrows(_)));
        }
        students.extend(absent(&owners, request.roster));
        students.sort_by_key(|(member, _)| member.unwrap_or(usize::MAX));
        class.students = students.into_iter().map(|(_, student)| student).collect();
        class.tell_namesakes_apart();
        Ok(class)
    }

    fn enrol(&mut self, owner: &Owner, given: &[Given], roster: &Roster) -> Student {
        let (mut student, first) = (owner.student(roster), &owner.hand_ins[0]);
        let mut work = stage::work(&owner.hand_ins, &self.bench).unwrap_or_else(|error| {
            let programs = vec![Program::unrunnable(first.entry, error.into())];
            stage::Work { programs, ..stage::Work::default() }
        });
        if work.programs.len() > MOST_VERSIONS {
            work.programs.truncate(MOST_VERSIONS);
            student.remarks.push(Remark::TooManyVersions(MOST_VERSIONS));
        }
        // Scripts know the one program in a sub-folder of a class folder by that folder's path.
        let is_in_given = |parent: &Entry| given.iter().any(|it| std::ptr::eq(&it.folder, parent));
        if let ([program], [_]) = (&mut work.programs[..], &owner.hand_ins[..])
            && first.entry.is_plain_folder()
            && first.parent.is_some_and(is_in_given)
            && matches!(program.task, Ok(Submission::InFolder { .. }))
        {
            program.path.clone_from(&first.entry.shown);
        }
        student.remarks.extend(work.remarks);
        student.remarks.dedup();
        student.other_files = work.other_files;
        student.programs = self.programs.len()..self.programs.len() + work.programs.len();
        self.programs.extend(work.programs);
        student
    }

    /// Where there is nothing else to go by, the end of the work's path stands for the name.
    fn tell_namesakes_apart(&mut self) {
        for length in 1..=3 {
            let titles: Vec<String> = self.students.iter().map(Student::title).collect();
            for student in
                self.students.iter_mut().filter(|it| it.id.is_none() && !it.path.is_empty())
            {
                if titles.iter().filter(|title| **title == student.name).count() > 1 {
                    let parts: Vec<&str> = student.path.split(std::path::is_separator).collect();
                    student.name = parts[parts.len().saturating_sub(length)..].join("/");
                }
            }
        }
    }
}

/// If the class's only archive cannot be opened, its students are not missing.
fn refuse_unopened_class(given: &[Given], roster: &Roster) -> Result<(), Problem> {
    let ([given], false) = (given, roster.members.is_empty()) else { return Ok(()) };
    let [entry] = given.folder.entries() else { return Ok(()) };
    let why = match &entry.content {
        Content::Refused(why) => why.clone(),
        _ if kinds::is_other_archive(&entry.name) => Unrunnable::OtherArchive(entry.name.clone()),
        _ => return Ok(()),
    };
    Err(Problem::Unopened(entry.shown.clone(), Box::new(why)))
}

/// The members of the roster to whom no work is known to belong.
fn absent(owners: &[Owner], roster: &Roster) -> Vec<(Option<usize>, Student)> {
    let members = roster.members.iter().enumerate();
    let absent = members.filter(|(index, _)| owners.iter().all(|it| it.member != Some(*index)));
    let students = absent.map(|(index, member)| {
        // A hand-in that an ID ties to an unlisted student is not this one's, unless
        // nobody at all was found on the roster.
        let may_be_theirs = |owner: &&Owner| {
            let first = &owner.hand_ins[0];
            let is_untied = first.label.id.is_none()
                || member.id.is_none()
                || owners.iter().all(|it| it.member.is_none());
            let is_work = first.has_program || !first.label.personal.is_empty();
            owner.member.is_none()
                && (owner.candidates.contains(&index)
                    || owner.candidates.is_empty() && is_untied && is_work)
        };
        let unclaimed = owners.iter().filter(may_be_theirs).map(|it| it.hand_ins[0].entry);
        let paths: Vec<String> = unclaimed.map(|entry| entry.shown.clone()).collect();
        let remarks = Vec::from_iter((!paths.is_empty()).then_some(Remark::MaybeAmong(paths)));
        let (id, name) = (
            member.id.clone(),
            member.name.as_ref().or(member.logins.first()).cloned().unwrap_or_default(),
        );
        (Some(index), Student { id, name, remarks, ..Student::default() })
    });
    students.collect()
}
