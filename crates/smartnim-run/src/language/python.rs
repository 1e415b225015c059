//! Python: played by the runner in `runners/python`, under the newest interpreter that suits it.

pub(crate) mod replay;

use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use lazy_regex::{Regex, regex, regex_captures};
use smartnim_judge::{Blame, Stop};

use super::source::names;
use super::{Built, Source, Toolchain, Traceback, broken, by_path, newer_version, write};
use crate::contain::{entries, installed_under, search_path};
use crate::game::run_tool;
use crate::obstacle::Obstacle;
use crate::process::{CommandLine, Scratch};

/// The first one is started.
const RUNNER: [(&str, &str); 7] = [
    ("smartnim_runner.py", include_str!("../../runners/python/smartnim_runner.py")),
    ("smartnim_game.py", include_str!("../../runners/python/smartnim_game.py")),
    ("smartnim_guard.py", include_str!("../../runners/python/smartnim_guard.py")),
    ("smartnim_stand_ins.py", include_str!("../../runners/python/smartnim_stand_ins.py")),
    ("smartnim_survey.py", include_str!("../../runners/python/smartnim_survey.py")),
    ("smartnim_tracer.py", include_str!("../../runners/python/smartnim_tracer.py")),
    ("smartnim_fault.py", include_str!("../../runners/python/smartnim_fault.py")),
];
/// The first minor version with audit hooks, which the runner's guard is made of.
const GUARDED_SINCE: u32 = 8;

/// The standard modules that solutions use. A classmate's `random.py` is not one of them.
const LIBRARY: &str =
    "collections dataclasses enum functools itertools math os random re string sys time typing";

pub(super) struct Python;

impl Toolchain for Python {
    fn has_main(&self, _: &Source) -> bool {
        true
    }

    fn needs(&self, source: &Source, other: &Source) -> bool {
        let module = other.stem();
        let mut imports =
            regex!(r"(?m)^\s*(?:from\s+(\S+)\s+import\b([^#\n]*)|import\s+([^#\n]+))")
                .captures_iter(&source.text);
        // What follows `from package import` is a module only if it lies in that package.
        let is_in = |package: &str| {
            package.ends_with('.')
                || other.folder().ends_with(package.rsplit('.').next().unwrap_or(package))
        };
        !names(LIBRARY, &module)
            && imports.any(|found| match (found.get(1), found.get(3)) {
                (Some(from), _) => {
                    names(from.as_str(), &module)
                        || names(&found[2], &module) && is_in(from.as_str())
                }
                (_, modules) => modules.is_some_and(|modules| names(modules.as_str(), &module)),
            })
    }

    fn guards(&self, main: &Source) -> bool {
        let newest =
            Scratch::new(&|| false).ok().and_then(|scratch| Interpreter::newest(3, &scratch).ok());
        // Without an interpreter, nothing is run.
        !may_be_python_2(&main.text) && newest.is_none_or(|python| python.minor >= GUARDED_SINCE)
    }

    fn build(&self, sources: &[&Source], scratch: &Scratch) -> Result<Built, Obstacle> {
        for source in sources {
            write(&scratch.files().join(&source.path), &declared_as_utf8(&source.text))?;
        }
        RUNNER.iter().try_for_each(|(name, text)| write(&scratch.build().join(name), text))?;
        let main = sources[0];
        let in_place = |command| CommandLine { folder: main.folder(), ..command };
        let built = Built { sources: by_path(sources), ..Built::default() };
        let chosen =
            if calls_raw_input(&main.text) { None } else { Some(choose(sources, scratch)) };
        let python = match chosen {
            Some(Err(Obstacle::CompileError(_))) if may_be_python_2(&main.text) => None,
            chosen => chosen.transpose()?,
        };
        let Some(python) = python else {
            let name = Path::new(".").join(main.path.file_name().unwrap_or_default());
            let python = Interpreter::newest(2, scratch).map_err(|_| Obstacle::NeedsPython2)?;
            return Ok(Built { command: in_place(python.command.with([name])), ..built });
        };

        let command = python.command.with([scratch.build().join(RUNNER[0].0), main.argument()]);
        let has_runner = sources.iter().all(|source| needs_terminal(&source.text).is_none());
        Ok(Built { command: in_place(command), has_runner, is_seeded: true, ..built })
    }

