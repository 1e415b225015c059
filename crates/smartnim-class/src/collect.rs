//! From the paths or the command that the user gave, to hand-ins and what is to be run for them.

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use smartnim_game::Localize;
use smartnim_game::frontend::escape;
use smartnim_judge::Text;
use smartnim_run::Submission;

use crate::batch::Options;
use crate::class::{Claim, Class, HandIn, Person, Program};
use crate::feedback::SourceFile;
use crate::files::{self, Content, Entry, Given, Reader, Scratch, kinds};
use crate::folder::is_output;
use crate::names::some_of;
use crate::problem::{Problem, shown};
use crate::programs;
use crate::roster::Index;
use crate::sites::by_hand::Divider;

#[derive(Debug, Default)]
pub(crate) struct Collected {
    /// With each, what is to be run for each of its programs.
    pub hand_ins: Vec<(HandIn, Vec<Option<Submission>>)>,
    pub handout: Vec<SourceFile>,
    pub warnings: Vec<Text>,
    /// Holds the files that the programs are run from.
    scratch: Scratch,
}

/// The `class` so far helps to tell a student's name from any other word.
pub(crate) fn collect(
    options: &Options,
    class: &Class,
    interrupted: &AtomicBool,
) -> Result<Collected, Problem> {
    let mut collected = Collected::default();
    if !options.command.is_empty() {
        collected.hand_ins.push(of_command(Submission::Command(options.command.clone())));
    }
    let roster = options.roster.as_ref().and_then(|path| path.canonicalize().ok());
    let is_ignored = |path: &Path| {
        let is_roster = |roster: &PathBuf| {
            roster.file_name() == path.file_name()
                && path.canonicalize().is_ok_and(|whole| whole == *roster)
        };
        roster.as_ref().is_some_and(is_roster) || is_output(path)
    };
    let mut paths = files::expand(&options.paths);
    // `check *` names these along with the students' files.
    if !paths.iter().all(|path| is_ignored(path)) {
        paths.retain(|path| !is_ignored(path));
    }
    let mut reader = Reader::new(&collected.scratch, &is_ignored, interrupted);
    for given in files::read(&files::expand(&options.handout), &mut reader)? {
        let count = collected.handout.len();
        add_code(&given.folder, &mut collected.handout);
        if collected.handout.len() == count {
            return Err(Problem::Unusable(text!("problem-no-handout", path = named(&given))));
        }
    }
    let given = files::read(&paths, &mut reader)?;
    // If the class's only archive cannot be opened, its students are not missing.
    if let ([given], Some(_)) = (&given[..], &options.roster)
        && let [entry @ Entry { content: Content::Refused(why), .. }] = given.folder.entries()
        && kinds::is_archive(&entry.name)
    {
        let why = why.reason().message;
        let unopened =
            |lang| say!(lang, "heading", name = escape(&entry.shown), text = why.localize(lang));
        return Err(Problem::Unusable(Text::new(unopened)));
    }
    let mut divider = Divider {
        index: &Index::of_listed(class),
        handout: if options.handout.is_empty() { &class.handout } else { &collected.handout },
        expects_one: options.gradescope.is_some(),
        deliveries: Vec::new(),
        skipped: Vec::new(),
    };
    for given in &given {
        let count = divider.deliveries.len();
        divider.divide(given);
        if divider.deliveries.len() == count {
            return Err(Problem::Unusable(text!("problem-no-programs", path = named(given))));
        }
    }
    let Divider { mut deliveries, skipped, .. } = divider;
    collected.warnings = reader.warnings;
    if !skipped.is_empty() {
        collected
            .warnings
            .push(Text::new(|lang| say!(lang, "warning-skipped", names = some_of(&skipped, lang))));
    }
    // One path may lie inside another.
    let mut paths = std::collections::HashSet::new();
    deliveries.retain(|delivery| paths.insert(delivery.path.clone()));
    collected.hand_ins.extend(deliveries.into_iter().map(programs::hand_in));
    Ok(collected)
}

fn named(given: &Given) -> String {
    shown(
        &given.named.first().map_or(given.folder.path.clone(), |name| given.folder.path.join(name)),
    )
}

fn add_code(entry: &Entry, code: &mut Vec<SourceFile>) {
    let listings =
        if let Content::Listings(listings) = &entry.content { &listings[..] } else { &[] };
    for source in entry.source().into_iter().chain(listings) {
        let name = source.path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        code.push(SourceFile { name, text: source.text.clone() });
    }
    entry.entries().iter().for_each(|inner| add_code(inner, code));
}

fn of_command(command: Submission) -> (HandIn, Vec<Option<Submission>>) {
    let name = command.name();
    let people = vec![Person { name: name.clone(), ..Person::default() }];
    let claim = Claim { people, wording: name.clone(), key: name.clone(), ..Claim::default() };
    let programs = vec![Program {
        path: name.clone(),
        file: name.clone(),
        content: name.clone(),
        ..Program::default()
    }];
    (
        HandIn { place: format!("-- {name}"), path: name, claim, programs, ..HandIn::default() },
        vec![Some(command)],
    )
}
