//! Compiles a C or C++ program together with the shim, as leniently as the compilers that
//! students use.

use std::env;
use std::ffi::OsString;

use lazy_regex::regex;

use super::tools::{Prepared, Unit, compile, find_tool, write};
use crate::obstacle::Obstacle;
use crate::process::{Channel, CommandLine, Scratch};

const SHIM: &str = include_str!("../../../runners/shim.c");
const WINDOWS_H: &str = include_str!("../../../runners/include/windows.h");

/// Used only where the system has no header of the name. The last two come with Visual Studio.
const SPARE_HEADERS: [(&str, &str); 5] = [
    ("windows.h", WINDOWS_H),
    ("Windows.h", WINDOWS_H),
    ("conio.h", include_str!("../../../runners/include/conio.h")),
    ("stdafx.h", "#include <stdio.h>\n"),
    ("pch.h", ""),
];

/// Tried in turn. GCC 14 and Clang 16 made errors of what older C allows, and C23 has new words.
const C_DIALECTS: [&[&str]; 3] =
    [&["-std=gnu11", "-fpermissive", "-fcommon"], &["-std=gnu89", "-fcommon"], &["-std=gnu2x"]];
/// GCC 13 made a trap of a function that ends without its `return`; older ones lack the flag.
const CPP_DIALECTS: [&[&str]; 4] = [
    &["-fpermissive", "-fno-unreachable-traps"],
    &["-fpermissive"],
    &["-fpermissive", "-std=gnu++2a"],
    &["-fpermissive", "-std=gnu++11"],
];

pub(super) fn prepare(
    units: Vec<Unit>,
    is_cpp: bool,
    scratch: &Scratch,
) -> Result<Prepared, Obstacle> {
    let compiler =
        find_tool(if is_cpp { &["c++", "g++", "clang++"] } else { &["cc", "gcc", "clang"] })?;
    for unit in &units {
        // Visual C++ accepts `void main`, which no flag makes other C++ compilers do.
        let text = regex!(r"\bvoid(\s+main\s*\()")
            .replace(&unit.text, if is_cpp { "int$1" } else { "$0" });
        unit.write(&text, scratch)?;
    }
    let (shim, headers) = (scratch.build().join("shim.c"), scratch.build().join("include"));
    write(&shim, SHIM)?;
    SPARE_HEADERS.iter().try_for_each(|(name, text)| write(&headers.join(name), text))?;

    let program = scratch.build().join(format!("game{}", env::consts::EXE_SUFFIX));
    let mut arguments: Vec<OsString> = vec!["-w".into(), "-idirafter".into(), headers.into()];
    // On Windows, a program that needs no DLL of the compiler's makes all its calls itself.
    arguments.push(if cfg!(windows) { "-static" } else { "-Dscanf_s=scanf" }.into());
    arguments.extend(["-x", if is_cpp { "c++" } else { "c" }].map(OsString::from));
    arguments
        .extend(units.iter().filter(|unit| unit.is_compiled).map(|unit| unit.argument().into()));
    arguments.extend([shim.into(), "-o".into(), program.clone().into(), "-lm".into()]);

    let mut first_complaint = None;
    for dialect in if is_cpp { &CPP_DIALECTS[..] } else { &C_DIALECTS[..] } {
        let arguments = dialect.iter().map(OsString::from).chain(arguments.clone()).collect();
        match compile(&CommandLine::new(compiler.clone(), arguments), scratch) {
            Ok(()) => {
                let command = CommandLine {
                    folder: units[0].folder(),
                    ..CommandLine::new(program, Vec::new())
                };
                let channel =
                    if cfg!(windows) { Channel::Runner } else { Channel::ShimmedTerminal };
                return Ok(Prepared { command, channel, units });
            }
            Err(Obstacle::CompileError(text)) => {
                let is_about_flag =
                    regex!(r"unrecognized command.line option|unknown argument").is_match(&text);
                first_complaint = first_complaint.or((!is_about_flag).then_some(text));
            }
            Err(obstacle) => return Err(obstacle),
        }
    }
    let text =
        regex!(r"(?m)^\.[/\\]").replace_all(first_complaint.as_deref().unwrap_or_default(), "");
    // A header that this system lacks is no mistake of the student's.
    match regex!(r"fatal error: '?([^:'\n]+)(?:: No such file|' file not found)").captures(&text) {
        Some(found) => Err(Obstacle::MissingPart(format!("#include <{}>", &found[1]))),
        None => Err(Obstacle::CompileError(text.into_owned())),
    }
}
