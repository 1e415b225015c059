//! Divides a tree of files into hand-ins, each of which is by one student at most.

use std::collections::BTreeSet;

use super::Remark;
use super::label::Label;
use super::layout::{Item, Layout, Role, are_versions, identified_inside, items, layout};
use super::tree::Entry;
use crate::roster::Roster;
use crate::words::{fold, has_chinese, id_key};

/// A file, a folder or a zip that one student handed in.
#[derive(Debug)]
pub(super) struct HandIn<'a> {
    pub entry: &'a Entry,
    pub label: Label,
    pub has_program: bool,
    /// The folder that it lies in, unless it is a folder that the user named.
    pub parent: Option<&'a Entry>,
    /// Files beside it that are nobody's work, and that a program may need.
    pub shared: Vec<&'a Entry>,
    /// Work inside it that bears another student's name.
    pub foreign: Vec<&'a Entry>,
    pub remarks: Vec<Remark>,
}

/// What the user named: a folder, or files that lie side by side, as if a folder held only them.
#[derive(Debug)]
pub(super) struct Given {
    pub folder: Entry,
    pub is_whole_folder: bool,
}

pub(super) struct Divider<'a> {
    pub roster: &'a Roster,
    pub hand_ins: Vec<HandIn<'a>>,
    /// The paths of files that are nobody's work.
    pub skipped: Vec<String>,
}

impl<'a> Divider<'a> {
    /// `expects_one` says that the user has called it one student's work.
    pub fn divide(&mut self, given: &'a Given, expects_one: bool) {
        let Some(whole) = items(std::slice::from_ref(&given.folder), self.roster).pop() else {
            return;
        };
        let inside = items(given.folder.entries(), self.roster);
        if given.is_whole_folder && (whole.role == Role::Program || expects_one) {
            let mut as_student = Item { label: whole.label.clone(), ..whole };
            if expects_one && as_student.label.personal.is_empty() {
                as_student.label.personal.clone_from(&given.folder.name);
            }
            let found = layout(&as_student, !expects_one, self.roster);
            let is_one = expects_one && found <= Layout::ProbablyOne
                || whole.label.is_person() && found == Layout::One
                || found == Layout::One && is_nameless_work(&inside);
            if is_one {
                return self.keep(as_student, None, Vec::new(), found);
            }
        }
        let first = self.hand_ins.len();
        let is_one = !given.is_whole_folder && (expects_one || is_nameless_work(&inside));
        self.divide_folder(&given.folder, !given.is_whole_folder, None);
        // `nim.py` says nothing, but the folder that it is in may.
        let found = &mut self.hand_ins[first..];
        if (is_one || found.len() == 1) && found.iter().all(|it| it.label.personal.is_empty()) {
            let mut label = whole.label;
            if label.personal.is_empty() {
                label.stem = found.first().map(|it| it.label.stem.clone()).unwrap_or_default();
                label.personal.clone_from(&label.stem);
            }
            found.iter_mut().for_each(|hand_in| hand_in.label = label.clone());
        }
    }

    /// A file that the user names gets a row whatever it is.
    fn divide_folder(&mut self, folder: &'a Entry, keeps_strays: bool, remark: Option<&Remark>) {
        let is_work = |item: &Item| match item.role {
            Role::Program | Role::OtherWork => true,
            Role::Part => item.label.is_identified() && item.entry.source().is_some(),
            Role::Stray => keeps_strays || item.label.is_person() || is_only_an_id(&item.label),
        };
        let (works, rest): (Vec<Item>, Vec<Item>) =
            items(folder.entries(), self.roster).into_iter().partition(is_work);
        let strays = rest.iter().filter(|item| item.role == Role::Stray);
        self.skipped.extend(strays.map(|item| item.entry.shown.clone()));
        let shared: Vec<&Entry> = rest.iter().map(|item| item.entry).collect();
        // The teacher's own sheet of instructions does not make a wrapper less of one.
        let is_rival = |item: &&Item| item.role == Role::Program || item.entry.is_folder();
        let is_alone = works.iter().filter(is_rival).count() == 1;
        let first = self.hand_ins.len();
        for item in works {
            let entry = item.entry;
            match if entry.is_folder() { layout(&item, is_alone, self.roster) } else { Layout::One }
            {
                Layout::Several => self.divide_folder(entry, false, None),
                Layout::ProbablySeveral => {
                    self.divide_folder(entry, false, Some(&Remark::MaybeOne(entry.shown.clone())));
                }
                found => self.keep(item, Some(folder), shared.clone(), found),
            }
        }
        self.hand_ins[first..].iter_mut().for_each(|it| it.remarks.extend(remark.cloned()));
    }

