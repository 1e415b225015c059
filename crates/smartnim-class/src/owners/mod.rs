//! Gives each hand-in to its students, or leaves it open for the teacher.
//!
//! Owners are worked out afresh at every check, since a new roster or new work may change them.

mod joining;
mod reading;

use std::collections::{HashMap, HashSet};

pub(crate) use joining::join;
use reading::{Reader, Reading};

use crate::class::{Class, MayBeBy, Number, Origin, Ownership, Person, Student, Typed};

pub(crate) fn assign(class: &mut Class) {
    let readings = Reader::new(class).readings();
    let from_work = class.students.iter().enumerate().filter(|(_, one)| one.origin == Origin::Work);
    let mut unlisted: HashMap<String, usize> =
        from_work.map(|(place, student)| (student.key.clone(), place)).collect();
    let mut heirs: Vec<(Number, Vec<Number>)> = Vec::new();
    for (index, reading) in readings.into_iter().enumerate() {
        let Reading { listed, others, is_open, may_be_by, remark } = reading;
        let people = listed.iter().map(|place| &class.students[*place].person);
        let read_as = titles(people.chain(others.iter().map(|(_, one)| one)).filter(|_| !is_open));
        let ownership = match class.hand_ins[index].typed_owners.clone() {
            Some(owners) => Ownership { owners, read_as, ..Ownership::default() },
            None => {
                let mut places = listed;
                for (key, person) in others {
                    let add = || class.add_student(person.clone(), Origin::Work);
                    let place = *unlisted.entry(key.clone()).or_insert_with(add);
                    let student = &mut class.students[place];
                    student.key = key;
                    if student.person.title().len() < person.title().len() {
                        student.person = person;
                    }
                    places.push(place);
                }
                let mut owners: Vec<Number> =
                    places.iter().map(|at| class.students[*at].number).collect();
                owners.sort_unstable();
                owners.dedup();
                Ownership { owners, is_open, read_as, may_be_by, remark }
            }
        };
        let owners = ownership.owners.clone();
        let former = std::mem::replace(&mut class.hand_ins[index].ownership, ownership).owners;
        heirs.extend(former.into_iter().map(|former| (former, owners.clone())));
    }
    retire(class, heirs);
    class.students.sort_by_key(|student| student.origin == Origin::Work);
}

/// Several students, as work.csv lists them.
pub(crate) fn titles<'a>(people: impl Iterator<Item = &'a Person>) -> String {
    people.map(Person::title).collect::<Vec<String>>().join("; ")
}

/// A row that only stood for some work goes when that work is someone else's. What the teacher
/// typed there goes with the work, and the row stays for as long as any of that has no place.
fn retire(class: &mut Class, mut heirs: Vec<(Number, Vec<Number>)>) {
    let working: HashSet<Number> =
        class.hand_ins.iter().flat_map(|hand_in| hand_in.ownership.owners.clone()).collect();
    let mut leaving: HashSet<Number> = HashSet::new();
    for student in class.students.iter().filter(|student| !working.contains(&student.number)) {
        // A folder without a version may have misread whose this work is.
        let files = student
            .inherited
            .as_ref()
            .filter(|_| student.origin == Origin::Marks)
            .map(|mark| &mark.files);
        let same =
            files.and_then(|files| class.hand_ins.iter().find(|work| lists(files, &work.path)));
        heirs.extend(same.map(|work| (student.number, work.ownership.owners.clone())));
        leaving
            .extend((same.is_some() || student.origin == Origin::Work).then_some(student.number));
    }
    let places = class.places();
    for (former, heirs) in heirs.iter().filter(|(former, _)| leaving.contains(former)) {
        let Some(&from) = places.get(former) else { continue };
        let typed = class.students[from].typed.clone();
        let heirs = heirs.iter().filter_map(|heir| places.get(heir));
        let taken: Vec<bool> =
            heirs.map(|heir| take_over(&mut class.students[*heir].typed, &typed)).collect();
        if taken.contains(&true) {
            class.students[from].typed = Typed::default();
        }
    }
    class
        .students
        .retain(|student| !leaving.contains(&student.number) || !student.typed.is_empty());
    for student in class.students.iter_mut().filter(|student| working.contains(&student.number)) {
        student.inherited = None;
    }
}

/// Whether a list of paths has this one, or one inside it.
fn lists(paths: &str, path: &str) -> bool {
    let is_whole = |(at, _): (usize, &str)| {
        let (before, after) = (&paths[..at], &paths[at + path.len()..]);
        (before.is_empty() || before.ends_with([' ', '、']))
            && (after.is_empty() || after.starts_with(['/', '\\', ',', '、']))
    };
    paths.match_indices(path).any(is_whole)
}

/// Fills in what `own` lacks, and tells whether it now holds all of `other`.
fn take_over(own: &mut Typed, other: &Typed) -> bool {
    if own.score.is_none() {
        (own.score, own.for_work) = (other.score, other.for_work.clone());
    }
    if own.comment.is_empty() {
        own.comment.clone_from(&other.comment);
    }
    let mut holds_all = (other.score.is_none() || own.score == other.score)
        && (other.comment.is_empty() || own.comment == other.comment);
    for (heading, cell) in &other.cells {
        holds_all &= own.cells.entry(heading.clone()).or_insert_with(|| cell.clone()) == cell;
    }
    holds_all
}

/// Takes students out of the class, with the work that is theirs alone.
pub(crate) fn remove(class: &mut Class, is_gone: impl Fn(&Student) -> bool) -> Vec<String> {
    let gone: Vec<Student> = class.students.extract_if(.., |student| is_gone(student)).collect();
    let numbers: HashSet<Number> = gone.iter().map(|student| student.number).collect();
    class.hand_ins.retain_mut(|hand_in| {
        let owners = &mut hand_in.ownership.owners;
        if owners.iter().any(|owner| numbers.contains(owner)) {
            owners.retain(|owner| !numbers.contains(owner));
            hand_in.typed_owners = Some(owners.clone());
            return !owners.is_empty();
        }
        true
    });
    gone.iter().map(|student| student.person.title()).collect()
}

impl MayBeBy {
    fn of(class: &Class, places: &[usize]) -> Self {
        Self::OneOf(places.iter().map(|place| class.students[*place].number).collect())
    }
}
