//! Tells a folder that is one student's from a folder that holds several students.

use std::collections::BTreeSet;

use super::kinds::is_other_work;
use super::label::Label;
use super::tree::{Content, Entry};
use super::versions::programs;
use crate::roster::Roster;
use smartnim_run::Source;

/// What an entry is among its neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// A program, or a folder with one.
    Program,
    /// It may be someone's work, but holds nothing that can be run.
    OtherWork,
    /// A module or data that a program beside it uses.
    Part,
    Stray,
}

/// An entry with what its name and its neighbours say about it.
#[derive(Debug)]
pub(super) struct Item<'a> {
    pub entry: &'a Entry,
    pub label: Label,
    pub role: Role,
}

pub(super) fn items<'a>(entries: &'a [Entry], roster: &Roster) -> Vec<Item<'a>> {
    let sources: Vec<Source> = entries.iter().filter_map(Entry::source).cloned().collect();
    let programs = programs(&sources);
    let role = |entry: &Entry, label: &Label| match &entry.content {
        Content::Source(source) if programs.iter().any(|it| it.main.path == source.path) => {
            Role::Program
        }
        Content::Source(source)
            if programs.iter().any(|it| it.uses(source) || it.is_used_by(source)) =>
        {
            Role::Part
        }
        Content::Source(_) if label.personal.is_empty() && !programs.is_empty() => Role::Stray,
        Content::Source(_) => Role::Program,
        _ if programs.iter().any(|program| names(program.main, &entry.name)) => Role::Part,
        _ if entry.files().iter().any(|file| file.source().is_some()) => Role::Program,
        Content::Other if !is_other_work(&entry.name) => {
            let is_text = entry.name.to_lowercase().ends_with(".txt");
            if is_text && !label.personal.is_empty() { Role::OtherWork } else { Role::Stray }
        }
        _ => Role::OtherWork,
    };
    let labelled = entries.iter().zip(Label::of_each(entries, roster));
    labelled.map(|(entry, label)| Item { entry, role: role(entry, &label), label }).collect()
}

/// Whether a program opens a file or folder of this name, or imports a package of it.
pub(super) fn names(program: &Source, name: &str) -> bool {
    let text = &program.text;
    if !text.contains(name) {
        return false;
    }
    let is_in_path = text.match_indices(name).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + name.len()..]);
        let is_joined = after.starts_with(['/', '\\']) || name.contains('.');
        let is_argument =
            ["join(\"", "join('", "Path(\"", "Path('"].iter().any(|it| before.ends_with(it));
        before.ends_with(['"', '\'', '/'])
            && after.starts_with(['"', '\'', '/', '\\'])
            && (is_joined || is_argument)
    });
    is_in_path || ["from", "import"].iter().any(|word| text.contains(&format!("{word} {name}.")))
}

/// In the order in which one finding about a folder outweighs another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layout {
    One,
    /// Kept as one student's, with a remark.
    ProbablyOne,
    /// Split, with a remark.
    ProbablySeveral,
    Several,
}

/// `is_alone` says that there is no other work beside the folder, which then may merely wrap
/// the class. A folder that has other work beside it is taken for a student's if it can be.
pub(super) fn layout(folder: &Item, is_alone: bool, roster: &Roster) -> Layout {
    if smartnim_run::is_project(&folder.entry.path) {
        return Layout::One;
    }
    let label = &folder.label;
    let people = identified_inside(folder.entry, roster);
    let people: BTreeSet<String> =
        people.iter().filter_map(|it| it.label.identity(roster)).collect();
    if people.len() > 1 && (is_alone || !label.is_certain()) {
        return Layout::Several;
    }
    if label.account.is_some() || !is_alone && (label.is_person() || folder.entry.is_repository()) {
        return Layout::One;
    }
    by_names(folder.entry, label, is_alone, roster)
}

fn by_names(folder: &Entry, owner: &Label, is_alone: bool, roster: &Roster) -> Layout {
    let inside = items(folder.entries(), roster);
    let named = |is_counted: &dyn Fn(&Item) -> bool| {
        let parts = inside.iter().filter(|it| is_counted(it)).map(|it| &it.label.personal);
        let is_owner = |part: &String| part.len() > 2 && owner.personal.contains(part);
        parts.filter(|it| !it.is_empty() && !is_owner(it)).collect::<BTreeSet<_>>().len()
    };
    let programs: Vec<&Item> = inside.iter().filter(|it| it.role == Role::Program).collect();
    let named_programs = named(&|it| it.role == Role::Program);
    let named_works = named(&|it| matches!(it.role, Role::Program | Role::OtherWork));
    let is_nameless = owner.personal.is_empty();
    let named_folders = named(&|it| it.role == Role::Program && it.entry.is_folder());
    let here = if (is_alone || is_nameless) && !owner.is_person() {
        if named_works > 1 && (named_programs > 0 || programs.is_empty() && is_nameless) {
            Layout::Several
        } else if are_versions(&programs) {
            Layout::One
        } else if is_nameless {
            Layout::Several
        } else {
            Layout::ProbablyOne
        }
    } else if named_folders > 1 || is_alone && named_programs > 2 {
        Layout::ProbablySeveral
    } else if named_programs > 1 {
        Layout::ProbablyOne
    } else {
        Layout::One
    };
    let below = programs.iter().filter(|it| it.entry.is_folder());
    below.map(|it| by_names(it.entry, owner, is_alone, roster)).fold(here, Layout::max)
}

/// Whether their names say that they are one program, as `nim` and `nim_final` do. `nim (1)` does
/// not say so, since it may be the second of a class's files that are all called `nim`.
pub(super) fn are_versions(programs: &[&Item]) -> bool {
    programs.windows(2).all(|pair| {
        pair[0].label.stem == pair[1].label.stem
            && pair[0].entry.stem() != pair[1].entry.stem()
            && pair.iter().all(|it| !it.label.is_numbered)
    })
}

/// The outermost works under a folder that have an ID or are on the roster.
pub(super) fn identified_inside<'a>(folder: &'a Entry, roster: &Roster) -> Vec<Item<'a>> {
    let mut found = Vec::new();
    let labelled = folder.entries().iter().zip(Label::of_each(folder.entries(), roster));
    for (entry, label) in labelled {
        let has_program = entry.files().iter().any(|file| file.source().is_some());
        // Screenshots have long numbers in their names too.
        let is_work = has_program || label.is_certain() || entry.is_folder();
        if is_work && (label.identity(roster).is_some() || label.is_person()) {
            let role = if has_program { Role::Program } else { Role::OtherWork };
            found.push(Item { entry, label, role });
        } else {
            found.extend(identified_inside(entry, roster));
        }
    }
    found
}