    fn keep(
        &mut self,
        item: Item<'a>,
        parent: Option<&'a Entry>,
        shared: Vec<&'a Entry>,
        layout: Layout,
    ) {
        let Item { entry, label, .. } = item;
        let has_program = entry.files().iter().any(|file| file.source().is_some());
        let (foreign, remarks) = (Vec::new(), Vec::new());
        let mut hand_in = HandIn { entry, label, has_program, parent, shared, foreign, remarks };
        if layout == Layout::ProbablyOne {
            hand_in.remarks.push(Remark::MaybeSeveral(entry.shown.clone()));
        }
        if hand_in.label.personal.is_empty() {
            hand_in.label = first_named(entry, self.roster).unwrap_or(hand_in.label);
        }
        hand_in.read_names_inside(self.roster);
        self.hand_ins.push(hand_in);
    }
}

/// Without a roster, the class's own folders and files still tell who is a classmate.
pub(super) fn set_classmates_work_aside(hand_ins: &mut [HandIn], roster: &Roster) {
    let name = |label: &Label| label.name.as_deref().map(fold).filter(|name| name.len() > 3);
    let students = hand_ins.iter().filter(|it| it.entry.is_folder() || it.label.is_identified());
    let names: BTreeSet<String> = students.filter_map(|it| name(&it.label)).collect();
    for hand_in in hand_ins.iter_mut().filter(|it| it.label.members(roster).is_empty()) {
        let Some(own) = name(&hand_in.label) else { continue };
        let mut folders = vec![hand_in.entry];
        while let Some(folder) = folders.pop() {
            for item in items(folder.entries(), roster).iter().filter(|it| it.role == Role::Program)
            {
                if hand_in.foreign.iter().any(|known| std::ptr::eq(*known, item.entry)) {
                    continue;
                }
                if name(&item.label).is_some_and(|it| !own.contains(&it) && names.contains(&it)) {
                    hand_in.set_aside(item.entry);
                } else {
                    folders.push(item.entry);
                }
            }
        }
    }
}

impl<'a> HandIn<'a> {
    fn set_aside(&mut self, entry: &'a Entry) {
        self.remarks.push(Remark::Foreign(entry.shown.clone()));
        self.foreign.push(entry);
    }

    /// A site's folder may lack the ID that the file in it has, and a student's folder may hold a
    /// classmate's program.
    fn read_names_inside(&mut self, roster: &Roster) {
        let inside = identified_inside(self.entry, roster);
        let (foreign, own): (Vec<Item>, Vec<Item>) =
            inside.into_iter().partition(|item| is_someone_else(&self.label, &item.label, roster));
        for item in foreign.into_iter().filter(|item| item.role == Role::Program) {
            self.set_aside(item.entry);
        }
        let people: BTreeSet<String> =
            own.iter().filter_map(|it| it.label.identity(roster)).collect();
        let label = &mut self.label;
        if label.id.is_some() || label.members(roster).len() == 1 {
            return;
        }
        if people.len() > 1 {
            self.remarks.push(Remark::MaybeSeveral(self.entry.shown.clone()));
        } else if let Some(inner) =
            own.into_iter().map(|it| it.label).max_by_key(|it| it.id.is_some())
        {
            if label.account.is_none() && inner.name.as_deref().is_some_and(has_chinese) {
                label.name = inner.name;
            }
            label.id = inner.id;
            label.mentions.by_id = inner.mentions.by_id;
            if label.mentions.by_name.is_empty() {
                label.mentions.by_name = inner.mentions.by_name;
            }
        }
    }
}

fn is_someone_else(owner: &Label, inner: &Label, roster: &Roster) -> bool {
    let (owners, inners) = (owner.members(roster), inner.members(roster));
    if !owners.is_empty() && !inners.is_empty() {
        return inner.identity(roster).is_some() && inners.iter().all(|it| !owners.contains(it));
    }
    let names = owner.name.as_deref().zip(inner.name.as_deref());
    let names = names.filter(|(own, other)| has_chinese(own) && has_chinese(other));
    let names_differ = names.map(|(own, other)| !own.contains(other) && !other.contains(own));
    match owner.id.as_deref().zip(inner.id.as_deref()) {
        Some((own, other)) if id_key(own) == id_key(other) => false,
        Some((own, other)) => {
            own.len() == other.len() && names_differ.unwrap_or(inner.identity(roster).is_some())
        }
        None => names_differ == Some(true),
    }
}

/// The outermost folder or program with a name of its own, in a folder that has none.
fn first_named(folder: &Entry, roster: &Roster) -> Option<Label> {
    let item = items(folder.entries(), roster).into_iter().find(|it| it.role == Role::Program)?;
    if item.label.personal.is_empty() { first_named(item.entry, roster) } else { Some(item.label) }
}

/// Whether a folder holds one piece of work in several files, with no name of a student on any.
fn is_nameless_work(inside: &[Item]) -> bool {
    let works = inside.iter().filter(|it| matches!(it.role, Role::Program | Role::OtherWork));
    let programs: Vec<&Item> = inside.iter().filter(|it| it.role == Role::Program).collect();
    works.clone().count() > 1
        && works.clone().all(|item| item.label.personal.is_empty())
        && are_versions(&programs)
}

fn is_only_an_id(label: &Label) -> bool {
    label.id.as_ref() == Some(&label.stem)
}
