//! Walks down through folders that hold a class, until it comes to a site's download or to the
//! work of single students. 学习通 needs no reader of its own, since it names zips `学号-姓名`.

mod label;
mod vocabulary;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::slice;

use label::Label;
pub(crate) use label::{id_and_name, is_date};
use smartnim_run::{Source, is_project};
pub(super) use vocabulary::is_common;

use super::Delivery;
use crate::class::Doubt;
use crate::feedback::SourceFile;
use crate::files::kinds::{is_other_work, opens};
use crate::files::{Content, Entry, Given};
use crate::programs::starts::{reads_input, speaks_of_the_game, starts};
use crate::roster::Index;

/// What an entry is among its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// A program, or a folder or a report with one.
    Program,
    /// It may be someone's work, but holds nothing that can be run.
    OtherWork,
    /// A module or data that a program beside it uses.
    Part,
    Stray,
}

struct Item<'a> {
    entry: &'a Entry,
    label: Label,
    role: Role,
    /// The modules and data beside a loose program that it uses.
    needs: Vec<&'a Entry>,
}

/// Whose work a folder holds.
enum Holds {
    /// One student's, whom the label names.
    One(Label),
    Several,
    /// It is split, so that the teacher can say.
    Unsure,
}

pub(crate) struct Divider<'a, 'b> {
    pub index: &'b Index,
    pub handout: &'b [SourceFile],
    /// The user has called it all one student's work.
    pub expects_one: bool,
    pub deliveries: Vec<Delivery<'a>>,
    /// The paths of files that are nobody's work.
    pub skipped: Vec<String>,
}

