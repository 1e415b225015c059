//! Copies a submission into its scratch folder, compiles it and says how to run it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, path};

use super::Submission;
use super::copy::{copy_file, files_under, is_small, small_files};
use super::java::Outline;
use super::source::{Language, Source};
use crate::dialogue::Stop;
use crate::outcome::Obstacle;
use crate::process::{CommandLine, Scratch};

/// A small heap and the quick compiler halve the time that a game takes.
const JAVA_OPTIONS: [&str; 7] = [
    "-Xmx256m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
];

/// Java cannot name a file after a Chinese class in a locale that is ASCII or not installed.
const JAVA_LOCALE: &[(&str, &str)] =
    if cfg!(target_os = "linux") { &[("LC_ALL", "C.UTF-8")] } else { &[] };

pub(crate) struct Prepared {
    pub command: CommandLine,
    /// It may seed its random numbers with the time in seconds.
    pub may_follow_clock: bool,
}

pub(crate) fn prepare(submission: &Submission, scratch: &Scratch) -> Result<Prepared, Obstacle> {
    match submission {
        Submission::Command(words) => {
            Ok(Prepared { command: prepare_command(words, scratch)?, may_follow_clock: true })
        }
        Submission::File(file) => prepare_file(&path::absolute(file)?, scratch),
        Submission::InFolder { main, folder } => prepare_folder(folder, Some(main), scratch),
    }
}

fn prepare_file(file: &Path, scratch: &Scratch) -> Result<Prepared, Obstacle> {
    let language =
        Language::of(file).filter(|_| file.is_file()).ok_or(Obstacle::UnknownFileType)?;
    let main = Source::read(file, language)?;
    let folder = file.parent().unwrap_or(file);
    let siblings = fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    let (siblings, data): (Vec<PathBuf>, Vec<PathBuf>) =
        siblings.filter(|sibling| sibling.is_file()).partition(|it| Language::of(it).is_some());
    for file in data.iter().filter(|file| main.names_file(file) && is_small(file)) {
        copy_file(file, folder, &scratch.files())?;
    }
    let siblings = Source::read_all(siblings);
    build(&main, main.companions(&siblings), folder, scratch)
}

fn prepare_folder(
    folder: &Path,
    main: Option<&Path>,
    scratch: &Scratch,
) -> Result<Prepared, Obstacle> {
    let sources = Source::read_all(files_under(folder).map(|entry| entry.into_path()));
    let main = sources
        .iter()
        .rev()
        .filter(|it| main.is_none_or(|main| it.path == main))
        .max_by_key(|source| source.likeness(&sources));
    let main = main.ok_or(Obstacle::NoSource)?;
    for file in small_files(folder).unwrap_or_default() {
        copy_file(&file, folder, &scratch.files())?;
    }
    let mut companions = main.companions(&sources);
    // C needs no header to use another file, and all of this folder is one student's.
    for source in sources.iter().filter(|it| it.language == main.language && !it.has_main()) {
        let is_new = companions.iter().all(|it| it.path != source.path) && source.path != main.path;
        if is_new && matches!(main.language, Language::C | Language::Cpp) {
            companions.push(source);
        }
    }
    build(main, companions, folder, scratch)
}

fn build(
    main: &Source,
    companions: Vec<&Source>,
    folder: &Path,
    scratch: &Scratch,
) -> Result<Prepared, Obstacle> {
    let sources: Vec<&Source> = [main].into_iter().chain(companions).collect();
    let mut units = Vec::new();
    for source in &sources {
        copy_file(&source.path, folder, &scratch.files())?;
        if source.language != Language::Header && !sources.iter().any(|it| it.includes(source)) {
            // The dot keeps a name that starts with a dash from being read as an option.
            let relative = source.path.strip_prefix(folder).unwrap_or(&source.path);
            units.push(Path::new(".").join(relative).into_os_string());
        }
    }
    let command = match main.language {
        Language::Python => {
            units.truncate(1);
            // Setting up installed packages can take twice as long as the rest of a game.
            if !main.needs_site() {
                units.insert(0, "-S".into());
            }
            Ok(CommandLine::new(python(scratch)?, units))
        }
        Language::Java => build_java(&sources, scratch),
        Language::C if sources.iter().all(|source| source.language != Language::Cpp) => {
            build_native(&["cc", "gcc", "clang"], "c", units, scratch)
        }
        Language::C | Language::Cpp => {
            build_native(&["c++", "g++", "clang++"], "c++", units, scratch)
        }
        Language::Header => Err(Obstacle::NoSource),
    }?;
    Ok(Prepared { command, may_follow_clock: sources.iter().any(|it| it.seeds_from_clock()) })
}

