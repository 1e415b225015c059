//! Lists the programs of one hand-in, each with exactly the files that belong to it.

pub(crate) mod starts;

use std::collections::HashSet;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use smartnim_judge::{Reason, ReasonKind, Text};
use smartnim_run::{Language, Source, Submission};

use crate::class::{Form, HandIn, Program, digest};
use crate::feedback::SourceFile;
use crate::files::kinds::{is_other_work, opens, stem};
use crate::files::{Content, Entry, Refusal, safe_name};
use crate::names::some_of;
use crate::sites::Delivery;

/// A folder with more is a term's work, and checking it all would hold up the class.
pub(crate) const MOST_VERSIONS: usize = 12;
const LARGEST_DATA_FILE: u64 = 2 << 20;
/// So much of a source file is kept to be shown.
const LONGEST_SHOWN: usize = 100_000;

/// A file of a hand-in.
struct File<'a> {
    /// The relative path by which the student's programs know it.
    name: PathBuf,
    entry: &'a Entry,
}

impl File<'_> {
    fn on_disk(&self) -> &Path {
        self.entry.source().map_or(&self.entry.path, |source| &source.path)
    }

    /// Of a report or a video, the length and the start are enough to tell that it has changed.
    fn content(&self) -> String {
        const START: u64 = 64 << 10;
        if let Some(source) = self.entry.source() {
            return digest([&source.text]);
        }
        let (path, mut start) = (&self.entry.path, Vec::new());
        // Opening a pipe would wait for ever, and what cannot be read counts as empty.
        let length = path.metadata().ok().filter(fs::Metadata::is_file).map(|about| {
            let _ = fs::File::open(path).and_then(|file| file.take(START).read_to_end(&mut start));
            about.len()
        });
        digest([&length.unwrap_or(0).to_le_bytes()[..], &start])
    }
}

/// A program, and what to run for it if anything can be run.
type Version = (Program, Option<Submission>);

/// The hand-in, and for each of its programs what is to be run.
pub(crate) fn hand_in(delivery: Delivery) -> (HandIn, Vec<Option<Submission>>) {
    let files = named_apart(delivery.files);
    let mut versions = from_sources(&files);
    // A report only quotes the game that was handed in beside it.
    if !starts::hold_a_game(files.iter().filter_map(|file| file.entry.source())) {
        versions.extend(files.iter().flat_map(from_listings));
    }
    versions.extend(files.iter().filter_map(unopened));
    let used: HashSet<&str> = versions
        .iter()
        .flat_map(|(program, _)| program.sources.iter().map(|source| &*source.name))
        .chain(versions.iter().map(|(program, _)| &*program.path))
        .collect();
    let is_used =
        |file: &&File| used.contains(&*file.entry.shown) || used.contains(&*shown(&file.name));
    let others = files.iter().filter(|file| !is_used(file));
    let mut other_files: Vec<String> = others.map(|file| shown(&file.name)).collect();
    if versions.is_empty() {
        let is_one_file = matches!(&files[..], [file] if file.entry.shown == delivery.path);
        let reason = no_program(&std::mem::take(&mut other_files), is_one_file);
        let (path, form) = (delivery.path.clone(), Form::NoProgram);
        versions.push((Program { path, form, outcome: reason.into(), ..Program::default() }, None));
    }
    versions.sort_by(|(one, _), (other, _)| one.path.cmp(&other.path));
    let has_more_versions = versions.len() > MOST_VERSIONS;
    let (programs, submissions): (Vec<Program>, _) =
        versions.into_iter().take(MOST_VERSIONS).unzip();
    let mut contents: Vec<String> = files.iter().map(File::content).collect();
    contents.sort();
    let hand_in = HandIn {
        place: delivery.place,
        path: delivery.path,
        content: digest(contents),
        claim: delivery.claim,
        programs,
        other_files,
        has_more_versions,
        ..HandIn::default()
    };
    (hand_in, submissions)
}

fn shown(name: &Path) -> String {
    name.to_string_lossy().replace('\\', "/")
}

/// Gives each file a safe name of its own, and a converted one the ending of its language.
fn named_apart(mut files: Vec<(PathBuf, &Entry)>) -> Vec<File<'_>> {
    let converted = |entry: &Entry| {
        let copy = entry.source().filter(|source| source.path != entry.path)?;
        Some(copy.path.extension()?.to_string_lossy().into_owned())
    };
    // `nim.py` keeps its name beside a `nim.ipynb`, since other files may import it.
    files.sort_by_key(|(_, entry)| converted(entry).is_some());
    let (mut taken, mut named) = (HashSet::new(), Vec::new());
    for (number, (name, entry)) in files.into_iter().enumerate() {
        let mut name: PathBuf =
            name.iter().map(|part| safe_name(&part.to_string_lossy())).collect();
        let mut own = name.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if let Some(ending) = converted(entry) {
            own = format!("{}.{ending}", stem(&own));
            name.set_file_name(&own);
        }
        if !taken.insert(shown(&name).to_lowercase()) {
            name.set_file_name(format!("{number}_{own}"));
        }
        named.push(File { name, entry });
    }
    named
}

