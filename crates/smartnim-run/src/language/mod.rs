//! The languages. Each has one file, which implements [`Toolchain`].

mod c;
mod command;
mod java;
mod python;
mod source;

use std::path::Path;
use std::{fs, io};

use lazy_regex::{Regex, regex};
use smartnim_game::frontend::escape;
use smartnim_judge::{Blame, Crash, Reply, SourceLine, Stop};

pub(crate) use command::command;
pub use python::replay::{Embedded, Replay};
pub use source::{Language, Source};

use crate::game::run_tool;
use crate::obstacle::Obstacle;
use crate::process::watch::MEMORY_CAP_MIB;
use crate::process::{CommandLine, Scratch};

/// All that is particular to one language.
trait Toolchain {
    /// Whether running this file could start a game.
    fn has_main(&self, source: &Source) -> bool;

    /// Whether `source` cannot do without `other`, which is of the same toolchain.
    fn needs(&self, source: &Source, other: &Source) -> bool;

    /// Whether the program would be kept from the user's files even without the kernel's help.
    fn guards(&self, _main: &Source) -> bool {
        false
    }

    /// Compiles a program, whose first source starts it. Its other files are in `scratch`.
    fn build(&self, sources: &[&Source], scratch: &Scratch) -> Result<Built, Obstacle>;

    /// Reads the report of a crash at the end of `output`, if it has one in this language.
    fn read_crash(&self, output: &str) -> Option<Traceback>;
}

impl Language {
    fn toolchain(self) -> &'static dyn Toolchain {
        match self {
            Self::Python => &python::Python,
            Self::Java => &java::Java,
            Self::C | Self::Cpp | Self::Header => &c::C,
        }
    }
}

/// A program that is ready to run.
#[derive(Default)]
pub(crate) struct Built {
    pub command: CommandLine,
    /// Over pipes, the command is a runner. Any command can be started on a terminal.
    pub has_runner: bool,
    /// The seed sets its random numbers and its clock, and its sleeps are skipped.
    pub is_seeded: bool,
    /// Each source, after the name that a traceback gives it.
    sources: Vec<(String, Source)>,
}

/// What a crash says about itself.
#[derive(Debug, PartialEq, Eq)]
struct Traceback {
    /// Where it begins in the output.
    start: usize,
    /// The line that names the exception.
    message: String,
    blame: Blame,
    /// The innermost file and line that are not the language's own.
    place: Option<(String, usize)>,
}

pub(crate) fn build(sources: Vec<&Source>, scratch: &Scratch) -> Result<Built, Obstacle> {
    sources[0].language.toolchain().build(&sources, scratch)
}

impl Built {
    /// Whether its runner can find the line of a fault.
    pub fn can_trace(&self) -> bool {
        self.sources.first().is_some_and(|(_, main)| main.language == Language::Python)
    }

    /// Recognises a crash in how a program ended, and parts its traceback from its own output.
    pub fn with_crash_read(&self, Reply { mut text, stop }: Reply) -> Reply {
        let (output, is_fatal) = match &stop {
            Stop::Crash(crash) => (format!("{text}{}", crash.text), true),
            // A shell reports the signals for a bad instruction, abort, division and address so.
            Stop::Exit(132 | 134 | 136 | 139 | 0xC000_0000..) => (text.clone(), true),
            Stop::Exit(1..) => (text.clone(), false),
            _ => return Reply { text, stop },
        };
        // A command may be in any language.
        let own = self.sources.first().map(|(_, main)| vec![main.language]);
        let languages = own.unwrap_or(vec![Language::Python, Language::Java, Language::C]);
        // The program may have printed tracebacks of its own before the one that a runner sent.
        let from = if output.len() > text.len() { text.len() } else { 0 };
        let read = |language: &Language| language.toolchain().read_crash(&output[from..]);
        let traceback =
            languages.iter().find_map(read).or_else(|| command::read_crash(&output[from..]));
        let Some(Traceback { start, message, blame, place }) = traceback else {
            return Reply { text, stop: if is_fatal { Stop::Crash(Box::default()) } else { stop } };
        };
        text.truncate(from + start);
        if regex!(r"MemoryError|bad_alloc|Cannot allocate memory").is_match(&message) {
            return Reply { text, stop: Stop::OutOfMemory { mebibytes: MEMORY_CAP_MIB } };
        }
        let source_line = place.and_then(|(file, number)| self.source_line(&file, number));
        let crash = Crash { text: output[from + start..].to_owned(), blame, message, source_line };
        Reply { text, stop: Stop::Crash(Box::new(crash)) }
    }

    fn source_line(&self, file: &str, number: usize) -> Option<SourceLine> {
        let (_, source) =
            self.sources.iter().find(|(name, _)| Path::new(name) == Path::new(file))?;
        let line = source.text.lines().nth(number.checked_sub(1)?)?;
        let text: String = line.trim().chars().take(200).collect();
        Some(SourceLine {
            file: escape(&source.path.to_string_lossy()),
            number,
            text: escape(&text),
        })
    }
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

/// The sources under their own paths, which is how most tracebacks name them.
fn by_path(sources: &[&Source]) -> Vec<(String, Source)> {
    sources.iter().map(|&source| (source.path.to_string_lossy().into(), source.clone())).collect()
}

/// Runs a compiler, which may write to the build folder, and returns its complaint if it has one.
fn compile(compiler: &CommandLine, scratch: &Scratch) -> Result<Option<String>, Obstacle> {
    let compiler = CommandLine { writes: Some(scratch.build()), ..compiler.clone() };
    let Reply { text, stop } = run_tool(scratch, &compiler)?;
    let breakdown = regex!(
        r"No space left|not enough space|quota exceeded|internal compiler error|Killed signal|out of memory|OutOfMemory"
    );
    // The lines that a compiler quotes from the source are indented.
    let has_broken_down =
        text.lines().any(|line| !line.starts_with([' ', '\t']) && breakdown.is_match(line));
    match stop {
        Stop::Exit(0) => Ok(None),
        Stop::Exit(_) | Stop::Flooding if !has_broken_down => Ok(Some(text)),
        _ => Err(broken(&compiler, &text)),
    }
}

/// A complaint counts against a student only if the compiler accepts a program known to be good.
fn confirm_compiler(on_good_program: &CommandLine, scratch: &Scratch) -> Result<(), Obstacle> {
    compile(on_good_program, scratch)?.map_or(Ok(()), |text| Err(broken(on_good_program, &text)))
}

fn broken(tool: &CommandLine, output: &str) -> Obstacle {
    Obstacle::MachineTrouble(format!("{}\n{output}", tool.program.display()))
}

/// The latest version of a language, above the `installed` one, of which `complaint` shows a sign.
fn newer_version(signs: &[(u32, &Regex)], installed: u32, complaint: &str) -> Option<u32> {
    let shown =
        signs.iter().filter(|(version, sign)| *version > installed && sign.is_match(complaint));
    shown.map(|(version, _)| *version).max()
}
