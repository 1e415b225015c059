//! Copies a submission into its scratch folder, compiles it and says how to run it.

mod command;
mod java;
mod native;
mod python;
mod tools;

use std::path::Path;
use std::{fs, path};

use super::Submission;
use super::copy::{copy_if_small, files_under, is_clutter};
use super::source::{Language, Source};
use crate::obstacle::Obstacle;
use crate::process::Scratch;
pub(crate) use tools::Prepared;
use tools::Unit;

pub(crate) fn prepare(submission: &Submission, scratch: &Scratch) -> Result<Prepared, Obstacle> {
    match submission {
        Submission::Command(words) => command::prepare(words, scratch),
        Submission::File(file) => prepare_file(&path::absolute(file)?, scratch),
        Submission::Files { main, files } => {
            let folder = scratch.build().join("given");
            let mut start = Err(Obstacle::NoSource);
            for (name, file) in files {
                let copy = folder.join(name);
                fs::create_dir_all(copy.parent().unwrap_or(&folder))?;
                fs::copy(file, &copy)?;
                if file == main {
                    start = Ok(copy);
                }
            }
            prepare_folder(&start?, &folder, scratch)
        }
        Submission::InFolder { main, folder } => prepare_folder(main, folder, scratch),
    }
}

fn read_main(file: &Path) -> Result<Source, Obstacle> {
    let language = Language::of(file).filter(|_| file.is_file());
    Ok(Source::read(file, language.ok_or(Obstacle::UnknownFileType)?)?)
}

/// The files beside this one may be other students', so only those that it mentions come along.
fn prepare_file(file: &Path, scratch: &Scratch) -> Result<Prepared, Obstacle> {
    let main = read_main(file)?;
    let folder = file.parent().unwrap_or(file);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let entries = entries.filter(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
    let mut entries: Vec<_> = entries.map(|entry| entry.path()).collect();
    entries.sort();
    let (siblings, data): (Vec<_>, Vec<_>) =
        entries.into_iter().partition(|it| it.is_file() && Language::of(it).is_some());
    let siblings = Source::read_all(siblings);
    let companions = main.companions(&siblings);
    for path in
        data.iter().filter(|path| companions.iter().chain([&&main]).any(|it| it.mentions(path)))
    {
        copy_if_small(path, folder, &scratch.files())?;
    }
    build(&main, companions, folder, scratch)
}

fn prepare_folder(main: &Path, folder: &Path, scratch: &Scratch) -> Result<Prepared, Obstacle> {
    let main = read_main(main)?;
    let mut sources = Source::read_all(files_under(folder));
    // Of two files that offer the same thing, the one beside the program is meant.
    sources.sort_by_key(|source| source.path.parent() != main.path.parent());
    copy_if_small(folder, folder, &scratch.files())?;
    let mut companions = main.companions(&sources);
    // C needs no header to use another file, and all of this folder is one student's.
    for source in sources.iter().filter(|it| it.language == main.language && !it.has_main()) {
        let is_new = companions.iter().all(|it| it.path != source.path) && source.path != main.path;
        if is_new && matches!(main.language, Language::C | Language::Cpp) {
            companions.push(source);
        }
    }
    build(&main, companions, folder, scratch)
}

fn build(
    main: &Source,
    companions: Vec<&Source>,
    folder: &Path,
    scratch: &Scratch,
) -> Result<Prepared, Obstacle> {
    let sources: Vec<&Source> = [main].into_iter().chain(companions).collect();
    let units = sources.iter().map(|source| Unit {
        path: source.path.strip_prefix(folder).unwrap_or(&source.path).to_owned(),
        text: source.text.clone(),
        is_compiled: source.language != Language::Header
            && !sources.iter().any(|other| other.includes(source)),
        alias: None,
    });
    let units: Vec<Unit> = units.collect();
    match main.language {
        Language::Python => python::prepare(units, scratch),
        Language::Java => java::prepare(units, scratch),
        Language::C | Language::Cpp => {
            native::prepare(units, sources.iter().any(|it| it.language == Language::Cpp), scratch)
        }
        Language::Header => Err(Obstacle::NoSource),
    }
}