/// The interpreter itself: a version manager's launcher can take longer than a whole game.
fn python(scratch: &Scratch) -> Result<PathBuf, Obstacle> {
    static FOUND: OnceLock<PathBuf> = OnceLock::new();
    if let Some(found) = FOUND.get() {
        return Ok(found.clone());
    }
    for launcher in ["python3", "python", "py"].iter().filter_map(|name| which::which(name).ok()) {
        let arguments = vec!["-c".into(), "import sys; print(sys.executable)".into()];
        let reply = scratch.run_tool(&CommandLine::new(launcher, arguments))?;
        let interpreter = PathBuf::from(reply.text.trim().lines().last().unwrap_or_default());
        if reply.stop == Stop::Exit(0) && interpreter.is_file() {
            return Ok(FOUND.get_or_init(|| interpreter).clone());
        }
    }
    Err(Obstacle::MissingTool("python3".to_owned()))
}

fn build_native(
    compilers: &[&str],
    language: &str,
    units: Vec<OsString>,
    scratch: &Scratch,
) -> Result<CommandLine, Obstacle> {
    let program = scratch.build().join(format!("game{}", env::consts::EXE_SUFFIX));
    let mut arguments: Vec<OsString> = ["-w", "-x", language].map(OsString::from).into();
    arguments.extend(units);
    arguments.extend(["-o".into(), program.clone().into(), "-lm".into()]);
    compile(&CommandLine::new(tool(compilers)?, arguments), scratch)?;
    Ok(CommandLine::new(program, Vec::new()))
}

/// Compiles UTF-8 copies that are named after their public classes. The first source has `main`.
fn build_java(sources: &[&Source], scratch: &Scratch) -> Result<CommandLine, Obstacle> {
    let (compiler, program) = (tool(&["javac"])?, tool(&["java"])?);
    let mut arguments: Vec<OsString> = JAVA_OPTIONS.map(|it| format!("-J{it}").into()).into();
    arguments.extend(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d"].map(OsString::from));
    arguments.extend([scratch.build().into(), "-cp".into(), scratch.build().into()]);
    let mut start = None;
    for (index, source) in sources.iter().enumerate() {
        let outline = Outline::of(&source.text);
        let name = outline.public_class.as_deref().unwrap_or("Main");
        let file = Path::new(&format!("java{index}")).join(format!("{name}.java"));
        fs::create_dir_all(scratch.files().join(format!("java{index}")))?;
        fs::write(scratch.files().join(&file), &source.text)?;
        arguments.push(file.into());
        let class = outline.main_class.as_deref().unwrap_or(name);
        start.get_or_insert(outline.package.map_or(class.to_owned(), |it| format!("{it}.{class}")));
    }
    compile(&CommandLine { program: compiler, arguments, environment: JAVA_LOCALE }, scratch)?;
    let mut arguments: Vec<OsString> = JAVA_OPTIONS.map(OsString::from).into();
    arguments.extend(["-cp".into(), scratch.build().into(), start.unwrap_or_default().into()]);
    Ok(CommandLine { program, arguments, environment: JAVA_LOCALE })
}

fn tool(names: &[&str]) -> Result<PathBuf, Obstacle> {
    let found = names.iter().find_map(|name| which::which(name).ok());
    found.ok_or_else(|| Obstacle::MissingTool(names.join(" / ")))
}

fn compile(command: &CommandLine, scratch: &Scratch) -> Result<(), Obstacle> {
    let reply = scratch.run_tool(command)?;
    if reply.stop == Stop::Exit(0) { Ok(()) } else { Err(Obstacle::CompileError(reply.text)) }
}

/// A command runs in a copy of the current folder if that is small. Paths that the copy lacks
/// are made absolute.
fn prepare_command(words: &[OsString], scratch: &Scratch) -> Result<CommandLine, Obstacle> {
    let (name, arguments) = words.split_first().ok_or(Obstacle::NoSource)?;
    let missing = |_| Obstacle::MissingTool(super::readable(name));
    let program = path::absolute(which::which(name).map_err(missing)?)?;
    let here = env::current_dir()?;
    let copied = small_files(&here).unwrap_or_default();
    for file in &copied {
        // A file that we may not read is one that the command cannot read either.
        let _ = copy_file(file, &here, &scratch.files());
    }
    let located = arguments.iter().map(|word| {
        let path = Path::new(word);
        let is_path = path.is_file() || path.exists() && (word == "." || path.iter().count() > 1);
        let in_copy =
            !copied.is_empty() && !path.starts_with("..") && scratch.files().join(path).exists();
        if is_path && !in_copy { here.join(path).into() } else { word.clone() }
    });
    Ok(CommandLine::new(program, located.collect()))
}