fn from_sources(files: &[File]) -> Vec<Version> {
    let renamed = |file: &File| {
        let mut source = file.entry.source()?.clone();
        source.path.clone_from(&file.name);
        Some(source)
    };
    let sources: Vec<Source> = files.iter().filter_map(renamed).collect();
    let version = |main: &Source| {
        let start = files.iter().find(|file| file.name == main.path)?;
        let root = project_root(main, files);
        let mut nearby: Vec<Source> =
            sources.iter().filter(|source| source.path.starts_with(root)).cloned().collect();
        // Of two files that offer the same thing, the one beside the program is meant.
        nearby.sort_by_key(|source| source.path.parent() != main.path.parent());
        let parts: Vec<&Source> = [main].into_iter().chain(main.companions(&nearby)).collect();
        let own = files.iter().filter(|file| may_be_needed(file, &parts)).filter_map(|file| {
            Some((file.name.strip_prefix(root).ok()?.to_owned(), file.on_disk().to_owned()))
        });
        let is_plain = start.on_disk() == start.entry.path;
        let converted_name = || start.name.with_file_name(own_name(start));
        let program = Program {
            path: start.entry.shown.clone(),
            file: shown(&if is_plain { start.name.clone() } else { converted_name() }),
            form: if is_plain { Form::Source } else { Form::Converted },
            ..Program::default()
        };
        Some(runnable(program, &parts, start.on_disk(), own.collect()))
    };
    starts::versions(&sources).into_iter().take(MOST_VERSIONS + 1).filter_map(version).collect()
}

/// The student's name for a converted file: its new stem with the ending that it came with.
fn own_name(file: &File) -> String {
    let ending = &file.entry.name[file.entry.stem().len()..];
    format!("{}{ending}", file.name.file_stem().unwrap_or_default().to_string_lossy())
}

fn from_listings(file: &File) -> Vec<Version> {
    let Content::Listings(listings) = &file.entry.content else { return Vec::new() };
    let version = |(number, listing): (usize, &Source)| {
        let mark = if listings.len() > 1 { format!("#{number}") } else { String::new() };
        let (path, file) = (file.entry.shown.clone() + &mark, shown(&file.name) + &mark);
        let program = Program { path, file, form: Form::Listing, ..Program::default() };
        let mut source = listing.clone();
        source.path = listing.path.file_name().unwrap_or_default().into();
        runnable(
            program,
            &[&source],
            &listing.path,
            vec![(source.path.clone(), listing.path.clone())],
        )
    };
    (1..).zip(listings).map(version).collect()
}

fn runnable(
    mut program: Program,
    sources: &[&Source],
    main: &Path,
    mut files: Vec<(PathBuf, PathBuf)>,
) -> Version {
    let kept = |source: &&Source| SourceFile {
        name: shown(&source.path),
        text: source.text.chars().take(LONGEST_SHOWN).collect(),
    };
    program.sources = sources.iter().map(kept).collect();
    let mut content = vec![shown(&sources[0].path)];
    // A file that we may not read is one that the program cannot read either.
    files.retain(|(name, path)| {
        fs::read(path).map(|bytes| content.extend([shown(name), digest([bytes])])).is_ok()
    });
    program.content = digest(content);
    (program, Some(Submission::Files { main: main.to_owned(), files }))
}

/// Reports and their pictures stay behind, so a new report does not make the program a new one.
fn may_be_needed(file: &File, program: &[&Source]) -> bool {
    let name = file.name.file_name().unwrap_or_default().to_string_lossy();
    let is_small = |about: fs::Metadata| about.is_file() && about.len() <= LARGEST_DATA_FILE;
    match file.entry.content {
        Content::Source(_) => true,
        Content::Other | Content::Listings(_) => {
            file.entry.path.metadata().is_ok_and(is_small)
                && (!is_other_work(&name) || program.iter().any(|source| opens(source, &name)))
        }
        Content::Folder { .. } | Content::Refused(_) => false,
    }
}

/// The folder that holds all of a program, less wrappers, and less the other versions whose files
/// would clash with its own in the compiler.
fn project_root<'a>(main: &'a Source, files: &[File]) -> &'a Path {
    let mut outward: Vec<&Path> = main.path.ancestors().skip(1).collect();
    while let [_, .., outermost] = outward[..] {
        let inside = files.iter().filter_map(|file| file.name.strip_prefix(outermost).ok());
        let children: HashSet<_> = inside.clone().filter_map(|name| name.iter().next()).collect();
        let is_compiled =
            |name: &&Path| Language::of(name).is_some_and(|of| of != Language::Python);
        let mut names = HashSet::new();
        if children.len() > 1 && inside.filter(is_compiled).all(|one| names.insert(one.file_name()))
        {
            break;
        }
        outward.pop();
    }
    outward.last().map_or(Path::new(""), |folder| folder)
}

fn unopened(file: &File) -> Option<Version> {
    let Content::Refused(refusal) = &file.entry.content else { return None };
    // That is a video or an installer.
    if *refusal == Refusal::TooLarge && Language::of(&file.name).is_none() {
        return None;
    }
    let (path, file, outcome) =
        (file.entry.shown.clone(), shown(&file.name), refusal.reason().into());
    Some((Program { path, file, form: Form::Unopened, outcome, ..Program::default() }, None))
}

fn no_program(names: &[String], is_one_file: bool) -> Reason {
    let kind = if is_one_file { ReasonKind::UnknownFileType } else { ReasonKind::NoSource };
    let message = Text::new(|lang| match names {
        [] => say!(lang, "handed-in-nothing"),
        _ => say!(lang, "handed-in-other", names = some_of(names, lang)),
    });
    Reason::new(kind, message)
}