impl<'a> Divider<'a, '_> {
    pub fn divide(&mut self, given: &'a Given) {
        let Given { folder, named } = given;
        if named.is_empty() {
            return self.divide_entries(
                slice::from_ref(folder),
                slice::from_ref(&folder.name),
                None,
                None,
            );
        }
        let around = Label::of_each(&[folder], self.index).pop();
        self.divide_entries(folder.entries(), named, around, None);
    }

    /// A file that the user `named` gets a row whatever it is. If its own name says nothing, that
    /// of the folder `around` it may.
    fn divide_entries(
        &mut self,
        entries: &'a [Entry],
        named: &[String],
        around: Option<Label>,
        doubt: Option<Doubt>,
    ) {
        let (from_site, rest) = super::read(entries);
        let has_site = !from_site.is_empty();
        self.deliveries.extend(from_site);
        let (items, named) = (self.items(&rest), named.iter().collect::<HashSet<&String>>());
        let is_named = |item: &Item| named.contains(&item.entry.name);
        let is_work = |item: &&Item| match item.role {
            _ if !named.is_empty() && !is_named(item) => false,
            Role::Program | Role::OtherWork => true,
            Role::Part => false,
            Role::Stray => is_named(item),
        };
        let mut works: Vec<&Item> = items.iter().filter(is_work).collect();
        let strays = items.iter().filter(|item| item.role == Role::Stray && named.is_empty());
        self.skipped.extend(strays.map(|item| item.entry.shown.clone()));
        // The teacher's own sheet of instructions does not make a wrapper less of one.
        let rivals =
            works.iter().filter(|item| item.role == Role::Program || item.entry.is_folder());
        let is_alone = !has_site && rivals.clone().count() == 1;
        let students: HashSet<String> = rivals.map(|item| item.label.key()).collect();
        let is_one_student = self.expects_one || !has_site && students.len() < 2;
        let around = around.filter(|label| {
            self.expects_one || label.is_person() || is_one_student && !label.personal.is_empty()
        });
        let lender = Lender::new(&items, &works, self.handout, is_one_student);
        let is_classmates = |item: &&Item| item.role == Role::Part && may_be_a_game(item);
        works.extend(
            items
                .iter()
                .filter(is_classmates)
                .filter(|item| lender.withheld.contains(&*item.entry.name)),
        );
        for item in works {
            let holds = if item.entry.is_folder() {
                self.holds(item, is_alone)
            } else {
                Holds::One(item.label.clone())
            };
            let inside = item.entry.entries();
            match holds {
                Holds::Several => self.divide_entries(inside, &[], None, doubt.clone()),
                Holds::Unsure => {
                    self.divide_entries(
                        inside,
                        &[],
                        None,
                        Some(Doubt::MayBeOneStudent(item.entry.shown.clone())),
                    );
                }
                Holds::One(label) => {
                    let is_nameless = label.personal.is_empty();
                    let label = around.as_ref().filter(|_| is_nameless).unwrap_or(&label);
                    let mut delivery = self.delivery(item.entry, label);
                    delivery.claim.is_nameless &= !self.expects_one;
                    delivery.claim.doubts.extend(doubt.clone());
                    lender.lend(item, &mut delivery);
                    self.deliveries.push(delivery);
                }
            }
        }
    }

    fn items(&self, entries: &[&'a Entry]) -> Vec<Item<'a>> {
        let labels = Label::of_each(entries, self.index);
        let loose = entries.iter().filter_map(|entry| Some((&*entry.source()?.path, *entry)));
        let loose: HashMap<&Path, &Entry> = loose.collect();
        let sources: Vec<Source> =
            entries.iter().filter_map(|entry| entry.source()).cloned().collect();
        let starts = starts(&sources);
        // Nobody's program opens a file by a classmate's ID or name.
        let data = entries
            .iter()
            .zip(&labels)
            .filter(|(entry, label)| entry.source().is_none() && label.identity().is_none());
        let data: Vec<&Entry> = data.map(|(entry, _)| *entry).take(MOST_SHARED).collect();
        let unstarted: Vec<&Source> =
            sources.iter().filter(|source| !source.has_main()).take(MOST_SHARED).collect();
        let mut needs: HashMap<&Path, Vec<&Entry>> = HashMap::new();
        for start in &starts {
            let callers = unstarted
                .iter()
                .copied()
                .filter(|source| start.is_used_by(source) && !start.uses(source));
            let modules = start.companions.iter().copied().chain(callers);
            let modules = modules.filter_map(|source| loose.get(&*source.path));
            let opened =
                data.iter().filter(|entry| start.files().any(|file| opens(file, &entry.name)));
            needs.insert(&start.main.path, modules.chain(opened).copied().collect());
        }
        let parts: HashSet<&str> = needs.values().flatten().map(|entry| &*entry.name).collect();
        let item = |(&entry, label): (&&'a Entry, Label)| {
            let own = entry.source().and_then(|source| needs.get(&*source.path));
            let is_named = !label.personal.is_empty();
            let role = match &entry.content {
                _ if own.is_some() => Role::Program,
                Content::Source(_) if label.identity().is_some() => Role::Program,
                _ if parts.contains(&*entry.name) => Role::Part,
                Content::Source(_) if !is_named && !starts.is_empty() => Role::Stray,
                _ if has_program(entry) => Role::Program,
                Content::Other if label.identity().is_some() && !is_table(entry) => Role::OtherWork,
                Content::Other if !is_named => Role::Stray,
                Content::Other if !is_other_work(&entry.name) && !entry.name.ends_with(".txt") => {
                    Role::Stray
                }
                _ => Role::OtherWork,
            };
            Item { entry, label, role, needs: own.cloned().unwrap_or_default() }
        };
        entries.iter().zip(labels).map(item).collect()
    }

    /// The outermost entries in a folder that bear a student's ID or name.
    fn identified(&self, folder: &'a Entry, except: Option<&str>) -> Vec<(&'a Entry, Label)> {
        let entries: Vec<&Entry> = folder.entries().iter().collect();
        let labelled = entries.iter().zip(Label::of_each(&entries, self.index));
        let found = labelled.flat_map(|(entry, label)| match label.identity() {
            Some(identity) if Some(&*identity) != except => {
                // A folder with a class's number may hold the students.
                let inside = if label.is_person() {
                    Vec::new()
                } else {
                    self.identified(entry, Some(&identity))
                };
                if inside.len() > 1 { inside } else { vec![(*entry, label)] }
            }
            _ => self.identified(entry, except),
        });
        // Pictures and videos are numbered by the camera.
        found
            .filter(|(entry, label)| {
                label.is_person() || entry.is_folder() || has_program(entry) || is_document(entry)
            })
            .collect()
    }

    /// A folder that `is_alone` has no other work beside it, and so may merely wrap the class.
    fn holds(&self, folder: &Item<'a>, is_alone: bool) -> Holds {
        let Item { entry, label, .. } = folder;
        let own = || Holds::One(label.clone());
        if is_project(&entry.path) || !is_alone && entry.is_repository() {
            return own();
        }
        let identified = self.identified(entry, None);
        let people: HashSet<String> =
            identified.iter().filter_map(|(_, one)| one.identity()).collect();
        // A student's work may hold a classmate's file, or one that a site has renamed.
        let is_student = label.is_person() || label.identity().is_some() && !is_alone;
        let most_from_sites = usize::from(is_student && !is_alone);
        if people.len() > 1 + usize::from(label.is_person())
            || !self.expects_one && from_sites(entry) > most_from_sites
        {
            return Holds::Several;
        } else if label.is_person() && !is_alone {
            return own();
        }
        let inside = self.items(&entry.entries().iter().collect::<Vec<&Entry>>());
        let starts = |item: &&Item| {
            item.role == Role::Program && item.entry.source().is_none_or(Source::has_main)
        };
        let mut programs: Vec<&Item> = inside.iter().filter(starts).collect();
        // Beside `nim.py`, a document is the same student's report, and a program about something
        // else the same student's other exercise.
        let has_nameless = programs.iter().any(|item| item.label.personal.is_empty());
        let is_the_game = |source: &Source| speaks_of_the_game().is_match(&source.text);
        programs.retain(|item| {
            !has_nameless
                || item.label.personal.is_empty()
                || item.entry.source().is_none_or(is_the_game)
        });
        let others =
            inside.iter().filter(|item| item.role == Role::OtherWork && is_alone && !has_nameless);
        let works = programs.iter().copied().chain(others);
        let names: HashSet<&str> =
            works.map(|item| &*item.label.personal).filter(|name| !name.is_empty()).collect();
        let versions: HashSet<String> = programs.iter().map(|item| item.label.key()).collect();
        let wraps_several = || match programs[..] {
            [only] if only.entry.is_folder() => {
                !matches!(self.holds(only, is_alone), Holds::One(_))
            }
            _ => false,
        };
        let is_nameless = label.personal.is_empty();
        let is_one_students = entry.is_repository() || label.identity().is_some();
        match identified.first() {
            _ if self.expects_one => own(),
            // The student who collected the class's work may have put their own name on it.
            _ if label.is_person() => {
                let folders = programs
                    .iter()
                    .filter(|item| item.entry.is_folder() && !item.label.personal.is_empty());
                if folders.count() > 1 { Holds::Unsure } else { own() }
            }
            _ if names.len() > 1 => {
                if is_alone || is_nameless {
                    Holds::Several
                } else {
                    Holds::Unsure
                }
            }
            // `nim1.py` and `nim2.py` are versions only under an ID, or among other students' work.
            _ if is_alone && versions.len() > 1 && !is_one_students || wraps_several() => {
                Holds::Several
            }
            Some(_) if is_alone && !has_nameless => Holds::Several,
            Some((_, inner)) if label.id.is_none() || is_alone => Holds::One(inner.clone()),
            _ if label.id.is_some() => own(),
            // One student's work, whose own name says more than the folder's.
            _ if is_alone && programs.is_empty()
                || (is_alone || is_nameless) && !names.is_empty() =>
            {
                Holds::Several
            }
            _ => own(),
        }
    }

    /// The entry's files, less the programs in it that bear a classmate's ID or name. Those become
    /// hand-ins of their own.
    fn delivery(&mut self, entry: &'a Entry, label: &Label) -> Delivery<'a> {
        let mut delivery = whole(entry, label);
        let Some(identity) = label.identity() else { return delivery };
        for (inner, other) in self.identified(entry, Some(&identity)) {
            let is_like =
                |(own, other): (&String, &String)| own.len() == other.len() && own != other;
            let is_classmate = other.listed.is_some() && label.listed.is_some()
                || label.id.as_ref().zip(other.id.as_ref()).is_some_and(is_like);
            if is_classmate && has_program(inner) {
                let mut foreign = whole(inner, &other);
                let theirs: HashSet<&PathBuf> =
                    foreign.files.iter().map(|(_, file)| &file.path).collect();
                delivery.files.retain(|(_, file)| !theirs.contains(&file.path));
                foreign.claim.doubts.push(Doubt::InsideOthersWork(entry.shown.clone()));
                self.deliveries.push(foreign);
            }
        }
        delivery
    }
}

/// Among loose programs, so many other files are tried as their parts. Trying all would take a
/// time that grows with the square of the class.
const MOST_SHARED: usize = 200;

/// Decides which of the files beside a loose program are its own.
struct Lender<'a> {
    /// By name, the files that may be a classmate's.
    withheld: HashSet<&'a str>,
    /// Those that are surely no classmate's.
    free: HashSet<&'a str>,
}

impl<'a> Lender<'a> {
    fn new(
        items: &[Item<'a>],
        works: &[&Item<'a>],
        handout: &[SourceFile],
        is_one_student: bool,
    ) -> Self {
        let mut users: HashMap<&str, HashSet<String>> = HashMap::new();
        for work in works {
            for part in &work.needs {
                users
                    .entry(&part.name)
                    .or_default()
                    .insert(work.label.identity().unwrap_or_else(|| work.label.key()));
            }
        }
        let (mut withheld, mut free) = (HashSet::new(), HashSet::new());
        for item @ Item { entry, label, .. } in items {
            let Some(users) = users.get(&*entry.name) else { continue };
            let sources = entry.sources();
            let is_handed_out =
                |source: &&Source| handout.iter().any(|file| file.text == source.text);

            if label.identity().is_some_and(|owner| users.iter().any(|user| *user != owner)) {
                withheld.insert(&*entry.name);
            } else if is_one_student
                || label.identity().is_some()
                || sources.iter().all(is_handed_out)
            {
                free.insert(&*entry.name);
            } else if users.len() > 1 || may_be_a_game(item) {
                withheld.insert(&*entry.name);
            }
        }
        Self { withheld, free }
    }

    fn lend(&self, item: &Item<'a>, delivery: &mut Delivery<'a>) {
        for part in &item.needs {
            if self.withheld.contains(&*part.name) {
                delivery.claim.doubts.push(Doubt::Lacks(part.shown.clone()));
                continue;
            }
            delivery.files.extend(part.files(Path::new(&part.name)));
            if !self.free.contains(&*part.name) {
                delivery.claim.doubts.push(Doubt::Borrows(part.shown.clone()));
            }
        }
    }
}

fn whole<'a>(entry: &'a Entry, label: &Label) -> Delivery<'a> {
    let place = std::path::absolute(Path::new(".").join(&entry.shown)).unwrap_or_default();
    let claim = label.claim(&place.parent().unwrap_or(&place).to_string_lossy());
    let files = entry.files(Path::new(if entry.is_folder() { "" } else { &entry.name }));
    Delivery {
        path: entry.shown.clone(),
        place: place.to_string_lossy().into_owned(),
        claim,
        files,
    }
}

fn may_be_a_game(item: &Item) -> bool {
    !item.label.personal.is_empty()
        && item.entry.sources().iter().any(|one| reads_input().is_match(&one.text))
}

fn has_program(entry: &Entry) -> bool {
    matches!(entry.content, Content::Source(_) | Content::Listings(_))
        || entry.entries().iter().any(has_program)
}

/// How many hand-ins with a site's names are in or under a folder.
fn from_sites(folder: &Entry) -> usize {
    let inner = folder.entries().iter().filter(|entry| entry.is_folder());
    super::read(folder.entries()).0.len() + inner.map(from_sites).sum::<usize>()
}

fn is_document(entry: &Entry) -> bool {
    matches!(entry.content, Content::Refused(_))
        || lazy_regex::regex!(r"(?i)\.(?:docx?|pdf|wps|odt)$").is_match(&entry.name)
}

fn is_table(entry: &Entry) -> bool {
    lazy_regex::regex!(r"(?i)\.(?:csv|xlsx?|ods)$").is_match(&entry.name)
}