    fn read_crash(&self, output: &str) -> Option<Traceback> {
        let start =
            regex!(r"Traceback \(most recent|(?m)^ *File .*, line [0-9]+").find(output)?.start();
        let text = &output[start..];
        let message = text.lines().rfind(|line| !line.is_empty() && !line.starts_with(' '))?;
        let place = regex!(r#"File "([^"<]+)", line ([0-9]+)"#).captures_iter(text).last();
        let place = place.and_then(|found| Some((found[1].to_owned(), found[2].parse().ok()?)));
        Some(Traceback { start, blame: blame(text, message), message: message.to_owned(), place })
    }
}

fn blame(traceback: &str, message: &str) -> Blame {
    let surroundings = regex!(
        r"(?x) ModuleNotFound | ImportError | \[(?:Errno|WinError) | FileNotFound | PermissionError
          | OSError | IOError | TclError | Unicode..codeError | UnsupportedOperation | pygame\.error
          # What only Windows or Jupyter has.
          | module\ '(?:ctypes|msvcrt|winsound|IPython)[\w.]*'\ has\ no | attribute\ 'startfile'
          | name\ '(?:WindowsError|get_ipython)'
          # What another version of Python has.
          | attribute\ '(?:clock|bit_count|removeprefix|removesuffix|batched|pairwise|StrEnum)'
          | 'type'\ object\ is\ not\ subscriptable | for\ \|:\ 'type' | argument\ '(?:slots|kw_only)'"
    );
    let answer = regex!(
        r#"invalid literal|could not convert string|to unpack|cannot unpack|File "<string>"|EOFError"#
    );
    let raised = regex!(r"(?m)^ +(?:raise|assert)\b.*\n(?: +[~^]+\n)?\S");
    let doubtful = regex!(
        r"NameError|UnboundLocal|KeyError|Index|ValueError|NoneType|ZeroDivision|'int' object"
    );
    if answer.is_match(traceback) {
        Blame::Answer
    } else if regex!(r"^(?:Syntax|Indentation|Tab)Error").is_match(message) {
        // `eval` raises it too, for an answer that is no expression.
        if traceback.contains("eval") { Blame::Answer } else { Blame::Syntax }
    } else if surroundings.is_match(message) {
        Blame::Surroundings
    } else if raised.is_match(traceback) {
        Blame::Deliberate
    } else if doubtful.is_match(message) {
        Blame::Doubtful
    } else {
        Blame::Own
    }
}

/// The copy is UTF-8, so a first or second line that names another encoding is put right. No line
/// moves, so that the line numbers of a traceback stay those of the student's file.
fn declared_as_utf8(text: &str) -> String {
    let declaration = regex!(r"\A((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)[-\w.]+");
    declaration.replace(text, "${1}utf-8").into_owned()
}

/// An imported module that talks to the terminal itself, past `sys.stdin`.
fn needs_terminal(text: &str) -> Option<&str> {
    regex_captures!(
        r"(?m)^\s*(?:import|from)\s[^#\n]*\b(termios|curses|readchar|prompt_toolkit|questionary|inquirer)\b",
        text
    )
    .map(|(_, module)| module)
}

fn calls_raw_input(text: &str) -> bool {
    regex!(r"(?m)^[^#\n]*\braw_input\s*\(").is_match(text)
        && !regex!(r"raw_input\s*=|def raw_input|=\s*raw_input\s*(?m)$").is_match(text)
}

/// One `print` without brackets among many with them is a slip in Python 3.
fn may_be_python_2(text: &str) -> bool {
    let count = |sign: &Regex| sign.find_iter(text).count();
    calls_raw_input(text)
        || count(regex!(r#"(?m)^\s*print(?:\s+[\w"']|["'])"#))
            > count(regex!(r"(?m)^\s*print\s*\("))
}

/// The newest Python 3, unless the user's usual one has packages that the program needs.
fn choose(sources: &[&Source], scratch: &Scratch) -> Result<Interpreter, Obstacle> {
    let newest = Interpreter::newest(3, scratch)?;
    let Some(complaint) = newest.survey(sources, scratch)? else { return Ok(newest) };
    let usual = Interpreter::first_of(launchers(3), 3, scratch).ok();
    let usual =
        usual.filter(|usual| usual.minor >= GUARDED_SINCE && usual.command != newest.command);
    if let Some(usual) = usual.filter(|usual| usual.survey(sources, scratch) == Ok(None)) {
        return Ok(usual);
    }
    let signs: &[(u32, &Regex)] = &[
        (8, regex!(r":=|\{[^{}]*=\}|, */ *[,)]")),
        (10, regex!(r"(?m)^\s*(?:match\s.*:|case\s.*:|with\s*\()")),
        (11, regex!(r"except\s*\*")),
        // Within an f-string's braces: its own quotes, a backslash, or the end of the line.
        (12, regex!(r#"(?m)\b[fF][rR]?"(?:[^"{]|\{[^"}]*\})*\{[^"}]*(?:".*\}|\\.*\}|$)"#)),
        (12, regex!(r"(?m)\b[fF][rR]?'(?:[^'{]|\{[^'}]*\})*\{[^'}]*(?:'.*\}|\\.*\}|$)")),
        (12, regex!(r"(?m)^\s*(?:type\s+\w+.*=|(?:def|class)\s+\w+\[)|f-string expression part")),
        (14, regex!(r#"[(=,]\s*t["']|except\s+[\w.]+\s*,\s*[\w.]*(?:Error|Exception|Interrupt)"#)),
        (15, regex!(r"(?m)^\s*lazy\s+(?:import|from)\s")),
    ];
    if let Some(minor) = newer_version(signs, newest.minor, &complaint) {
        Err(Obstacle::NewerLanguage { output: complaint, wanted: format!("Python 3.{minor}") })
    } else if complaint.starts_with(&format!("File \"{}\"", sources[0].path.display())) {
        Err(Obstacle::CompileError(complaint))
    } else {
        // The program may never import the file or the module, or may catch the error.
        Ok(newest)
    }
}

#[derive(Clone)]
struct Interpreter {
    command: CommandLine,
    minor: u32,
}

/// What starts an interpreter, perhaps a version manager's script, and its first argument.
type Launcher = (PathBuf, Option<String>);

impl Interpreter {
    fn newest(major: u32, scratch: &Scratch) -> Result<Self, Obstacle> {
        let mut folders = search_path();
        for shims in search_path().iter().filter(|folder| folder.ends_with("shims")) {
            let versions = entries(&shims.with_file_name("versions"), |_| true);
            folders.extend(versions.iter().map(|version| version.join("bin")));
        }
        let files = folders.iter().filter(|folder| !folder.ends_with("shims"));
        let files = files.flat_map(|folder| entries(folder, |name| name.starts_with("python")));
        let minor_of = |file: &Path| -> Option<u32> {
            let name = file.canonicalize().ok()?.file_name()?.to_string_lossy().into_owned();
            let (_, own_major, minor) = regex_captures!(r"^python([23])\.([0-9]+)$", &name)?;
            minor.parse().ok().filter(|_| own_major.parse() == Ok(major))
        };
        let mut numbered: Vec<_> =
            files.filter_map(|file| Some((minor_of(&file)?, file))).collect();
        numbered.sort_by_key(|(minor, _)| Reverse(*minor));
        // Windows has no version in the name, but its launcher picks the newest.
        let mut unnumbered = launchers(major);
        unnumbered.sort_by_key(|(_, switch)| switch.is_none());
        Self::first_of(
            numbered.into_iter().map(|(_, file)| (file, None)).chain(unnumbered),
            major,
            scratch,
        )
    }

    fn first_of(
        launchers: impl IntoIterator<Item = Launcher>,
        major: u32,
        scratch: &Scratch,
    ) -> Result<Self, Obstacle> {
        let mut trouble = Obstacle::MissingTool(format!("python{major}"));
        for launcher in launchers {
            match Self::ask(launcher, scratch) {
                Ok((own_major, python)) if own_major == major => return Ok(python),
                Ok(_) => {}
                Err(obstacle) => trouble = obstacle,
            }
        }
        Err(trouble)
    }

    /// Asks a launcher for its major version and for the interpreter itself, since its scripts may
    /// not work when contained, and can take longer than a hundred games.
    fn ask(launcher: Launcher, scratch: &Scratch) -> Result<(u32, Self), Obstacle> {
        static KNOWN: Mutex<Vec<(Launcher, (u32, Interpreter))>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, answer)) = known.iter().find(|(asked, _)| *asked == launcher) {
            return Ok(answer.clone());
        }
        let script = "import sys, site; print('\\n'.join(map(str, sys.version_info[:2] + \
            (sys.executable, sys.prefix, site.getuserbase(), site.getusersitepackages()))))";
        let arguments = launcher.1.iter().map(String::as_str).chain(["-S", "-c", script]);
        let asking =
            CommandLine { is_trusted: true, ..CommandLine::new(launcher.0.clone(), arguments) };
        // It runs with the user's rights, so not among a student's files.
        let reply = run_tool(&Scratch::new(scratch.is_interrupted)?, &asking)?;
        let lines: Vec<&str> = reply.text.lines().collect();
        let (Stop::Exit(0), [.., major, minor, program, prefix, user_base, packages]) =
            (reply.stop, &lines[..])
        else {
            return Err(broken(&asking, &reply.text));
        };
        let number = |text: &str| text.parse().map_err(|_| broken(&asking, &reply.text));
        let mut command = CommandLine::new(program.into(), [""; 0]);
        command.reads.extend(installed_under(Path::new(prefix)));
        // What `pip install --user` has put into the real home.
        command.reads.push(packages.into());
        command.variables.push(("PYTHONUSERBASE", user_base.into()));
        let answer = (number(major)?, Self { command, minor: number(minor)? });
        known.push((launcher, answer.clone()));
        Ok(answer)
    }

    /// The first syntax error in the sources, or else a module that they import and that is missing.
    fn survey(&self, sources: &[&Source], scratch: &Scratch) -> Result<Option<String>, Obstacle> {
        let imports = regex!(r"(?m)^\s*(?:from\s+(\w+)[\w.]*\s+import|import\s+([\w., ]+))");
        let lists = sources.iter().flat_map(|source| imports.captures_iter(&source.text));
        let lists = lists.filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str()));
        let modules = lists
            .flat_map(|list| list.split(','))
            .filter_map(|module| module.trim().split([' ', '.']).next());
        let is_own = |module: &str| {
            sources.iter().any(|source| names(&source.path.to_string_lossy(), module))
        };
        let foreign: Vec<&str> =
            modules.filter(|module| !names(LIBRARY, module) && !is_own(module)).collect();
        // Without a look for packages, the interpreter starts sooner.
        let flags = if foreign.is_empty() { "-S" } else { "-B" };
        let script = scratch.build().join("smartnim_survey.py");
        let words: [OsString; 3] = [flags.into(), script.into(), foreign.join(" ").into()];
        let mut command = self.command.with(words).with(sources.iter().map(|source| &source.path));
        command.writes = Some(scratch.build());
        let reply = run_tool(scratch, &command)?;
        match (reply.stop, reply.text.rsplit_once("surveyed\n")) {
            (Stop::Exit(0), Some((_, complaint))) => {
                Ok((!complaint.is_empty()).then(|| complaint.to_owned()))
            }
            _ => Err(broken(&command, &reply.text)),
        }
    }
}

/// What the user's own commands would start, in their order.
fn launchers(major: u32) -> Vec<Launcher> {
    let names = [
        (format!("python{major}"), None),
        ("python".into(), None),
        ("py".into(), Some(format!("-{major}"))),
    ];
    names
        .into_iter()
        .filter_map(|(name, switch)| Some((which::which(name).ok()?, switch)))
        .collect()
}

/// The interpreter that `program` starts, if that is a Python.
pub(super) fn behind(program: &Path, scratch: &Scratch) -> Option<CommandLine> {
    let is_python = regex!(r"^python[0-9.]*$").is_match(&program.file_name()?.to_string_lossy());
    is_python
        .then(|| Interpreter::ask((program.into(), None), scratch).ok())?
        .map(|(_, python)| python.command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_declaration_of_the_encoding_is_rewritten() {
        assert_eq!(
            declared_as_utf8("#!python\n# -*- coding: gbk -*-\n"),
            "#!python\n# -*- coding: utf-8 -*-\n"
        );
        let later = "a = 1\nb = 2\n# coding: gbk\nopen(f, encoding=gbk)";
        assert_eq!(declared_as_utf8(later), later);
    }

    #[test]
    fn only_the_programs_own_exceptions_are_its_fault() {
        for (line, message, blame) in [
            ("while n > 0:", "TypeError: '>' not supported between 'str' and 'int'", Blame::Own),
            (
                "random.randInt(1, 2)",
                "AttributeError: module 'random' has no attribute 'randInt'",
                Blame::Own,
            ),
            ("import rich", "ModuleNotFoundError: No module named 'rich'", Blame::Surroundings),
            (
                "os.startfile(a)",
                "AttributeError: module 'os' has no attribute 'startfile'",
                Blame::Surroundings,
            ),
            (
                "def f(a: list[int]):",
                "TypeError: 'type' object is not subscriptable",
                Blame::Surroundings,
            ),
            ("n = int(input())", "ValueError: invalid literal for int()", Blame::Answer),
            ("raise ValueError('too small')", "ValueError: too small", Blame::Deliberate),
            ("randint(1, 0)", "ValueError: empty range for randrange()", Blame::Doubtful),
            ("if n = 1:", "SyntaxError: invalid syntax", Blame::Syntax),
        ] {
            let text = format!(
                "Traceback (most recent call last):\n  File \"a.py\", line 7\n    {line}\n{message}"
            );
            assert_eq!(Python.read_crash(&text).unwrap().blame, blame, "{message}");
        }
    }
}
