//! Compiles a Java program together with its runner.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use lazy_regex::regex;

use super::tools::{Prepared, Unit, compile, find_tool, write};
use crate::obstacle::Obstacle;
use crate::process::{Channel, CommandLine, Scratch, run_tool};
use crate::submission::outline::Outline;

const RUNNER: &str = include_str!("../../../runners/SmartnimRunner.java");
/// The first release in which `main` may stand outside a class without a preview flag.
const COMPACT_FILES_SINCE: u32 = 25;

/// A small heap and the quick compiler start fastest. Without a screen, a window fails at once.
const OPTIONS: [&str; 10] = [
    "-Xmx256m",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Djava.awt.headless=true",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
];

/// Java cannot name a file after a Chinese class in a locale that is ASCII or not installed.
const LOCALE: &[(&str, &str)] =
    if cfg!(target_os = "linux") { &[("LC_ALL", "C.UTF-8")] } else { &[] };

/// Compiles copies that are named after their public classes, as a handed-in file often is not.
pub(super) fn prepare(mut units: Vec<Unit>, scratch: &Scratch) -> Result<Prepared, Obstacle> {
    let (compiler, program) = (find_tool(&["javac"])?, find_tool(&["java"])?);
    let (classes, runner) =
        (scratch.build().join("classes"), scratch.build().join("SmartnimRunner.java"));
    write(&runner, RUNNER)?;
    std::fs::create_dir_all(&classes)?;
    let main = Outline::of(&units[0].text);
    let mut declared: Vec<String> = Vec::new();
    let mut copies: Vec<(PathBuf, PathBuf)> = Vec::new();
    for (index, unit) in units.iter_mut().enumerate() {
        let outline = Outline::of(&unit.text);
        // Two versions of one class cannot be compiled together; the first is the nearest.
        if outline.classes.iter().any(|class| declared.contains(class)) {
            continue;
        }
        let name = format!("{}.java", file_stem(&outline));
        let copy = scratch.build().join(index.to_string()).join(&name);
        write(&copy, &unit.text)?;
        copies.push((copy, unit.path.clone()));
        unit.alias = Some(name);
        declared.extend(outline.classes);
    }

    let mut arguments: Vec<OsString> = OPTIONS.map(|it| format!("-J{it}").into()).into();
    // Joining strings the old way spares every game the making of call sites.
    let flags = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-XDstringConcat=inline", "-d"];
    arguments.extend(flags.map(OsString::from));
    arguments.extend([classes.clone().into(), "-cp".into(), classes.clone().into(), runner.into()]);
    arguments.extend(copies.iter().map(|(copy, _)| copy.into()));
    match compile(&java_tool(&compiler, arguments), scratch) {
        Err(_) if main.is_compact && is_older_than(COMPACT_FILES_SINCE, &compiler, scratch) => {
            return Err(Obstacle::MissingTool(format!("JDK {COMPACT_FILES_SINCE}")));
        }
        Err(Obstacle::CompileError(text)) => {
            let restore = |text: String, (copy, own): &(PathBuf, PathBuf)| {
                text.replace(&*copy.to_string_lossy(), &own.to_string_lossy())
            };
            return Err(Obstacle::CompileError(copies.iter().fold(text, restore)));
        }
        result => result?,
    }

    let class = main.main_class.as_deref().unwrap_or(file_stem(&main));
    let class = main.package.as_ref().map_or(class.to_owned(), |it| format!("{it}.{class}"));
    let mut arguments: Vec<OsString> = OPTIONS.map(OsString::from).into();
    arguments.extend(["-cp".into(), classes.clone().into()]);
    let needs_terminal = units.iter().any(|unit| unit.text.contains("System.console()"));
    if !needs_terminal {
        arguments.extend(["SmartnimRunner".into(), classes.into()]);
    }
    arguments.push(class.into());
    let channel = if needs_terminal { Channel::Terminal } else { Channel::Runner };
    Ok(Prepared { command: java_tool(&program, arguments), channel, units })
}

fn file_stem(outline: &Outline) -> &str {
    outline.public_class.as_ref().or(outline.classes.first()).map_or("Main", String::as_str)
}

fn java_tool(program: &Path, arguments: Vec<OsString>) -> CommandLine {
    CommandLine { environment: LOCALE, ..CommandLine::new(program.to_owned(), arguments) }
}

fn is_older_than(release: u32, compiler: &Path, scratch: &Scratch) -> bool {
    let reply = run_tool(scratch, &java_tool(compiler, vec!["-version".into()]));
    let text = reply.map(|reply| reply.text).unwrap_or_default();
    let found = regex!(r"javac ([0-9]+)").captures(&text).and_then(|it| it[1].parse::<u32>().ok());
    found.is_some_and(|found| found < release)
}
